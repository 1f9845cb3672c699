#pragma once

#include "solvers/puzzles/sudoku/search/tuned/marks.h"

#include <functional>
#include <limits>
#include <optional>
#include <span>
#include <vector>

namespace puzzlebench::sudoku::tuned {

enum class InstructionSet { Portable, Avx2 };

/// Of those that this processor runs.
InstructionSet fastestInstructionSet();

/// One puzzle's search. Its course does not depend on the limit, the other puzzles of the batch, or the
/// instruction set.
struct Search {
    /// The puzzle going in; its first solution coming out, if it has one.
    Marks marks;
    std::int64_t solutions = 0;
    std::int64_t guesses = 0;
    std::int64_t backtracks = 0;
    /// Lanes taken, over all turns.
    std::int64_t work = 0;
    /// Of the tree, from 0 to 1.
    double share = 0;
    bool gaveUp = false;
};

struct Settings {
    /// Each search ends at this many solutions.
    std::int64_t limit = 2;
    /// A search takes all the lanes that it can use. That ends a lone one in fewer turns, but wastes work in
    /// a batch.
    bool greedy = false;
    /// A search gives up where this much work has found no solution.
    std::int64_t patience = std::numeric_limits<std::int64_t>::max();
    /// After each turn, which takes some 30 µs. It may throw to end the run.
    std::function<void()> afterTurn;
    std::function<void(const Marks&)> onSolution;
    InstructionSet instructions = fastestInstructionSet();
};

/// Any marks are safe: a clash or an empty cell gives no solution.
void solve(std::span<Search> searches, const Settings& settings);

/// Up to `most` solutions of one puzzle, position by position. For a few guesses that is many times as fast
/// as a turn of the lanes. Empty where the guesses do not suffice.
std::optional<std::vector<Marks>> solveAlone(const Marks& marks, int most, int mostGuesses,
                                             InstructionSet instructions = fastestInstructionSet());

} // namespace puzzlebench::sudoku::tuned
