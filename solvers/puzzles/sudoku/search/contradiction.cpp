#include "solvers/puzzles/sudoku/search/contradiction.h"

#include "solvers/core/base/text.h"
#include "solvers/puzzles/sudoku/constraints/registry.h"
#include "solvers/puzzles/sudoku/search/clauses.h"

#include <algorithm>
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

QString nameOfHouse(const House& house, const Shape& shape) {
    const QString first = cellNames(shape, {house.cells.front()});
    const int number = house.number + 1;
    const std::array names{tr("row %1").arg(number),
                           tr("column %1").arg(number),
                           tr("box %1").arg(number),
                           tr("the region at %1").arg(first),
                           tr("the diagonal from %1").arg(first),
                           tr("the window at %1").arg(first)};
    return names.at(static_cast<std::size_t>(house.type));
}

} // namespace

std::optional<Contradiction> findContradiction(const Layout& layout, RunControl& control) {
    const Shape& shape = layout.shape();
    constexpr int mostNodes = 1000;
    if (layout.variant().isPlain())
        return std::nullopt;
    const Candidates blank(shape.cells(), shape.allDigits());
    if (const auto found = searchBriefly(layout, blank, 1, mostNodes, control); found && !found->empty())
        return std::nullopt;

    QStringList special;
    QStringList ordinary;
    std::set<int> cells;
    Cells moving;
    for (const auto [type, number] : conflictingParts(layout, control)) {
        if (type == Clauses::Part::Type::Moves) {
            moving.push_back(number);
        } else if (type == Clauses::Part::Type::Cage) {
            const Cage& cage = layout.cages()[number];
            special.append(
                tr("the cage of %1 at %2").arg(cage.sum).arg(cellNames(shape, {cage.cells.front()})));
            cells.insert(cage.cells.begin(), cage.cells.end());
        } else if (const House& house = layout.houses()[number]; house.type <= House::Type::Box) {
            ordinary.append(nameOfHouse(house, shape));
        } else {
            special.append(nameOfHouse(house, shape));
            cells.insert(house.cells.begin(), house.cells.end());
        }
    }
    if (!moving.empty())
        special.append(tr("the moves from %1").arg(cellNames(shape, moving)));
    if (special.isEmpty())
        return std::nullopt;
    cells.insert(moving.begin(), moving.end());
    constexpr qsizetype mostNamed = 4;
    special += ordinary.size() > mostNamed ? QStringList(tr("the usual rules")) : ordinary;
    return Contradiction{{cells.begin(), cells.end()},
                         tr("whatever the givens, these cannot all be filled: %1").arg(special.join("; "))};
}

} // namespace puzzlebench::sudoku
