#pragma once

#include "solvers/core/model/command.h"

namespace puzzlebench::sudoku {

/// `candidates` and `estimate`.
std::vector<Command> setterCommands();

} // namespace puzzlebench::sudoku
