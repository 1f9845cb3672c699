#include "solvers/puzzles/sudoku/constraints/registry.h"

#include "solvers/puzzles/sudoku/constraints/kinds.h"
#include "solvers/puzzles/sudoku/constraints/pictures.h"

#include <algorithm>

namespace puzzlebench::sudoku {
namespace {

ConstraintKinds kindsThatAre(bool switches) {
    ConstraintKinds kinds = constraintKinds();
    std::erase_if(kinds, [&](const ConstraintKind* kind) { return kind->isSwitch() != switches; });
    return kinds;
}

/// Whether the cells run straight from rim to rim.
bool crossesGrid(const Shape& shape, const Clue& clue) {
    const QPoint step = directionOf(shape, clue).toPoint();
    const int row = shape.row(clue.cells.front());
    const int column = shape.column(clue.cells.front());
    const bool isUnit = std::max(std::abs(step.x()), std::abs(step.y())) == 1;
    return isUnit && step.manhattanLength() == (clue.kind->gesture == Gesture::Side ? 1 : 2) &&
           !shape.contains(row - step.y(), column - step.x()) &&
           clue.cells == rayFrom(shape, row, column, step.y(), step.x());
}

/// What the clue's cells should be, where they are not.
QString cellsNeeded(const Shape& shape, const Clue& clue) {
    const Cells& cells = clue.cells;
    const auto unless = [](bool fits, const QString& needed) { return fits ? QString() : needed; };
    if (std::ssize(cells) < clue.kind->leastCells)
        return Tr::tr("at least %Ln cells", nullptr, clue.kind->leastCells);
    const int first = cells.front();
    switch (clue.kind->gesture) {
    case Gesture::Cell:
        return unless(cells.size() == 1, Tr::tr("one cell"));
    case Gesture::Area:
        return unless(withoutRepeats(cells) == cells, Tr::tr("each of its cells just once"));
    case Gesture::Path:
        return unless(std::ssize(cells) <= 2 * shape.cells(),
                      Tr::tr("no more than the limit of %1 cells").arg(2 * shape.cells()));
    case Gesture::Edge:
        return unless(cells.size() == 2 && shareEdge(shape, first, cells[1]),
                      Tr::tr("two cells that share an edge"));
    case Gesture::Corner:
        return unless(shape.column(first) + 1 < shape.size() &&
                          cells == Cells{first, first + 1, first + shape.size(), first + shape.size() + 1},
                      Tr::tr("the four cells around a corner"));
    case Gesture::Side:
        return unless(crossesGrid(shape, clue), Tr::tr("a whole row or column, from its end"));
    case Gesture::Diagonal:
        return unless(crossesGrid(shape, clue), Tr::tr("a whole diagonal, from its end"));
    default:
        return {};
    }
}

/// What the clue's numbers should be, where they are not.
QString numbersNeeded(const Shape& shape, const Clue& clue) {
    constexpr int heaviest = 1000;
    const std::vector<int>& numbers = clue.numbers;
    const auto allWithin = [&](int least, int most) {
        return std::ranges::all_of(numbers, [&](int number) { return number >= least && number <= most; });
    };
    switch (clue.kind->numbers) {
    case ConstraintKind::Numbers::SomeDigits:
        return !numbers.empty() && numbers.size() <= clue.cells.size() && allWithin(1, shape.size())
                   ? QString()
                   : Tr::tr("one to four digits from 1 to %1").arg(shape.size());
    case ConstraintKind::Numbers::Weights:
        return (numbers.empty() || numbers.size() == clue.cells.size()) && allWithin(-heaviest, heaviest)
                   ? QString()
                   : Tr::tr("a weight for each cell, within the limit of %1").arg(heaviest);
    case ConstraintKind::Numbers::Pairs:
        return numbers.size() % 2 == 0 && allWithin(1, shape.size())
                   ? QString()
                   : Tr::tr("pairs of digits from 1 to %1").arg(shape.size());
    default:
        return {};
    }
}

void sortWithWeights(Clue& clue) {
    std::vector<std::pair<int, int>> terms;
    terms.reserve(clue.cells.size());
    for (std::size_t at = 0; at < clue.cells.size(); ++at)
        terms.emplace_back(clue.cells[at], clue.numbers[at]);
    std::ranges::sort(terms);
    for (std::size_t at = 0; at < terms.size(); ++at)
        std::tie(clue.cells[at], clue.numbers[at]) = terms[at];
    if (std::ranges::count(clue.numbers, 1) == std::ssize(terms))
        clue.numbers.clear();
}

} // namespace

const ConstraintKinds& constraintKinds() {
    static const ConstraintKinds kinds{
        &diagonals,       &windoku,          &antiKing,       &antiKnight,         &risingDiagonal,
        &fallingDiagonal, &disjointGroups,   &nonconsecutive, &negativeDifference, &negativeRatio,
        &negativeXv,      &jigsawRegions,    &killerCages,    &thermometers,       &arrows,
        &whiteDots,       &blackDots,        &xvMarks,        &whispers,           &renbanLines,
        &sandwiches,      &littleKillers,    &oddCells,       &evenCells,          &quadruples,
        &regionSumLines,  &palindromes,      &betweenLines,   &lockoutLines,       &entropicLines,
        &modularLines,    &nabnerLines,      &zippers,        &doubleArrows,       &slowThermometers,
        &xSums,           &skyscrapers,      &numberedRooms,  &greaterThan,        &maximumCells,
        &minimumCells,    &clones,           &sameValues,     &extraRegions,       &looseRegions,
        &plainSums,       &digitalRootCages, &columnIndexers, &rowIndexers,        &boxIndexers,
        &relationLines,   &relationGroups};
    return kinds;
}

const ConstraintKinds& switchKinds() {
    static const ConstraintKinds kinds = kindsThatAre(true);
    return kinds;
}

const ConstraintKinds& drawnKinds() {
    static const ConstraintKinds kinds = kindsThatAre(false);
    return kinds;
}

Clue normalised(const Shape& shape, Clue clue) {
    const ConstraintKind& kind = *clue.kind;
    if (!clue.value && kind.value.usual)
        clue.value = kind.value.usual(shape);
    if (kind.numbers == ConstraintKind::Numbers::Weights && clue.numbers.size() == clue.cells.size())
        sortWithWeights(clue);
    else if (kind.gesture != Gesture::Path && !kind.isOutside() && !kind.directed)
        std::ranges::sort(clue.cells);
    if (kind.numbers == ConstraintKind::Numbers::SomeDigits)
        std::ranges::sort(clue.numbers);
    return clue;
}

QString faultOf(const Shape& shape, const Clue& clue) {
    const ConstraintKind& kind = *clue.kind;
    QString needed = kind.isSwitch() ? QString() : cellsNeeded(shape, clue);
    if (needed.isEmpty())
        needed = numbersNeeded(shape, clue);
    if (needed.isEmpty() && kind.value.noun && !clue.value && !kind.value.optional)
        needed = Tr::tr("its %1").arg(Tr::tr(kind.value.noun));
    if (needed.isEmpty())
        return kind.refusal ? kind.refusal(shape, clue) : QString();
    const QString noun = Tr::tr(kind.noun);
    return clue.cells.empty()
               ? Tr::tr("the %1 needs %2").arg(noun, needed)
               : Tr::tr("the %1 at %2 needs %3").arg(noun, cellNames(shape, {clue.cells.front()}), needed);
}

Clues sortedByKind(Clues clues) {
    std::ranges::stable_sort(
        clues, {}, [](const Clue& clue) { return std::ranges::find(constraintKinds(), clue.kind); });
    return clues;
}

} // namespace puzzlebench::sudoku
