#include "ui/puzzles/stamps/layout.h"

namespace puzzlebench::stamps {
namespace {

constexpr QSize largestWhole(36, 30);
constexpr QSize largestWindow(14, 14);
constexpr QSizeF roomForStamps(600, 540);
constexpr double largestStamp = 160;
constexpr double mapSpacing = 16;
constexpr double mapDepth = 160;

/// The window moves by thirds, so that it holds still while a method works in one place.
int windowStart(int anchor, int length, int whole) {
    const int stride = std::max(1, length / 3);
    return std::clamp(anchor / stride * stride - (length - stride) / 2, 0, whole - length);
}

} // namespace

Layout::Layout(const Sheet& sheet, Value anchor)
    : rows_(sheet.rows), columns_(sheet.columns), window_(0, 0, columns_, rows_) {
    const QSize whole = window_.size();
    const bool windowed = whole.boundedTo(largestWhole) != whole;
    if (windowed) {
        const int cell = static_cast<int>(std::max<Value>(anchor, 0));
        const QSize size = whole.boundedTo(largestWindow);
        window_ = {QPoint(windowStart(sheet.column(cell), size.width(), columns_),
                          windowStart(sheet.row(cell), size.height(), rows_)),
                   size};
    }
    const double side = std::min(
        {roomForStamps.width() / window_.width(), roomForStamps.height() / window_.height(), largestStamp});
    grid_ = {window_.height(), window_.width(), {side, side}};
    if (!windowed)
        return;

    // A very thin sheet is drawn thicker than it is, so that its map can be seen and clicked.
    const bool beside = columns_ <= 2 * rows_;
    const QRectF stamps = grid_.bounds();
    const QSizeF room = beside ? QSizeF(mapDepth, stamps.height()) : QSizeF(stamps.width(), mapDepth);
    map_.setSize(QSizeF(whole).scaled(room, Qt::KeepAspectRatio).expandedTo({20, 20}));
    map_.moveTopLeft(beside ? QPointF(stamps.right() + mapSpacing, 0)
                            : QPointF(stamps.center().x() - map_.width() / 2, stamps.bottom() + mapSpacing));
}

void Layout::moveBy(QPointF offset) {
    grid_.origin += offset;
    map_.translate(offset);
}

int Layout::cellAt(int place) const {
    return (window_.top() + place / window_.width()) * columns_ + window_.left() + place % window_.width();
}

int Layout::placeOf(int cell) const {
    const QPoint at(cell % columns_, cell / columns_);
    return window_.contains(at) ? (at.y() - window_.top()) * window_.width() + at.x() - window_.left()
                                : noSlot;
}

QRectF Layout::windowOnMap() const {
    const double across = map_.width() / columns_;
    const double down = map_.height() / rows_;
    return {map_.left() + window_.left() * across, map_.top() + window_.top() * down,
            window_.width() * across, window_.height() * down};
}

int Layout::cellOnMap(QPointF point) const {
    const auto along = [](double share, int count) {
        return static_cast<int>(std::clamp(share * count, 0.0, count - 1.0));
    };
    return along((point.y() - map_.top()) / map_.height(), rows_) * columns_ +
           along((point.x() - map_.left()) / map_.width(), columns_);
}

} // namespace puzzlebench::stamps
