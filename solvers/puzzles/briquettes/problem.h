#pragma once

#include "solvers/core/model/format.h"
#include "solvers/core/model/problem.h"

namespace puzzlebench::briquettes {

/// The layers, and the sides of the base.
Format judgeFormat();

Problem problem();

} // namespace puzzlebench::briquettes
