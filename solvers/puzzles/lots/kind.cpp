#include "solvers/core/instances.h"
#include "solvers/puzzles/lots/edits.h"
#include "solvers/puzzles/lots/methods.h"
#include "solvers/puzzles/lots/problem.h"
#include "solvers/puzzles/lots/space.h"

namespace puzzlebench::lots {
namespace {

std::vector<Field> describeFields() {
    return {{.name = "quotas",
             .label = Tr::tr("Quotas"),
             .help = Tr::tr("The most that each country may send, for up to 1,000 countries."),
             .type = Field::Type::Integers,
             .classic = QJsonArray{4, 2, 2, 1, 1, 3},
             .most = largestQuota,
             .shortest = 1,
             .longest = Roster::mostMembers},
            {.name = "seats",
             .label = Tr::tr("Seats"),
             .help = Tr::tr("The size of the delegation."),
             .type = Field::Type::Integer,
             .classic = 5,
             .most = mostSeats},
            Roster::field(Tr::tr("A name for each country. Left empty: A, B, C and so on.")),
            {.name = "pins",
             .help = Tr::tr(R"(Countries that must send an exact number: {"country": 1, "seats": 2}.)"),
             .classic = QJsonArray(),
             .role = Field::Role::OnBoard}};
}

std::vector<Method> describeMethods() {
    return {
        {.name = "enumerate",
         .title = Tr::tr("Country by country"),
         .description = Tr::tr("Each country in turn tries every number it could send, from the fewest that "
                               "lets the rest fill the seats. It meets every delegation, so its time grows "
                               "with the count."),
         .run = runs(chooseCountryByCountry),
         .watchable = true,
         .searches = true,
         .lists = true,
         .space = opens<DelegationSpace, Lots>,
         .pseudocode = enumerateInWords,
         .guess = {.subject = "{1:country}", .choice = "{2}"}},
        {.name = "sweep",
         .title = Tr::tr("Table of seats filled"),
         .description = Tr::tr("Keeps only the number of ways to fill 0, 1, 2... seats, and adds one country "
                               "at a time. It costs countries × seats additions, however many delegations "
                               "there are."),
         .draws = Draws::SeatTable,
         .run = runs(sweepSeatsFilled),
         .watchable = true,
         .pseudocode = sweepInWords}};
}

QJsonObject randomFields(int size, Dice& dice) {
    const int countries = randomBetween((size + 3) / 4, (size + 1) / 2, dice);
    const QJsonArray quotas = randomIntegers(countries, 0, 5, dice);
    const QJsonObject pin{{"country", countries}, {"seats", randomBetween(0, quotas.last().toInt(), dice)}};
    return {{"quotas", quotas},
            {"seats", randomBetween(size / 10, size * 2 / 3, dice)},
            {"names", dice.roll(4) == 0 ? Roster::filledUp({"Peru"}, countries) : QJsonArray()},
            {"pins", sometimes(pin, dice)}};
}

} // namespace

const Kind& kind() {
    static const Kind lots{
        .id = "lots",
        .title = Tr::tr("Lots"),
        .heading = Tr::tr("Draw a delegation"),
        .rules =
            Tr::tr("Each country may send up to its quota of people. Count the delegations that fill the "
                   "seats exactly."),
        .answerLabel = Tr::tr("Delegations"),
        .listLabel = Tr::tr("Delegations"),
        .fields = describeFields(),
        .methods = describeMethods(),
        .formats = {judgeFormat()},
        .problem = problem(),
        .build = builds<Lots>,
        .edit = editField,
        .random = randomFields,
    };
    return lots;
}

} // namespace puzzlebench::lots
