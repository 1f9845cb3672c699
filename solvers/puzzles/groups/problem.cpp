#include "solvers/puzzles/groups/problem.h"

#include "solvers/core/instances.h"
#include "solvers/files/number_lists.h"
#include "solvers/puzzles/groups/puzzle.h"

namespace puzzlebench::groups {
namespace {

constexpr int mostJudgedGroups = 6;
constexpr int mostJudgedPeople = 12;

QJsonObject sized(const QJsonArray& sizes) {
    return {{"sizes", sizes}};
}

QJsonObject randomSplit(int people, int groups, Dice& dice) {
    std::vector<int> sizes(groups, 1);
    for (int seated = groups; seated < people; ++seated)
        ++sizes[dice.roll(groups)];
    return sized(toJsonArray(sizes));
}

bool isWithinBounds(const Puzzle& puzzle) {
    const auto& groups = static_cast<const Groups&>(puzzle);
    return groups.groups() <= mostJudgedGroups && groups.people() <= mostJudgedPeople;
}

QJsonObject randomCase(int size, Dice& dice) {
    return randomSplit(size + 1, randomBetween(2, std::min(2 + size / 3, mostJudgedGroups), dice), dice);
}

QString inWords(const Puzzle& puzzle) {
    const auto& groups = static_cast<const Groups&>(puzzle);
    return Tr::tr("%1 people, in groups of these sizes: %2.")
        .arg(groups.people())
        .arg(commaList(groups.sizes()));
}

Problem::Tests designedTests(Dice& dice) {
    return {
        .samples = {{"classic", Tr::tr("The classic instance."), {QJsonObject()}},
                    {"two-sizes",
                     Tr::tr("A takes one of the other three into the first group."),
                     {sized({2, 1, 1})}}},
        .edgeCases = {{"smallest", Tr::tr("One person."), {sized({1})}},
                      {"one-group", Tr::tr("Everyone is in one group."), {sized({12})}},
                      {"all-alone", Tr::tr("Every group has one seat."), {sized({1, 1, 1, 1, 1, 1})}},
                      {"alone-first", Tr::tr("A is alone in the first group."), {sized({1, 4, 2})}},
                      {"unordered",
                       Tr::tr("The same sizes in another order give another count."),
                       {sized({4, 1, 2})}}},
        .largest = {{"six-pairs",
                     Tr::tr("The most people and groups: trying every order of the people takes too long."),
                     {sized({2, 2, 2, 2, 2, 2})}},
                    {"most-ways",
                     Tr::tr("As many ways as there can be, with unequal groups."),
                     {sized({3, 2, 2, 1, 2, 2})}},
                    {"large-random",
                     Tr::tr("The most people, in random groups."),
                     {randomSplit(mostJudgedPeople, 4, dice)}}}};
}

} // namespace

Format judgeFormat() {
    const auto read = [](const TakeNumber& take) {
        QJsonArray sizes;
        for (qint64 groups = take("sizes", 1, Roster::mostMembers); groups > 0; --groups)
            sizes.append(take("sizes", 1, Roster::mostMembers));
        return sized(sizes);
    };
    return judgeFormatOfNumbers(read, [](const Puzzle& puzzle) {
        return writeCountedList(Fields(puzzle.draft()).integers("sizes"));
    });
}

Problem problem() {
    return {.task = Tr::tr("People A, B, C and so on are divided into numbered groups of given sizes. A must "
                           "be in the first group. The order within a group does not matter, but the groups "
                           "are told apart by their numbers. Count the ways."),
            .input = Tr::tr("The first line holds the number of groups, from 1 to 6. The second holds their "
                            "sizes, each at least 1. There are at most 12 people in all."),
            .output = Tr::tr("Print the number of ways."),
            .seconds = 2,
            .allows = isWithinBounds,
            .tests = designedTests,
            .random = randomCase,
            .inWords = inWords};
}

} // namespace puzzlebench::groups
