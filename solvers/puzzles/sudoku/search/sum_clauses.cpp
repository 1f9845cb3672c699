// A sum as clauses: its terms are added two at a time, and each result is a ladder of literals that bound it.

#include "solvers/puzzles/sudoku/search/clause_writer.h"
#include "solvers/puzzles/sudoku/search/merged_conditions.h"

#include <algorithm>
#include <set>

namespace puzzlebench::sudoku {

int ClauseWriter::Total::isAtLeast(int value) const {
    const auto place = std::ranges::lower_bound(values, value);
    return place == values.end() ? never : atLeast[place - values.begin()];
}

ClauseWriter::Total ClauseWriter::totalOf(int cell, int weight) {
    const std::vector<int> digits = withDigits({}, cell, candidates_[cell]);
    std::vector<int>& ladder = atLeast_[cell];
    if (ladder.empty()) {
        for (std::size_t at = 0; at < digits.size(); ++at)
            ladder.push_back(at == 0 ? always : newVariable());
        ladder.push_back(never);
        for (std::size_t at = 0; at < digits.size(); ++at) {
            add({-ladder[at + 1], ladder[at]});
            add({-digits[at], ladder[at]});
            add({-digits[at], -ladder[at + 1]});
            add({digits[at], -ladder[at], ladder[at + 1]});
        }
    }
    Total total;
    for (const int digit : eachDigit(candidates_[cell])) {
        const std::size_t at = total.values.size();
        total.atLeast.push_back(weight > 0 ? ladder[at] : -ladder[at + 1]);
        total.values.push_back(digit * weight);
    }
    if (weight < 0) {
        std::ranges::reverse(total.values);
        std::ranges::reverse(total.atLeast);
    }
    return total;
}

/// The result is known to lie between `least` and `most`.
ClauseWriter::Total ClauseWriter::plus(const Total& one, const Total& other, int least, int most) {
    std::set<int> reached;
    for (const int first : one.values)
        for (const int second : other.values)
            if (first + second >= least && first + second <= most)
                reached.insert(first + second);
    Total total{{reached.begin(), reached.end()}};
    for (std::size_t at = 0; at < reached.size(); ++at) {
        total.atLeast.push_back(at == 0 ? always : newVariable());
        if (at > 0)
            add({-total.atLeast[at], total.atLeast[at - 1]});
    }
    if (reached.empty())
        add({});
    for (const int first : one.values)
        for (const int second : other.values) {
            add({-one.isAtLeast(first), -other.isAtLeast(second), total.isAtLeast(first + second)});
            add({one.isAtLeast(first + 1), other.isAtLeast(second + 1),
                 -total.isAtLeast(first + second + 1)});
        }
    return total;
}

void ClauseWriter::writeSum(const SumCondition& sum) {
    // Peers are added first, since they cannot all be low or all be high.
    std::vector<Total> totals;
    for (const std::vector<int>& group : groupsOfPeers(layout_, sum)) {
        const int weight = sum.weights[group.front()];
        Total total = totalOf(sum.cells[group.front()], weight);
        for (int count = 2; count <= std::ssize(group); ++count) {
            const int low = count * (count + 1) / 2;
            const auto [least, most] = std::minmax({weight * low, weight * (count * (size_ + 1) - low)});
            total = plus(total, totalOf(sum.cells[group[count - 1]], weight), least, most);
        }
        totals.push_back(std::move(total));
    }
    totals.resize(std::max<std::size_t>(totals.size(), 2), {{0}, {always}});
    while (totals.size() > 1 &&
           std::ranges::none_of(totals, [](const Total& total) { return total.values.empty(); })) {
        std::ranges::stable_sort(totals, {}, [](const Total& total) { return total.values.size(); });
        int least = sum.total;
        int most = sum.total;
        for (const Total& rest : std::span(totals).subspan(2)) {
            least -= rest.values.back();
            most -= rest.values.front();
        }
        totals[1] = plus(totals[0], totals[1], least, most);
        totals.erase(totals.begin());
    }
}

} // namespace puzzlebench::sudoku
