#pragma once

#include "solvers/core/model/method.h"

#include <any>

namespace puzzlebench {

/// What there is to draw of a puzzle.
struct Scene {
    enum class Mode {
        Rest,    ///< the puzzle, with the player's own work
        Running, ///< a moment of a run
        Answer,  ///< a solution, or the board as a finished method left it
    };

    Board board;
    Mode mode = Mode::Rest;
    /// The step that led here, and what the method that took it draws; both only while Running.
    Step step;
    Figure figure;
    /// Draw the solution alone, without trays, legends or labels.
    bool thumbnail = false;
    /// Draw nothing that points towards the answer.
    bool hidesHints = false;
    /// Where not empty, the board is shaded: for each cell of Puzzle::traits, a share of the solutions.
    std::vector<double> shares;
    /// For one of several solutions, where the puzzle asks for the only one: Puzzle::differingSlots, or an
    /// empty list while those are not known.
    std::optional<std::vector<bool>> differences;
    /// At rest, what the editor tells its painter beyond the board; see Editor::notes.
    std::any notes;
    /// Where not empty, the board before the step, which is `progress` of the way done.
    Board before;
    double progress = 1;
};

} // namespace puzzlebench
