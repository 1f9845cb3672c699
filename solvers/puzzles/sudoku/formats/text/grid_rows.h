#pragma once

#include "solvers/puzzles/sudoku/formats/text/text_line.h"

namespace puzzlebench::sudoku {

/// Rows that follow each other, with only borders and gaps between them.
struct GridRows {
    std::vector<TextLine> lines;
    qsizetype width = 0;     ///< that most of the first few have
    qsizetype beforeGap = 0; ///< how many stand before the last gap among them

    /// By a row's line: the border above it, or an empty text for a gap.
    QHash<qint64, QString> above;

    qsizetype count() const { return std::ssize(lines); }
    /// A heading over the columns may be one cell short.
    bool allFit() const;
    /// Sixteen cells are a row of a 16 × 16, or a whole 4 × 4.
    bool areSmallPuzzles() const;

    /// A separator at the end of each row makes an empty column too many.
    void dropTrailingColumn();
    /// Numbers or letters that count the columns or the rows, where the grid is square without them.
    void dropLabels();
    /// Where a jigsaw's regions stand beside the rows of its givens, cuts them off and returns them.
    QString takeLayoutBeside();
};

} // namespace puzzlebench::sudoku
