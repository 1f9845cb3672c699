#pragma once

#include "solvers/core/format.h"

namespace puzzlebench::stamps {

/// One sheet as rows of #, . and X.
Format rowsFormat();

} // namespace puzzlebench::stamps
