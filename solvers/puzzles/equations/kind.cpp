#include "solvers/core/instances.h"
#include "solvers/core/model/game_fields.h"
#include "solvers/counting/every_order.h"
#include "solvers/puzzles/equations/formats.h"
#include "solvers/puzzles/equations/methods.h"
#include "solvers/puzzles/equations/problem.h"

namespace puzzlebench::equations {
namespace {

std::vector<Field> describeFields() {
    return {{.name = "equations",
             .label = Tr::tr("Equations"),
             .help = Tr::tr(
                 "Boxes (?) or words, numbers, hidden digits (3?), + - * / ^, brackets, and =, < or >."),
             .type = Field::Type::Texts,
             .classic = QJsonArray{"? + ? = ?", "? - ? = ?", "? * ? = ?", "? / ? = ?"},
             .shortest = 1,
             .longest = 100},
            {.name = "numbers",
             .label = Tr::tr("Numbers from, to"),
             .help = Tr::tr("The lowest and the highest number for the boxes: up to 64 numbers."),
             .type = Field::Type::Integers,
             .classic = QJsonArray{1, 13},
             .least = -1'000'000'000,
             .most = 1'000'000'000,
             .shortest = 2,
             .longest = 2},
            {.name = "base",
             .label = Tr::tr("Number base"),
             .help = Tr::tr("The base of the words and numbers in a puzzle with letters."),
             .type = Field::Type::Integer,
             .classic = 10,
             .least = 2,
             .most = 36,
             .mentions = {{R"(\b(?:base|radix)(?:[ :=]*|-)(\d\d?)\b(?!\s*[-+*/=<>^]))"},
                          {R"(\bin (?:hex|hexadecimal)\b|^\W*hexadecimal\b(?!.*=))", 16},
                          {R"(\bin octal\b|^\W*octal\b(?!.*=))", 8},
                          {R"(\bin binary\b)", 2}}},
            {.name = "leadingZeros",
             .label = Tr::tr("Leading zeros"),
             .help = Tr::tr("Whether a word of two or more characters may start with 0."),
             .type = Field::Type::Flag,
             .classic = false,
             .options = {{false, Tr::tr("Not allowed")}, {true, Tr::tr("Allowed")}},
             .mentions = {{R"(\bleading[ _-]?(?:zero|0)\w*|\b(?:start|begin)\w* with (?:an? )?(?:zero|0)\b)",
                           true}}},
            {.name = "pins",
             .help = Tr::tr(
                 R"(Numbers fixed beforehand: {"box": 1, "value": 6} or {"letter": "S", "value": 9}.)"),
             .classic = QJsonArray(),
             .role = Field::Role::OnBoard},
            movesField(),
            secondsField()};
}

std::vector<Method> describeMethods() {
    return {
        {.name = "permute",
         .title = Tr::tr("Box by box"),
         .description =
             Tr::tr("Fills the boxes in reading order with each unused number, and tests an equation "
                    "as soon as it is full. Short equations cut the search early; one long equation "
                    "over n numbers costs up to n! tries."),
         .run = runs(permute),
         .watchable = true,
         .searches = true,
         .lists = true,
         .pseudocode = permuteInWords,
         .guess = {.subject = "{1:unknown}", .choice = "{2}"}},
        {.name = "propagate",
         .title = Tr::tr("Propagate and combine"),
         .description = Tr::tr("Drops a number as soon as the two sides of an equation can no longer be "
                               "equal, by their size or their last digits. Equations that share unknowns are "
                               "a cluster. Each cluster is solved once, "
                               "and they are joined by the sets of numbers that they use."),
         .run = runs(propagate),
         .watchable = true,
         .searches = true,
         .lists = true,
         .space = openSpace,
         .pseudocode = propagateInWords,
         .guess = {.subject = "{1:unknown}", .choice = "{2}"}},
        bruteForceMethod(
            runs(tryBlindly),
            Tr::tr("Fills every box in every order, and tests the equations only when all are full. Twelve "
                   "boxes and thirteen numbers make over six billion orders. Race it against pruning."),
            {.subject = "{1:unknown}", .choice = "{2}"})};
}

std::vector<double> countUnknowns(const Puzzle& puzzle, RunControl& /*control*/) {
    return {static_cast<double>(static_cast<const Equations&>(puzzle).unknowns())};
}

QJsonObject randomFields(int size, Dice& dice) {
    if (dice.roll(4) == 0)
        return {{"equations", QJsonArray{"AB + C = BD", "E > F"}},
                {"base", randomBetween(6, std::min(size, 36), dice)},
                {"leadingZeros", dice.roll(2) == 0}};
    const QStringList forms{"? + ? = ?", "? * ? = ?", "? < ?", "? - ? > 2", "? / ? = 2"};
    const int numbers = std::clamp(size, 3, mostNumbers);
    QJsonArray equations;
    for (int count = randomBetween((numbers + 5) / 6, numbers / 3, dice); count > 0; --count)
        equations.append(forms[dice.roll(static_cast<int>(forms.size()))]);
    const int lowest = dice.roll(2);
    const QJsonObject pin{{"box", randomBetween(1, 2, dice)}, {"value", randomBetween(1, 3, dice)}};
    return {{"equations", equations},
            {"numbers", QJsonArray{lowest, lowest + numbers - 1}},
            {"pins", sometimes(pin, dice)}};
}

} // namespace

const Kind& kind() {
    static const Kind equations{
        .id = "equations",
        .title = Tr::tr("Equations"),
        .heading = Tr::tr("Fill in the equations"),
        .rules =
            Tr::tr("In how many ways can the boxes be filled with different numbers so that every equation "
                   "holds, in exact fractions? In a sum of words, such as SEND + MORE = MONEY, different "
                   "letters are different digits."),
        .answerLabel = Tr::tr("Solutions"),
        .listLabel = Tr::tr("Solutions"),
        .fields = describeFields(),
        .methods = describeMethods(),
        .formats = {lineFormat(), judgeFormat()},
        .problem = problem(),
        .build = builds<Equations>,
        .edit = editField,
        .random = randomFields,
        .columns = {{.label = Tr::tr("Unknowns"), .measure = countUnknowns}},
    };
    return equations;
}

} // namespace puzzlebench::equations
