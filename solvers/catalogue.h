#pragma once

#include "solvers/core/model/kind.h"

namespace puzzlebench {

/// Every kind of puzzle, in the order of the tabs.
const Catalogue& catalogue();

} // namespace puzzlebench
