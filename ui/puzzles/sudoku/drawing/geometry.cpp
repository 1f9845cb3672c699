#include "ui/puzzles/sudoku/drawing/geometry.h"

#include <set>

namespace puzzlebench::sudoku {
namespace {

CellGrid markGrid(const Layout& layout, double cellSide) {
    const int size = layout.shape().size();
    const int columns = static_cast<int>(std::ceil(std::sqrt(size)));
    const int rows = (size + columns - 1) / columns;
    // The marks make way for outlines with their labels, and for what stands on edges and corners.
    const bool outlined = std::ranges::any_of(layout.constraints(), [](const ConstraintPtr& constraint) {
        return std::ranges::count(constraint->graphics(), Graphic::Type::DashedOutline, &Graphic::type) > 0;
    });
    QRectF room = outlined ? QRectF(0.14, 0.25, 0.72, 0.67) : QRectF(0.08, 0.08, 0.84, 0.84);
    for (const ConstraintKind* kind : layout.kinds())
        if (kind->gesture == Gesture::Edge)
            room &= QRectF(0.14, 0.14, 0.72, 0.72);
        else if (kind->gesture == Gesture::Corner)
            room &= QRectF(0.19, 0.17, 0.62, 0.66);
    return {rows, columns, QSizeF(room.width() / columns, room.height() / rows) * cellSide, 0,
            room.topLeft() * cellSide};
}

} // namespace

Geometry::Geometry(const Layout& layout, double gutter, bool ring)
    : ring_(ring ? 0.95 : 0),
      cells_{layout.shape().size(), layout.shape().size(),
             QSizeF(side, side) / (layout.shape().size() + 2 * ring_)},
      marks_(markGrid(layout, cellSide())) {
    cells_.origin = QPointF(1, 1) * (margin + gutter + ring_ * cellSide());
}

QRectF Geometry::whole() const {
    const double ring = ring_ * cellSide();
    return bounds().adjusted(-ring, -ring, ring, ring);
}

int Geometry::cellNear(QPointF point) const {
    const QRectF inside = bounds().adjusted(1, 1, -1, -1);
    if (!whole().contains(point))
        return noSlot;
    return cellAt({std::clamp(point.x(), inside.left(), inside.right()),
                   std::clamp(point.y(), inside.top(), inside.bottom())});
}

QRectF Geometry::mark(int cell, int digit) const {
    const double markSide = std::min(marks_.cell.width(), marks_.cell.height());
    QRectF square(0, 0, markSide, markSide);
    square.moveCenter(cells_.rect(cell).topLeft() + marks_.rect(digit - 1).center());
    return square;
}

int Geometry::markAt(int cell, QPointF point) const {
    const auto distance = [&](int digit) { return QLineF(point, mark(cell, digit).center()).length(); };
    int nearest = 1;
    for (int digit = 2; digit <= cells_.rows; ++digit)
        nearest = distance(digit) < distance(nearest) ? digit : nearest;
    return nearest;
}

QPainterPath Geometry::outline(const Cells& cells, double inside) const {
    // Walks clockwise along the cells' outer sides. Heading 0 runs along a top side, 1 down a right side.
    constexpr std::array<QPoint, 4> headings{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    const int size = cells_.rows;
    std::vector<bool> member(cells_.cells());
    for (const int cell : cells)
        member[cell] = true;
    const auto number = [size](QPoint at) { return at.y() * size + at.x(); };
    const auto holds = [&](QPoint at) { return QRect(0, 0, size, size).contains(at) && member[number(at)]; };

    QPainterPath path;
    std::set<int> topsWalked;
    for (const int first : cells) {
        const QPoint start(first % size, first / size);
        if (holds(start - QPoint(0, 1)) || topsWalked.contains(first))
            continue;
        QPolygonF corners;
        QPoint at = start;
        int heading = 0;
        do {
            if (heading == 0)
                topsWalked.insert(number(at));
            const QPoint ahead = headings.at(heading);
            const QPoint outward = headings.at((heading + 3) % 4);
            const QPointF corner = cell(number(at)).center() + QPointF(ahead + outward) * cellSide() / 2;
            if (!holds(at + ahead)) {
                corners.append(corner - QPointF(outward + ahead) * inside);
                heading = (heading + 1) % 4;
            } else if (holds(at + ahead + outward)) {
                corners.append(corner - QPointF(outward - ahead) * inside);
                at += ahead + outward;
                heading = (heading + 3) % 4;
            } else {
                at += ahead;
            }
        } while (at != start || heading != 0);
        path.addPolygon(corners);
        path.closeSubpath();
    }
    return path;
}

} // namespace puzzlebench::sudoku
