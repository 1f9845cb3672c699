#pragma once

#include "ui/drawing/canvas.h"

namespace puzzlebench {

/// The mark of a pinned value, in a square of this side.
void paintPushpin(Canvas& canvas, QPointF centre, double side, const QColor& colour);

} // namespace puzzlebench
