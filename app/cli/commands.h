#pragma once

// Each command has a file of its own, and returns the exit status.

#include "app/cli/console.h"
#include "app/cli/options.h"
#include "solvers/judge/verdict.h"

namespace puzzlebench::cli {

/// `solve` and `count`.
int solveCommand(const Options& options, Console& console);
/// `list` and `sample`.
int listCommand(const Options& options, Console& console);
int traceCommand(const Options& options, Console& console);
int convertCommand(const Options& options, Console& console);
int generateCommand(const Options& options, Console& console);
int testsCommand(const Options& options, Console& console);
int judgeCommand(const Options& options, Console& console);
int puzzlesCommand(const Options& options, Console& console);
int completeCommand(const Options& options, Console& console);
/// Any command that a kind of puzzle brings along.
int kindCommand(const Options& options, Console& console);

// What `tests` and `judge` have in common.
judge::Limits judgeLimits(const Options& options);
std::vector<judge::Test> judgeTests(const Options& options);

} // namespace puzzlebench::cli
