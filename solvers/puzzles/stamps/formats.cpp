#include "solvers/puzzles/stamps/formats.h"

#include "solvers/files/text_source.h"
#include "solvers/puzzles/stamps/puzzle.h"

#include <QRegularExpression>

#include <algorithm>

namespace puzzlebench::stamps {
namespace {

/// An empty cell of a spreadsheet.
constexpr QChar emptyCell = u'\0';

struct SheetLine {
    enum class Look { Blank, Words, Row };

    Look look = Look::Blank;
    qint64 number = 0;
    /// Of a line of words: the cells that it begins with.
    QString cells;
    /// The line with every cell as #, where spaces stand in it. A space might be meant as a gap, so it only
    /// passes as a separator where all rows are spaced alike.
    QString spacing;
};

bool isCell(QChar symbol) {
    return cellFor(symbol).has_value();
}

/// A row with a slip in it is still a row, so that it is reported and not skipped as a title.
bool readsAsRow(const QString& symbols, bool spaced) {
    static const QRegularExpression word(R"([^\PLxX]{3})");
    const auto cells = std::ranges::count_if(symbols, isCell);
    if (cells == 0 || symbols.contains(word))
        return false;
    return 2 * cells > symbols.size() || (!spaced && 2 * cells == symbols.size() && cells > 1);
}

SheetLine classify(const Line& line) {
    static const QRegularExpression wrapping(R"(["'`\[\]])");
    static const QRegularExpression separator(R"([,;|\t])");
    static const QRegularExpression space(R"(\s)", QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression filled(R"(\S)", QRegularExpression::UseUnicodePropertiesOption);
    if (!line.text.isEmpty() && std::ranges::all_of(line.text, isCell))
        return {SheetLine::Look::Row, line.number, line.text, QString(line.text.size(), '#')};
    QString text = QString(line.text).remove(wrapping);
    const QString symbols = QString(text).remove(separator).remove(space);
    if (symbols.isEmpty())
        return {SheetLine::Look::Blank, line.number};
    if (!readsAsRow(symbols, text.trimmed().contains(' ')))
        return {SheetLine::Look::Words, line.number,
                symbols.first(std::ranges::find_if_not(symbols, isCell) - symbols.begin())};

    QStringList items = text.split(separator);
    for (QString& item : items)
        item = item.trimmed();
    if (items.size() > 1 &&
        std::ranges::all_of(items, [](const QString& item) { return item.size() <= 1; })) {
        std::ranges::replace(items, QString(), QString(emptyCell));
        return {SheetLine::Look::Row, line.number, items.join(QString())};
    }
    text.replace(separator, " ");
    while (text.back().isSpace())
        text.chop(1);
    return {SheetLine::Look::Row, line.number, symbols, text.replace(filled, "#")};
}

/// A table's margins are no part of the sheet; an empty cell inside them is a gap.
void trimEmptyColumns(std::vector<SheetLine>& rows) {
    const auto everyRow = [&](auto test) { return std::ranges::all_of(rows, test, &SheetLine::cells); };
    while (everyRow([](const QString& cells) { return cells.startsWith(emptyCell); }))
        for (SheetLine& row : rows)
            row.cells.remove(0, 1);
    while (everyRow([](const QString& cells) { return cells.endsWith(emptyCell); }))
        for (SheetLine& row : rows)
            row.cells.chop(1);
    for (SheetLine& row : rows)
        row.cells.replace(emptyCell, '.').replace('x', 'X');
}

void checkRow(const SheetLine& row, const SheetLine& first, qsizetype number) {
    if (const auto* slip = std::ranges::find_if_not(row.cells, isCell); slip != row.cells.cend())
        throw InputError(
            Tr::tr("row %1 holds %2; write # for a stamp, . for a gap and X for a required stamp")
                .arg(number)
                .arg(quoted({slip, 1})),
            row.number);
    if (row.cells.size() != first.cells.size())
        throw InputError(
            Tr::tr("row %1 has %2, and row 1 has %3; write . for a gap")
                .arg(number)
                .arg(Tr::tr("%Ln cells", nullptr, row.cells.size()), grouped(first.cells.size())),
            row.number);
    const bool spacedUnevenly = row.spacing.contains("##") && row.spacing.trimmed().contains(' ');
    if (spacedUnevenly || row.spacing != first.spacing)
        throw InputError(
            Tr::tr("the spaces in row %1 might be gaps; remove them, or write . for a gap").arg(number),
            row.number);
}

/// Empty lines between all rows are double spacing. Between some, they might part two sheets.
void checkUnbroken(const std::vector<SheetLine>& rows) {
    const auto touch = [](const SheetLine& above, const SheetLine& below) {
        return below.number <= above.number + 1;
    };
    const auto broken = std::ranges::adjacent_find(rows, std::not_fn(touch));
    if (broken != rows.end() && std::ranges::adjacent_find(rows, touch) != rows.end())
        throw InputError(
            Tr::tr("an empty line splits the rows, and a file holds one sheet; remove the line, or "
                   "write a row of gaps as dots"),
            broken->number + 1);
}

/// Words that begin with a whole row may be a row with a remark, and not a title or a footnote.
void checkNoRowHides(const SheetLine& words, const SheetLine& row) {
    if (std::abs(words.number - row.number) == 1 && row.cells.size() > 1 &&
        words.cells.size() == row.cells.size())
        throw InputError(
            Tr::tr("words follow what might be a row; remove them, or leave an empty line between a "
                   "title and the rows"),
            words.number);
}

std::vector<SheetLine> collectRows(TextSource& source) {
    std::vector<SheetLine> rows;
    std::optional<Line> note; // the first line of words below a row
    SheetLine words;
    qsizetype stamps = 0;
    // Margins and spaces are dropped only at the end, so they need a bound of their own.
    constexpr qsizetype mostHeld = qsizetype{16} * Sheet::mostCells;
    qsizetype held = 0;
    const auto noRow = [&] {
        return InputError(Tr::tr("%1 is not a row of #, . and X").arg(quoted(note->text.trimmed())),
                          note->number);
    };
    while (const auto line = source.next()) {
        SheetLine seen = classify(*line);
        if (seen.look == SheetLine::Look::Words && !note) {
            words = seen;
            note = rows.empty() ? std::nullopt : line;
        }
        if (seen.look != SheetLine::Look::Row)
            continue;
        if (note)
            throw noRow();
        checkNoRowHides(words, seen);
        stamps += seen.cells.size() - seen.cells.count(emptyCell);
        held += seen.cells.size() + seen.spacing.size();
        if (stamps > Sheet::mostCells || held > mostHeld)
            throw InputError(Tr::tr("it is past the limit of %1 cells").arg(grouped(Sheet::mostCells)),
                             seen.number, "sheet");
        rows.push_back(std::move(seen));
    }
    if (note && note->number == rows.back().number + 1 && note->words().size() == 1)
        throw noRow(); // more likely a damaged last row than a footnote
    if (note)
        checkNoRowHides(words, rows.back());
    return rows;
}

void readRows(TextSource& source, const EntrySink& sink) {
    std::vector<SheetLine> rows = collectRows(source);
    if (rows.empty())
        return;
    checkUnbroken(rows);
    trimEmptyColumns(rows);
    QJsonArray sheet;
    for (const SheetLine& row : rows) {
        checkRow(row, rows.front(), sheet.size() + 1);
        sheet.append(row.cells);
    }
    sink({.draft = {.fields = {{"sheet", sheet}}}, .line = rows.front().number});
}

/// The line of three numbers that stands right above the rows of a judge's input.
std::optional<Line> peekHeader(TextSource& source) {
    static const QRegularExpression numbers(R"(^\s*[1-9]\d{0,2}([\s,;]+[1-9]\d*){2}[\s,;]*$)");
    std::optional<Line> above;
    const bool hasRows = source.headHas([&](const Line& line) {
        const bool isHeader = line.text.contains(numbers);
        if (!isHeader && classify(line).look == SheetLine::Look::Row)
            return true;
        if (!line.isBlank())
            above = isHeader ? std::optional(line) : std::nullopt;
        return false;
    });
    return hasRows ? above : std::nullopt;
}

void readJudgeInput(TextSource& source, const EntrySink& sink) {
    const std::optional<Line> found = peekHeader(source);
    if (!found)
        throw InputError(Tr::tr("the input is a line ROWS COLUMNS CUT, and then the rows"),
                         source.peek()->number);
    const Line& header = *found;
    while (source.next()->number < header.number) {
    }
    const QList<QStringView> numbers = header.words();
    readRows(source, [&](Entry entry) {
        const QJsonArray sheet = entry.draft.fields["sheet"].toArray();
        const qsizetype columns = sheet.first().toString().size();
        if (numbers[0].toLongLong() != sheet.size() || numbers[1].toLongLong() != columns)
            throw InputError(Tr::tr("this line says %1 × %2, but the sheet under it is %3 × %4")
                                 .arg(numbers[0], numbers[1])
                                 .arg(sheet.size())
                                 .arg(columns),
                             header.number, "sheet");
        entry.draft.fields.insert("cut", numbers[2].toLongLong());
        entry.fieldLines.insert("cut", header.number);
        sink(std::move(entry));
    });
}

/// Other files open with a banner of #, so it takes one block of rows, with little else around it.
bool looksLikeSheet(TextSource& source) {
    int rows = 0;
    int wordsBelow = 0;
    bool hasStamp = false;
    const bool foreign = source.headHas([&](const Line& line) {
        const SheetLine seen = classify(line);
        wordsBelow += seen.look == SheetLine::Look::Words && rows > 0 ? 1 : 0;
        if (seen.look != SheetLine::Look::Row)
            return false;
        ++rows;
        hasStamp |= seen.cells.contains('#');
        return wordsBelow > 0 ||
               std::ranges::count_if(seen.cells, [](QChar cell) { return cell.isDigit(); }) > 1;
    });
    return !foreign && hasStamp && wordsBelow < rows;
}

QByteArray writeRows(const Puzzle& puzzle) {
    return static_cast<const Stamps&>(puzzle).sheet().toRows().join('\n').toLatin1() + '\n';
}

QByteArray writeJudgeInput(const Puzzle& puzzle) {
    const auto& stamps = static_cast<const Stamps&>(puzzle);
    if (!stamps.cut())
        Fields::fail("cut", Tr::tr("its piece has one size"));
    return QString("%1 %2 %3\n")
               .arg(stamps.sheet().rows)
               .arg(stamps.sheet().columns)
               .arg(*stamps.cut())
               .toLatin1() +
           writeRows(puzzle);
}

} // namespace

Format judgeFormat() {
    return {.name = "judge",
            .recognise = [](TextSource& source) { return peekHeader(source).has_value(); },
            .read = readJudgeInput,
            .write = writeJudgeInput,
            .title = Tr::tr("Judge's Input")};
}

Format rowsFormat() {
    return {.name = "rows",
            .recognise = [](TextSource& source) { return !peekHeader(source) && looksLikeSheet(source); },
            .read = readRows,
            .write = writeRows,
            .title = Tr::tr("Rows of Text"),
            .partialTitle = Tr::tr("Sheet Only (Without the Size of the Piece)")};
}

} // namespace puzzlebench::stamps
