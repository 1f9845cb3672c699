#include "solvers/puzzles/sudoku/model/conditions.h"

#include <algorithm>
#include <map>

namespace puzzlebench::sudoku {

bool SumCondition::isPlain() const {
    return std::ranges::count(weights, 1) == std::ssize(weights);
}

void Conditions::requireDifferent(const Cells& cells) {
    if (Cells once = withoutRepeats(cells); once.size() > 1)
        different.push_back(std::move(once));
}

void Conditions::requireDigit(int cell, const std::function<bool(int)>& holds) {
    Digits kept = 0;
    for (int digit = 1; digit <= shape.size(); ++digit)
        kept |= holds(digit) ? only(digit) : 0;
    digits.push_back({cell, kept});
}

void Conditions::requirePair(int first, int second, const Relation& holds) {
    if (first == second) {
        requireDigit(first, [&](int digit) { return holds(digit, digit); });
        return;
    }
    PairCondition pair{first, second};
    bool mayBeEqual = false;
    for (int one = 1; one <= shape.size(); ++one) {
        for (int other = 1; other <= shape.size(); ++other)
            pair.partners[one - 1] |= holds(one, other) ? only(other) : 0;
        mayBeEqual |= (pair.partners[one - 1] & only(one)) != 0;
    }
    pairs.push_back(pair);
    if (!mayBeEqual)
        different.push_back({first, second});
}

void Conditions::requireAlong(const Cells& path, const Relation& holds) {
    for (std::size_t at = 1; at < path.size(); ++at)
        requirePair(path[at - 1], path[at], holds);
}

void Conditions::requireAmong(const Cells& cells, const Relation& holds) {
    const Cells once = withoutRepeats(cells);
    for (std::size_t later = 1; later < once.size(); ++later)
        for (std::size_t at = 0; at < later; ++at)
            requirePair(once[at], once[later], holds);
}

void Conditions::requireSum(const Cells& cells, int total, const std::vector<int>& weights) {
    std::map<int, int> weightOf;
    for (std::size_t at = 0; at < cells.size(); ++at)
        weightOf[cells[at]] += weights.empty() ? 1 : weights[at];
    std::erase_if(weightOf, [](const auto& term) { return term.second == 0; });
    if (weightOf.empty()) {
        if (total != 0)
            digits.push_back({cells.front(), 0});
        return;
    }
    const int sign = weightOf.begin()->second > 0 ? 1 : -1;
    SumCondition& sum = sums.emplace_back(SumCondition{.total = sign * total});
    for (const auto& [cell, weight] : weightOf) {
        sum.cells.push_back(cell);
        sum.weights.push_back(sign * weight);
    }
}

void Conditions::requireDistinctSum(const Cells& cells, int total) {
    requireDifferent(cells);
    requireSum(withoutRepeats(cells), total);
    sums.back().distinct = true;
}

void Conditions::requireEqualSums(const Cells& some, const Cells& others) {
    Cells cells = some;
    cells.insert(cells.end(), others.begin(), others.end());
    std::vector weights(some.size(), 1);
    weights.resize(cells.size(), -1);
    requireSum(cells, 0, weights);
}

void Conditions::requireOneOf(const Cells& cells, std::vector<Digits> choices) {
    requireDifferent(cells);
    sets.push_back({withoutRepeats(cells), std::move(choices)});
    std::ranges::sort(sets.back().cells);
}

void Conditions::requireSequence(const Cells& cells, const Automaton::Transition& next) {
    automata.push_back(Automaton::of(shape.size(), cells, next));
}

Cells Conditions::cells() const {
    Cells all;
    const auto add = [&](const Cells& more) { all.insert(all.end(), more.begin(), more.end()); };
    std::ranges::for_each(different, add);
    for (const DigitCondition& condition : digits)
        all.push_back(condition.cell);
    for (const PairCondition& pair : pairs)
        all.insert(all.end(), {pair.first, pair.second});
    std::ranges::for_each(sums, add, &SumCondition::cells);
    std::ranges::for_each(sets, add, &SetCondition::cells);
    std::ranges::for_each(automata, add, &Automaton::cells);
    return all;
}

std::int64_t Conditions::weight() const {
    std::int64_t total = std::ssize(pairs) * shape.size();
    for (const SumCondition& sum : sums)
        total += std::ssize(sum.cells) * shape.size();
    for (const Automaton& automaton : automata)
        for (const auto& layer : automaton.edges)
            total += std::ssize(layer);
    return total;
}

bool Conditions::narrow(Narrower& candidates) const {
    const auto narrows = [&](const auto& condition) { return condition.narrow(candidates); };
    do {
        if (!std::ranges::all_of(digits, narrows) || !std::ranges::all_of(pairs, narrows) ||
            !std::ranges::all_of(sums, narrows) || !std::ranges::all_of(sets, narrows) ||
            !std::ranges::all_of(automata, narrows))
            return false;
    } while (candidates.takeChanged());
    return true;
}

} // namespace puzzlebench::sudoku
