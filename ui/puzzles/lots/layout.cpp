#include "ui/puzzles/lots/layout.h"

namespace puzzlebench::lots {
namespace {

/// Room on either side of the columns for the labels of a scale or a table.
constexpr double gutter = 52;
constexpr double nameHeight = 32;
constexpr double numberHeight = 26;

CellGrid columnsFor(int countries, int levels) {
    constexpr int longestSingleBand = 20;
    constexpr double usualWidth = 528;
    constexpr double narrowest = 44;
    if (countries > longestSingleBand) {
        const int bands = static_cast<int>(std::ceil(std::sqrt(countries / 6.0)));
        return {bands, (countries + bands - 1) / bands, {narrowest, 200}, 0, {gutter, 0}};
    }
    const double width = std::clamp(usualWidth / countries, narrowest, 110.0);
    const double spare = std::max(0.0, usualWidth - countries * width);
    const double tallest = std::max(320.0, countries * width / 2);
    const double height = std::min(levels * width, tallest) + nameHeight + numberHeight;
    return {1, countries, {width, height}, 0, {gutter + spare / 2, 0}};
}

} // namespace

Layout::Layout(const Lots& lots) {
    constexpr int fewestLevels = 3;
    const int highest = std::ranges::max(lots.countries(), {}, &Country::quota).quota;
    // Units go 1, 2, 5, 10, 20... One level always stays free, to click a quota higher.
    for (int step = 0; highest / unit_ >= mostLevels; ++step)
        unit_ = step % 3 == 1 ? unit_ / 2 * 5 : unit_ * 2;
    levels_ = std::max(fewestLevels, highest / unit_ + 1);
    columns_ = columnsFor(lots.size(), levels_);
}

double Layout::width() const {
    return columns_.bounds().right() + columns_.origin.x();
}

QRectF Layout::level(int country, int level) const {
    QRectF rect = bar(country, unit_);
    return rect.translated(0, -level * rect.height());
}

QRectF Layout::bar(int country, Value people) const {
    const QRectF column = columns_.rect(country).adjusted(3, 6, -3, -nameHeight - numberHeight);
    const double height = column.height() * static_cast<double>(people) / (levels_ * unit_);
    return {column.left(), column.bottom() - height, column.width(), height};
}

QRectF Layout::name(int country) const {
    const QRectF base = bar(country, 0);
    return {base.left(), base.top() + 4, base.width(), nameHeight - 4};
}

QRectF Layout::number(int country) const {
    return {name(country).bottomLeft(), QSizeF(name(country).width(), numberHeight - 4)};
}

} // namespace puzzlebench::lots
