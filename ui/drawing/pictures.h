#pragma once

#include "ui/drawing/painter.h"

namespace puzzlebench {

// A scene as a file's bytes, always in the light theme, which is the one that prints.
QByteArray toPng(const Painter& painter, const Scene& scene);
QByteArray toSvg(const Painter& painter, const Scene& scene);
QByteArray toPdf(const Painter& painter, const Scene& scene);

/// Pages of this size in points. `paint` draws each, by its number from 0.
QByteArray pagesToPdf(QSize size, std::size_t pages,
                      const std::function<void(QPainter&, std::size_t)>& paint);

} // namespace puzzlebench
