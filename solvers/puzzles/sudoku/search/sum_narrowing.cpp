#include "solvers/puzzles/sudoku/search/sum_narrowing.h"

#include "solvers/puzzles/sudoku/search/merged_conditions.h"

#include <algorithm>

namespace puzzlebench::sudoku {
namespace {

/// Of different digits in some cells, where only each cell's lowest and highest candidate count.
struct GroupBounds {
    int least = 0;
    int most = 0;
    /// The greatest digit of the least sum, and the least of the greatest.
    int topOfLeast = 0;
    int bottomOfMost = Shape::largestSize;
};

GroupBounds boundsOf(const SumCondition& sum, const std::vector<int>& group, const Narrower& candidates) {
    GroupBounds bounds;
    // Shifted, so that a digit can be pushed past either end.
    std::uint64_t lows = 0;
    std::uint64_t highs = 0;
    for (const int place : group) {
        const Digits digits = candidates[sum.cells[place]];
        const int low = lowest(digits) + std::countr_one(lows >> lowest(digits));
        const int high = highest(digits) - std::countl_one(highs << (31 - highest(digits)));
        lows |= std::uint64_t{1} << low;
        highs |= std::uint64_t{1} << (high + 32);
        bounds = {bounds.least + low, bounds.most + high, std::max(bounds.topOfLeast, low),
                  std::min(bounds.bottomOfMost, high)};
    }
    return bounds;
}

} // namespace

PointingSet::PointingSet(const Layout& layout, const SetCondition& set) : set_(set) {
    std::vector<int> shared(layout.houses().size());
    for (const int cell : set.cells)
        for (const int house : layout.housesOf(cell)) {
            if (++shared[house] != 2)
                continue;
            const Cells& members = layout.houses()[house].cells;
            Crossing& crossing = crossings_.emplace_back();
            std::ranges::set_difference(set.cells, members, std::back_inserter(crossing.ownOutside));
            std::ranges::set_difference(members, set.cells, std::back_inserter(crossing.restOfHouse));
        }
}

bool PointingSet::narrow(Narrower& candidates) const {
    Digits needed = 0;
    if (!set_.narrow(candidates, &needed))
        return false;
    for (auto crossing = crossings_.begin(); needed != 0 && crossing != crossings_.end(); ++crossing) {
        Digits confined = needed;
        for (const int cell : crossing->ownOutside)
            confined &= ~candidates[cell];
        if (confined != 0 && !std::ranges::all_of(crossing->restOfHouse,
                                                  [&](int cell) { return candidates.keep(cell, ~confined); }))
            return false;
    }
    return true;
}

GroupedSum::GroupedSum(const Layout& layout, const SumCondition& sum)
    : layout_(layout), sum_(sum), groups_(groupsOfPeers(layout, sum)) {}

bool GroupedSum::narrow(Narrower& candidates) const {
    std::array<int, 3> open{};
    std::size_t count = 0;
    int rest = sum_.total;
    for (int place = 0; place < std::ssize(sum_.cells); ++place) {
        if (const Digits digits = candidates[sum_.cells[place]]; isSettled(digits))
            rest -= sum_.weights[place] * lowest(digits);
        else if (count < open.size())
            open[count++] = place;
        else
            return sum_.narrow(candidates) &&
                   (groups_.size() == sum_.cells.size() || narrowByGroups(candidates));
    }
    return count < 2 ? sum_.narrow(candidates)
                     : narrowLastCells(std::span(open).first(count), rest, candidates);
}

bool GroupedSum::narrowByGroups(Narrower& candidates) const {
    int above = sum_.total;
    int below = -sum_.total;
    for (const std::vector<int>& group : groups_) {
        const GroupBounds bounds = boundsOf(sum_, group, candidates);
        const int weight = sum_.weights[group.front()];
        above -= weight * (weight > 0 ? bounds.least : bounds.most);
        below += weight * (weight > 0 ? bounds.most : bounds.least);
    }
    if (above < 0 || below < 0)
        return false;
    for (const std::vector<int>& group : groups_) {
        const int weight = sum_.weights[group.front()];
        const int up = (weight > 0 ? above : -below) / weight;
        const int down = (weight > 0 ? below : -above) / weight;
        if (std::min(up, down) >= layout_.shape().size() - 1)
            continue;
        const GroupBounds bounds = boundsOf(sum_, group, candidates);
        const Digits kept = digitsFromTo(bounds.bottomOfMost - down, bounds.topOfLeast + up);
        if (!std::ranges::all_of(group, [&](int place) { return candidates.keep(sum_.cells[place], kept); }))
            return false;
    }
    return true;
}

bool GroupedSum::narrowLastCells(std::span<const int> places, int rest, Narrower& candidates) const {
    const auto [second, last] = std::pair(places[places.size() - 2], places.back());
    const bool hasFirst = places.size() == 3;
    const auto apart = [&](int one, int other) {
        return layout_.sees(sum_.cells[one], sum_.cells[other]) ? ~Digits{0} : 0;
    };
    const Digits firstSeesSecond = hasFirst ? apart(places[0], second) : 0;
    const Digits firstSeesLast = hasFirst ? apart(places[0], last) : 0;
    const Digits secondSeesLast = apart(second, last);
    const int weight = sum_.weights[last];
    std::array<Digits, 3> kept{};
    for (const int one : eachDigit(hasFirst ? candidates[sum_.cells[places[0]]] : 1)) {
        const int left = hasFirst ? rest - one * sum_.weights[places[0]] : rest;
        const Digits lasts = candidates[sum_.cells[last]] & ~(only(one) & firstSeesLast);
        for (const int two : eachDigit(candidates[sum_.cells[second]] & ~(only(one) & firstSeesSecond))) {
            const int needed = left - two * sum_.weights[second];
            const int three = std::abs(weight) == 1 ? needed * weight : needed / weight;
            if (three * weight == needed &&
                (digitsFromTo(three, three) & lasts & ~(only(two) & secondSeesLast)))
                kept = {kept[0] | only(one), kept[1] | only(two), kept[2] | only(three)};
        }
    }
    return candidates.keep(sum_.cells[last], kept[2]) && candidates.keep(sum_.cells[second], kept[1]) &&
           (!hasFirst || candidates.keep(sum_.cells[places[0]], kept[0]));
}

} // namespace puzzlebench::sudoku
