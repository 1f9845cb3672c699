#pragma once

#include "solvers/files/text_source.h"

#include <QStringList>

namespace puzzlebench::sudoku {

/// What one line of Sudoku text looks like, before its neighbours are considered.
struct TextLine {
    enum class Look {
        Gap,       ///< blank, or a comment
        Border,    ///< lines drawn between bands
        Words,     ///< a title or a label
        Row,       ///< one row of a grid, perhaps damaged
        WholeGrid, ///< a puzzle on one line, perhaps damaged
    };

    Look look = Look::Gap;
    qint64 number = 0;
    /// One symbol for each cell, or whatever stands in its place. Numbers above 9 are letters here.
    QString cells;
    /// A spreadsheet's row with nothing in it: a row of blanks, or mere spacing.
    bool separatorsOnly = false;
    bool endsInSeparator = false;
};

TextLine classify(const Line& line);

bool marksBlank(QChar cell);

} // namespace puzzlebench::sudoku
