// The rules that say that every dot, or every X and V, is given.

#include "solvers/puzzles/sudoku/constraints/kinds.h"
#include "solvers/puzzles/sudoku/constraints/random_clues.h"
#include "solvers/puzzles/sudoku/constraints/reasons.h"

#include <algorithm>
#include <set>

namespace puzzlebench::sudoku {
namespace {

/// A clue of the kind on each edge that has none of the markers.
Clues bareEdges(const ConstraintKind& kind, const ClueContext& grid,
                std::initializer_list<const ConstraintKind*> markers, const std::vector<int>& values) {
    Clues clues;
    for (const Cells& edge : allEdges(grid.shape))
        if (std::ranges::none_of(markers, [&](const ConstraintKind* marker) {
                return grid.hasBetween(edge[0], edge[1], *marker);
            }))
            clues.push_back({&kind, edge, {}, values});
    return clues;
}

/// Those that the dots of one colour have, or else the usual one.
std::vector<int> valuesInUse(const ConstraintKind& dots, const ClueContext& grid) {
    std::set<int> values;
    for (const Clue& clue : grid.clues)
        if (clue.kind == &dots)
            values.insert(*clue.value);
    return values.empty() ? std::vector{dots.value.usual(grid.shape)}
                          : std::vector(values.begin(), values.end());
}

void forbid(Conditions& rule, const Clue& clue, bool (*marked)(int, int, int)) {
    rule.requireAlong(clue.cells, [&](int one, int other) {
        return std::ranges::none_of(clue.numbers, [&](int value) { return marked(one, other, value); });
    });
}

QString bareEdgeName(const Shape& shape, const Clue& clue) {
    return Tr::tr("the edge between %1 and %2")
        .arg(cellNames(shape, {clue.cells[0]}), cellNames(shape, {clue.cells[1]}));
}

} // namespace

constinit const ConstraintKind nonconsecutive{
    .id = Tr::noop("nonconsecutive"),
    .sentence = Tr::noop("Neighbours with no dot between them are not consecutive."),
    .synonyms = Tr::noop("anti-consecutive negative kropki all white dots given"),
    .expand =
        [](const ClueContext& grid) {
            return bareEdges(nonconsecutive, grid, {&whiteDots, &blackDots}, {1});
        },
    .state = [](Conditions& rule, const Clue& clue, const ClueContext&) { forbid(rule, clue, differBy); },
    .sign = "¬±1",
    .name = bareEdgeName,
    .explain = [](const Loss& loss) -> QString {
        return explainByPartner(loss, Tr::tr("%1 and %2 are not consecutive"));
    },
};

constinit const ConstraintKind negativeDifference{
    .id = "negative-difference",
    .title = Tr::noop("all differences given"),
    .sentence = Tr::noop("Neighbours with no dot between them have none of the white dots' differences."),
    .synonyms = Tr::noop("negative kropki"),
    .expand =
        [](const ClueContext& grid) {
            return bareEdges(negativeDifference, grid, {&whiteDots, &blackDots},
                             valuesInUse(whiteDots, grid));
        },
    .state = [](Conditions& rule, const Clue& clue, const ClueContext&) { forbid(rule, clue, differBy); },
    .sign = "¬○",
    .name = bareEdgeName,
    .explain = [](const Loss& loss) -> QString {
        return explainByPartner(loss, Tr::tr("%1 and %2 would have a white dot if they fitted one"));
    },
};

constinit const ConstraintKind negativeRatio{
    .id = "negative-ratio",
    .title = Tr::noop("all black dots given"),
    .sentence = Tr::noop("Neighbours with no dot between them are not in a black dot's ratio."),
    .synonyms = Tr::noop("negative strict kropki"),
    .expand =
        [](const ClueContext& grid) {
            return bareEdges(negativeRatio, grid, {&whiteDots, &blackDots}, valuesInUse(blackDots, grid));
        },
    .state = [](Conditions& rule, const Clue& clue, const ClueContext&) { forbid(rule, clue, areInRatio); },
    .sign = "¬●",
    .name = bareEdgeName,
    .explain = [](const Loss& loss) -> QString {
        return explainByPartner(loss, Tr::tr("%1 and %2 would have a black dot if they fitted one"));
    },
};

constinit const ConstraintKind negativeXv{
    .id = "negative-xv",
    .title = Tr::noop("all X and V given"),
    .sentence = Tr::noop("Neighbours with no X or V between them add up to neither 10 nor 5."),
    .synonyms = Tr::noop("negative strict anti-xv"),
    .expand = [](const ClueContext& grid) { return bareEdges(negativeXv, grid, {&xvMarks}, {5, 10}); },
    .state = [](Conditions& rule, const Clue& clue, const ClueContext&) { forbid(rule, clue, addUpTo); },
    .sign = "¬XV",
    .name = bareEdgeName,
    .explain = [](const Loss& loss) -> QString {
        return explainByPartner(loss, Tr::tr("%1 and %2 add up to neither 5 nor 10"));
    },
};

} // namespace puzzlebench::sudoku
