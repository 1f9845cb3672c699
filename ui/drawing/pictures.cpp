#include "ui/drawing/pictures.h"

#include <QBuffer>
#include <QImage>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace puzzlebench {
namespace {

constexpr double pageMargin = 16;

/// The board's own size with a margin, within what viewers open readily.
QSize pageSize(const Painter& painter, const Scene& scene) {
    constexpr double longestSide = 2000;
    const QSizeF size = painter.size(scene);
    const double scale = std::min(1.0, longestSide / std::max(size.width(), size.height()));
    return (size * scale + QSizeF(2 * pageMargin, 2 * pageMargin)).toSize().expandedTo({40, 40});
}

void paintPage(QPaintDevice& page, const Painter& painter, const Scene& scene, double zoom = 1) {
    const QRectF whole(QPointF(), QSizeF(pageSize(painter, scene)) * zoom);
    QPainter device(&page);
    device.fillRect(whole, Theme::light().paper);
    paintInto(device, inset(whole, pageMargin * zoom), painter, scene, Theme::light());
}

template <class Write>
QByteArray collectBytes(Write write) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    write(buffer);
    return buffer.data();
}

} // namespace

QByteArray toPng(const Painter& painter, const Scene& scene) {
    constexpr int pixelsPerUnit = 2;
    QImage image(pageSize(painter, scene) * pixelsPerUnit, QImage::Format_RGB32);
    paintPage(image, painter, scene, pixelsPerUnit);
    return collectBytes([&](QBuffer& buffer) { image.save(&buffer, "PNG"); });
}

QByteArray toSvg(const Painter& painter, const Scene& scene) {
    return collectBytes([&](QBuffer& buffer) {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setTitle("Puzzle Workbench");
        svg.setDescription("");
        svg.setSize(pageSize(painter, scene));
        svg.setViewBox(QRect(QPoint(), svg.size()));
        paintPage(svg, painter, scene);
    });
}

QByteArray toPdf(const Painter& painter, const Scene& scene) {
    return collectBytes([&](QBuffer& buffer) {
        QPdfWriter pdf(&buffer);
        pdf.setCreator("Puzzle Workbench");
        pdf.setResolution(72);
        pdf.setPageSize(QPageSize(pageSize(painter, scene), QString(), QPageSize::ExactMatch));
        pdf.setPageMargins({});
        paintPage(pdf, painter, scene);
    });
}

} // namespace puzzlebench
