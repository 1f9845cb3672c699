#pragma once

#include "solvers/core/model/puzzle.h"

namespace puzzlebench {

/// The method that a request comes to. Throws a UsageError or an InputError where it cannot be served.
const Method& chooseMethod(const Puzzle& puzzle, const Request& request);

/// Runs a method on the calling thread. Throws Stopped where the run is cut off.
Outcome solve(const Puzzle& puzzle, const Request& request = {}, const Observer& observer = {});

/// The same by a method that need not be one of the puzzle's own.
Outcome solveBy(const Method& method, const Puzzle& puzzle, const Request& request, const Observer& observer);

/// Answers again by the fastest other method, and returns that method's name. Throws a Disagreement where
/// the answers differ, and a UsageError where no other method takes this puzzle.
QString verify(const Puzzle& puzzle, Request request, const Outcome& outcome, const Observer& observer = {});

/// Solutions `first` to `first + most - 1`, counting from 1, or fewer where they run out.
std::vector<Board> listSolutions(const Puzzle& puzzle, const BigInt& first, int most,
                                 const Budget& budget = {}, const std::stop_token& stop = {});

} // namespace puzzlebench
