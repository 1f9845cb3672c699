#pragma once

#include "solvers/core/model/command.h"

namespace puzzlebench::sudoku::logic {

/// `rate` and `explain`.
std::vector<Command> commands();

} // namespace puzzlebench::sudoku::logic
