#pragma once

#include "solvers/core/run/step.h"
#include "solvers/puzzles/sudoku/logic/deduction.h"

namespace puzzlebench::sudoku::logic {

/// The reason of a watched step of `logic`. The step's board already holds the digits that it places.
struct DeductionReason : StepReason {
    DeductionReason(Candidates before, Deduction step)
        : candidates(std::move(before)), deduction(std::move(step)) {}

    QString caption(const Puzzle& puzzle) const override;
    std::size_t bytes() const override;

    /// Before the deduction: for each blank its candidates, and none for a filled cell.
    Candidates candidates;
    Deduction deduction;
};

/// Null for any other step. It lasts as long as the step does.
inline const DeductionReason* reasonOf(const Step& step) {
    return dynamic_cast<const DeductionReason*>(step.reason.get());
}

} // namespace puzzlebench::sudoku::logic
