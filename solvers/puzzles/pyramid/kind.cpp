#include "solvers/core/instances.h"
#include "solvers/core/model/game_fields.h"
#include "solvers/counting/every_order.h"
#include "solvers/puzzles/pyramid/methods.h"
#include "solvers/puzzles/pyramid/problem.h"
#include "solvers/puzzles/pyramid/space.h"

namespace puzzlebench::pyramid {
namespace {

std::vector<Field> describeFields() {
    return {{.name = "levels",
             .label = Tr::tr("Levels"),
             .help = Tr::tr("The rows of the pyramid: up to 200, or up to 12 with pins."),
             .type = Field::Type::Integer,
             .classic = 4,
             .least = 1,
             .most = Pyramid::mostLevels},
            {.name = "pins",
             .help = Tr::tr(R"(Blocks whose number is fixed, as {"row": 2, "column": 1, "value": 3}.)"),
             .classic = QJsonArray(),
             .role = Field::Role::OnBoard},
            movesField(),
            secondsField()};
}

std::vector<Method> describeMethods() {
    return {
        {.name = "permute",
         .title = Tr::tr("Permute, with pruning"),
         .description =
             Tr::tr("Fills the blocks in reading order, and gives an ordering up as soon as it cannot "
                    "work. It meets every stacking, so six levels, with over a billion, are too many."),
         .run = runs(permuteNumbers),
         .watchable = true,
         .searches = true,
         .lists = true,
         .pseudocode = permuteInWords,
         .guess = {.subject = "{1:block}", .choice = "{2}", .rejected = "{1}"}},
        listingBy(numberLayers,
                  {.name = "sweep",
                   .title = Tr::tr("Sweep the filled shapes"),
                   .description = Tr::tr(
                       "Places 0, 1, 2 and so on, and keeps only a count for each shape that they fill: 42 "
                       "shapes for four levels, 742,900 for twelve. Pins cost nothing extra."),
                   .run = runs(sweepShapes),
                   .watchable = true,
                   .pseudocode = sweepInWords}),
        listingBy(numberLayers,
                  {.name = "hooks",
                   .title = Tr::tr("Hook-length formula"),
                   .description = Tr::tr(
                       "Divides the number of all orderings by the length of each block's hook: the block "
                       "and the two slopes under it. One step a block, but it knows nothing of pins."),
                   .draws = Draws::Hooks,
                   .run = runs(divideByHooks),
                   .watchable = true,
                   .space = opens<HookSpace, Pyramid>,
                   .pseudocode = hooksInWords}),
        bruteForceMethod(runs(tryBlindly),
                         Tr::tr("Writes the numbers in every order, and tests only the full pyramid. Four "
                                "levels have 10! = 3,628,800 orders. Race it against pruning."),
                         {.subject = "{1:block}", .choice = "{2}"})};
}

void editField(const Puzzle& before, const QString& name, const QJsonValue& value, QJsonObject& fields) {
    fields.insert(name, value);
    if (name != "levels" || !integerFault(value, 1, Pyramid::mostLevels).isEmpty())
        return;
    const int levels = static_cast<int>(*toInteger(value));
    std::vector<int> pins = static_cast<const Pyramid&>(before).pins();
    pins.resize(levels > Pyramid::mostPinnedLevels ? 0 : blocksIn(levels), noNumber);
    for (int& pin : pins)
        pin = pin < blocksIn(levels) ? pin : noNumber;
    fields.insert("pins", Pyramid::toRecords(pins));
}

QJsonObject randomFields(int size, Dice& dice) {
    const int levels = randomSide(2 * size, dice);
    const int row = randomBetween(1, levels, dice);
    const QJsonObject pin{
        {"row", row}, {"column", randomBetween(1, row, dice)}, {"value", dice.roll(blocksIn(row))}};
    return {{"levels", levels}, {"pins", sometimes(pin, dice)}};
}

} // namespace

const Kind& kind() {
    static const Kind pyramid{
        .id = "pyramid",
        .title = Tr::tr("Pyramid"),
        .heading = Tr::tr("Stack the blocks"),
        .rules = Tr::tr("Stack blocks numbered from 0 so that each is smaller than the two under it. In how "
                        "many ways can it be done?"),
        .answerLabel = Tr::tr("Stackings"),
        .listLabel = Tr::tr("Stackings"),
        .fields = describeFields(),
        .methods = describeMethods(),
        .formats = {judgeFormat()},
        .problem = problem(),
        .build = builds<Pyramid>,
        .edit = editField,
        .random = randomFields,
    };
    return pyramid;
}

} // namespace puzzlebench::pyramid
