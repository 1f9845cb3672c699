#include "solvers/core/instances.h"
#include "solvers/puzzles/briquettes/methods.h"
#include "solvers/puzzles/briquettes/problem.h"

namespace puzzlebench::briquettes {
namespace {

std::vector<Field> describeFields() {
    return {{.name = "layers",
             .label = Tr::tr("Layers"),
             .help = Tr::tr("How many layers the pile has."),
             .type = Field::Type::Integer,
             .classic = 100,
             .least = 1,
             .most = 1'000'000'000'000'000'000},
            {.name = "base",
             .label = Tr::tr("Base"),
             .help = Tr::tr("The shape of each layer."),
             .type = Field::Type::Choice,
             .classic = "triangle",
             .options = {{"triangle", Tr::tr("Triangle")}, {"square", Tr::tr("Square")}}}};
}

std::vector<Method> describeMethods() {
    return {
        {.name = "sum",
         .title = Tr::tr("Add up the layers"),
         .description =
             Tr::tr("Makes each layer from the one above it, and adds it to a running total. That is "
                    "two additions a layer, so the time grows with the height."),
         .run = runs(sumLayers),
         .watchable = true,
         .pseudocode = sumInWords},
        {.name = "formula",
         .title = Tr::tr("Closed formula"),
         .description = Tr::tr("A pile of n triangular layers holds n(n + 1)(n + 2) / 6, and one of square "
                               "layers n(n + 1)(2n + 1) / 6. That is two products and a division at any "
                               "height. Watch shows why it holds."),
         .draws = Draws::ThreeTriangles,
         .run = runs(applyFormula),
         .watchable = true,
         .pseudocode = formulaInWords}};
}

QJsonObject randomFields(int size, Dice& dice) {
    return {{"layers", randomBetween((size + 1) / 2, size, dice)},
            {"base", randomOption(kind().field("base"), dice)}};
}

} // namespace

const Kind& kind() {
    static const Kind briquettes{
        .id = "briquettes",
        .title = Tr::tr("Briquettes"),
        .heading = Tr::tr("Count the pile"),
        .rules =
            Tr::tr("A pile has 1 briquette on top, 3 under it, then 6, then 10: each layer is a triangle one "
                   "row larger. On a square base the layers hold 1, 4, 9, 16. How many are there in all?"),
        .answerLabel = Tr::tr("Briquettes"),
        .fields = describeFields(),
        .methods = describeMethods(),
        .formats = {judgeFormat()},
        .problem = problem(),
        .build = builds<Briquettes>,
        .random = randomFields,
    };
    return briquettes;
}

} // namespace puzzlebench::briquettes
