#include "solvers/core/instances.h"
#include "solvers/core/solve.h"
#include "solvers/puzzles/compression/formats.h"
#include "solvers/puzzles/compression/methods.h"
#include "solvers/puzzles/compression/problem.h"

#include <QStringTokenizer>

namespace puzzlebench::compression {
namespace {

std::vector<Field> describeFields() {
    return {{.name = "sequence",
             .label = Tr::tr("Sequence"),
             .help = Tr::tr("Positive whole numbers; or, to decode, their codes."),
             .type = Field::Type::Integers,
             .classic = QJsonArray{1, 2, 2, 1, 2},
             .least = -largestValue,
             .most = largestValue,
             .shortest = 1,
             .longest = 10'000'000},
            {.name = "decode",
             .label = Tr::tr("Direction"),
             .help = Tr::tr("Whether the sequence holds codes, to be turned back into values."),
             .type = Field::Type::Flag,
             .classic = false,
             .options = {{false, Tr::tr("Compress")}, {true, Tr::tr("Decode")}},
             .mentions = {{R"(\b(?:decode|decompress)\b)", true}}}};
}

std::vector<Method> describeMethods() {
    return {{.name = "scan",
             .title = Tr::tr("Look back"),
             .description =
                 Tr::tr("Walks back from each place to the value's last appearance, counting the "
                        "different values on the way. Up to n²/4 steps, where equal values stand far apart."),
             .run = runs(scanBack),
             .watchable = true,
             .pseudocode = scanInWords},
            {.name = "fenwick",
             .title = Tr::tr("Marks in a Fenwick tree"),
             .description =
                 Tr::tr("Marks only the last appearance of each value, so the marks in a window are its "
                        "different values. A Fenwick tree counts them, or finds one by its rank: "
                        "O(n log n) both ways."),
             .draws = Draws::LastAppearances,
             .run = runs(countMarks),
             .watchable = true,
             .pseudocode = fenwickInWords},
            {.name = "recency",
             .title = Tr::tr("Recency list"),
             .description = Tr::tr(
                 "Keeps the different values in the order of their last appearances, so a value's code is "
                 "the number of values behind it. The list is cut into blocks: O(n √n) both ways."),
             .run = runs(moveToEnd)}};
}

/// No sequence is valid both ways, so turning round makes the output the input.
void editField(const Puzzle& before, const QString& name, const QJsonValue& value, QJsonObject& fields) {
    if (name == "decode" && value != fields.value(name)) {
        const QByteArray answer = solve(before).answer;
        QJsonArray output;
        for (const QLatin1String word : qTokenize(QLatin1String(answer), QLatin1Char(' ')))
            output.append(word.toLongLong());
        fields.insert("sequence", output);
    }
    fields.insert(name, value);
}

QJsonObject randomFields(int size, Dice& dice) {
    QJsonObject fields{
        {"sequence", randomIntegers(randomBetween((size + 1) / 2, size, dice), 1, size, dice)}};
    if (dice.roll(3) == 0)
        editField(*validate(Draft{&kind(), fields}), "decode", true, fields);
    return fields;
}

} // namespace

const Kind& kind() {
    static const Kind compression{
        .id = "compression",
        .title = Tr::tr("Compression"),
        .heading = Tr::tr("Compress a sequence"),
        .rules =
            Tr::tr("Rewrite a sequence of positive numbers. A value's first appearance becomes its negative; "
                   "a later one becomes the number of different values since its last appearance."),
        .answerLabel = Tr::tr("Output"),
        .fields = describeFields(),
        .methods = describeMethods(),
        .formats = formats(),
        .problem = problem(),
        .build = builds<Compression>,
        .edit = editField,
        .random = randomFields,
    };
    return compression;
}

} // namespace puzzlebench::compression
