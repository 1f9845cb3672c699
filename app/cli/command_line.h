#pragma once

#include "app/cli/console.h"

#include <string>
#include <vector>

namespace puzzlebench::cli {

/// The whole of puzzlebench-cli. Returns its exit status.
int run(std::vector<std::string> arguments, Console& console);

} // namespace puzzlebench::cli
