#pragma once

#include "solvers/core/model/format.h"
#include "solvers/files/text_source.h"

// A game saved by one of Simon Tatham's puzzles: a line of KEY:LENGTH:VALUE for each fact and each move.
namespace puzzlebench::sudoku {

bool opensSoloSave(const Line& line);

/// Takes the lines of one game. Its puzzle is a game ID, which `readId` reads.
Entry readSoloSave(TextSource& source, Entry (*readId)(const Line&));

} // namespace puzzlebench::sudoku
