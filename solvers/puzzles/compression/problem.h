#pragma once

#include "solvers/core/model/problem.h"

namespace puzzlebench::compression {

Problem problem();

} // namespace puzzlebench::compression
