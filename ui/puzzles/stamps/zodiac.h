#pragma once

#include "ui/drawing/canvas.h"

namespace puzzlebench::stamps {

/// Draws one of the twelve animals, from 0 for the Rat, to fill a square.
void paintAnimal(Canvas& canvas, const QRectF& square, int animal, const QColor& fur, const QColor& ink);

} // namespace puzzlebench::stamps
