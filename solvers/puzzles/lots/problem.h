#pragma once

#include "solvers/core/model/format.h"
#include "solvers/core/model/problem.h"

namespace puzzlebench::lots {

/// The number of countries and of seats, then the quotas.
Format judgeFormat();

Problem problem();

} // namespace puzzlebench::lots
