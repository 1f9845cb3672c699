#pragma once

#include "ui/drawing/theme.h"

class QFont;

namespace puzzlebench {

/// resources/style.qss in this theme's colours, with text sizes in proportion to the font.
QString styleSheetFor(const Theme& theme, const QFont& font);

} // namespace puzzlebench
