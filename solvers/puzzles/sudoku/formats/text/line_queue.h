#pragma once

#include "solvers/puzzles/sudoku/formats/text/grid_rows.h"

namespace puzzlebench::sudoku {

/// The lines ahead of a reader, and the blocks that they make together. No block reaches past a literal,
/// whose further lines are still in the source.
class LineQueue {
public:
    explicit LineQueue(TextSource& source) : source_(source) {}

    bool isEmpty() const { return ahead_.empty(); }
    const TextLine* peek(std::size_t distance);
    TextLine take();

    /// Goes on past a full grid while rows follow without a gap, far enough to tell two grids from one with
    /// too many rows.
    GridRows gatherRows(std::size_t distance);
    /// The rows of the pencil-mark grid at the front, if there is one. They may be too few.
    std::vector<TextLine> gatherMarks();
    /// The square of letters or numbers at the front, if there is one that is no grid of givens.
    std::vector<TextLine> gatherLabels();

    /// Where blanks are dashes, a line of dashes may be a border or an empty row. Makes those at the front
    /// rows if the grid is square with them.
    void findEmptyRows();

private:
    TextSource& source_;
    std::deque<TextLine> ahead_;
    qint64 emptyRowsFoundThrough_ = 0;
};

} // namespace puzzlebench::sudoku
