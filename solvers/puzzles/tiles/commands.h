#pragma once

#include "solvers/core/model/command.h"

namespace puzzlebench::tiles {

/// `best` and `score`.
std::vector<Command> commands();

} // namespace puzzlebench::tiles
