#pragma once

#include "solvers/core/model/format.h"

namespace puzzlebench::stamps {

/// One sheet as rows of #, . and X.
Format rowsFormat();

} // namespace puzzlebench::stamps
