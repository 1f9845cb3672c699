#include "solvers/core/instances.h"
#include "solvers/core/model/game_fields.h"
#include "solvers/puzzles/stamps/formats.h"
#include "solvers/puzzles/stamps/layers.h"
#include "solvers/puzzles/stamps/methods.h"
#include "solvers/puzzles/stamps/problem.h"

namespace puzzlebench::stamps {
namespace {

Field sideField(const QString& name, const QString& label, const QString& help, int classic) {
    return {.name = name,
            .label = label,
            .help = help,
            .type = Field::Type::Integer,
            .classic = classic,
            .role = Field::Role::FormOnly,
            .least = 1,
            .most = Sheet::mostCells};
}

std::vector<Field> describeFields() {
    return {
        sideField("rows", Tr::tr("Rows"), Tr::tr("The height of the sheet. New rows are full of stamps."), 3),
        sideField("columns", Tr::tr("Columns"),
                  Tr::tr("The width of the sheet. New columns are full of stamps."), 4),
        {.name = "sheet",
         .help = Tr::tr("Rows of # for a stamp, . for a gap and X for a stamp that must be in the piece."),
         .type = Field::Type::Texts,
         .classic = QJsonArray{"####", "####", "####"},
         .role = Field::Role::OnBoard,
         .shortest = 1,
         .longest = Sheet::mostCells},
        {.name = "cut",
         .label = Tr::tr("Stamps in the piece"),
         .help = Tr::tr("How many stamps the piece has, or \"any\"."),
         .type = Field::Type::Integer,
         .classic = 5,
         .least = 1,
         .most = Sheet::mostCells,
         .options = {{"any", Tr::tr("Any number")}},
         .mentions = {{R"(\b(?:cut(?: out| off)?|pieces? of|piece size)[ :=]*(\d+)\b)"},
                      {R"(\b(\d+) (?:connected|joined|adjacent) stamps)"},
                      {R"(\bcut[ :=]+any\b|\bany size\b)", "any"}}},
        {.name = "selected",
         .help = Tr::tr("The numbers of the stamps selected by hand. No method reads them."),
         .type = Field::Type::Integers,
         .classic = QJsonArray(),
         .role = Field::Role::Play,
         .least = 1,
         .most = Sheet::mostCells,
         .longest = Sheet::mostCells},
        secondsField()};
}

std::vector<Method> describeMethods() {
    return {
        {.name = "flood",
         .title = Tr::tr("Choose, then flood fill"),
         .description =
             Tr::tr("Chooses every set of that size, and counts it if a fill from one stamp reaches "
                    "the rest. Most sets fall apart, so most of the tests are wasted."),
         .draws = Draws::ChosenSet,
         .run = runs(floodEverySet),
         .watchable = true,
         .searches = true,
         .lists = true,
         .pseudocode = floodInWords,
         .guess = {.choice = "{1:brief}"}},
        {.name = "grow",
         .title = Tr::tr("Grow each piece once"),
         .description =
             Tr::tr("Redelmeier's method adds only stamps that touch the piece, and bars each once it "
                    "is tried. Its time follows the number of pieces: good for a small piece of a "
                    "large sheet."),
         .draws = Draws::GrowingPiece,
         .run = runs(growEveryPiece),
         .watchable = true,
         .searches = true,
         .lists = true,
         .pseudocode = growInWords,
         .guess = {.choice = "{1:brief}"}},
        listingBy(sweepLayers,
                  {.name = "sweep",
                   .title = Tr::tr("Sweep a frontier"),
                   .description = Tr::tr(
                       "Moves along the longer side and remembers only how the stamps on its frontier are "
                       "joined. It never meets a piece, so length is cheap; each stamp of width nearly "
                       "triples the work."),
                   .draws = Draws::Frontier,
                   .run = runs(sweepFrontier),
                   .watchable = true,
                   .pseudocode = sweepInWords}),
        {.name = "indexed",
         .title = Tr::tr("Sweep with indexed states"),
         .description =
             Tr::tr("The same sweep, tuned: it computes where each state lies instead of looking it "
                    "up, adds whole rows of counts at once and uses every core. Where memory is "
                    "short, it counts modulo one number at a time."),
         .run = runs(sweepIndexed)}};
}

void editField(const Puzzle& before, const QString& name, const QJsonValue& value, QJsonObject& fields) {
    if (name != "rows" && name != "columns") {
        fields.insert(name, value);
        return;
    }
    if (const QString fault = integerFault(value, 1, Sheet::mostCells); !fault.isEmpty())
        Fields::fail(name, fault);
    const auto& puzzle = static_cast<const Stamps&>(before);
    const Sheet& old = puzzle.sheet();
    const qint64 rows = name == "rows" ? *toInteger(value) : old.rows;
    const qint64 columns = name == "columns" ? *toInteger(value) : old.columns;
    requireSheetFits(name, rows, columns);

    QStringList texts = old.toRows();
    texts.resize(rows);
    for (QString& text : texts)
        text.resize(columns, static_cast<char>(Cell::Stamp));
    QJsonArray selected;
    for (const int cell : puzzle.selected())
        if (old.row(cell) < rows && old.column(cell) < columns)
            selected.append(old.row(cell) * columns + old.column(cell) + 1);
    fields.insert("sheet", QJsonArray::fromStringList(texts));
    fields.insert("selected", selected);
}

QJsonObject randomFields(int size, Dice& dice) {
    const int columns = randomSide(size, dice);
    const int rows = randomSide(size, dice);
    QJsonArray sheet;
    while (sheet.size() < rows) {
        QString row;
        while (row.size() < columns)
            row += dice.roll(9) == 0 ? '.' : "#X"[dice.roll(size) == 0 ? 1 : 0];
        sheet.append(row);
    }
    const int stamps = rows * columns;
    return {
        {"sheet", sheet},
        {"cut", dice.roll(4) == 0 ? QJsonValue("any") : randomBetween(1 + stamps / 8, stamps * 2 / 3, dice)}};
}

} // namespace

const Kind& kind() {
    static const Kind stamps{
        .id = "stamps",
        .title = Tr::tr("Stamps"),
        .heading = Tr::tr("Cut the stamps"),
        .rules = Tr::tr(
            "In how many ways can one piece be cut from the sheet? Its stamps must hold together along "
            "their edges; a corner is not enough."),
        .answerLabel = Tr::tr("Pieces"),
        .listLabel = Tr::tr("Pieces"),
        .fields = describeFields(),
        .methods = describeMethods(),
        .formats = {rowsFormat(), judgeFormat()},
        .problem = problem(),
        .build = builds<Stamps>,
        .edit = editField,
        .random = randomFields,
        .sizeField = "cut",
    };
    return stamps;
}

} // namespace puzzlebench::stamps
