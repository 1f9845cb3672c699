#include "solvers/puzzles/sudoku/constraints/kinds.h"
#include "solvers/puzzles/sudoku/constraints/pictures.h"
#include "solvers/puzzles/sudoku/constraints/reasons.h"

#include <algorithm>

namespace puzzlebench::sudoku {
namespace {

QString refuseUnevenGroups(const Clue& clue, int groups) {
    return groups > 0 && clue.cells.size() % groups == 0
               ? QString()
               : Tr::tr("%1 cannot be cut into %2 equal groups")
                     .arg(Tr::tr("%Ln cells", nullptr, std::ssize(clue.cells)))
                     .arg(groups);
}

std::vector<Cells> groupsOf(const Clue& clue, int count) {
    std::vector<Cells> groups(count);
    for (std::size_t at = 0; at < clue.cells.size(); ++at)
        groups[at * count / clue.cells.size()].push_back(clue.cells[at]);
    return groups;
}

/// Each group has the name of the first one's cell in its corner, so that the eye can match them.
Graphics drawGroups(const Shape& shape, const Clue& clue, int count, const QString& sign) {
    Graphics graphics;
    for (Cells& group : groupsOf(clue, count)) {
        std::ranges::sort(group);
        graphics.push_back({.type = Graphic::Type::Shade, .cells = group, .fill = 0x24000000});
        graphics.push_back(lettering(centreOf(shape, group.back()) + QPointF(0.12, 0.38),
                                     sign + cellNames(shape, {clue.cells.front()}), 0.17));
    }
    return graphics;
}

void stateSameCounts(Conditions& rule, Cells cells, const Cells& others) {
    const auto half = static_cast<int>(cells.size());
    rule.requireEqualSums(cells, others);
    cells.insert(cells.end(), others.begin(), others.end());
    for (int counted = 1; counted <= rule.shape.size(); ++counted)
        rule.requireSequence(cells, [&](Automaton::State count, int place, int digit) {
            if (digit == counted)
                count += place < half ? 1 : -1;
            return count >= 0 && count < 2 * half - place ? std::optional(count) : std::nullopt;
        });
}

} // namespace

/// The first half of the cells is the original, and the second half its copy.
constinit const ConstraintKind clones{
    .id = "clone",
    .title = Tr::noop("clones"),
    .noun = Tr::noop("clone"),
    .sentence = Tr::noop("Shaded areas marked = with the same cell hold the same digits in the same places."),
    .synonyms = Tr::noop("copy equal"),
    .gesture = Gesture::Path,
    .leastCells = 2,
    .groups = true,
    .refusal = [](const Shape&, const Clue& clue) { return refuseUnevenGroups(clue, 2); },
    .state =
        [](Conditions& rule, const Clue& clue, const ClueContext&) {
            const std::size_t half = clue.cells.size() / 2;
            for (std::size_t at = 0; at < half; ++at)
                rule.requirePair(clue.cells[at], clue.cells[half + at], std::equal_to());
        },
    .draw = [](const Shape& shape, const Clue& clue) -> Graphics { return drawGroups(shape, clue, 2, "="); },
    .explain = [](const Loss& loss) -> QString {
        return explainByPartner(loss, Tr::tr("%1 and %2 are clones"));
    },
};

/// The cells are as many equal groups as the value says, one after another.
constinit const ConstraintKind sameValues{
    .id = "same-values",
    .title = Tr::noop("groups with the same digits"),
    .noun = Tr::noop("set of groups"),
    .sentence = Tr::noop("Shaded areas marked ≈ with the same cell hold the same digits, in any order."),
    .synonyms = Tr::noop("same values anagram"),
    .gesture = Gesture::Path,
    .leastCells = 2,
    .groups = true,
    .value = {.noun = Tr::noop("number of groups"),
              .range = [](const Shape&,
                          const Cells& cells) { return std::pair(2, static_cast<int>(cells.size())); },
              .usual = [](const Shape&) { return 2; }},
    .refusal =
        [](const Shape&, const Clue& clue) {
            constexpr std::size_t mostCells = 100;
            return clue.cells.size() > mostCells
                       ? Tr::tr("the groups are past the limit of %1 cells").arg(mostCells)
                       : refuseUnevenGroups(clue, *clue.value);
        },
    .state =
        [](Conditions& rule, const Clue& clue, const ClueContext&) {
            const std::vector<Cells> groups = groupsOf(clue, *clue.value);
            for (std::size_t at = 1; at < groups.size(); ++at)
                if (groups[at].size() == 1)
                    rule.requirePair(groups[0][0], groups[at][0], std::equal_to());
                else
                    stateSameCounts(rule, groups[at - 1], groups[at]);
        },
    .draw = [](const Shape& shape, const Clue& clue) -> Graphics {
        return drawGroups(shape, clue, *clue.value, "≈");
    },
    .explain = [](const Loss&) { return Tr::tr("Each digit stands as often in one group as in another."); },
};

} // namespace puzzlebench::sudoku
