#include "solvers/puzzles/bottles/problem.h"

#include "solvers/core/instances.h"
#include "solvers/puzzles/bottles/puzzle.h"

#include <numeric>

namespace puzzlebench::bottles {
namespace {

constexpr int mostJudged = 9'999;

Order shifted(int size, int by) {
    Order order(size);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::rotate(order, order.begin() + by);
    return order;
}

QJsonObject shelfOf(const Order& order) {
    return {{"order", toJson(order)}};
}

QJsonObject backwards(int size) {
    Order order = shifted(size, 0);
    std::ranges::reverse(order);
    return shelfOf(order);
}

QJsonObject shuffledShelf(int size, Dice& dice) {
    Order order = shifted(size, 0);
    dice.shuffle(order);
    return shelfOf(order);
}

bool isWithinBounds(const Puzzle& puzzle) {
    return static_cast<const Bottles&>(puzzle).size() <= mostJudged;
}

QJsonObject randomCase(int size, Dice& dice) {
    return shuffledShelf(size + 1 + dice.roll(2), dice);
}

QString inWords(const Puzzle& puzzle) {
    const auto& bottles = static_cast<const Bottles&>(puzzle);
    std::vector<int> labels(bottles.order().begin(), bottles.order().end());
    for (int& label : labels)
        ++label;
    return Tr::tr("From left to right: %1").arg(commaList(labels));
}

Problem::Tests designedTests(Dice& dice) {
    return {
        .samples = {{"classic", Tr::tr("The classic instance."), {QJsonObject()}},
                    {"backwards", Tr::tr("Five bottles in reverse."), {backwards(5)}}},
        .edgeCases =
            {{"smallest", Tr::tr("One bottle."), {backwards(1)}},
             {"sorted", Tr::tr("Already sorted."), {shelfOf(shifted(8, 0))}},
             {"one-swap", Tr::tr("Two bottles in the wrong order."), {backwards(2)}},
             {"cycle-left", Tr::tr("One cycle, each bottle left of its home."), {shelfOf(shifted(9, 1))}},
             {"cycle-right", Tr::tr("One cycle, each bottle right of its home."), {shelfOf(shifted(9, 8))}}},
        .largest = {
            {"large-random", Tr::tr("The most bottles, in random order."), {shuffledShelf(mostJudged, dice)}},
            {"large-cycle",
             Tr::tr("One cycle through all: the most swaps, and the longest search for each bottle."),
             {shelfOf(shifted(mostJudged, 1))}},
            {"large-cycle-right",
             Tr::tr("The same cycle, the other way round."),
             {shelfOf(shifted(mostJudged, mostJudged - 1))}},
            {"large-backwards", Tr::tr("The most pairs out of order."), {backwards(mostJudged)}},
            {"large-sorted",
             Tr::tr("The most bottles, already sorted."),
             {shelfOf(shifted(mostJudged, 0))}}}};
}

} // namespace

Problem problem() {
    return {.task = Tr::tr("Bottles numbered 1 to n stand on a shelf in some order. One move swaps any two "
                           "of them. Find the fewest moves that put them in rising order."),
            .input = Tr::tr("The first line holds n, from 1 to 9,999. The second holds the n bottles from "
                            "left to right, each number from 1 to n once."),
            .output = Tr::tr("Print the fewest moves."),
            .seconds = 1,
            .allows = isWithinBounds,
            .tests = designedTests,
            .random = randomCase,
            .inWords = inWords};
}

} // namespace puzzlebench::bottles
