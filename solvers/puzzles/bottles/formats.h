#pragma once

#include "solvers/core/model/format.h"

namespace puzzlebench::bottles {

std::vector<Format> formats();

} // namespace puzzlebench::bottles
