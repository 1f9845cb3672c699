#include "solvers/core/model/game_fields.h"
#include "solvers/puzzles/sudoku/model/colouring.h"
#include "solvers/puzzles/sudoku/model/puzzle.h"

#include <algorithm>

namespace puzzlebench::sudoku {
namespace {

/// Rows of a letter for each cell, as numbers from 0, and -1 for a full stop.
std::vector<int> readLetterRows(const Fields& fields, const QString& name, int size, int letters) {
    const QJsonArray rows = fields.list(name);
    if (!rows.isEmpty() && rows.size() != size)
        Fields::fail(name,
                     Tr::tr("it has %1, not %2").arg(Tr::tr("%Ln rows", nullptr, rows.size())).arg(size));
    std::vector<int> numbers;
    for (int row = 0; row < rows.size(); ++row) {
        const QString text = rows[row].toString().toUpper();
        if (text.size() != size)
            Fields::fail(name, Tr::tr("row %1 is not a string of %2 cells").arg(row + 1).arg(size));
        for (int column = 0; column < size; ++column) {
            const int number = text[column].unicode() - 'A';
            if (text[column] != '.' && (number < 0 || number >= letters))
                Fields::fail(name, Tr::tr("%1 holds %2, which is neither . nor a letter from A to %3")
                                       .arg(cellName(row, column), quoted(text.sliced(column, 1)),
                                            QChar('A' + letters - 1)));
            numbers.push_back(std::max(number, -1));
        }
    }
    return numbers;
}

QJsonArray toLetterRows(const Shape& shape, const std::vector<int>& numbers) {
    QStringList rows(std::ssize(numbers) / shape.size());
    for (int cell = 0; cell < std::ssize(numbers); ++cell)
        rows[shape.row(cell)] += numbers[cell] < 0 ? QChar('.') : QChar('A' + numbers[cell]);
    return QJsonArray::fromStringList(rows);
}

std::vector<HandMove> readOrder(const Fields& fields, const Shape& shape) {
    std::vector<HandMove> order;
    for (const QString& word : fields.text("order").split(' ', Qt::SkipEmptyParts)) {
        const std::optional<Anchor> place = readAnchor(word, shape);
        if (!place)
            Fields::fail("order",
                         Tr::tr("%1 is not a move in this grid, such as r1c2 or r1c2-3").arg(quoted(word)));
        order.push_back({place->cell, place->digit});
    }
    return order;
}

QString orderText(const Sudoku& sudoku, const std::vector<HandMove>& order) {
    QStringList words;
    for (const auto& [cell, struck] : order)
        words.append(anchorText(sudoku.shape(), {cell, struck}));
    return words.join(' ');
}

int readHighlight(const Fields& fields, const Shape& shape) {
    const qint64 digit = fields.integerOrWord("highlight").value_or(Play::highlightPairs);
    if (digit > shape.size())
        Fields::fail("highlight", Tr::tr("this grid has no digit %1").arg(digit));
    return static_cast<int>(digit);
}

} // namespace

void Play::wipe() {
    std::ranges::fill(entries, 0);
    for (Candidates* sets : {&marks, &corners, &struck, &colours})
        std::ranges::fill(*sets, 0);
    order.clear();
    markColours.clear();
    lines.clear();
    highlight = 0;
}

std::vector<Field> describePlayFields() {
    using enum Field::Type;
    std::vector<Field> fields{
        {.name = "entries",
         .help = Tr::tr(
             "The player's own digits, written like the grid. No method reads this field or those after it."),
         .classic = QJsonArray()},
        {.name = "marks",
         .help = Tr::tr("Pencil marks by hand, written like the candidates."),
         .classic = QJsonArray()},
        {.name = "corners",
         .help = Tr::tr("Corner marks, written like the candidates."),
         .classic = QJsonArray()},
        {.name = "struck",
         .help = Tr::tr("The digits that the player has ruled out, written like the candidates."),
         .classic = QJsonArray()},
        {.name = "order",
         .help = Tr::tr(
             R"(The order of play, as in "r1c2 r3c4-7": an entry, then the seventh digit struck out.)"),
         .type = Text,
         .classic = ""},
        {.name = "colours",
         .help = Tr::tr("Coloured cells: rows with a letter from A to I, or a full stop, for each cell. For "
                        "several colours in a cell, a word for each cell."),
         .classic = QJsonArray()},
        {.name = "markColours",
         .help = Tr::tr(R"(Coloured pencil marks, as in "r1c2-7:A r3c4-1:B".)"),
         .type = Text,
         .classic = ""},
        {.name = "lines",
         .help = Tr::tr(R"(The player's lines, solid or dashed, as in "r1c2=r3c4:A r1c2-7~r1c5-7:B".)"),
         .type = Text,
         .classic = ""},
        {.name = "highlight",
         .help = Tr::tr(
             R"(The number of the highlighted digit, 0 for none, or "pairs" for cells with two marks.)"),
         .type = Integer,
         .classic = 0,
         .most = Shape::largestSize,
         .options = {{"pairs", Tr::tr("Pairs")}}},
        secondsField(),
        {.name = "regionDraft",
         .help =
             Tr::tr("Regions that are still being drawn: rows with a letter, or a full stop, for each cell."),
         .classic = QJsonArray()},
        {.name = "autoMarks",
         .help = Tr::tr("Whether pencil marks are automatic; null for the player's usual choice.")},
        {.name = "digitFirst", .help = Tr::tr("Whether a digit is chosen before its cell; null likewise.")},
        {.name = "timer", .help = Tr::tr("Whether the timer shows; null likewise.")},
        {.name = "showClashes", .help = Tr::tr("Whether digits that clash are marked; null likewise.")},
        {.name = "checkEntries",
         .help = Tr::tr("Whether entries that differ from the solution are marked; null likewise.")}};
    for (Field& field : fields)
        field.role = Field::Role::Play;
    return fields;
}

Play readPlay(const Sudoku& sudoku, const Fields& fields) {
    const Shape& shape = sudoku.shape();
    const auto sets = [&](const QString& name) {
        return fields.list(name).isEmpty() ? Candidates(shape.cells()) : sudoku.readSets(fields, name);
    };
    const auto choice = [&](const QString& name) {
        return fields.json(name).isNull() ? std::nullopt : std::optional(fields.flag(name));
    };
    return {.entries = fields.list("entries").isEmpty() ? std::vector<int>(shape.cells())
                                                        : sudoku.readDigits(fields, "entries"),
            .marks = sets("marks"),
            .corners = sets("corners"),
            .struck = sets("struck"),
            .order = readOrder(fields, shape),
            .colours = readColours(fields, shape),
            .markColours = readMarkColours(fields, shape),
            .lines = readLines(fields, shape),
            .highlight = readHighlight(fields, shape),
            .regionDraft = readLetterRows(fields, "regionDraft", shape.size(), shape.size()),
            .autoMarks = choice("autoMarks"),
            .digitFirst = choice("digitFirst"),
            .timer = choice("timer"),
            .showClashes = choice("showClashes"),
            .checkEntries = choice("checkEntries")};
}

QJsonObject playFields(const Sudoku& sudoku, const Play& play) {
    const auto unlessBlank = [](const auto& cells, const QJsonArray& rows) {
        return std::ranges::count(cells, 0) == std::ssize(cells) ? QJsonArray() : rows;
    };
    const auto choice = [](std::optional<bool> flag) { return flag ? QJsonValue(*flag) : QJsonValue(); };
    return {{"entries", unlessBlank(play.entries, sudoku.toRows(play.entries))},
            {"marks", unlessBlank(play.marks, sudoku.setsToRows(play.marks))},
            {"corners", unlessBlank(play.corners, sudoku.setsToRows(play.corners))},
            {"struck", unlessBlank(play.struck, sudoku.setsToRows(play.struck))},
            {"order", orderText(sudoku, play.order)},
            {"colours", unlessBlank(play.colours, coloursToRows(sudoku.shape(), play.colours))},
            {"markColours", markColoursText(sudoku.shape(), play.markColours)},
            {"lines", linesText(sudoku.shape(), play.lines)},
            {"highlight",
             play.highlight == Play::highlightPairs ? QJsonValue("pairs") : QJsonValue(play.highlight)},
            {"regionDraft", toLetterRows(sudoku.shape(), play.regionDraft)},
            {"autoMarks", choice(play.autoMarks)},
            {"digitFirst", choice(play.digitFirst)},
            {"timer", choice(play.timer)},
            {"showClashes", choice(play.showClashes)},
            {"checkEntries", choice(play.checkEntries)}};
}

} // namespace puzzlebench::sudoku
