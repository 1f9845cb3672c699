#pragma once

#include "solvers/puzzles/sudoku/model/puzzle.h"

namespace puzzlebench::sudoku {

QByteArray writeLine(const Sudoku& sudoku);
QByteArray writeGrid(const Sudoku& sudoku);
QByteArray writeTable(const Sudoku& sudoku);
QByteArray writeSadMan(const Sudoku& sudoku);
QByteArray writeSimpleSudoku(const Sudoku& sudoku);
QByteArray writeMarks(const Sudoku& sudoku);

/// A pencil-mark grid spells givens and candidates in its own way, so it holds the puzzle where it has the
/// same rules and the same solutions.
QStringList fieldsLostInMarks(const Sudoku& sudoku, const Sudoku& readBack);

} // namespace puzzlebench::sudoku
