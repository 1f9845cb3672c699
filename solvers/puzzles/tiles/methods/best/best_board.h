#pragma once

// The best board: every tile laid, the pins and the rim kept, and as many inner edges matched as can be.

#include "solvers/puzzles/tiles/model/puzzle.h"

namespace puzzlebench::tiles {

/// Where the searches begin: the puzzle's own board, or else its tiles in order, changed as far as the pins
/// and the rim demand. Throws an InputError where no board keeps those.
Board firstFullBoard(const Tiles& tiles);

/// Takes each record and its matched edges: one at a time, but on any thread.
using RecordSink = std::function<void(const Board&, int)>;

/// Searches on every thread until all edges match, or the run is stopped or out of time. Either way it
/// returns the record. It plans its work for the run's time limit.
Board findBestBoard(const Tiles& tiles, RunControl& control, const RecordSink& improved = {});

/// The textbook method. It reports by Monitor::score.
void climb(const Tiles& tiles, Monitor& monitor);
extern const char* const climbInWords;

/// What Scene::figure may be.
enum class Draws { WholeBoard };

} // namespace puzzlebench::tiles
