#pragma once

#include "solvers/puzzles/sudoku/logic/method.h"

namespace puzzlebench::sudoku::logic {

/// The moves of one watched run, under numbers that fit in a step. The puzzle cannot keep them, since
/// playback goes on after the player's own edit has replaced it. They outlast the store, until several later
/// runs have been watched.
class MoveStore {
public:
    Value keep(Move move);
    /// Null where the move is gone.
    static std::shared_ptr<const Move> find(Value number);

private:
    Value run_ = 0;
    Value kept_ = 0;
};

} // namespace puzzlebench::sudoku::logic
