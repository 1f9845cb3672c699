#include "solvers/core/instances.h"
#include "solvers/core/model/game_fields.h"
#include "solvers/puzzles/candles/methods.h"
#include "solvers/puzzles/candles/problem.h"

namespace puzzlebench::candles {
namespace {

std::vector<Field> describeFields() {
    return {{.name = "total",
             .label = Tr::tr("Candles in all"),
             .help = Tr::tr("The candles blown out on all the birthdays together."),
             .type = Field::Type::Integer,
             .classic = 236,
             .least = 1,
             .most = largestTotal},
            {.name = "trial",
             .help = Tr::tr("The first and last age that the player tries by hand. No method reads them."),
             .type = Field::Type::Integers,
             .classic = QJsonArray{3, 8},
             .role = Field::Role::Play,
             .least = 1,
             .most = largestTotal,
             .shortest = 2,
             .longest = 2},
            secondsField()};
}

std::vector<Method> describeMethods() {
    return {
        {.name = "window",
         .title = Tr::tr("Sliding window"),
         .description = Tr::tr("Takes in the next birthday while the sum is too small, and drops the first "
                               "while it is too large. Neither end ever moves back, so it takes about as "
                               "many steps as there are candles."),
         .run = runs(slideWindow),
         .watchable = true,
         .lists = true,
         .pseudocode = windowInWords},
        {.name = "divisors",
         .title = Tr::tr("Odd divisors"),
         .description = Tr::tr("Each odd divisor of the total above 1 gives one run, centred on the "
                               "quotient. Finding them takes at most half the square root of the total in "
                               "divisions."),
         .run = runs(centreOnOddDivisors),
         .watchable = true,
         .lists = true,
         .pseudocode = divisorsInWords},
        {.name = "lengths",
         .title = Tr::tr("Every length"),
         .description = Tr::tr("For each number of years n, takes 1 + 2 + ... + n from the total and sees "
                               "whether n divides the rest. There are fewer lengths than the square root of "
                               "twice the total."),
         .run = runs(tryEveryLength),
         .lists = true}};
}

QJsonObject randomFields(int size, Dice& dice) {
    const qint64 longestRun = randomBetween((size + 1) / 2, size, dice);
    return {{"total", longestRun * (longestRun + 1) / 2 + dice.roll(size)}};
}

} // namespace

const Kind& kind() {
    static const Kind candles{
        .id = "candles",
        .title = Tr::tr("Candles"),
        .heading = Tr::tr("Birthday candles"),
        .rules =
            Tr::tr("Since some age, a man has blown out his age in candles on every birthday. Given how many "
                   "that makes in all, at which ages may he have started?"),
        .answerLabel = Tr::tr("Starting age"),
        .listLabel = Tr::tr("Runs"),
        .fields = describeFields(),
        .methods = describeMethods(),
        .formats = {judgeFormat()},
        .problem = problem(),
        .build = builds<Candles>,
        .random = randomFields,
    };
    return candles;
}

} // namespace puzzlebench::candles
