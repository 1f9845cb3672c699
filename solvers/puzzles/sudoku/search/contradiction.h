#pragma once

#include "solvers/core/run/run_control.h"
#include "solvers/puzzles/sudoku/model/layout.h"

#include <QString>

namespace puzzlebench::sudoku {

/// Rules that no grid can keep together, whatever the givens.
struct Contradiction {
    /// Those of the constraints that take part.
    Cells cells;
    /// In lower case and without a full stop, like an error's cause.
    QString cause;
};

/// Empty where the rules can be kept, and where a bounded search cannot tell.
std::optional<Contradiction> findContradiction(const Layout& layout, RunControl& control);

} // namespace puzzlebench::sudoku
