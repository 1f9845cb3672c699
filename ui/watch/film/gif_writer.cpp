#include "ui/watch/film/gif_writer.h"

#include "solvers/core/base/errors.h"
#include "solvers/core/base/text.h"

#include <QHash>

#include <gif_lib.h>

#include <algorithm>
#include <ranges>

namespace puzzlebench {
namespace {

constexpr int unchangedIndex = 255;
constexpr QRgb unchanged = 0;

int appendBytes(GifFileType* file, const GifByteType* bytes, int size) {
    static_cast<QByteArray*>(file->UserData)->append(QByteArrayView(bytes, size));
    return size;
}

void requireOk(int result) {
    if (result != GIF_OK)
        throw InputError(Tr::tr("the GIF could not be encoded"));
}

struct Patch {
    QRect place;
    /// In Format_ARGB32, with `unchanged` wherever the picture before shows through.
    QImage pixels;
};

Patch difference(const QImage& before, const QImage& after) {
    if (before.isNull())
        return {after.rect(), after.convertToFormat(QImage::Format_ARGB32)};
    QImage pixels(after.size(), QImage::Format_ARGB32);
    QRect place;
    for (int y = 0; y < after.height(); ++y) {
        const auto* old = reinterpret_cast<const QRgb*>(before.constScanLine(y));
        const auto* now = reinterpret_cast<const QRgb*>(after.constScanLine(y));
        const std::span row(reinterpret_cast<QRgb*>(pixels.scanLine(y)), after.width());
        std::transform(old, old + row.size(), now, row.begin(),
                       [](QRgb was, QRgb is) { return was == is ? unchanged : is; });
        const auto changed = [](QRgb pixel) { return pixel != unchanged; };
        const auto end = std::ranges::find_if(std::views::reverse(row), changed).base();
        if (const auto first = std::ranges::find_if(row, changed); first != row.end())
            place |= QRect(static_cast<int>(first - row.begin()), y, static_cast<int>(end - first), 1);
    }
    return {place, pixels.copy(place)};
}

/// Boards are flat colours with smoothed edges, so the commonest colours serve better than dithering would.
QList<QRgb> commonestColours(const QImage& pixels) {
    QHash<QRgb, int> counts;
    for (const QRgb pixel :
         std::span(reinterpret_cast<const QRgb*>(pixels.constBits()), pixels.sizeInBytes() / sizeof(QRgb)))
        if (pixel != unchanged)
            ++counts[pixel];
    QList<QRgb> colours = counts.keys();
    std::ranges::sort(colours, std::greater(),
                      [&](QRgb colour) { return std::pair(counts[colour], colour); });
    colours.resize(unchangedIndex, colours.front());
    colours.append(unchanged);
    return colours;
}

} // namespace

GifWriter::GifWriter(QSize size)
    : file_(EGifOpen(&bytes_, appendBytes, nullptr),
            [](GifFileType* file) { EGifCloseFile(file, nullptr); }) {
    requireOk(file_ ? GIF_OK : GIF_ERROR);
    EGifSetGifVersion(file_.get(), true);
    requireOk(EGifPutScreenDesc(file_.get(), size.width(), size.height(), 8, 0, nullptr));
    constexpr std::array<GifByteType, 3> forEver{1, 0, 0};
    requireOk(EGifPutExtensionLeader(file_.get(), APPLICATION_EXT_FUNC_CODE));
    requireOk(EGifPutExtensionBlock(file_.get(), 11, "NETSCAPE2.0"));
    requireOk(EGifPutExtensionBlock(file_.get(), forEver.size(), forEver.data()));
    requireOk(EGifPutExtensionTrailer(file_.get()));
}

void GifWriter::add(const QImage& picture, int centiseconds) {
    if (!waiting_.isNull() && picture != waiting_)
        writeWaiting();
    waiting_ = picture;
    waitingTime_ += centiseconds;
}

QByteArray GifWriter::finish() {
    writeWaiting();
    file_.reset();
    return bytes_;
}

void GifWriter::writeWaiting() {
    const auto [place, pixels] = difference(std::exchange(written_, waiting_), waiting_);
    const QList<QRgb> colours = commonestColours(pixels);
    QImage indexed = pixels.convertToFormat(QImage::Format_Indexed8, colours);
    std::array<GifColorType, 256> table{};
    std::ranges::transform(colours, table.begin(), [](QRgb colour) {
        return GifColorType{static_cast<GifByteType>(qRed(colour)), static_cast<GifByteType>(qGreen(colour)),
                            static_cast<GifByteType>(qBlue(colour))};
    });
    const ColorMapObject map{.ColorCount = table.size(), .BitsPerPixel = 8, .Colors = table.data()};

    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, std::exchange(waitingTime_, 0), unchangedIndex};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    requireOk(EGifPutExtension(file_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
    requireOk(
        EGifPutImageDesc(file_.get(), place.x(), place.y(), place.width(), place.height(), false, &map));
    for (int y = 0; y < indexed.height(); ++y)
        requireOk(EGifPutLine(file_.get(), indexed.scanLine(y), indexed.width()));
}

} // namespace puzzlebench
