#pragma once

#include "app/cli/console.h"
#include "app/cli/options.h"

namespace puzzlebench::cli {

/// Prints each new puzzle as soon as it is made.
void generate(const Options& options, Console& console);

} // namespace puzzlebench::cli
