#pragma once

#include "solvers/core/format.h"

namespace puzzlebench::compression {

std::vector<Format> formats();

} // namespace puzzlebench::compression
