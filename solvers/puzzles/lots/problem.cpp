#include "solvers/puzzles/lots/problem.h"

#include "solvers/core/instances.h"
#include "solvers/files/number_lists.h"
#include "solvers/puzzles/lots/puzzle.h"

namespace puzzlebench::lots {
namespace {

constexpr int mostJudgedCountries = 10;
constexpr int largestJudgedQuota = 10;
constexpr int mostJudgedSeats = 20;

QJsonObject delegationOf(qint64 seats, const QJsonArray& quotas) {
    return {{"quotas", quotas}, {"seats", seats}};
}

bool isWithinBounds(const Puzzle& puzzle) {
    const auto& lots = static_cast<const Lots&>(puzzle);
    return lots.size() <= mostJudgedCountries && lots.seats() <= mostJudgedSeats &&
           std::ranges::max(lots.countries(), {}, &Country::quota).quota <= largestJudgedQuota;
}

QJsonObject randomCase(int size, Dice& dice) {
    const QJsonArray quotas = randomIntegers(2 + size / 3, dice.roll(4) == 0 ? 0 : 1, 1 + size / 2, dice);
    return delegationOf(randomBetween(1 + size / 3, size, dice), quotas);
}

QString inWords(const Puzzle& puzzle) {
    const auto& lots = static_cast<const Lots&>(puzzle);
    std::vector<int> quotas(lots.size());
    std::ranges::transform(lots.countries(), quotas.begin(), &Country::quota);
    return Tr::tr("Seats: %1\nQuotas: %2").arg(lots.seats()).arg(commaList(quotas));
}

Problem::Tests designedTests(Dice& dice) {
    return {
        .samples = {{"classic", Tr::tr("The classic instance."), {QJsonObject()}},
                    {"small", Tr::tr("The delegations are AB and BB."), {delegationOf(2, {1, 2})}}},
        .edgeCases =
            {{"smallest", Tr::tr("One country and one seat."), {delegationOf(1, {1})}},
             {"no-seats", Tr::tr("The empty delegation is the only one."), {delegationOf(0, {2, 3})}},
             {"no-solution", Tr::tr("There are more seats than people."), {delegationOf(7, {1, 2, 3})}},
             {"everyone", Tr::tr("Every country must send its whole quota."), {delegationOf(6, {3, 1, 2})}},
             {"zero-quotas", Tr::tr("Some countries may send no one."), {delegationOf(3, {0, 2, 0, 3, 0})}},
             {"all-equal",
              Tr::tr("Equal quotas of one."),
              {delegationOf(5, randomIntegers(mostJudgedCountries, 1, 1, dice))}}},
        .largest = {{"largest",
                     Tr::tr("Everything at its bound: trying every number for every country takes too long."),
                     {delegationOf(mostJudgedSeats, randomIntegers(mostJudgedCountries, largestJudgedQuota,
                                                                   largestJudgedQuota, dice))}},
                    {"large-random",
                     Tr::tr("The most countries, with random quotas."),
                     {delegationOf(mostJudgedSeats - 3,
                                   randomIntegers(mostJudgedCountries, 1, largestJudgedQuota, dice))}}}};
}

} // namespace

Format judgeFormat() {
    const auto read = [](const TakeNumber& take) {
        const qint64 countries = take("quotas", 1, Roster::mostMembers);
        const qint64 seats = take("seats", 0, mostSeats);
        QJsonArray quotas;
        while (quotas.size() < countries)
            quotas.append(take("quotas", 0, largestQuota));
        return delegationOf(seats, quotas);
    };
    return judgeFormatOfNumbers(read, [](const Puzzle& puzzle) -> QByteArray {
        const auto& lots = static_cast<const Lots&>(puzzle);
        return writeNumberLine(std::array<qint64, 2>{lots.size(), lots.seats()}) +
               writeNumberLine(Fields(puzzle.draft()).integers("quotas"));
    });
}

Problem problem() {
    return {.task = Tr::tr("A delegation has a fixed number of seats, and all must be filled. Each country "
                           "may send any number of people up to its quota, or none. People from the same "
                           "country are not told apart. Count the possible delegations."),
            .input = Tr::tr("The first line holds the number of countries, from 1 to 10, and the number of "
                            "seats, from 0 to 20. The second holds the quota of each country, from 0 to 10."),
            .output = Tr::tr("Print the number of delegations."),
            .seconds = 2,
            .allows = isWithinBounds,
            .tests = designedTests,
            .random = randomCase,
            .inWords = inWords};
}

} // namespace puzzlebench::lots
