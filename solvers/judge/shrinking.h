#pragma once

#include "solvers/judge/program.h"

namespace puzzlebench::judge {

struct Failure {
    Test test;
    Result result;
    /// False where the time ran out while smaller inputs were still to be tried.
    bool isSmallest = true;
};

/// How long shrinking may go on. Each try of a program that is too slow takes the whole time limit.
double secondsToShrink(const Failure& failure, const Limits& limits);

/// Makes the input smaller for as long as the program fails on it with the same verdict.
Failure shrinkFailure(const Program& program, Failure failure, double seconds, RunControl& control);

} // namespace puzzlebench::judge
