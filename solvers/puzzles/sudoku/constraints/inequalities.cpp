#include "solvers/puzzles/sudoku/constraints/kinds.h"
#include "solvers/puzzles/sudoku/constraints/pictures.h"
#include "solvers/puzzles/sudoku/constraints/reasons.h"

namespace puzzlebench::sudoku {
namespace {

void stateExtreme(Conditions& rule, const Clue& clue, const ClueContext& grid, bool greatest) {
    const int cell = clue.cells.front();
    for (const int neighbour : neighboursOf(rule.shape, cell))
        if (grid.cluesFrom(neighbour, *clue.kind).empty())
            rule.requirePair(greatest ? cell : neighbour, greatest ? neighbour : cell, std::greater());
}

Graphics drawExtreme(const Shape& shape, const Clue& clue, double outwards) {
    const int cell = clue.cells.front();
    Graphics graphics{{.type = Graphic::Type::Shade, .cells = clue.cells, .fill = 0x28000000}};
    for (const int neighbour : neighboursOf(shape, cell)) {
        const QPointF towards = centreOf(shape, neighbour) - centreOf(shape, cell);
        graphics.push_back(chevron(centreOf(shape, cell) + towards * 0.4, towards * outwards, 0.08));
    }
    return graphics;
}

QString explainGreater(const Loss& loss) {
    return explainByPartner(loss, Tr::tr("%1 is greater than %2"));
}

} // namespace

/// The first cell is the greater.
constinit const ConstraintKind greaterThan{
    .id = "greater-than",
    .title = Tr::noop("greater-than signs"),
    .noun = Tr::noop("greater-than sign"),
    .sentence = Tr::noop("A sign between two cells points at the smaller digit."),
    .synonyms = Tr::noop("inequality less futoshiki"),
    .gesture = Gesture::Edge,
    .directed = true,
    .state = [](Conditions& rule, const Clue& clue,
                const ClueContext&) { rule.requireAlong(clue.cells, std::greater()); },
    .draw = [](const Shape& shape, const Clue& clue) -> Graphics {
        const QPointF edge = centreOf(shape, clue.cells);
        return {disc(edge, 0.28, white),
                chevron(edge, centreOf(shape, clue.cells[1]) - centreOf(shape, clue.cells[0]), 0.12)};
    },
    .explain = explainGreater,
};

constinit const ConstraintKind maximumCells{
    .id = "maximum",
    .title = Tr::noop("maximum cells"),
    .noun = Tr::noop("maximum"),
    .sentence = Tr::noop("A cell with arrows pointing out is greater than its neighbours without them."),
    .synonyms = Tr::noop("fortress"),
    .gesture = Gesture::Cell,
    .state = [](Conditions& rule, const Clue& clue,
                const ClueContext& grid) { stateExtreme(rule, clue, grid, true); },
    .draw = [](const Shape& shape, const Clue& clue) -> Graphics { return drawExtreme(shape, clue, 1); },
    .explain = explainGreater,
};

constinit const ConstraintKind minimumCells{
    .id = "minimum",
    .title = Tr::noop("minimum cells"),
    .noun = Tr::noop("minimum"),
    .sentence = Tr::noop("A cell with arrows pointing in is smaller than its neighbours without them."),
    .gesture = Gesture::Cell,
    .state = [](Conditions& rule, const Clue& clue,
                const ClueContext& grid) { stateExtreme(rule, clue, grid, false); },
    .draw = [](const Shape& shape, const Clue& clue) -> Graphics { return drawExtreme(shape, clue, -1); },
    .explain = explainGreater,
};

} // namespace puzzlebench::sudoku
