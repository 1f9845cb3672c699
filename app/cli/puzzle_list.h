#pragma once

#include "solvers/core/kind.h"

namespace puzzlebench::cli {

/// What `puzzles` prints: each ID at the start of a line, and its fields, methods and formats indented.
QByteArray listPuzzles(const Catalogue& catalogue);

} // namespace puzzlebench::cli
