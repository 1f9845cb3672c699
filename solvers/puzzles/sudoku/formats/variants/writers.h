#pragma once

#include "solvers/puzzles/sudoku/model/puzzle.h"

namespace puzzlebench::sudoku {

// Each writes one line. It throws an InputError that names a rule which its form has no way to say.

QByteArray writeFpuzzlesLink(const Sudoku& sudoku);
QByteArray writeSudokuPadLink(const Sudoku& sudoku);
QByteArray writeLinkWithoutSolution(const Sudoku& sudoku);
QByteArray writeIss(const Sudoku& sudoku);

/// These forms spell some clues as others, such as a greater-than sign as a thermometer of two cells. So they
/// hold a puzzle where it reads back with the same conditions.
QStringList fieldsLostInConditions(const Sudoku& sudoku, const Sudoku& readBack);

} // namespace puzzlebench::sudoku
