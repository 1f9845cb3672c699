#include "solvers/puzzles/sudoku/constraints/kinds.h"
#include "solvers/puzzles/sudoku/constraints/pictures.h"
#include "solvers/puzzles/sudoku/constraints/reasons.h"

#include <algorithm>

namespace puzzlebench::sudoku {
namespace {

/// The cell's digit says where in the house the cell's own place stands as a digit.
void stateIndexer(Conditions& rule, int cell, const Cells& house) {
    const auto own = static_cast<int>(std::ranges::find(house, cell) - house.begin()) + 1;
    for (int place = 1; place <= std::ssize(house); ++place)
        if (place != own)
            rule.requirePair(cell, house[place - 1],
                             [&](int index, int digit) { return (index == place) == (digit == own); });
}

Graphics drawIndexer(const Shape& shape, const Clue& clue, Colour tint, const QString& sign) {
    return {{.type = Graphic::Type::Shade, .cells = clue.cells, .fill = tint},
            lettering(centreOf(shape, clue.cells) + QPointF(0.36, 0.36), sign, 0.2)};
}

QString explainIndexer(const Loss& loss) {
    return explainByPartner(loss, Tr::tr("%1 points at %2 just when that cell holds the indexed digit"));
}

} // namespace

constinit const ConstraintKind columnIndexers{
    .id = "column-indexer",
    .title = Tr::noop("column indexers"),
    .noun = Tr::noop("column indexer"),
    .sentence =
        Tr::noop("A cell marked ↔ names the column where its row holds the cell's own column number."),
    .synonyms = Tr::noop("159 red"),
    .gesture = Gesture::Cell,
    .state =
        [](Conditions& rule, const Clue& clue, const ClueContext&) {
            stateIndexer(rule, clue.cells[0], rayFrom(rule.shape, rule.shape.row(clue.cells[0]), 0, 0, 1));
        },
    .draw = [](const Shape& shape, const Clue& clue) -> Graphics {
        return drawIndexer(shape, clue, 0x48E05A5A, "↔");
    },
    .explain = explainIndexer,
};

constinit const ConstraintKind rowIndexers{
    .id = "row-indexer",
    .title = Tr::noop("row indexers"),
    .noun = Tr::noop("row indexer"),
    .sentence = Tr::noop("A cell marked ↕ names the row where its column holds the cell's own row number."),
    .synonyms = Tr::noop("159 green"),
    .gesture = Gesture::Cell,
    .state =
        [](Conditions& rule, const Clue& clue, const ClueContext&) {
            stateIndexer(rule, clue.cells[0], rayFrom(rule.shape, 0, rule.shape.column(clue.cells[0]), 1, 0));
        },
    .draw = [](const Shape& shape, const Clue& clue) -> Graphics {
        return drawIndexer(shape, clue, 0x485AC05A, "↕");
    },
    .explain = explainIndexer,
};

constinit const ConstraintKind boxIndexers{
    .id = "box-indexer",
    .title = Tr::noop("box indexers"),
    .noun = Tr::noop("box indexer"),
    .sentence =
        Tr::noop("A cell marked □ names the place where its box holds the number of the cell's own place."),
    .synonyms = Tr::noop("159 blue"),
    .gesture = Gesture::Cell,
    .state =
        [](Conditions& rule, const Clue& clue, const ClueContext& grid) {
            if (const int block = grid.blockOf[clue.cells[0]]; block >= 0)
                stateIndexer(rule, clue.cells[0], grid.blocks[block]);
        },
    .draw = [](const Shape& shape, const Clue& clue) -> Graphics {
        return drawIndexer(shape, clue, 0x485A5AE0, "□");
    },
    .explain = explainIndexer,
};

} // namespace puzzlebench::sudoku
