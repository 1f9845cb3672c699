#include "ui/puzzles/sudoku/drawing/mark_places.h"

namespace puzzlebench::sudoku {
namespace {

constexpr double signShare = 0.16;
constexpr double cornerShare = 0.29;
constexpr double figureWidth = 0.64; // of its height

Digits setIn(const Candidates& sets, int cell) {
    return sets.empty() ? 0 : sets[cell];
}

int rankIn(Digits digits, int digit) {
    return std::popcount(digits & (only(digit) - 1));
}

QRectF centredOn(QPointF centre, double width, double height) {
    return {centre - QPointF(width, height) / 2, QSizeF(width, height)};
}

} // namespace

MarkPlaces::MarkPlaces(const Geometry& geometry, const Annotations& annotations, int cell)
    : geometry_(geometry),
      cell_(cell),
      marks_(setIn(annotations.marks, cell)),
      corners_(setIn(annotations.corners, cell)),
      colours_(setIn(annotations.colours, cell)),
      closedUp_(std::ranges::any_of(annotations.corners, std::identity())),
      room_(geometry.markRoom(cell)) {
    if (colours_ != 0)
        room_.setBottom(std::min(room_.bottom(), sign(lowest(colours_)).top()));
}

QRectF MarkPlaces::mark(int digit) const {
    if (!closedUp_) {
        const QRectF usual = geometry_.mark(cell_, digit);
        const double squeeze = room_.height() / geometry_.markRoom(cell_).height();
        return centredOn({usual.center().x(), room_.top() + (usual.center().y() - room_.top()) * squeeze},
                         usual.width(), usual.height() * squeeze);
    }
    if (!(marks_ & only(digit)))
        return {};
    const int count = std::popcount(marks_);
    const int rows = count > 5 ? 2 : 1;
    const int across = (count + rows - 1) / rows;
    const int rank = rankIn(marks_, digit);
    const int inRow = rank < across ? across : count - across;
    const double height = std::min({room_.height() * (1 - 2 * cornerShare + 0.06) / rows,
                                    room_.height() * 0.36, room_.width() / across / figureWidth});
    const QPointF offset((rank % across - (inRow - 1) / 2.0) * figureWidth,
                         (rank < across ? 0 : 1) - (rows - 1) / 2.0);
    return centredOn(room_.center() + offset * height, height * figureWidth, height);
}

QRectF MarkPlaces::corner(int digit) const {
    const int count = std::popcount(corners_);
    const int above = count <= 2 ? count : (count + 1) / 2;
    const int rank = rankIn(corners_, digit);
    const int inRow = rank < above ? above : count - above;
    const double height = std::min(room_.height() * cornerShare, room_.width() / above / figureWidth);
    const double width = height * figureWidth;
    const double along = inRow == 1 ? 0 : static_cast<double>(rank % above) / (inRow - 1);
    return {room_.left() + along * (room_.width() - width),
            rank < above ? room_.top() : room_.bottom() - height, width, height};
}

QRectF MarkPlaces::sign(int colour) const {
    const QRectF cell = geometry_.cell(cell_);
    const int count = std::popcount(colours_);
    const double height = cell.height() * signShare;
    const double width = std::min(height, cell.width() * 0.9 / count);
    return centredOn({cell.center().x() + (rankIn(colours_, colour) - (count - 1) / 2.0) * width,
                      cell.bottom() - height * 0.65},
                     width, height);
}

QRectF MarkPlaces::anchor(int digit) const {
    if (digit != 0 && (corners_ & ~marks_ & only(digit)))
        return corner(digit);
    const QRectF place = digit == 0 ? QRectF() : mark(digit);
    return place.isEmpty() ? centredOn(geometry_.cell(cell_).center(), 0, 0) : place;
}

int MarkPlaces::digitAt(QPointF point) const {
    for (Digits digits = marks_ | corners_; digits; digits &= digits - 1)
        if (const int digit = lowest(digits); ((marks_ & only(digit)) && mark(digit).contains(point)) ||
                                              ((corners_ & only(digit)) && corner(digit).contains(point)))
            return digit;
    return 0;
}

} // namespace puzzlebench::sudoku
