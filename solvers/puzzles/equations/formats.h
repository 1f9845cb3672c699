#pragma once

#include "solvers/core/model/format.h"

namespace puzzlebench::equations {

/// One puzzle a line, with ; between its equations and # before a comment.
Format lineFormat();

} // namespace puzzlebench::equations
