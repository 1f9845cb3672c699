#pragma once

#include <QIcon>

namespace puzzlebench {

/// resources/icons/NAME.svg, with its `currentColor` in this colour.
QIcon tintedIcon(const QString& name, const QColor& colour);

} // namespace puzzlebench
