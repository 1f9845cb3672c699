#pragma once

#include "solvers/puzzles/tiles/model/puzzle.h"

// What a designer asks of a set. Solutions are boards that look different, even after turning the whole
// board.
namespace puzzlebench::tiles {

Estimate countSolutions(const Tiles& tiles, RunControl& control);

/// The decimal logarithm of the tiles that one lays, on average, before the first solution is whole: working
/// from a corner, laying only what fits, and going back at a dead end. It is the same on every run.
double difficultyOf(const Tiles& tiles, const Estimate& solutions, RunControl& control);
/// "Easy" and so on.
QString difficultyInWords(double difficulty);

/// The puzzle's own board where that is solved, and else the first that a search of a few seconds meets.
std::optional<Arrangement> someSolution(const Tiles& tiles, RunControl& control);

} // namespace puzzlebench::tiles
