#pragma once

#include "solvers/core/format.h"

namespace puzzlebench::bottles {

std::vector<Format> formats();

} // namespace puzzlebench::bottles
