#pragma once

#include "solvers/core/model/format.h"
#include "solvers/core/model/problem.h"

namespace puzzlebench::equations {

/// The number of equations and the highest number, then the operator of each `? + ? = ?`.
Format judgeFormat();

Problem problem();

} // namespace puzzlebench::equations
