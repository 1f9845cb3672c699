#include "solvers/puzzles/tiles/methods/tuned/fill_order.h"

#include <algorithm>

namespace puzzlebench::tiles {
namespace {

int lengthTowards(const Grid& grid, Side side) {
    return side == Top || side == Bottom ? grid.rows : grid.columns;
}

/// The cells between this one and the edge of the board that lies behind it.
int distanceTowards(const Grid& grid, int cell, Side side) {
    const int forwards = side == Top || side == Bottom ? grid.row(cell) : grid.column(cell);
    return side == Bottom || side == Right ? forwards : lengthTowards(grid, side) - 1 - forwards;
}

/// `rank` takes a cell's line and its position in the line.
template <class Rank>
FillOrder courseBy(const Grid& grid, Side down, Side across, Rank rank) {
    FillOrder order{.down = down, .across = across, .span = grid.rows + grid.columns};
    const auto line = [&](int cell) { return distanceTowards(grid, cell, down); };
    const auto inLine = [&](int cell) { return distanceTowards(grid, cell, across); };
    for (int cell = 0; cell < grid.cells(); ++cell)
        order.stops.push_back({cell, inLine(cell) - line(cell) + lengthTowards(grid, down) - 1});
    std::ranges::sort(order.stops, {},
                      [&](const FillOrder::Stop& stop) { return rank(line(stop.cell), inLine(stop.cell)); });
    return order;
}

FillOrder growingSquares(const Grid& grid, Side down, Side across) {
    return courseBy(grid, down, across,
                    [](int line, int inLine) { return std::array{std::max(line, inLine), line, inLine}; });
}

} // namespace

FillOrder linesThenCrosswise(const Grid& grid, Side down, Side across, int lines) {
    return courseBy(grid, down, across, [lines](int line, int inLine) {
        return line < lines ? std::array{0, line, inLine} : std::array{1, inLine, line};
    });
}

FillOrder lineOrder(const Grid& grid) {
    FillOrder order =
        linesThenCrosswise(grid, grid.towardsNextLine(), grid.towardsNextCell(), Grid::longestSide);
    order.span = std::min(order.span, grid.lineLength() + 2);
    return order;
}

FillOrder squareOrder(const Grid& grid) {
    return growingSquares(grid, grid.towardsNextLine(), grid.towardsNextCell());
}

std::vector<FillOrder> otherCourses(const Grid& grid) {
    std::vector<FillOrder> courses;
    for (const Side down : {Bottom, Right, Top, Left})
        for (const Side across : {sides[(down + 3) % 4], sides[(down + 1) % 4]}) {
            const int length = lengthTowards(grid, down);
            for (int lines = length - 1; lines >= std::max(1, length - 3); --lines)
                courses.push_back(linesThenCrosswise(grid, down, across, lines));
            courses.push_back(growingSquares(grid, down, across));
        }
    return courses;
}

} // namespace puzzlebench::tiles
