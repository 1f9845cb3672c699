#include "solvers/puzzles/sudoku/model/puzzle.h"

#include <QRegularExpression>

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

QJsonArray toLetterRows(const Shape& shape, const std::vector<int>& numbers, int numberOfA) {
    QStringList rows(std::ssize(numbers) / shape.size());
    for (int cell = 0; cell < std::ssize(numbers); ++cell)
        rows[shape.row(cell)] +=
            numbers[cell] < numberOfA ? QChar('.') : QChar('A' + numbers[cell] - numberOfA);
    return QJsonArray::fromStringList(rows);
}

std::vector<int> readColours(const Fields& fields, const Shape& shape) {
    std::vector<int> colours = readLetterRows(fields, "colours", shape.size(), Play::colourCount);
    for (int& colour : colours)
        ++colour;
    colours.resize(shape.cells());
    return colours;
}

std::vector<HandMove> readOrder(const Fields& fields, const Shape& shape) {
    static const QRegularExpression form(R"(^r(\d{1,2})c(\d{1,2})(?:-([1-9]\d?))?$)");
    std::vector<HandMove> order;
    for (const QString& word : fields.text("order").split(' ', Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch match = form.match(word);
        const int row = match.captured(1).toInt();
        const int column = match.captured(2).toInt();
        const int struck = match.captured(3).toInt();
        if (std::min(row, column) < 1 || std::max({row, column, struck}) > shape.size())
            Fields::fail("order",
                         Tr::tr("%1 is not a move in this grid, such as r1c2 or r1c2-3").arg(quoted(word)));
        order.push_back({(row - 1) * shape.size() + column - 1, struck});
    }
    return order;
}

QString orderText(const Sudoku& sudoku, const std::vector<HandMove>& order) {
    QStringList words;
    for (const auto& [cell, struck] : order)
        words.append(sudoku.name(u"cell", cell) + (struck == 0 ? "" : '-' + QString::number(struck)));
    return words.join(' ');
}

int readHighlight(const Fields& fields, const Shape& shape) {
    const qint64 digit = fields.integerOrWord("highlight").value_or(Play::highlightPairs);
    if (digit > shape.size())
        Fields::fail("highlight", Tr::tr("this grid has no digit %1").arg(digit));
    return static_cast<int>(digit);
}

} // namespace

std::vector<Field> describePlayFields() {
    constexpr qint64 longestGame = 1'000'000'000;
    using enum Field::Type;
    std::vector<Field> fields{
        {.name = "entries",
         .help = Tr::tr(
             "The player's own digits, written like the grid. No method reads this field or those after it."),
         .classic = QJsonArray()},
        {.name = "marks",
         .help = Tr::tr("Pencil marks by hand, written like the candidates."),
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
         .help = Tr::tr("Coloured cells: rows with a letter from A to F, or a full stop, for each cell."),
         .classic = QJsonArray()},
        {.name = "highlight",
         .help = Tr::tr(
             R"(The number of the highlighted digit, 0 for none, or "pairs" for cells with two marks.)"),
         .type = Integer,
         .classic = 0,
         .most = Shape::largestSize,
         .options = {{"pairs", Tr::tr("Pairs")}}},
        {.name = "seconds",
         .help = Tr::tr("The time played."),
         .type = Integer,
         .classic = 0,
         .most = longestGame},
        {.name = "regionDraft",
         .help =
             Tr::tr("Regions that are still being drawn: rows with a letter, or a full stop, for each cell."),
         .classic = QJsonArray()},
        {.name = "autoMarks",
         .help = Tr::tr("Whether pencil marks are automatic; null for the player's usual choice.")},
        {.name = "digitFirst", .help = Tr::tr("Whether a digit is chosen before its cell; null likewise.")},
        {.name = "timer", .help = Tr::tr("Whether the timer shows; null likewise.")}};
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
            .struck = sets("struck"),
            .order = readOrder(fields, shape),
            .colours = readColours(fields, shape),
            .highlight = readHighlight(fields, shape),
            .seconds = fields.integer("seconds"),
            .regionDraft = readLetterRows(fields, "regionDraft", shape.size(), shape.size()),
            .autoMarks = choice("autoMarks"),
            .digitFirst = choice("digitFirst"),
            .timer = choice("timer")};
}

QJsonObject playFields(const Sudoku& sudoku, const Play& play) {
    const auto unlessBlank = [](const auto& cells, const QJsonArray& rows) {
        return std::ranges::count(cells, 0) == std::ssize(cells) ? QJsonArray() : rows;
    };
    const auto choice = [](std::optional<bool> flag) { return flag ? QJsonValue(*flag) : QJsonValue(); };
    return {{"entries", unlessBlank(play.entries, sudoku.toRows(play.entries))},
            {"marks", unlessBlank(play.marks, sudoku.setsToRows(play.marks))},
            {"struck", unlessBlank(play.struck, sudoku.setsToRows(play.struck))},
            {"order", orderText(sudoku, play.order)},
            {"colours", unlessBlank(play.colours, toLetterRows(sudoku.shape(), play.colours, 1))},
            {"highlight",
             play.highlight == Play::highlightPairs ? QJsonValue("pairs") : QJsonValue(play.highlight)},
            {"seconds", play.seconds},
            {"regionDraft", toLetterRows(sudoku.shape(), play.regionDraft, 0)},
            {"autoMarks", choice(play.autoMarks)},
            {"digitFirst", choice(play.digitFirst)},
            {"timer", choice(play.timer)}};
}

} // namespace puzzlebench::sudoku
