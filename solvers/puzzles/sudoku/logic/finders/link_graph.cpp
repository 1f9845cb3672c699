#include "solvers/puzzles/sudoku/logic/finders/link_graph.h"

#include "solvers/puzzles/sudoku/logic/finders/technique_finder.h"

#include <algorithm>
#include <utility>

namespace puzzlebench::sudoku::logic {

LinkGraph::LinkGraph(const CandidateIndex& index, std::vector<AlmostLocked> sets)
    : index_(index), sets_(std::move(sets)) {
    ends_.reserve(4 * index.cellCount());
    for (int cell = 0; cell < index.cellCount(); ++cell)
        if (isPair(index.candidates(cell)))
            for (const int digit : eachDigit(index.candidates(cell)))
                addEnd(CellSet::ofOne(cell), digit, -1);
    for (int house = 0; house < index.houseCount(); ++house)
        for (int digit = 1; digit <= index.size(); ++digit) {
            const Places places = index.places(house, digit);
            if (isPair(places))
                for (const int place : eachBit(places))
                    addEnd(CellSet::ofOne(index.cellAt(house, place)), digit, house);
            else if (places != 0)
                addSplits(house, digit);
        }
    addChoicesOfSets();
    joinRivals();
}

void LinkGraph::addChoicesOfSets() {
    for (int number = 0; number < std::ssize(sets_); ++number) {
        const AlmostLocked& set = sets_[number];
        const auto hasRivals = [&](int digit) {
            return !set.victimsOf(digit).empty() || (set.cells & index_.holders(digit)).isSingle();
        };
        for (const int one : eachDigit(set.digits))
            for (const int other : eachDigit(set.digits & (only(one) - 1))) {
                if (!hasRivals(one) || !hasRivals(other))
                    continue;
                for (const int digit : {one, other}) {
                    addEnd(set.cells & index_.holders(digit), digit, set.house);
                    ends_.back().set = number;
                }
            }
    }
}

void LinkGraph::addEnd(const CellSet& cells, int digit, int house) {
    ends_.push_back({.digit = digit,
                     .house = house,
                     .cell = cells.isSingle() ? cells.first() : -1,
                     .victims = index_.seeing(cells, digit),
                     .cells = cells});
}

void LinkGraph::addSplits(int house, int digit) {
    const CellSet places = index_.cellsOf(house) & index_.holders(digit);
    const auto leavesOneHouse = [&](int crossing) {
        const CellSet rest = places - index_.cellsOf(crossing);
        return crossing != house && (rest.empty() || index_.houseAround(rest, house) >= 0);
    };
    // The first place is on one side of every split.
    if (std::ranges::none_of(index_.layout().housesOf(places.first()), leavesOneHouse))
        return;
    const int known = size();
    for (const int cell : places)
        for (const int crossing : index_.layout().housesOf(cell)) {
            const CellSet group = places & index_.cellsOf(crossing);
            if (group.first() != cell || group == places || group.isSingle())
                continue;
            const CellSet rest = places - group;
            if (index_.houseAround(rest, house) < 0 ||
                std::ranges::count(std::span(ends_).subspan(known), group, &End::cells) > 0)
                continue;
            addEnd(group, digit, house);
            addEnd(rest, digit, house);
        }
}

void LinkGraph::joinRivals() {
    // For each candidate, a list of the ends that begin with it.
    const auto slotOf = [&](int cell, int digit) { return cell * index_.size() + digit - 1; };
    std::vector<int> firstAt(index_.cellCount() * index_.size(), -1);
    std::vector<int> nextAfter(size());
    for (int end = size() - 1; end >= 0; --end)
        nextAfter[end] = std::exchange(firstAt[slotOf(ends_[end].cells.first(), ends_[end].digit)], end);
    for (End& end : ends_)
        for (end.twin = firstAt[slotOf(end.cells.first(), end.digit)]; ends_[end.twin].cells != end.cells;)
            end.twin = nextAfter[end.twin];

    rivals_.reserve(8 * ends_.size());
    firstRival_.assign(1, 0);
    for (int number = 0; number < size(); ++number) {
        const End& end = ends_[number];
        const auto join = [&](int cell, int digit) {
            for (int other = firstAt[slotOf(cell, digit)]; other >= 0; other = nextAfter[other])
                if (other != partner(number) &&
                    (ends_[other].cell >= 0 ||
                     (digit == end.digit && end.victims.contains(ends_[other].cells))))
                    rivals_.push_back(other);
        };
        for (const int cell : end.victims)
            join(cell, end.digit);
        for (const int digit : eachDigit(end.cell < 0 ? 0 : index_.candidates(end.cell) & ~only(end.digit)))
            join(end.cell, digit);
        firstRival_.push_back(rivals_.size());
    }
}

bool LinkGraph::concludes(int one, int other) const {
    const End& first = ends_[one];
    const End& last = ends_[other];
    if (first.digit == last.digit)
        return first.victims.meets(last.victims);
    if (first.cell >= 0 && first.cell == last.cell)
        return !isPair(index_.candidates(first.cell));
    return (first.cell >= 0 && last.victims.has(first.cell)) ||
           (last.cell >= 0 && first.victims.has(last.cell));
}

void LinkGraph::conclude(const End& one, const End& other, Deduction& step) const {
    const bool sameCell = one.cell >= 0 && one.cell == other.cell;
    if (sameCell && one.digit == other.digit) {
        step.placements = {{one.cell, one.digit}};
    } else if (sameCell) {
        for (const int digit : eachDigit(index_.candidates(one.cell) & ~only(one.digit) & ~only(other.digit)))
            step.eliminations.push_back({one.cell, digit});
    } else if (one.digit == other.digit) {
        for (const int cell : one.victims & other.victims)
            step.eliminations.push_back({cell, one.digit});
    } else {
        if (one.cell >= 0 && other.victims.has(one.cell))
            step.eliminations.push_back({one.cell, other.digit});
        if (other.cell >= 0 && one.victims.has(other.cell))
            step.eliminations.push_back({other.cell, one.digit});
    }
}

std::vector<Candidate> LinkGraph::lossesByEnds(std::span<const int> chain) const {
    Deduction step;
    conclude(ends_[chain.front()], ends_[partner(chain.back())], step);
    for (const auto [cell, digit] : step.placements)
        for (const int other : eachDigit((only(Shape::largestSize + 1) - 1) & ~only(digit)))
            step.eliminations.push_back({cell, other});
    return step.eliminations;
}

std::vector<Candidate> LinkGraph::lossesByLoop(std::span<const int> chain, bool outsideOnly) const {
    Deduction step;
    for (const int entry : chain) {
        const End& exit = ends_[partner(entry)];
        for (const int other : chain)
            if (concludes(partner(entry), other))
                conclude(exit, ends_[other], step);
        if (exit.set < 0)
            continue;
        // The set then holds just one of the two digits, and so all of its others.
        const AlmostLocked& set = sets_[exit.set];
        for (const int digit : eachDigit(set.digits & ~only(exit.digit) & ~only(ends_[entry].digit)))
            for (const int cell : set.victimsOf(digit))
                step.eliminations.push_back({cell, digit});
    }
    std::erase_if(step.eliminations, [&](Candidate lost) {
        return outsideOnly && std::ranges::any_of(chain, [&](int entry) {
                   return ends_[entry].cells.has(lost.cell) || ends_[partner(entry)].cells.has(lost.cell);
               });
    });
    std::ranges::sort(step.eliminations);
    step.eliminations.erase(std::ranges::unique(step.eliminations).begin(), step.eliminations.end());
    return step.eliminations;
}

Deduction LinkGraph::deduce(std::span<const int> chain) const {
    using enum Inference::Reason;
    Deduction step;
    std::vector<Inference> told;
    told.reserve(2 * chain.size());
    CellSet visited;
    const auto tell = [&](const End& end, bool holds, Inference::Reason reason) {
        if (!told.empty())
            step.links.push_back(
                {{told.back().cells.front(), told.back().digit}, {end.cells.first(), end.digit}, holds});
        told.push_back({end.cells.list(), end.digit, holds, reason, end.house});
        for (const int cell : end.cells)
            addMark(step, {cell, end.digit}, holds ? Mark::Role::Pattern : Mark::Role::Second);
        step.digits |= only(end.digit);
        visited |= end.cells;
    };
    for (const int entry : chain) {
        const int house = ends_[entry].house;
        tell(ends_[entry], false, told.empty() ? Assumed : Excluded);
        tell(ends_[partner(entry)], true, house < 0 ? LastInCell : LastInHouse);
        if (const int set = ends_[entry].set; set >= 0) {
            told.back().reason = LastInSet;
            told.back().source = static_cast<int>(step.sets.size());
            step.sets.push_back(sets_[set].cells.list());
            visited |= sets_[set].cells;
            continue;
        }
        // The houses of a long chain would cover the grid.
        if (house >= 0 && chain.size() <= 3)
            step.houses.push_back(house);
    }
    Inference& assumption = step.cases.emplace_back(std::move(told.front()));
    told.erase(told.begin());
    assumption.consequences = std::move(told);
    step.cells = visited.list();
    conclude(ends_[chain.front()], ends_[partner(chain.back())], step);
    return step;
}

} // namespace puzzlebench::sudoku::logic
