#include "solvers/puzzles/sudoku/search/merged_conditions.h"

#include "solvers/puzzles/sudoku/model/sums.h"
#include "solvers/puzzles/sudoku/search/derived_sums.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace puzzlebench::sudoku {
namespace {

template <class Items>
void sortUniquely(Items& items) {
    std::ranges::sort(items);
    items.erase(std::ranges::unique(items).begin(), items.end());
}

class ConditionMerger {
public:
    explicit ConditionMerger(const Layout& layout) : layout_(layout), all_{layout.shape()} {}

    void add(const Conditions& more) {
        for (const auto& [cell, digits] : more.digits)
            digits_.try_emplace(cell, digits).first->second &= digits;
        for (const PairCondition& pair : more.pairs)
            addPair(pair.first < pair.second ? pair : pair.reversed());
        for (const SumCondition& sum : more.sums)
            addSum(sum);
        all_.sets.insert(all_.sets.end(), more.sets.begin(), more.sets.end());
        all_.automata.insert(all_.automata.end(), more.automata.begin(), more.automata.end());
    }

    Conditions finish() {
        for (const auto& [cell, digits] : digits_)
            all_.digits.push_back({cell, digits});
        for (const auto& [cells, pair] : pairs_)
            if (pair != freePair(pair.first, pair.second))
                all_.pairs.push_back(pair);
        sortUniquely(all_.sums);
        sortUniquely(all_.sets);
        sortUniquely(all_.automata);
        return std::move(all_);
    }

private:
    /// What the two may hold without any condition.
    PairCondition freePair(int first, int second) const {
        PairCondition pair{first, second};
        for (int digit = 1; digit <= all_.shape.size(); ++digit)
            pair.partners[digit - 1] =
                all_.shape.allDigits() ^ (layout_.sees(first, second) ? only(digit) : 0);
        return pair;
    }

    void addPair(const PairCondition& pair) {
        PairCondition& known =
            pairs_.try_emplace({pair.first, pair.second}, freePair(pair.first, pair.second)).first->second;
        std::ranges::transform(known.partners, pair.partners, known.partners.begin(), std::bit_and());
    }

    void addSum(SumCondition sum) {
        constexpr std::size_t mostSets = 600;
        const int count = static_cast<int>(sum.cells.size());
        if (count <= 2) {
            Conditions small{all_.shape};
            small.requirePair(sum.cells.front(), sum.cells.back(), [&](int first, int second) {
                return first * sum.weights[0] + (count == 2 ? second * sum.weights[1] : 0) == sum.total;
            });
            add(small);
            return;
        }
        sum.distinct = sum.isPlain() && groupsOfPeers(layout_, sum).size() == 1 && count <= all_.shape.size();
        std::vector<Digits> sets = sum.distinct
                                       ? setsThatSum(all_.shape.allDigits(), count, sum.total, mostSets)
                                       : std::vector<Digits>();
        if (!sum.distinct || sets.size() == mostSets)
            all_.sums.push_back(std::move(sum));
        else
            all_.sets.push_back({std::move(sum.cells), std::move(sets)});
    }

    const Layout& layout_;
    Conditions all_;
    std::map<int, Digits> digits_;
    std::map<std::pair<int, int>, PairCondition> pairs_;
};

ConditionMerger mergerOf(const Layout& layout) {
    ConditionMerger merger(layout);
    for (const Constraint* constraint : layout.valueConstraints())
        merger.add(constraint->conditions());
    return merger;
}

} // namespace

Conditions mergedConditions(const Layout& layout) {
    return mergerOf(layout).finish();
}

Conditions conditionsForSearch(const Layout& layout) {
    ConditionMerger merger = mergerOf(layout);
    merger.add(derivedSums(layout));
    return merger.finish();
}

std::vector<std::vector<int>> groupsOfPeers(const Layout& layout, const SumCondition& sum) {
    // Box by box, unless that puts fewer pairs together than the order of the grid does.
    std::array<std::vector<std::vector<int>>, 2> ways;
    for (int place = 0; place < std::ssize(sum.cells); ++place)
        for (const bool byBox : {true, false}) {
            auto& groups = ways[byBox ? 0 : 1];
            const auto fits = [&](int other) {
                const bool sameBox =
                    layout.blockOf(sum.cells[other]).number == layout.blockOf(sum.cells[place]).number;
                return sum.weights[other] == sum.weights[place] &&
                       (byBox ? sameBox : layout.sees(sum.cells[other], sum.cells[place]));
            };
            const auto home = std::ranges::find_if(
                groups, [&](const std::vector<int>& group) { return std::ranges::all_of(group, fits); });
            (home == groups.end() ? groups.emplace_back() : *home).push_back(place);
        }
    const auto pairs = [](const std::vector<std::vector<int>>& groups) {
        return std::transform_reduce(groups.begin(), groups.end(), std::size_t{0}, std::plus(),
                                     [](const auto& group) { return group.size() * group.size(); });
    };
    return std::ranges::max(ways, {}, pairs);
}

} // namespace puzzlebench::sudoku
