#include "solvers/sudoku/formats.h"
#include "solvers/sudoku/methods.h"

namespace puzzlebench::sudoku {
namespace {

std::vector<Option> sizeOptions() {
    std::vector<Option> options;
    for (const int size : {4, 6, 8, 9, 10, 12, 16, 20, 25}) {
        const Shape shape = *Shape::forSize(size);
        options.push_back({QJsonArray{shape.boxRows, shape.boxColumns}, QString("%1 × %1").arg(size)});
    }
    return options;
}

std::vector<Field> describeFields() {
    const QJsonArray classic{"...34....", "........3", "8.65.1.2.", "7.4.....8", "98.....72",
                             "3.....6.4", ".1.6.82.5", "2........", "....94..."};
    return {{.name = "box",
             .label = tr("Size"),
             .help = tr("The rows and columns of a box. Another size starts an empty grid."),
             .type = Field::Type::Integers,
             .classic = QJsonArray{3, 3},
             .least = 2,
             .most = 12,
             .shortest = 2,
             .longest = 2,
             .options = sizeOptions()},
            {.name = "alphabet",
             .label = tr("Symbols"),
             .help = tr("The symbols in order. Left empty: 1 to 9, then A to P."),
             .type = Field::Type::Text,
             .classic = ""},
            {.name = "grid",
             .help = tr("The givens: rows as strings with . for a blank, or as lists of numbers with 0."),
             .classic = classic,
             .role = Field::Role::OnBoard},
            {.name = "entries",
             .help = tr("The player's own digits, written like the grid. No method reads them."),
             .classic = QJsonArray(),
             .role = Field::Role::Play}};
}

std::vector<Method> describeMethods() {
    return {
        {.name = "fewest",
         .title = tr("Fewest candidates first"),
         .description =
             tr("Fills the cell with the fewest candidates: none is a dead end, one is forced, more "
                "are tried in turn. Is that brute force? Only where it must guess. One example "
                "needs no guess at all; another backtracks hundreds of times."),
         .run = runs(fillFewestFirst),
         .watchable = true,
         .searches = true,
         .lists = true},
        {.name = "naive",
         .title = tr("First empty cell"),
         .description = tr("Fills the cells in reading order, trying each digit that fits. It guesses where "
                           "another cell was forced, so it often takes hundreds of times the steps."),
         .run = runs(fillInReadingOrder),
         .watchable = true,
         .searches = true,
         .lists = true},
        {.name = "singles",
         .title = tr("Singles, then guess"),
         .description =
             tr("Also places every digit that has one place left in a row, column or box, and "
                "guesses where it has failed most. Each guess costs more, and far fewer are needed."),
         .run = runs(propagateSingles),
         .searches = true,
         .lists = true}};
}

void editField(const Puzzle& before, const QString& name, const QJsonValue& value, QJsonObject& fields) {
    const auto& sudoku = static_cast<const Sudoku&>(before);
    fields.insert(name, value);
    if (name == "box") {
        const int size = value[0].toInt() * value[1].toInt();
        fields.insert("grid", QJsonArray::fromStringList(QStringList(size, QString(size, '.'))));
        fields.insert("entries", QJsonArray());
        fields.insert("alphabet", "");
        return;
    }
    // Written as numbers, the digits keep their meaning under new symbols.
    const auto asNumbers = [size = sudoku.shape().size()](std::span<const int> digits) {
        QJsonArray rows;
        for (int row = 0; row < size; ++row)
            rows.append(toJsonArray(digits.subspan(row * size, size)));
        return rows;
    };
    fields.insert("grid", asNumbers(sudoku.givens()));
    fields.insert("entries", asNumbers(sudoku.entries()));
}

} // namespace

const Kind& kind() {
    static const Kind sudoku{
        .id = "sudoku",
        .title = tr("Sudoku"),
        .heading = tr("Sudoku"),
        .rules = tr("Fill the grid so that each row, column and box holds every digit once."),
        .answerLabel = tr("Answer"),
        .listLabel = tr("Solutions"),
        .fields = describeFields(),
        .methods = describeMethods(),
        .formats = formats(),
        .build = builds<Sudoku>,
        .edit = editField,
        .seeksOne = true,
    };
    return sudoku;
}

} // namespace puzzlebench::sudoku
