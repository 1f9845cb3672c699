#pragma once

#include "solvers/puzzles/sudoku/formats/text/entries.h"
#include "solvers/puzzles/sudoku/formats/text/text_line.h"

namespace puzzlebench::sudoku {

/// Plays Simple Sudoku's moves on a 9 × 9. Cells count from 00: `I388` enters 8 in cell 38, and `E78007`
/// strikes 7 from cell 78.
class Replay {
public:
    explicit Replay(Entry grid) : grid_(std::move(grid)) {}

    void play(const TextLine& move);
    Entry finish() const;

private:
    Entry grid_;
    GameText game_; ///< empty before the first move
};

} // namespace puzzlebench::sudoku
