#include "solvers/puzzles/sudoku/search/sliced/rules.h"

#include "solvers/puzzles/sudoku/search/derived_sums.h"
#include "solvers/puzzles/sudoku/search/merged_conditions.h"

#include <algorithm>

namespace puzzlebench::sudoku::sliced {
namespace {

std::vector<Rules::Crossing> crossingsOf(const Layout& layout, const Cells& cells) {
    std::vector<Rules::Crossing> crossings;
    for (const House& house : layout.houses()) {
        Rules::Crossing crossing;
        std::ranges::set_difference(cells, house.cells, std::back_inserter(crossing.ownOutside));
        std::ranges::set_difference(house.cells, cells, std::back_inserter(crossing.restOfHouse));
        if (crossing.ownOutside.size() + 2 <= cells.size() && !crossing.restOfHouse.empty())
            crossings.push_back(std::move(crossing));
    }
    return crossings;
}

/// Where the total is hard to reach, the ways to it are few, so the states can afford to know which digits a
/// small group of peers has used.
Automaton automatonOf(const Layout& layout, const SumCondition& sum) {
    constexpr std::int64_t tight = 600;
    constexpr Automaton::State sets = 1 << Rules::largestSize;
    const int size = layout.shape().size();
    const bool isTight = size <= 9 && tightnessOf(sum, size) >= tight;
    Cells cells;
    std::vector<int> weights;
    std::vector<bool> goesOn;
    for (const std::vector<int>& group : groupsOfPeers(layout, sum))
        for (const int place : group) {
            cells.push_back(sum.cells[place]);
            weights.push_back(sum.weights[place]);
            goesOn.push_back(isTight && group.size() <= 4 && place != group.back());
        }
    return Automaton::of(
        size, cells, [&](Automaton::State state, int place, int digit) -> std::optional<Automaton::State> {
            const Automaton::State used = state & (sets - 1);
            const Automaton::State made = (state - used) / sets + weights[place] * digit;
            if ((used & only(digit)) || (place + 1 == std::ssize(cells) && made != sum.total))
                return std::nullopt;
            return made * sets + (goesOn[place] ? used | only(digit) : 0);
        });
}

Rules::Sequence sequenceOf(const Automaton& automaton, int size) {
    Rules::Sequence sequence{automaton.states};
    for (std::size_t place = 0; place < automaton.cells.size(); ++place) {
        Rules::Layer& layer = sequence.layers.emplace_back(Rules::Layer{automaton.cells[place]});
        for (const auto& [from, to, digits] : automaton.edges[place]) {
            const auto group =
                static_cast<int>(std::ranges::find(layer.groups, digits) - layer.groups.begin());
            if (!isSingle(digits) && group == std::ssize(layer.groups))
                layer.groups.push_back(digits);
            layer.edges.push_back({from, to, isSingle(digits) ? lowest(digits) - 1 : size + group});
        }
    }
    return sequence;
}

Rules::Set setOf(const Layout& layout, const SetCondition& condition, int firstBit) {
    Rules::Set set{
        .cells = condition.cells, .crossings = crossingsOf(layout, condition.cells), .firstBit = firstBit};
    for (const Digits choice : condition.sets) {
        auto* next = set.choices.emplace_back().data();
        for (const Digits digits : {choice, layout.shape().allDigits() ^ choice})
            for (const int digit : eachBit(digits))
                *next++ = static_cast<std::uint8_t>(digit);
    }
    return set;
}

} // namespace

bool Rules::suit(const Layout& layout, const Conditions& conditions) {
    constexpr std::int64_t mostWork = 400'000;
    const int size = layout.shape().size();
    std::int64_t work = conditions.weight();
    for (const SumCondition& sum : conditions.sums)
        for (const int weight : sum.weights)
            work += std::abs(weight) * std::ssize(sum.cells) * size * size / 2;
    for (const SetCondition& set : conditions.sets)
        work += std::ssize(set.sets) * size * size;
    return size <= largestSize && work <= mostWork;
}

Rules::Rules(const Layout& layout, const Conditions& conditions)
    : size(layout.shape().size()), cells(size * size), bits(cells * size) {
    for (int cell = 0; cell < cells; ++cell) {
        variables.push_back({cell * size, size});
        scopes.push_back({cell});
        loosePeers.push_back(layout.loosePeers(cell));
    }
    for (const House& house : layout.houses())
        if (std::ranges::count(houses, house.cells) == 0)
            scopes.push_back(houses.emplace_back(house.cells));
    for (const PairCondition& pair : conditions.pairs) {
        pairs.insert(pairs.end(), {pair, pair.reversed()});
        scopes.insert(scopes.end(), 2, {pair.first, pair.second});
    }
    for (const SetCondition& set : conditions.sets) {
        sets.push_back(setOf(layout, set, bits));
        scopes.push_back(set.cells);
        variables.push_back({bits, static_cast<int>(set.sets.size())});
        bits += variables.back().count;
    }
    for (const SumCondition& sum : conditions.sums) {
        sequences.push_back(sequenceOf(automatonOf(layout, sum), size));
        scopes.push_back(sum.cells);
    }
    for (const Automaton& automaton : conditions.automata) {
        sequences.push_back(sequenceOf(automaton, size));
        scopes.push_back(automaton.cells);
    }
    for (const Sequence& sequence : sequences)
        for (const Layer& layer : sequence.layers)
            scratch = std::max(scratch, 2 * (sequence.states + size + static_cast<int>(layer.groups.size())));
    words = (bits + 63) / 64;
}

std::vector<std::uint64_t> Rules::positionOf(const Candidates& candidates) const {
    std::vector<std::uint64_t> position(words);
    for (int bit = 0; bit < bits; ++bit)
        if (bit >= cells * size || (candidates[bit / size] & only(bit % size + 1)))
            position[bit / 64] |= std::uint64_t{1} << bit % 64;
    return position;
}

Solution Rules::solutionOf(std::span<const std::uint64_t> position) const {
    Solution solution;
    solution.reserve(cells);
    for (int word = 0; word < words; ++word)
        for (std::uint64_t rest = position[word]; rest && std::ssize(solution) < cells; rest &= rest - 1)
            solution.push_back((word * 64 + std::countr_zero(rest)) % size + 1);
    return solution;
}

} // namespace puzzlebench::sudoku::sliced
