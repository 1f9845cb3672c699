#pragma once

#include "solvers/core/model/format.h"

namespace puzzlebench::balls {

std::vector<Format> formats();

} // namespace puzzlebench::balls
