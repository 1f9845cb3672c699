#include "solvers/files/document_format.h"
#include "solvers/files/wrappers.h"
#include "solvers/puzzles/sudoku/formats/literal_grids.h"
#include "solvers/puzzles/sudoku/formats/readers.h"
#include "solvers/puzzles/sudoku/formats/text/borders.h"
#include "solvers/puzzles/sudoku/formats/text/library_line.h"
#include "solvers/puzzles/sudoku/formats/text/line_queue.h"
#include "solvers/puzzles/sudoku/formats/variants/forms.h"
#include "solvers/puzzles/sudoku/model/puzzle.h"
#include "solvers/puzzles/sudoku/search/plain_nine.h"

#include <algorithm>
#include <cctype>

namespace puzzlebench::sudoku {
namespace {

/// The line without a number or a hexadecimal ID before its cells.
QStringView withoutId(QStringView line) {
    constexpr qsizetype longestId = 40;
    const QStringView start = line.left(longestId);
    const auto isHex = [](QChar symbol) {
        return symbol.unicode() < 0x80 && std::isxdigit(symbol.unicode()) != 0;
    };
    const qsizetype end = std::ranges::find_if_not(start, isHex) - start.begin();
    return end > 0 && end < start.size() && QStringView(u" \t,;").contains(line[end]) ? line.sliced(end + 1)
                                                                                      : line;
}

/// Reads what follows the 81 cells of a line, where that is surely a rating, a name or the solution.
class TailReader {
public:
    /// The title, which may be empty; nothing where the tail could be a rule.
    std::optional<QString> read(QStringView tail, const QByteArray& givens) {
        if (tail.isEmpty())
            return QString();
        if (!QStringView(u" \t,;:#").contains(tail.front()))
            return std::nullopt;
        if (tail.size() > 81 && solvesPlainNine(givens, toShorthand(tail.last(81))))
            tail.chop(81);
        constexpr qsizetype longestRating = 32;
        if (tail.size() < longestRating &&
            std::ranges::all_of(tail, [](QChar symbol) { return symbol < 'A'; }))
            return QString();
        constexpr qsizetype shortestBlock = 60;
        QString pattern = tail.left(shortestBlock).toString();
        std::ranges::replace_if(pattern, [](QChar symbol) { return symbol.isDigit(); }, u'1');
        if (pattern != pattern_) {
            if (tail.size() >= shortestBlock || rulesIn(pattern, 0).any())
                return std::nullopt;
            const Note note = noteAfter(tail.toString());
            if (!note.sentence.isEmpty())
                return std::nullopt;
            pattern_ = std::move(pattern);
            learn(tail, note.title);
            return note.title;
        }
        return titleAt_ >= 0 ? tail.sliced(titleAt_, titleSize_).toString()
                             : noteAfter(tail.toString()).title;
    }

private:
    void learn(QStringView tail, const QString& title) {
        titleAt_ = tail.indexOf(title);
        titleSize_ = title.size();
    }

    // A tail that differs from the one before in its digits alone is as harmless, and has its title in the
    // same place.
    QString pattern_;
    qsizetype titleAt_ = -1;
    qsizetype titleSize_ = 0;
};

/// More than a jigsaw's regions have zeros, where they are numbered from 0.
bool hasManyBlanks(const QByteArray& shorthand) {
    int wanted = 12;
    for (const char cell : shorthand) {
        wanted -= cell == '.' ? 1 : 0;
        if (wanted == 0)
            return true;
    }
    return false;
}

/// Words that name a rule are dealt with as that.
Note noteOf(const TextLine& line) {
    Note note = noteAfter(line.words);
    if (line.rules.any())
        note.sentence.clear();
    return note;
}

class TextReader {
public:
    TextReader(TextSource& source, const EntrySink& sink)
        : source_(source), lines_(source), collector_(source, sink) {}

    void read() {
        try {
            for (readPlainLines(); lines_.peek(0); readPlainLines())
                readNext();
        } catch (const InputError&) {
            collector_.finish(); // the puzzles before the fault still count
            throw;
        }
        collector_.finish();
    }

private:
    /// Nearly every line of a large collection opens with 81 digits and full stops, and needs no closer look.
    void readPlainLines() {
        while (lines_.isEmpty() && (lineSize_ == 0 || lineSize_ == 9) && source_.peek()) {
            const QStringView text = withoutId(source_.peek()->text);
            QByteArray shorthand = toShorthand(text.left(81));
            auto title = hasManyBlanks(shorthand) ? tails_.read(text.sliced(81), shorthand) : std::nullopt;
            if (!title)
                return;
            lineSize_ = 9;
            collector_.addPlain(std::move(shorthand), source_.next()->number, std::move(*title));
        }
    }

