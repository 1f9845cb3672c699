#pragma once

#include "solvers/core/model/format.h"

namespace puzzlebench::sudoku {

std::vector<Format> formats();

} // namespace puzzlebench::sudoku
