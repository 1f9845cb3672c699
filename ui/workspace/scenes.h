#pragma once

#include "solvers/core/model/puzzle.h"
#include "ui/workspace/scene.h"

namespace puzzlebench {

Scene runningScene(const Method& method, const Frame& frame);

/// The first solution, or the board as the method left it. What cannot be worked out in so many seconds is
/// left out.
Scene answerScene(const Puzzle& puzzle, const Outcome& outcome, double patience,
                  const std::stop_token& stop = {});

/// An answer to show by itself, as in a race, on a slide or in an answer key.
struct ShownAnswer {
    /// "Stackings: 768"
    QString text;
    Scene scene;
};

ShownAnswer showAnswer(const Puzzle& puzzle, const Outcome& outcome, const std::stop_token& stop);

} // namespace puzzlebench
