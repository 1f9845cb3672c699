#include "solvers/puzzles/sudoku/search/contradiction.h"

#include "solvers/core/base/text.h"
#include "solvers/puzzles/sudoku/search/clauses.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

namespace puzzlebench::sudoku {
namespace {

/// Parts that have no solution together. Each is left out in turn, and stays out where a short proof allows.
std::vector<Clauses::Part> conflictingParts(const Layout& layout, RunControl& control) {
    constexpr int conflictsToFind = 20'000;
    constexpr int conflictsToShrink = 500;
    const Candidates blank(layout.shape().cells(), layout.shape().allDigits());
    Clauses clauses(layout, blank, control, Clauses::Parts::Optional);
    std::vector<int> all(clauses.parts().size());
    std::iota(all.begin(), all.end(), 0);
    std::vector<int> core = clauses.refute(all, conflictsToFind);
    for (const int part : std::vector(core)) {
        std::vector<int> others = core;
        if (std::erase(others, part) == 0)
            continue;
        if (std::vector<int> smaller = clauses.refute(others, conflictsToShrink); !smaller.empty())
            core = std::move(smaller);
    }
    std::vector<Clauses::Part> parts;
    parts.reserve(core.size());
    for (const int part : core)
        parts.push_back(clauses.parts()[part]);
    return parts;
}

} // namespace

std::optional<Contradiction> findContradiction(const Layout& layout, RunControl& control) {
    const Shape& shape = layout.shape();
    constexpr int mostNodes = 1000;
    if (layout.isPlain())
        return std::nullopt;
    const Candidates blank(shape.cells(), shape.allDigits());
    if (const auto found = Solver(layout, control).findBriefly(blank, 1, mostNodes); found && !found->empty())
        return std::nullopt;

    QStringList special;
    QStringList ordinary;
    std::set<int> cells;
    std::map<QString, Cells> separated;
    for (const auto [type, number, cell] : conflictingParts(layout, control)) {
        if (type == Clauses::Part::Type::Peers) {
            separated[layout.constraints()[number]->name()].push_back(cell);
            cells.insert(cell);
        } else if (const Constraint* constraint = type == Clauses::Part::Type::House
                                                      ? layout.houses()[number].constraint
                                                      : layout.constraints()[number].get()) {
            special.append(constraint->name());
            cells.insert(constraint->cells().begin(), constraint->cells().end());
        } else {
            ordinary.append(nameOf(layout.houses()[number]));
        }
    }
    for (const auto& [name, from] : separated)
        special.append(Tr::tr("%1 from %2").arg(name, cellNames(shape, from)));
    if (special.isEmpty())
        return std::nullopt;
    constexpr qsizetype mostNamed = 4;
    special += ordinary.size() > mostNamed ? QStringList(Tr::tr("the usual rules")) : ordinary;
    return Contradiction{
        {cells.begin(), cells.end()},
        Tr::tr("whatever the givens, these cannot all be filled: %1").arg(special.join("; "))};
}

} // namespace puzzlebench::sudoku
