#pragma once

#include "solvers/core/format.h"

namespace puzzlebench::tiles {

/// The number of cases, then twelve tiles for each, over any number of lines.
Format judgeFormat();

} // namespace puzzlebench::tiles