    void readNext() {
        lines_.findEmptyRows();
        if (const std::vector<TextLine> rows = lines_.gatherMarks(); !rows.empty())
            readMarks(rows);
        else if (const std::vector<TextLine> labels = lines_.gatherLabels(); !labels.empty())
            readLabels(labels);
        else if (lines_.peek(0)->look == Look::Row)
            readGrid();
        else
            readLine(lines_.take());
    }

    void readLine(const TextLine& line) {
        switch (line.look) {
        case Look::Gap:
            collector_.addGap();
            break;
        case Look::Words:
            readWords(line);
            break;
        case Look::Comment:
            collector_.addText(line.words, line.rules,
                               line.text.isEmpty() ? Collector::Words::Prose : Collector::Words::Name);
            break;
        case Look::Remark:
            collector_.addText(line.text, line.rules);
            break;
        case Look::Move:
            if (!collector_.addMove(line) && anyGrid_)
                refuse(Tr::tr("this move follows no 9 × 9 grid"), line.number);
            break;
        case Look::Row:
        case Look::WholeGrid:
            readOneLine(line);
            break;
        case Look::Marks:
            collector_.addMarks(line.marks, line.number, line.rules);
            break;
        case Look::Library:
            collector_.addEntry(
                libraryEntry(line.text.trimmed(), line.number),
                rulesIn(line.text.section(':', line.text.contains(':') ? 5 : 0), line.number));
            break;
        case Look::Literal:
            if (line.text.trimmed().startsWith('{') && hasDocumentMember(line.text, {&kind()}))
                collector_.addEntry(readDocumentLine({line.text, line.number}, {&kind()}));
            else if (auto variant = readVariantJson({line.text, line.number}, source_))
                collector_.addVariant(std::move(*variant), Collector::Rules::Whole);
            else
                readLiteral({line.text, line.number}, source_, collector_);
            break;
        case Look::Variant:
            readVariantText(line);
            break;
        case Look::Border:
            break;
        }
    }

    void readVariantText(const TextLine& line) {
        QString text = line.text.trimmed();
        const auto form = variantFormOf(text);
        for (std::size_t ahead = 0; form == VariantForm::IssString && lines_.peek(ahead);) {
            const TextLine& next = *lines_.peek(ahead++);
            if (next.look == Look::Gap || next.look == Look::Comment)
                continue;
            if (!continuesIss(text, next.text.trimmed()))
                break;
            text += '\n' + next.text;
            for (; ahead > 0; --ahead)
                lines_.take();
        }
        const bool onlyCages = form == VariantForm::NumberedKiller || form == VariantForm::ArrowKiller;
        collector_.addVariant(readVariant(text, line.number),
                              onlyCages ? Collector::Rules::Cages : Collector::Rules::Whole);
    }

    /// Among puzzles of one line each, every line has its place in the output.
    void readWords(const TextLine& line) {
        const bool label = line.rules.any() || line.rules.saysClassic || line.text.trimmed().endsWith(':');
        if (lineSize_ == 0 || label || lines_.gatherRows(0).count() >= 4)
            collector_.addText(line.text, line.rules, Collector::Words::Name);
        else
            refuse(findLink(line.text) ? Tr::tr("this link holds no puzzle in a form that is read")
                                       : Tr::tr("this line is not a puzzle"),
                   line.number);
    }

    void refuse(const QString& cause, qint64 line) { collector_.addEntry(refusal(InputError(cause, line))); }

    void readOneLine(TextLine line) {
        // A jigsaw's regions may follow its givens with nothing between them.
        if (const qsizetype half = line.cells.size() / 2;
            half * 2 == line.cells.size() && shapeForCells(half) && isLayout(line.cells.sliced(half))) {
            line.beside.prepend(line.cells.sliced(half));
            line.cells.truncate(half);
        }
        const auto shape = shapeForCells(line.cells.size());
        // Among 9 × 9 puzzles, a line of 64 cells is one that was cut off, not an 8 × 8.
        if (!shape || (lineSize_ > 0 && shape->size() != lineSize_)) {
            const int size = lineSize_ > 0 ? lineSize_ : 9;
            refuse(Tr::tr("the line has %1 cells, and a %2 × %2 puzzle has %3")
                       .arg(line.cells.size())
                       .arg(size)
                       .arg(size * size),
                   line.number);
            return;
        }
        lineSize_ = shape->size();
        FoundGrid found{.grid = {line.cells, *shape, line.numbered, {line.number}},
                        .rules = line.rules,
                        .note = noteOf(line)};
        for (const QString& cells : line.beside)
            found.beside.push_back({cells, *shape, false, {line.number}});
        collector_.add(std::move(found));
    }

    /// Returns what the notes and comments among the lines say.
    FoundGrid takeThrough(qint64 lineNumber) {
        FoundGrid found;
        while (!lines_.isEmpty() && lines_.peek(0)->number <= lineNumber)
            if (const TextLine line = lines_.take(); line.look != Look::Words) {
                found.rules += line.rules;
                found.note += {.sentence = noteOf(line).sentence};
            }
        return found;
    }

