#include "solvers/puzzles/sudoku/formats/fields.h"

#include "solvers/puzzles/sudoku/constraints/rule_fields.h"
#include "solvers/puzzles/sudoku/model/puzzle.h"

#include <algorithm>

namespace puzzlebench::sudoku {
namespace {

std::vector<Option> sizeOptions() {
    std::vector<Option> options;
    for (const int size : {4, 5, 6, 7, 8, 9, 10, 12, 16, 20, 25}) {
        const Shape shape = Shape::usual(size);
        options.push_back({QJsonArray{shape.boxRows, shape.boxColumns},
                           (shape.hasBoxes() ? QString("%1 × %1") : Tr::tr("%1 × %1, no boxes")).arg(size)});
    }
    return options;
}

/// The player's choices stay, and so do the rules that the new size allows.
QJsonObject emptyGridLike(const Sudoku& sudoku, const QJsonValue& box) {
    const std::vector<qint64> sides = Fields({&sudoku.kind(), QJsonObject{{"box", box}}}).integers("box");
    const Shape shape{static_cast<int>(sides[0]), static_cast<int>(sides[1])};
    Clues switches = sudoku.layout().clues();
    std::erase_if(switches,
                  [&](const Clue& clue) { return !clue.kind->isSwitch() || !clue.kind->fits(shape); });
    const QJsonValue rules = writeClues(shape, switches).value("rules");
    QJsonObject fields{{"box", box}, {"rules", rules}, {"grid", emptyRows(shape)}};
    for (const char* kept : preferenceFields)
        fields.insert(kept, sudoku.draft().fields.value(kept));
    return Fields({&sudoku.kind(), fields}).draft().fields;
}

/// Every digit keeps its number, and is written anew.
QJsonObject inSymbols(const Sudoku& sudoku, const QJsonValue& alphabet) {
    QJsonObject blank = emptyGridLike(sudoku, sudoku.draft().fields.value("box"));
    blank.insert("alphabet", alphabet);
    const Sudoku writer(Fields({&sudoku.kind(), blank}));
    QJsonObject fields = playFields(writer, sudoku.play());
    fields.insert("alphabet", alphabet);
    fields.insert("grid", writer.toRows(sudoku.givens()));
    fields.insert("candidates",
                  sudoku.isPencilMarkGrid() ? writer.setsToRows(sudoku.allowed()) : QJsonArray());
    QJsonObject all = sudoku.draft().fields;
    for (const QString& name : fields.keys())
        all.insert(name, fields[name]);
    return all;
}

} // namespace

QJsonArray emptyRows(const Shape& shape) {
    return QJsonArray::fromStringList(QStringList(shape.size(), QString(shape.size(), '.')));
}

std::vector<Field> describeFields() {
    const QJsonArray classic{"...34....", "........3", "8.65.1.2.", "7.4.....8", "98.....72",
                             "3.....6.4", ".1.6.82.5", "2........", "....94..."};
    std::vector<Field> fields{
        {.name = "box",
         .label = Tr::tr("Size"),
         .help = Tr::tr("The rows and columns of a box; a box of one row means none. Another size starts an "
                        "empty grid."),
         .type = Field::Type::Integers,
         .classic = QJsonArray{3, 3},
         .least = 1,
         .most = Shape::largestSize,
         .shortest = 2,
         .longest = 2,
         .options = sizeOptions(),
         .startsAnew = true},
        {.name = "alphabet",
         .label = Tr::tr("Symbols"),
         .help = Tr::tr("The symbols in order. Left empty: 1 to 9, then A to P."),
         .type = Field::Type::Text,
         .classic = ""},
        {.name = "grid",
         .help = Tr::tr("The givens: rows as strings with . for a blank, or as lists of numbers with 0."),
         .classic = classic,
         .role = Field::Role::OnBoard}};
    std::ranges::copy(constraintFields(), std::back_inserter(fields));
    fields.push_back(
        {.name = "candidates",
         .help = Tr::tr(
             R"(A pencil-mark grid: rows with a word of the allowed digits for each cell, as in "129 3 45".)"),
         .classic = QJsonArray(),
         .role = Field::Role::OnBoard});
    fields.push_back(
        {.name = "ruleset",
         .help = Tr::tr("The rules in the setter's own words, which are shown and not interpreted."),
         .type = Field::Type::Text,
         .classic = "",
         .role = Field::Role::Play});
    fields.push_back(
        {.name = "drawings",
         .help = Tr::tr("Lines, shapes and texts on the grid, which are shown and not interpreted."),
         .classic = QJsonArray(),
         .role = Field::Role::Play});
    fields.push_back(
        {.name = "extras",
         .help = Tr::tr(
             "What f-puzzles keeps beside the rules, such as fog, as JSON text. It is only written back."),
         .type = Field::Type::Text,
         .classic = "",
         .role = Field::Role::Play});
    std::ranges::move(describePlayFields(), std::back_inserter(fields));
    return fields;
}

void editField(const Puzzle& before, const QString& name, const QJsonValue& value, QJsonObject& fields) {
    const auto& sudoku = static_cast<const Sudoku&>(before);
    if (value == sudoku.formValue(sudoku.kind().field(name)))
        return;
    if (name == "box")
        fields = emptyGridLike(sudoku, value);
    else if (name == "alphabet")
        fields = inSymbols(sudoku, value);
    else
        fields.insert(name, value);
}

QJsonValue Sudoku::formValue(const Field& field) const {
    if (field.name == "box")
        return QJsonArray{shape().boxRows, shape().boxColumns};
    const bool plainDigits = shape().size() <= 9 && Puzzle::formValue(field).toString().isEmpty();
    return field.name == "alphabet" && plainDigits ? QJsonValue::Undefined : Puzzle::formValue(field);
}

QJsonValue Sudoku::normalValue(const Field& field) const {
    if (field.name == "alphabet")
        return symbols_.toUpper();
    if (field.name == "grid")
        return describe(start()).toUpper();
    if (field.name == "candidates") {
        QJsonArray narrowed;
        for (int cell = 0; cell < shape().cells(); ++cell)
            if (givens_[cell] == 0 && allowed_[cell] != shape().allDigits())
                narrowed.append(QJsonArray{cell, qint64{allowed_[cell]}});
        return narrowed;
    }
    if (const auto normal = normalForm(layout(), field.name))
        return *normal;
    return Puzzle::normalValue(field);
}

} // namespace puzzlebench::sudoku
