#pragma once

#include "solvers/core/model/format.h"

namespace puzzlebench::compression {

std::vector<Format> formats();

} // namespace puzzlebench::compression
