#include "solvers/puzzles/sudoku/model/cells.h"

#include "solvers/core/base/text.h"

#include <QStringList>

#include <algorithm>
#include <bitset>

namespace puzzlebench::sudoku {

QString cellNames(const Shape& shape, const Cells& cells) {
    constexpr qsizetype mostNamed = 30;
    QStringList names;
    for (const int cell : cells)
        names.append(cellName(shape.row(cell), shape.column(cell)));
    return names.mid(0, mostNamed).join(", ") + (names.size() > mostNamed ? "…" : "");
}

Cells neighboursOf(const Shape& shape, int cell) {
    Cells neighbours;
    if (shape.row(cell) > 0)
        neighbours.push_back(cell - shape.size());
    if (shape.column(cell) > 0)
        neighbours.push_back(cell - 1);
    if (shape.column(cell) < shape.size() - 1)
        neighbours.push_back(cell + 1);
    if (shape.row(cell) < shape.size() - 1)
        neighbours.push_back(cell + shape.size());
    return neighbours;
}

bool shareEdge(const Shape& shape, int one, int other) {
    return std::abs(shape.row(one) - shape.row(other)) + std::abs(shape.column(one) - shape.column(other)) ==
           1;
}

Cells rayFrom(const Shape& shape, int row, int column, int down, int right) {
    Cells cells;
    for (; shape.contains(row, column); row += down, column += right)
        cells.push_back(shape.cell(row, column));
    return cells;
}

Cells withoutRepeats(const Cells& cells) {
    std::bitset<Shape::largestSize * Shape::largestSize> seen;
    Cells once;
    for (const int cell : cells) {
        if (!seen[cell])
            once.push_back(cell);
        seen.set(cell);
    }
    return once;
}

std::vector<Cells> piecesOf(const Shape& shape, Cells cells) {
    std::vector<Cells> pieces;
    while (!cells.empty()) {
        Cells& piece = pieces.emplace_back(1, cells.back());
        cells.pop_back();
        for (std::size_t reached = 0; reached < piece.size(); ++reached) {
            const auto joined = std::ranges::partition(
                cells, [&](int cell) { return !shareEdge(shape, piece[reached], cell); });
            piece.insert(piece.end(), joined.begin(), joined.end());
            cells.erase(joined.begin(), joined.end());
        }
        std::ranges::sort(piece);
    }
    std::ranges::stable_sort(pieces, std::greater(), &Cells::size);
    return pieces;
}

} // namespace puzzlebench::sudoku