    void readMarks(const std::vector<TextLine>& rows) {
        const NamedRules rules = takeThrough(rows.back().number).rules;
        QStringList words;
        for (const TextLine& row : rows) {
            if (row.marks.size() != 9) {
                refuse(Tr::tr("this row has %1 cells, not 9").arg(row.marks.size()), row.number);
                return;
            }
            words += row.marks;
        }
        if (rows.size() == 9)
            collector_.addMarks(words, rows.front().number, rules);
        else
            refuse(Tr::tr("the pencil-mark grid has %1, not 9")
                       .arg(Tr::tr("%Ln rows", nullptr, std::ssize(rows))),
                   rows.front().number);
    }

    static GridText gridOf(const std::vector<TextLine>& rows) {
        GridText grid{.shape = *Shape::forSize(std::ssize(rows))};
        for (const TextLine& row : rows) {
            grid.cells += row.cells;
            grid.numbered |= row.numbered;
            grid.lines.push_back(row.number);
        }
        return grid;
    }

    /// A jigsaw's regions, or else perhaps a killer's cages.
    void readLabels(const std::vector<TextLine>& rows) {
        takeThrough(rows.back().number);
        if (GridText grid = gridOf(rows); isLayout(grid.cells))
            collector_.add({std::move(grid)});
        else
            collector_.addText(rows.front().text,
                               unusableRule(rows.front().text.simplified(), rows.front().number));
    }

    void readGrid() {
        GridRows rows = lines_.gatherRows(0);
        rows.dropTrailingColumn();
        rows.dropLabels();
        const TextLine first = rows.lines.front();
        const bool spacing =
            std::ranges::all_of(rows.lines, &TextLine::separatorsOnly) && rows.count() != rows.width;
        const bool title =
            first.cells.size() != rows.width && rows.count() > rows.width && rows.beforeGap <= 1;
        const bool cutOffLine = lineSize_ > 0 && rows.count() < 3;
        if (!spacing && !title && !cutOffLine && !rows.areSmallPuzzles()) {
            readRows(rows);
            return;
        }
        if (title)
            collector_.addText(first.text, first.rules, Collector::Words::Name);
        else if (!spacing)
            readOneLine(first);
        takeThrough(first.number);
    }

    void readRows(GridRows& rows) {
        anyGrid_ = true;
        const QString layout = rows.takeLayoutBeside();
        const qsizetype size = rows.width;
        qint64 lastLine = rows.lines.back().number;
        if (std::ranges::count_if(rows.lines, &TextLine::separatorsOnly) == rows.count() - size) {
            std::erase_if(rows.lines, [](const TextLine& row) { return row.separatorsOnly; });
        } else if (rows.count() > size && (rows.count() == 2 * size || rows.beforeGap > 0)) {
            rows.lines.resize(rows.count() == 2 * size ? size : rows.beforeGap);
            lastLine = rows.lines.back().number;
        }
        FoundGrid found = takeThrough(lastLine);
        try {
            requireSquare(rows);
            found.grid = gridOf(rows.lines);
            found.grid.regions =
                layout.isEmpty() && !isLayout(found.grid.cells) ? drawnRegions(rows) : layout;
        } catch (const InputError& error) {
            collector_.addEntry(refusal(error));
            return;
        }
        collector_.add(std::move(found));
    }

    void requireSquare(const GridRows& rows) {
        for (const TextLine& row : rows.lines)
            if (row.cells.size() != rows.width)
                throw unevenRow(row.cells.size(), rows.width, row.number);
        if (Shape::forSize(rows.width) && rows.count() == rows.width)
            return;
        // A row with a word for its only digit looks like a title, and so ends its grid early.
        const TextLine* next = rows.count() < rows.width ? lines_.peek(0) : nullptr;
        const QString reason =
            next && next->look == Look::Words
                ? Tr::tr("it ends early, as line %1 is not a row of cells").arg(next->number)
                : Tr::tr("a Sudoku is square, such as 9 rows of 9");
        throw InputError(Tr::tr("the grid has %1 of %2 cells; %3")
                             .arg(Tr::tr("%Ln rows", nullptr, rows.count()))
                             .arg(rows.width)
                             .arg(reason),
                         rows.lines.front().number);
    }

    TextSource& source_;
    LineQueue lines_;
    Collector collector_;
    int lineSize_ = 0; ///< of the puzzles that stood on one line, once there has been one
    bool anyGrid_ = false;
    TailReader tails_;
};

} // namespace

void readPlainText(TextSource& source, const EntrySink& sink) {
    TextReader(source, sink).read();
}

} // namespace puzzlebench::sudoku
