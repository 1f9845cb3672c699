#include "solvers/puzzles/sudoku/constraints/kinds.h"
#include "solvers/puzzles/sudoku/constraints/reasons.h"

#include <algorithm>
#include <numeric>

namespace puzzlebench::sudoku {
namespace {

/// Every sum between the two can be made.
std::pair<int, int> cageSums(const Shape& shape, const Cells& cells) {
    const int count = static_cast<int>(cells.size());
    const int least = count * (count + 1) / 2;
    return {least, count * (shape.size() + 1) - least};
}

QString cageRefusal(const Shape& shape, const Clue& clue) {
    if (QString refusal = refuseTooManyCells(shape, clue); !refusal.isEmpty())
        return refusal;
    const auto [least, most] = cageSums(shape, clue.cells);
    if (!clue.value || (*clue.value >= least && *clue.value <= most))
        return {};
    return Tr::tr("different digits in %1 add up to between %2 and %3, never to %4")
        .arg(cellNames(shape, clue.cells))
        .arg(least)
        .arg(most)
        .arg(*clue.value);
}

/// Over the whole grid, mostly of two to four cells.
Clues drawCages(const Layout& layout, const Solution& solution, Dice& dice) {
    const Shape& shape = layout.shape();
    // Each cell starts alone, and joins a neighbour's cage if it is alone still when its turn comes.
    Cells order(shape.cells());
    std::iota(order.begin(), order.end(), 0);
    std::vector<int> cageOf = order;
    std::vector<Cells> members;
    for (const int cell : order)
        members.push_back({cell});
    dice.shuffle(order);
    constexpr std::size_t largest = 4;
    for (const int cell : order) {
        Cells hosts = neighboursOf(shape, cell);
        std::erase_if(hosts, [&](int neighbour) {
            const Cells& cage = members[cageOf[neighbour]];
            return cage.size() == largest ||
                   std::ranges::any_of(cage, [&](int other) { return solution[other] == solution[cell]; });
        });
        if (members[cageOf[cell]].size() > 1 || hosts.empty())
            continue;
        members[cell].clear();
        cageOf[cell] = cageOf[hosts[dice.roll(static_cast<int>(hosts.size()))]];
        members[cageOf[cell]].push_back(cell);
    }
    std::erase(members, Cells());
    Clues cages;
    for (Cells& cells : members) {
        const auto addDigit = [&](int sum, int cell) { return sum + solution[cell]; };
        std::ranges::sort(cells);
        cages.push_back({&killerCages, cells, std::accumulate(cells.begin(), cells.end(), 0, addDigit)});
    }
    std::ranges::sort(cages, {}, &Clue::cells);
    return cages;
}

} // namespace

constinit const ConstraintKind killerCages{
    .id = "cages",
    .title = Tr::noop("killer cages"),
    .noun = Tr::noop("cage"),
    .count = [](int cages) { return Tr::tr("%Ln killer cages", nullptr, cages); },
    .sentence = Tr::noop("The digits of a dashed cage differ, and add up to its sum."),
    .gesture = Gesture::Area,
    .value = {.noun = Tr::noop("sum"), .range = cageSums, .optional = true},
    .refusal = cageRefusal,
    .state =
        [](Conditions& rule, const Clue& clue, const ClueContext&) {
            if (clue.value)
                rule.requireDistinctSum(clue.cells, *clue.value);
            else
                rule.requireDifferent(clue.cells);
        },
    .addsUp = true,
    .draw = [](const Shape&, const Clue& clue) { return dashedCage(clue, "%1"); },
    .name =
        [](const Shape& shape, const Clue& clue) {
            const QString cell = cellNames(shape, {clue.cells.front()});
            return clue.value ? Tr::tr("the cage of %1 at %2").arg(*clue.value).arg(cell)
                              : Tr::tr("the cage at %1").arg(cell);
        },
    .combinations = sumCombinations,
    .random = {"killer", drawCages},
};

} // namespace puzzlebench::sudoku
