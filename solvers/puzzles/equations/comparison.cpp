#include "solvers/puzzles/equations/comparison.h"

#include "solvers/puzzles/equations/calculator.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace puzzlebench::equations {
namespace {

/// The weight of each unknown; the constant stands under noUnknown.
using Weights = std::map<int, mpq_class>;

Linear<BigInt> toWhole(const Weights& weights) {
    BigInt multiple = 1;
    for (const auto& [unknown, weight] : weights)
        multiple = lcm(multiple, weight.get_den());
    Linear<BigInt> sum;
    for (const auto& [unknown, weight] : weights) {
        const BigInt whole = weight.get_num() * (multiple / weight.get_den());
        if (unknown == noUnknown)
            sum.constant = whole;
        else
            sum.terms.push_back({unknown, whole});
    }
    return sum;
}

Weights weightsOf(const std::vector<Place>& word, int base, Monitor& monitor) {
    Weights weights{{noUnknown, 0}};
    BigInt placeValue = 1;
    for (const Place& place : word | std::views::reverse) {
        weights[place.unknown].get_num() += placeValue * (place.unknown == noUnknown ? place.digit : 1);
        placeValue *= base;
        monitor.work();
    }
    return weights;
}

/// False where the result is not linear, or has no value.
bool applyToWeights(char operation, Weights& left, Weights& right) {
    if (operation == '+' || operation == '-') {
        for (const auto& [unknown, weight] : right)
            left[unknown] += operation == '+' ? weight : -weight;
        return true;
    }
    if (operation == '^')
        return left.size() == 1 && right.size() == 1 && raiseTo(left[noUnknown], right[noUnknown]);
    if (operation == '*' && left.size() == 1)
        std::swap(left, right);
    const mpq_class& constant = right[noUnknown];
    if (right.size() > 1 || (operation == '/' && constant == 0))
        return false;
    const mpq_class factor = operation == '*' ? constant : 1 / constant;
    for (auto& [unknown, weight] : left)
        weight *= factor;
    return true;
}

/// In a sum, the heaviest unknown narrows the range most. In a product, the last columns can be checked
/// before the others are known, so those come first.
std::vector<int> tellingOrder(const Comparison& comparison) {
    std::map<int, BigInt> rank;
    if (comparison.linear) {
        for (const auto& [unknown, weight] : comparison.linear->terms)
            rank[unknown] = -abs(weight);
    } else {
        const int direction = comparison.relation == '=' && comparison.polynomial ? 1 : -1;
        for (const Linear<BigInt>& word : comparison.words)
            for (const auto& [unknown, weight] : word.terms)
                rank.try_emplace(unknown, std::numeric_limits<int>::max());
        for (const std::vector<Place>& word : comparison.difference.operands)
            for (int column = 0; column < std::ssize(word); ++column)
                if (const int unknown = word[word.size() - 1 - column].unknown; unknown != noUnknown)
                    rank[unknown] = std::min(rank[unknown], BigInt(direction * column));
    }
    std::vector<int> unknowns;
    unknowns.reserve(rank.size());
    for (const auto& [unknown, position] : rank)
        unknowns.push_back(unknown);
    std::ranges::stable_sort(unknowns, [&](int one, int other) { return rank[one] < rank[other]; });
    return unknowns;
}

bool hasUnknownInExponent(const Side& side) {
    const auto load = [&](std::size_t operand, int& unknowns) {
        unknowns = std::ranges::any_of(side.operands[operand],
                                       [](const Place& place) { return place.unknown != noUnknown; });
    };
    const auto apply = [](char operation, int& left, int right) {
        left += right;
        return operation != '^' || right == 0;
    };
    std::vector<int> stack;
    return !evaluate(side, stack, load, apply);
}

Comparison compare(const Side& left, char relation, const Side& right, int base, Monitor& monitor) {
    Comparison comparison{relation, left};
    Side& difference = comparison.difference;
    difference.program.insert(difference.program.end(), right.program.begin(), right.program.end());
    difference.program.push_back('-');
    difference.operands.insert(difference.operands.end(), right.operands.begin(), right.operands.end());

    std::vector<Weights> words;
    for (const std::vector<Place>& word : difference.operands) {
        words.push_back(weightsOf(word, base, monitor));
        comparison.words.push_back(toWhole(words.back()));
    }
    std::vector<Weights> stack;
    const auto load = [&](std::size_t operand, Weights& weights) {
        weights = std::move(words[operand]);
        monitor.work(mostNumbers);
    };
    if (const Weights* weights = evaluate(difference, stack, load, applyToWeights))
        comparison.linear = toWhole(*weights);
    comparison.polynomial = !hasUnknownInExponent(difference);
    comparison.unknowns = tellingOrder(comparison);
    return comparison;
}

} // namespace

std::vector<Comparison> comparisonsOf(const Equations& puzzle, Monitor& monitor) {
    std::vector<Comparison> comparisons;
    for (const Equation& equation : puzzle.equations())
        for (std::size_t at = 0; at < equation.relations.size(); ++at)
            comparisons.push_back(compare(equation.sides[at], equation.relations[at], equation.sides[at + 1],
                                          puzzle.base(), monitor));
    return comparisons;
}

BigInt weightOf(const Linear<BigInt>& sum, int unknown) {
    const auto found = std::ranges::find(sum.terms, unknown, &Linear<BigInt>::Term::unknown);
    return found == sum.terms.end() ? BigInt(0) : found->weight;
}

bool isFalseAsWritten(const Comparison& comparison) {
    // A comparison of constants is linear unless it has no value.
    return comparison.unknowns.empty() &&
           (!comparison.linear || !satisfies(comparison.relation, sgn(comparison.linear->constant)));
}

} // namespace puzzlebench::equations
