#pragma once

#include "solvers/core/model/problem.h"

namespace puzzlebench::tiles {

Problem problem();

} // namespace puzzlebench::tiles
