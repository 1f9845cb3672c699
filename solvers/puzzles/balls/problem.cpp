#include "solvers/puzzles/balls/problem.h"

#include "solvers/core/instances.h"
#include "solvers/puzzles/balls/puzzle.h"

namespace puzzlebench::balls {
namespace {

constexpr int largestJudgedTake = 99;
constexpr int largestJudgedPile = 999;

QJsonObject gameOf(const QJsonArray& takes, const QJsonArray& piles) {
    return {{"takes", takes}, {"piles", piles}};
}

QJsonObject randomGame(int largestTake, int largestPile, Dice& dice) {
    return {{"takes", randomIntegers(3, 1, largestTake, dice)},
            {"piles", randomIntegers(5, 1, largestPile, dice)}};
}

bool isWithinBounds(const Puzzle& puzzle) {
    const auto& balls = static_cast<const Balls&>(puzzle);
    return Fields(puzzle.draft()).integers("takes").size() == 3 &&
           balls.takes().back() <= largestJudgedTake && balls.piles().size() == 5 &&
           std::ranges::min(balls.piles()) > 0 && balls.largestPile() <= largestJudgedPile;
}

QJsonObject randomCase(int size, Dice& dice) {
    return randomGame(size + 1, size <= 5 ? 2 * size + 1 : 4 * size, dice);
}

QString inWords(const Puzzle& puzzle) {
    const auto& balls = static_cast<const Balls&>(puzzle);
    return Tr::tr("Allowed amounts: %1\nPiles: %2").arg(commaList(balls.takes()), commaList(balls.piles()));
}

Problem::Tests designedTests(Dice& dice) {
    return {.samples = {{"classic", Tr::tr("The classic instance."), {QJsonObject()}},
                        {"no-one",
                         Tr::tr("Without a take of 1, balls may be left over."),
                         {gameOf({2, 3, 5}, {7, 8, 9, 10, 11})}}},
            .edgeCases = {{"smallest", Tr::tr("Every number is 1."), {gameOf({1, 1, 1}, {1, 1, 1, 1, 1})}},
                          {"unordered",
                           Tr::tr("The takes are not in rising order."),
                           {gameOf({7, 2, 3}, {9, 2, 12, 4, 6})}},
                          {"no-move", Tr::tr("No take fits any pile."), {gameOf({7, 8, 9}, {1, 2, 3, 5, 6})}},
                          {"equal-takes",
                           Tr::tr("The three takes are equal."),
                           {gameOf({3, 3, 3}, {3, 6, 9, 12, 14})}},
                          {"even-takes",
                           Tr::tr("Even takes make every game a draw."),
                           {gameOf({2, 4, 6}, {5, 8, 11, 14, 17})}},
                          {"bounds",
                           Tr::tr("The largest takes and piles."),
                           {gameOf({99, 98, 97}, {999, 998, 99, 196, 985})}}},
            .largest = {{"longest-games",
                         Tr::tr("The longest games: a search without a memo would never end."),
                         {gameOf({1, 2, 3}, {999, 998, 997, 996, 995})}},
                        {"large-random",
                         Tr::tr("Large and random."),
                         {randomGame(largestJudgedTake, largestJudgedPile, dice)}},
                        {"small-takes",
                         Tr::tr("Large piles and small random takes."),
                         {randomGame(9, largestJudgedPile, dice)}},
                        {"far-apart",
                         Tr::tr("The smallest take beside the largest."),
                         {gameOf({99, 1, 4}, randomIntegers(5, 900, largestJudgedPile, dice))}}}};
}

} // namespace

Problem problem() {
    return {.task = Tr::tr("Two players start with no balls. In turn they take balls from a pile, and keep "
                           "them. A move takes exactly one of three "
                           "allowed amounts, and the game ends when no amount fits. A player who then holds "
                           "an odd number beats one who holds an even number; otherwise the game is a draw. "
                           "Both play as well as possible. Find the result for the first player."),
            .input = Tr::tr("The first line holds the three amounts, each from 1 to 99, in any order and not "
                            "always different. The second holds the sizes of five piles, each from 1 to 999. "
                            "Each pile is a game of its own."),
            .output = Tr::tr("Print five signs with spaces between them: \"+\" where the first player wins, "
                             "\"0\" for a draw and \"-\" for a loss."),
            .seconds = 3,
            .allows = isWithinBounds,
            .tests = designedTests,
            .random = randomCase,
            .inWords = inWords};
}

} // namespace puzzlebench::balls
