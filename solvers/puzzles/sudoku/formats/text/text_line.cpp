#include "solvers/puzzles/sudoku/formats/text/text_line.h"

#include "solvers/files/wrappers.h"
#include "solvers/puzzles/sudoku/formats/text/library_line.h"
#include "solvers/puzzles/sudoku/formats/text/mark_grid.h"
#include "solvers/puzzles/sudoku/formats/variants/forms.h"

#include <algorithm>

namespace puzzlebench::sudoku {
namespace {

constexpr qsizetype longestRow = Shape::largestSize + 2; // with room for a slip of the hand

/// Without a program's declaration or a row's name before the cells, or a note after them.
void readBareCells(TextLine& line) {
    static const QRegularExpression before(
        R"(^[^=]*=\s*[\w.]*(?=[\[{(])|^\s*[A-Za-z.]+(?=\(\[)|^\s*[rR]\d\d?(?=[\s:|]):?|^\s*- (?=\[))");
    static const QRegularExpression after(R"( (?:#|//|<-|[A-Za-z]{2,}[=:]))");
    static const QRegularExpression word(R"([\s,;]\(?[A-Za-z][A-Za-z-]{3})");
    const QString text = QString(line.text).remove(before);
    for (const QRegularExpression* start : {&after, &word}) {
        const qsizetype note = text.indexOf(*start);
        if (note <= 0)
            continue;
        line.cells = readCells(text.first(note));
        line.words = text.sliced(note);
        line.rules = rulesIn(line.words, line.number);
        if (looksLikeCells(line.cells) && (line.rules.any() || (start == &after && line.cells.size() >= 9)))
            return;
    }
    line.rules = {};
    line.words.clear();
    line.cells = readCells(text);
}

bool isRemark(const QString& text) {
    static const QRegularExpression labelled(R"(^(?:\d+\. )?[A-Z][a-z]+[A-Za-z /]*: +\S)");
    static const QRegularExpression sentence(R"(^\w+ .*[a-z]{3} .*[a-z]{3}\.$)");
    static const QRegularExpression date(R"(^(?:\d\d?[-./]\d\d?[-./]20\d\d|20\d\d[-./]\d\d?[-./]\d\d?)$)");
    constexpr int mostFigures = 24; // more would be a damaged puzzle
    return std::ranges::count_if(text, isPlainCell) <= mostFigures && text.size() < 200 &&
           (text.contains(labelled) || text.contains(sentence) || text.contains(date));
}

/// Brackets inside brackets, an object, a list of strings, or a list that goes on below. A flat list of cells
/// is a row or a whole grid like any other.
bool opensLiteral(const QString& text) {
    static const QRegularExpression bracket(R"([\[{(])");
    static const QRegularExpression opening(
        R"([\[{(]\s*(?:[A-Za-z][\w!. ]*)?(?:[\[{]|\((?![A-Za-z]+\)))|(?<![:;-])[\[{(]\s*(?:$|#|//)|)"
        R"(:[\[{]\s*$|\(\s*\w+\s*[:=]\s*["'\[{]|\{\s*["']?[\w -]+["']?\s*[:=]|[\[{(]\s*["'][^"']{4})");
    static const QRegularExpression unclosed(R"([\[{(]\s*["']?[\d._-](?:[^\]})A-Za-z]|None|null)*$)");
    const qsizetype first = text.indexOf(bracket);
    constexpr int mostFigures = 12; // more would be cells, with a note in brackets
    return first >= 0 && std::ranges::count_if(QStringView(text).first(first), isPlainCell) <= mostFigures &&
           (text.contains(opening) || text.contains(unclosed));
}

/// Whether the run can be nothing but the cells of a grid. An ID in a link is often as long as a small one.
bool isSurelyGrid(const QString& run) {
    const auto shape = shapeForCells(run.size());
    if (!shape || shape->size() > 9)
        return shape && looksLikeCells(run) && std::ranges::any_of(run, marksBlank);
    return isLayout(run) || std::ranges::all_of(run, [&](QChar cell) {
               return isPlainCell(cell) && cell.digitValue() <= shape->size();
           });
}

/// Takes the run that is most like givens, so that an ID or a rating beside it does no harm. Other blocks of
/// cells are kept, and the rest is searched for rules.
bool takeWholeGrid(TextLine& line, QStringList runs, QString rest) {
    const auto merit = [](const QString& run) {
        const bool square = shapeForCells(run.size()).has_value();
        return std::tuple(looksLikeCells(run), square, !isLayout(run), square && hasBlanks(run), run.size());
    };
    const auto best = runs.size() == 1 ? runs.begin() : std::ranges::max_element(runs, {}, merit);
    if (best == runs.end() || (!looksLikeCells(*best) && !isLayout(*best)))
        return false;
    line.look = Look::WholeGrid;
    line.cells = *best;
    runs.erase(best);
    rest.replace(rest.indexOf(line.cells), line.cells.size(), " ");
    for (const QString& run : std::as_const(runs))
        if (run.size() == line.cells.size() ||
            (4 * run.size() > 3 * line.cells.size() && looksLikeCells(run))) {
            line.beside.append(run);
            rest.replace(run, " ");
        }
    if (const QString spaced = rest.size() >= line.cells.size() ? readCells(rest) : ""; isLayout(spaced)) {
        line.beside.append(spaced);
    } else {
        line.words = rest;
        line.rules = rulesIn(rest, line.number);
    }
    return true;
}

bool findWholeGrid(TextLine& line, const QString& text) {
    static const QRegularExpression run(R"([^\s,;:"'`#|=()\[\]{}<>]{16,})");
    QStringList runs;
    for (const auto& match : run.globalMatch(text))
        runs.append(match.captured());
    // Sixteen cells may be a row, unless a jigsaw's regions stand beside them.
    if (runs.size() < 2 || std::ranges::none_of(runs, isLayout))
        runs.removeIf([](const QString& cells) { return cells.size() <= longestRow; });
    return takeWholeGrid(line, runs, text);
}

void readLink(TextLine& line, const Link& link) {
    static const QRegularExpression suffix(R"(\.[a-z]{3,4}$)");
    static const QRegularExpression separator(R"([,:|\s])");
    static const QRegularExpression off("^(?:0|false|no|off)$");
    QStringList runs;
    NamedRules named;
    for (qsizetype at = 0; at < link.parts.size(); ++at) {
        const QString part = QString(link.parts[at]).remove(suffix);
        const QString spaced = readCells(QString(part).replace('+', ' '));
        QStringList words;
        for (const QString& run : isSurelyGrid(spaced) ? QStringList{spaced} : part.split(separator))
            (isSurelyGrid(run) ? runs : words).append(run);
        // A name is no rule where it is switched off, or where it is the x of x=CELLS.
        const QString next = link.parts.value(at + 1);
        if (!next.contains(off) && (part.size() > 1 || !isSurelyGrid(next)))
            named += rulesIn(words.join(' '), line.number);
    }
    if (takeWholeGrid(line, runs, runs.join(' ') + ' ' + link.around)) {
        line.rules += named;
    } else if (!findWholeGrid(line, link.around)) {
        line.look = link.around.trimmed().isEmpty() ? Look::Words : Look::Remark;
        line.rules = rulesIn(link.around, line.number);
    }
}

/// In a table's header, "diagonal" names a column and says nothing of the puzzles.
NamedRules rulesInTitle(const QString& text, qint64 line) {
    static const QRegularExpression header(
        R"((?:puzzle|grid|quiz)\w*"?[,;\t]"?\w|\w"?[,;\t]"?(?:puzzle|grid|quiz))",
        QRegularExpression::CaseInsensitiveOption);
    const NamedRules named = rulesIn(text, line);
    return !named.rules.isEmpty() && text.contains(header) ? named.inDoubt() : named;
}

void readRowOrWords(TextLine& line, const QString& text) {
    static const QRegularExpression separators(R"(^[\s,;"|]*$)");
    static const QRegularExpression highLetter("[A-Pa-p]");
    readBareCells(line);
    line.marks = marksOfRow(text);
    if (!looksLikeCells(line.cells)) {
        line.look = line.cells.isEmpty() ? Look::Gap : Look::Words;
        line.rules = rulesInTitle(text, line.number);
        return;
    }
    line.look = line.cells.size() > longestRow ? Look::WholeGrid : Look::Row;
    line.separatorsOnly = text.contains(separators);
    line.endsInSeparator = text.endsWith(',') || text.endsWith(';');
    line.numbered = line.cells.count(highLetter) > text.count(highLetter);
}

} // namespace

TextLine classify(const Line& line) {
    static const QRegularExpression border(
        R"(^(?=.*[-=\x{2500}\x{2501}\x{2550}])[-=+*|.:'\s\x{2500}-\x{257F}]+$)");
    static const QRegularExpression move(R"(^(?:[Ii]\d{3}|[Ee]\d{4,5})$)");

    const QString text = line.text.trimmed();
    TextLine seen{.number = line.number, .text = line.text};
    if (text.startsWith('#') || text.startsWith("//") || !line.prose.isEmpty()) {
        seen.look = Look::Comment;
        seen.words = text + line.prose;
        seen.rules = rulesIn(seen.words, line.number);
    } else if (text.size() != 81 && text.contains(border)) {
        seen.look = Look::Border;
    } else if (!text.startsWith('{') && variantFormOf(text)) {
        seen.look = Look::Variant;
    } else if (isLibraryLine(text)) {
        seen.look = Look::Library;
    } else if (opensLiteral(text)) {
        seen.look = Look::Literal;
    } else if (seen.marks = marksOfLongLine(text); !seen.marks.isEmpty()) {
        seen.look = Look::Marks;
        seen.rules = rulesIn(text.sliced(729), line.number);
    } else if (const std::optional<Link> link = findLink(text)) {
        readLink(seen, *link);
    } else if (findWholeGrid(seen, text)) {
        return seen;
    } else if (text.contains(move)) {
        seen.look = Look::Move;
        seen.cells = text.toUpper();
    } else if (isRemark(text)) {
        seen.look = Look::Remark;
        seen.rules = rulesIn(text, line.number);
    } else {
        readRowOrWords(seen, text);
    }
    return seen;
}

bool opensWith(TextSource& source, const QRegularExpression& sign) {
    bool found = false;
    source.headHas([&](const Line& line) {
        found = line.text.contains(sign);
        const TextLine seen = found ? TextLine() : classify(line);
        return found || seen.standsAlone() || seen.look == Look::Row;
    });
    return found;
}

} // namespace puzzlebench::sudoku
