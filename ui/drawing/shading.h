#pragma once

#include "ui/drawing/painter.h"

namespace puzzlebench {

/// "37%". Only 0 and 1 come out as "0%" and "100%".
QString percentage(double share);

/// Covers each of the painter's cells with its share from Scene::shares, as a tint and as a percentage.
void paintShading(Canvas& canvas, const Painter& painter, const Scene& scene);

} // namespace puzzlebench
