#pragma once

#include "solvers/judge/sandbox.h"

namespace puzzlebench::judge {

/// Finds a command's program, and all that the sandbox must show for it to run: the program with its
/// libraries, and the arguments that are programs too. No other file is shown, so no answer is. Throws an
/// InputError where there is no such program.
Launch launchOf(QStringList command);

} // namespace puzzlebench::judge
