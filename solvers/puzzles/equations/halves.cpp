// Meeting in the middle, for one equation of boxes. No box is written twice, so all that matters of a part of
// the equation is its value and the set of numbers that it uses:
//
//     ? * ?             6 {1 6}: 2 ways     6 {2 3}: 2 ways     8 {1 8}: 2 ways    ...
//     ? * ? + ? * ?     14 {1 2 3 8}: 8 ways ...
//
// The terms are dealt into two halves, each half is tallied from its parts, and the count is the sum over all
// pairs of tallies that cancel and share no number.

#include "solvers/puzzles/equations/halves.h"

#include "solvers/counting/hash_table.h"
#include "solvers/puzzles/equations/cluster.h"
#include "solvers/puzzles/equations/ratio.h"

#include <algorithm>
#include <numeric>

namespace puzzlebench::equations {
namespace {

/// An operand, or an operation on two parts.
struct Part {
    char operation = 0;
    std::size_t operand = 0;
    std::shared_ptr<const Part> left;
    std::shared_ptr<const Part> right;
    int boxes = 0;
};

struct Term {
    char sign;
    std::shared_ptr<const Part> part;
};

struct Half {
    std::vector<Term> terms;
    int boxes = 0;
};

void addTerms(char sign, const std::shared_ptr<const Part>& part, std::vector<Term>& terms) {
    if (part->operation != '+' && part->operation != '-') {
        terms.push_back({sign, part});
        return;
    }
    addTerms(sign, part->left, terms);
    addTerms(sign == part->operation ? '+' : '-', part->right, terms);
}

/// The one with more boxes comes first.
std::array<Half, 2> halvesOf(const Comparison& comparison) {
    using PartPtr = std::shared_ptr<const Part>;
    const auto load = [&](std::size_t operand, PartPtr& part) {
        part = std::make_shared<Part>(
            Part{.operand = operand, .boxes = static_cast<int>(comparison.words[operand].terms.size())});
    };
    const auto apply = [](char operation, PartPtr& left, const PartPtr& right) {
        left = std::make_shared<Part>(Part{operation, 0, left, right, left->boxes + right->boxes});
        return true;
    };
    std::vector<PartPtr> stack;
    std::vector<Term> terms;
    addTerms('+', *evaluate(comparison.difference, stack, load, apply), terms);
    std::ranges::stable_sort(terms, std::greater(), [](const Term& term) { return term.part->boxes; });

    // Terms of one sign stay together where they can, since their orders then merge into one tally.
    std::array<Half, 2> halves;
    const int even = (stack.front()->boxes + 1) / 2;
    for (const Term& term : terms) {
        Half* half = &halves[term.sign == '+' ? 0 : 1];
        if (half->boxes + term.part->boxes > even)
            half = &*std::ranges::min_element(halves, {}, &Half::boxes);
        half->terms.push_back(term);
        half->boxes += term.part->boxes;
    }
    std::ranges::sort(halves, std::greater(), &Half::boxes);
    return halves;
}

/// The ways to fill so many boxes.
double ordersOf(std::ptrdiff_t boxes, const Equations& puzzle) {
    double orders = 1;
    for (int box = 0; box < boxes; ++box)
        orders *= static_cast<double>(puzzle.highest() - puzzle.lowest() + 1 - box);
    return orders;
}

struct Tally {
    /// In lowest terms, with a positive denominator.
    std::pair<Value, Value> value;
    Numbers used;
    std::uint64_t ways;
};
using Tallies = std::vector<Tally>;

class Tallier {
public:
    Tallier(const Comparison& comparison, const Equations& puzzle, Monitor& monitor)
        : comparison_(comparison), puzzle_(puzzle), monitor_(monitor) {}

    Tallies tally(const Half& half) {
        Tallies sum{{{0, 1}, 0, 1}};
        for (const Term& term : half.terms)
            sum = combine(sum, term.sign, tally(*term.part));
        held_ += sum.size();
        return sum;
    }

private:
    Tallies tally(const Part& part) {
        if (part.operation != 0)
            return combine(tally(*part.left), part.operation, tally(*part.right));
        const Linear<BigInt>& word = comparison_.words[part.operand];
        if (word.terms.empty())
            return {{{toInt64(word.constant), 1}, 0, 1}};
        Tallies numbers;
        for (Numbers left = allowedFor(word.terms.front().unknown, puzzle_); left; left &= left - 1)
            numbers.push_back({{puzzle_.lowest() + lowestOf(left), 1}, left & -left, 1});
        return numbers;
    }

