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

void paintPage(QPainter& device, const Painter& painter, const Scene& scene, double zoom = 1) {
    const QRectF whole(QPointF(), QSizeF(pageSize(painter, scene)) * zoom);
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
    QPainter device(&image);
    paintPage(device, painter, scene, pixelsPerUnit);
    device.end();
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
        QPainter device(&svg);
        paintPage(device, painter, scene);
    });
}

QByteArray toPdf(const Painter& painter, const Scene& scene) {
    return pagesToPdf(pageSize(painter, scene), 1,
                      [&](QPainter& device, std::size_t) { paintPage(device, painter, scene); });
}

QByteArray pagesToPdf(QSize size, std::size_t pages,
                      const std::function<void(QPainter&, std::size_t)>& paint) {
    return collectBytes([&](QBuffer& buffer) {
        QPdfWriter pdf(&buffer);
        pdf.setCreator("Puzzle Workbench");
        pdf.setResolution(72);
        pdf.setPageSize(QPageSize(size, QString(), QPageSize::ExactMatch));
        pdf.setPageMargins({});
        QPainter device(&pdf);
        for (std::size_t page = 0; page < pages; ++page) {
            if (page > 0)
                pdf.newPage();
            paint(device, page);
        }
    });
}

} // namespace puzzlebench
