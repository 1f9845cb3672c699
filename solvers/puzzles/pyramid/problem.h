#pragma once

#include "solvers/core/model/format.h"
#include "solvers/core/model/problem.h"

namespace puzzlebench::pyramid {

/// The number of levels and of pins, then the row, the column and the number of each pin.
Format judgeFormat();

Problem problem();

} // namespace puzzlebench::pyramid