    Tallies combine(const Tallies& lefts, char operation, const Tallies& rights) {
        constexpr double bytesForEach = 150; // with the room that a table needs to grow
        HashTable<std::tuple<Value, Value, Numbers>, std::uint64_t> ways;
        for (const Tally& left : lefts) {
            monitor_.requireMemory(
                bytesForEach * static_cast<double>(held_ + lefts.size() + rights.size() + ways.size()),
                Tr::noop("pin a box, or use fewer numbers"));
            for (const Tally& right : rights) {
                if ((left.used & right.used) != 0)
                    continue;
                monitor_.work();
                Ratio<Value> ratio{left.value.first, left.value.second};
                ratio.apply(operation, {right.value.first, right.value.second});
                const auto [numerator, denominator] = ratio;
                if (denominator == 1) {
                    ways[{numerator, 1, left.used | right.used}] += left.ways * right.ways;
                } else if (denominator != 0) {
                    const Value divisor = std::gcd(numerator, denominator) * (denominator < 0 ? -1 : 1);
                    ways[{numerator / divisor, denominator / divisor, left.used | right.used}] +=
                        left.ways * right.ways;
                }
            }
        }
        Tallies tallies;
        tallies.reserve(ways.size());
        for (const auto& [key, count] : ways)
            tallies.push_back({{std::get<0>(key), std::get<1>(key)}, std::get<2>(key), count});
        monitor_.addStates(std::ssize(tallies));
        return tallies;
    }

    const Comparison& comparison_;
    const Equations& puzzle_;
    Monitor& monitor_;
    std::size_t held_ = 0;
};

HashTable<std::pair<Value, Value>, Tallies> byValue(const Tallies& tallies, Monitor& monitor) {
    HashTable<std::pair<Value, Value>, Tallies> groups;
    for (const Tally& tally : tallies) {
        groups[tally.value].push_back(tally);
        monitor.work();
    }
    return groups;
}

} // namespace

bool canMeetInTheMiddle(const Comparison& comparison, const Equations& puzzle) {
    constexpr std::size_t longestProgram = 400; // the parts are walked by recursion
    constexpr double mostOrdersInHalf = 2e7;    // which also keeps every sum of ways within a word
    if (puzzle.isCryptarithm() || comparison.relation != '=' ||
        comparison.difference.program.size() > longestProgram)
        return false;
    Comparison inFractions = comparison;
    inFractions.linear.reset();
    return fitsInt64(largestValue(inFractions, puzzle)) &&
           ordersOf(halvesOf(comparison).front().boxes, puzzle) <= mostOrdersInHalf;
}

bool shouldMeetInTheMiddle(const Comparison& comparison, const Equations& puzzle) {
    constexpr double mostOrdersSearched = 1e7;
    return ordersOf(std::ranges::count(puzzle.start(), unfilled), puzzle) > mostOrdersSearched &&
           canMeetInTheMiddle(comparison, puzzle);
}

void meetInTheMiddle(const Comparison& comparison, const Equations& puzzle, Monitor& monitor) {
    const std::array<Half, 2> halves = halvesOf(comparison);
    Tallier tallier(comparison, puzzle, monitor);
    const auto smaller = byValue(tallier.tally(halves.back()), monitor);
    const Tallies larger = tallier.tally(halves.front());

    monitor.beginPhase(0.5, 1);
    for (std::int64_t joined = 0; const Tally& tally : larger) {
        monitor.setShare(joined++, std::ssize(larger));
        const auto cancelling = smaller.find(std::pair(-tally.value.first, tally.value.second));
        if (cancelling == smaller.end())
            continue;
        std::uint64_t ways = 0;
        for (const Tally& other : cancelling->second)
            ways += (other.used & tally.used) == 0 ? other.ways : 0;
        monitor.addFound(BigInt(ways) * tally.ways);
        monitor.work(1 + std::ssize(cancelling->second) / 16);
    }
}

} // namespace puzzlebench::equations
