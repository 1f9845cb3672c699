#pragma once

#include "solvers/core/model/problem.h"

namespace puzzlebench::bottles {

Problem problem();

} // namespace puzzlebench::bottles
