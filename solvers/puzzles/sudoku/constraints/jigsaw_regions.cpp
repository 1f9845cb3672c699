#include "solvers/puzzles/sudoku/constraints/kinds.h"

#include <algorithm>

namespace puzzlebench::sudoku {
namespace {

/// In one piece, and not so long that it would be little more than a row or a column.
bool isShapely(const Shape& shape, const Cells& region) {
    const auto extent = [&](auto line) {
        const auto [first, last] = std::ranges::minmax(region, {}, line);
        return line(last) - line(first) + 1;
    };
    const int longest = std::max(extent([&](int cell) { return shape.row(cell); }),
                                 extent([&](int cell) { return shape.column(cell); }));
    return longest <= (2 * shape.size() + 2) / 3 && piecesOf(shape, region).size() == 1;
}

/// The layout's boxes or regions, reshaped.
Clues drawRegions(const Layout& layout, const Solution& solution, Dice& dice) {
    const Shape& shape = layout.shape();
    std::vector<int> regionOf(shape.cells());
    std::vector<Cells> cellOfDigit(shape.size(), Cells(shape.size()));
    for (int cell = 0; cell < shape.cells(); ++cell) {
        regionOf[cell] = layout.blockOf(cell).number;
        cellOfDigit[regionOf[cell]][solution[cell] - 1] = cell;
    }
    // Two regions exchange the cells that hold one digit, if both keep a good shape.
    for (int attempt = 0; attempt < 60 * shape.cells(); ++attempt) {
        const int cell = dice.roll(shape.cells());
        const Cells neighbours = neighboursOf(shape, cell);
        Cells& giver = cellOfDigit[regionOf[cell]];
        Cells& taker = cellOfDigit[regionOf[neighbours[dice.roll(static_cast<int>(neighbours.size()))]]];
        if (&giver == &taker)
            continue;
        const int digit = solution[cell] - 1;
        std::swap(giver[digit], taker[digit]);
        if (isShapely(shape, giver) && isShapely(shape, taker))
            std::swap(regionOf[giver[digit]], regionOf[taker[digit]]);
        else
            std::swap(giver[digit], taker[digit]);
    }
    return regionClues(shape, regionOf);
}

} // namespace

Clues regionClues(const Shape& shape, const std::vector<int>& regionOf) {
    Clues regions(shape.size(), {&jigsawRegions});
    for (int cell = 0; cell < shape.cells(); ++cell)
        regions[regionOf[cell]].cells.push_back(cell);
    return regions;
}

/// Their borders are drawn as those of boxes are.
constinit const ConstraintKind jigsawRegions{
    .id = "regions",
    .title = Tr::noop("jigsaw regions"),
    .noun = Tr::noop("region"),
    .sentence = Tr::noop("Each outlined region holds every digit once."),
    .synonyms = Tr::noop("irregular"),
    .gesture = Gesture::Partition,
    .state = stateDifferent,
    .house = House::Type::Region,
    .random = {"jigsaw", drawRegions},
};

} // namespace puzzlebench::sudoku
