#pragma once

#include "solvers/core/model/problem.h"

namespace puzzlebench::balls {

Problem problem();

} // namespace puzzlebench::balls
