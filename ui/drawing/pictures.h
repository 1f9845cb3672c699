#pragma once

#include "ui/drawing/painter.h"

namespace puzzlebench {

// A scene as a file's bytes, always in the light theme, which is the one that prints.
QByteArray toPng(const Painter& painter, const Scene& scene);
QByteArray toSvg(const Painter& painter, const Scene& scene);
QByteArray toPdf(const Painter& painter, const Scene& scene);

} // namespace puzzlebench
