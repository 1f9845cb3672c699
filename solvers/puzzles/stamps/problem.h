#pragma once

#include "solvers/core/model/problem.h"

namespace puzzlebench::stamps {

Problem problem();

} // namespace puzzlebench::stamps
