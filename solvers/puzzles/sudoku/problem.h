#pragma once

#include "solvers/core/model/problem.h"

namespace puzzlebench::sudoku {

Problem problem();

} // namespace puzzlebench::sudoku
