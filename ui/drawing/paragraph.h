#pragma once

#include "ui/drawing/canvas.h"

namespace puzzlebench {

/// Plain text that wraps. It shrinks to as little as half its size to fit, and is then cut short.
void paintParagraph(Canvas& canvas, const QRectF& rect, QString text, const TextStyle& style);

} // namespace puzzlebench
