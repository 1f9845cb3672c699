#pragma once

#include "solvers/files/text_source.h"
#include "solvers/puzzles/sudoku/formats/text/cells.h"
#include "solvers/puzzles/sudoku/formats/text/named_rules.h"

#include <QRegularExpression>

namespace puzzlebench::sudoku {

/// What one line of Sudoku text looks like, before its neighbours are considered.
struct TextLine {
    enum class Look {
        Gap,       ///< blank
        Comment,   ///< after # or //, or outside a Markdown fence
        Border,    ///< lines drawn between bands
        Words,     ///< a title, or anything else that is no puzzle
        Remark,    ///< a sentence, or a label with its value, as programs print beside a puzzle
        Move,      ///< of Simple Sudoku
        Row,       ///< one row of a grid, perhaps damaged
        WholeGrid, ///< a puzzle on one line, perhaps damaged
        Marks,     ///< a pencil-mark grid on one line
        Library,   ///< a line of HoDoKu's library
        Literal,   ///< the start of JSON, or of a list from a program
        Variant,   ///< a link or a string of one of the setters' tools
    };

    Look look = Look::Gap;
    qint64 number = 0;
    /// One symbol for each cell, or whatever stands in its place. Numbers above 9 are letters here.
    QString cells;
    /// As the file has it.
    QString text;
    /// Further blocks of cells on the line of a whole grid.
    QStringList beside;
    /// The word of each cell, where the line could be a part of a pencil-mark grid.
    QStringList marks;
    /// What the line says apart from its cells.
    NamedRules rules;
    QString words;
    /// A spreadsheet's row with nothing in it: a row of blanks, or mere spacing.
    bool separatorsOnly = false;
    bool endsInSeparator = false;
    /// Its letters were written as numbers.
    bool numbered = false;

    bool isSpacing() const { return look == Look::Gap || look == Look::Comment || look == Look::Border; }
    /// It is a puzzle, or the start of one, without the lines around it.
    bool standsAlone() const { return look >= Look::WholeGrid; }
};

using Look = TextLine::Look;

TextLine classify(const Line& line);

/// Whether a line that matches comes before the first puzzle or row. It looks no further, so that a pipe is
/// not kept waiting.
bool opensWith(TextSource& source, const QRegularExpression& sign);

} // namespace puzzlebench::sudoku
