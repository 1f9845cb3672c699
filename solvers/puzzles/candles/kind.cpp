#include "solvers/core/instances.h"
#include "solvers/puzzles/candles/methods.h"

namespace puzzlebench::candles {
namespace {

std::vector<Field> describeFields() {
    return {{.name = "total",
             .label = tr("Candles in all"),
             .help = tr("The candles blown out on all the birthdays together."),
             .type = Field::Type::Integer,
             .classic = 236,
             .least = 1,
             .most = largestTotal},
            {.name = "trial",
             .help = tr("The first and last age that the player tries by hand. No method reads them."),
             .type = Field::Type::Integers,
             .classic = QJsonArray{3, 8},
             .role = Field::Role::Play,
             .least = 1,
             .most = largestTotal,
             .shortest = 2,
             .longest = 2}};
}

std::vector<Method> describeMethods() {
    return {{.name = "window",
             .title = tr("Sliding window"),
             .description = tr("Takes in the next birthday while the sum is too small, and drops the first "
                               "while it is too large. Neither end ever moves back, so it takes about as "
                               "many steps as there are candles."),
             .run = runs(slideWindow),
             .watchable = true,
             .lists = true,
             .pseudocode = windowInWords},
            {.name = "divisors",
             .title = tr("Odd divisors"),
             .description = tr("Each odd divisor of the total above 1 gives one run, centred on the "
                               "quotient. Finding them takes at most half the square root of the total in "
                               "divisions."),
             .run = runs(centreOnOddDivisors),
             .watchable = true,
             .lists = true,
             .pseudocode = divisorsInWords},
            {.name = "lengths",
             .title = tr("Every length"),
             .description = tr("For each number of years n, takes 1 + 2 + ... + n from the total and sees "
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
        .title = tr("Candles"),
        .heading = tr("Birthday candles"),
        .rules =
            tr("Since some age, a man has blown out his age in candles on every birthday. Given how many "
               "that makes in all, at what age did he start?"),
        .answerLabel = tr("Starting age"),
        .listLabel = tr("Runs"),
        .fields = describeFields(),
        .methods = describeMethods(),
        .build = builds<Candles>,
        .random = randomFields,
    };
    return candles;
}

} // namespace puzzlebench::candles
