// SadMan's .sdk with sections, each of nine rows. A file without them is plain text.

#include "solvers/core/base/text.h"
#include "solvers/puzzles/sudoku/formats/collector.h"
#include "solvers/puzzles/sudoku/formats/readers.h"
#include "solvers/puzzles/sudoku/formats/text/text_line.h"

#include <QRegularExpression>

namespace puzzlebench::sudoku {
namespace {

const QRegularExpression& puzzleHeading() {
    static const QRegularExpression heading(R"(^\s*\[puzzle\]\s*$)",
                                            QRegularExpression::CaseInsensitiveOption);
    return heading;
}

struct Section {
    Line heading;
    std::vector<Line> rows;
};

/// Skips empty lines, and sets comments aside.
const Line* peekContent(TextSource& source, std::vector<Line>& comments) {
    while (source.skipBlankLines() && source.peek()->text.trimmed().startsWith('#'))
        comments.push_back(*source.next());
    return source.peek();
}

Section takeSection(TextSource& source, std::vector<Line>& comments) {
    Section section{*source.next()};
    while (peekContent(source, comments) && !source.peek()->text.trimmed().startsWith('[')) {
        const Line line = *source.next();
        if (section.rows.size() <= 9 && (line.text.contains(',') || classify(line).look != Look::Border))
            section.rows.push_back(line);
    }
    return section;
}

/// Digits and full stops.
QString cellsIn(const Section& section) {
    QString cells;
    for (const Line& row : section.rows) {
        QString symbols = classify(row).cells;
        std::ranges::replace_if(symbols, marksBlank, QChar('.'));
        const auto fits = [](QChar cell) { return cell == '.' || (cell >= '1' && cell <= '9'); };
        if (symbols.size() != 9 || !std::ranges::all_of(symbols, fits))
            throw InputError(Tr::tr("this row is not 9 cells, each a blank or a digit"), row.number);
        cells += symbols;
    }
    return cells;
}

QStringList marksIn(const Section& section) {
    static const QRegularExpression nineWords("^[1-9]{0,9}(?:,[1-9]{0,9}){8}$");
    QStringList marks;
    for (const Line& row : section.rows) {
        const QString words = row.text.simplified().remove(' ').replace(';', ',');
        if (!words.contains(nineWords))
            throw InputError(Tr::tr("this row is not the marks of 9 cells, with commas between them"),
                             row.number);
        marks += words.split(',');
    }
    return marks;
}

/// The state repeats the givens.
QString entriesIn(const Section& section, const QString& givens) {
    QString entries = cellsIn(section);
    for (int cell = 0; cell < givens.size(); ++cell) {
        if (givens[cell] == '.')
            continue;
        if (entries[cell] != '.' && entries[cell] != givens[cell])
            throw InputError(Tr::tr("%1 holds %2 here, and the given %3 in the puzzle")
                                 .arg(cellName(cell / 9, cell % 9))
                                 .arg(entries[cell])
                                 .arg(givens[cell]),
                             section.rows[cell / 9].number);
        entries[cell] = '.';
    }
    return entries;
}

QString coloursIn(const Section& section) {
    QString colours = cellsIn(section);
    for (QChar& colour : colours)
        colour = colour == '.' ? colour : QChar('A' + colour.digitValue() - 1);
    return colours;
}

void addSection(const Section& section, GameText& game) {
    const QString heading = section.heading.text.trimmed();
    if (section.rows.size() != 9)
        throw InputError(Tr::tr("the section %1 does not have 9 rows").arg(quoted(heading)),
                         section.heading.number);
    const QString name = heading.toLower();
    if (name == "[puzzle]")
        game.givens = cellsIn(section);
    else if (name == "[state]")
        game.entries = entriesIn(section, game.givens);
    else if (name == "[pencilmarks]")
        game.marks = marksIn(section);
    else if (name == "[colours]" || name == "[colors]")
        game.colours = coloursIn(section);
    else
        throw InputError(
            Tr::tr("%1 is not one of [Puzzle], [State], [PencilMarks], [Colours]").arg(quoted(heading)),
            section.heading.number);
}

bool atPuzzle(TextSource& source) {
    return source.peek()->text.contains(puzzleHeading());
}

Entry takeGame(TextSource& source, std::vector<Line>& comments) {
    const qint64 line = source.peek()->number;
    try {
        GameText game;
        do
            addSection(takeSection(source, comments), game);
        while (source.peek() && !atPuzzle(source));
        return toEntry(game, line);
    } catch (const InputError& error) {
        return refusal(error);
    }
}

} // namespace

bool looksLikeSadMan(TextSource& source) {
    return opensWith(source, puzzleHeading());
}

void readSadMan(TextSource& source, const EntrySink& sink) {
    Collector collector(source, sink);
    while (source.peek()) {
        if (!atPuzzle(source)) {
            collector.addOtherLine(*source.next()); // a header, or the rest of a damaged game
            continue;
        }
        std::vector<Line> comments; // they may name a rule
        collector.addEntry(takeGame(source, comments));
        for (const Line& comment : comments)
            collector.addOtherLine(comment);
    }
    collector.finish();
}

} // namespace puzzlebench::sudoku
