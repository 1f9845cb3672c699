#include "ui/puzzles/tiles/motifs.h"

#include "solvers/core/base/errors.h"
#include "solvers/core/base/text.h"

#include <QBuffer>
#include <QCache>
#include <QFileInfo>
#include <QImageReader>

#include <bit>
#include <mutex>

namespace puzzlebench::tiles {
namespace {

/// The outline to the right of the middle, and its mirror image.
QPainterPath mirrored(const QPolygonF& right) {
    QPolygonF left = QTransform::fromScale(-1, 1).map(right);
    std::ranges::reverse(left);
    QPainterPath path;
    path.addPolygon(right + left);
    path.closeSubpath();
    return path;
}

QPainterPath halfDisc(double middle, double radius) {
    QPainterPath path({middle, 0});
    path.arcTo(middle - radius, -radius, 2 * radius, 2 * radius, 180, 180);
    path.closeSubpath();
    return path;
}

QPainterPath both(QPainterPath one, const QPainterPath& other) {
    one.addPath(other);
    return one;
}

} // namespace

const QPainterPath& halfPattern(int pattern) {
    // Each thread has its own, since a path fills a cache as it is drawn.
    thread_local const std::array<QPainterPath, patternCount> patterns{
        halfDisc(0, 0.21),
        mirrored({{0.27, 0}, {0, 0.27}}),
        mirrored({{0.18, 0}, {0.18, 0.18}}),
        both(halfDisc(0, 0.25), halfDisc(0, 0.14)),
        both(halfDisc(-0.19, 0.13), halfDisc(0.19, 0.13)),
        mirrored({{0.28, 0}, {0.28, 0.06}, {0.06, 0.06}, {0.06, 0.28}}),
        both(mirrored({{0.31, 0}, {0, 0.31}}), mirrored({{0.16, 0}, {0, 0.16}})),
        mirrored({{0.07, 0}, {0.07, 0.32}}),
        mirrored({{0.38, 0}, {0.38, 0.08}})};
    return patterns.at(pattern);
}

QImage halfPicture(const Motif& motif, PictureHalf half, int pixels) {
    constexpr qsizetype cachedBytes = 64 << 20;
    static std::mutex mutex;
    static QCache<std::size_t, QImage> cache(cachedBytes);
    const auto width = static_cast<int>(pixels > 0 ? std::bit_ceil(static_cast<unsigned>(pixels)) : 0);
    const std::size_t key = qHashMulti(motif.pictureKey, static_cast<int>(half), width);
    const std::scoped_lock lock(mutex);
    if (const QImage* known = cache.object(key))
        return *known;
    QImage image = QImage::fromData(motif.picture);
    if (width > 0 && image.width() > width)
        image = image.scaledToWidth(width, Qt::SmoothTransformation);
    const int height = (image.height() + 1) / 2;
    image = image.copy(0, half == PictureHalf::Upper ? 0 : image.height() - height, image.width(), height);
    cache.insert(key, new QImage(image), image.sizeInBytes() + 1);
    return image;
}

QByteArray loadPicture(const QString& path) {
    // Enough for 300 dots an inch on a piece of 90 mm.
    constexpr int longestSide = 600;
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    const bool isPhoto = reader.format() == "jpeg";
    QImage image = reader.read();
    if (image.isNull())
        throw InputError(Tr::tr("%1 cannot be read as a picture: %2")
                             .arg(quoted(QFileInfo(path).fileName()), reader.errorString()));
    if (std::max(image.width(), image.height()) > longestSide)
        image = image.scaled(longestSide, longestSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    image.save(&file, isPhoto ? "JPEG" : "PNG", isPhoto ? 92 : -1);
    return file.data();
}

} // namespace puzzlebench::tiles
