#pragma once

#include "solvers/core/model/format.h"
#include "solvers/core/model/problem.h"

namespace puzzlebench::groups {

/// The number of groups, then their sizes.
Format judgeFormat();

Problem problem();

} // namespace puzzlebench::groups
