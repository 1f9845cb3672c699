#pragma once

#include "solvers/puzzles/sudoku/formats/variants/variant.h"

namespace puzzlebench::sudoku {

// Each throws an InputError that names the cause.

Variant readFpuzzles(const QJsonObject& json);
Variant readSudokuMaker(const QJsonObject& json);
/// A string of the Interactive Sudoku Solver, without its comments.
Variant readIss(const QString& text);
/// "3x3::k:" and a number for each cell, as SumoCue and JSudoku write it.
Variant readNumberedKiller(const QString& text);
/// A character for each cell: a cage's sum, or an arrow towards the cell that has it.
Variant readArrowKiller(const QString& text);

} // namespace puzzlebench::sudoku
