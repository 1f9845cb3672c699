#pragma once

#include "solvers/core/model/format.h"
#include "solvers/core/model/problem.h"

namespace puzzlebench::candles {

/// The total.
Format judgeFormat();

Problem problem();

} // namespace puzzlebench::candles
