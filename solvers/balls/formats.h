#pragma once

#include "solvers/core/format.h"

namespace puzzlebench::balls {

std::vector<Format> formats();

} // namespace puzzlebench::balls
