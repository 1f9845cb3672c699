#pragma once

#include "solvers/core/model/format.h"

namespace puzzlebench::stamps {

/// One sheet as rows of #, . and X.
Format rowsFormat();
/// The same under a line with the rows, the columns and the size of the piece.
Format judgeFormat();

} // namespace puzzlebench::stamps
