#pragma once

#include "solvers/core/model/generator.h"
#include "solvers/puzzles/sudoku/model/puzzle.h"

namespace puzzlebench::testing {

using SudokuPtr = std::shared_ptr<const sudoku::Sudoku>;

/// With no givens unless the fields have a grid.
SudokuPtr makeSudoku(QJsonObject fields);
SudokuPtr withGivens(const sudoku::Sudoku& blank, const std::vector<int>& givens);
SudokuPtr withClues(const sudoku::Sudoku& puzzle, const sudoku::Clues& clues);
SudokuPtr blankSudoku(const sudoku::Shape& shape, const sudoku::Clues& clues = {});
/// From the members of a JSON object, with single quotes for double ones.
SudokuPtr sudokuOf(QString members);
/// From 81 characters.
SudokuPtr sudokuFromLine(const QString& line);

/// A small pencil-mark grid that needs nested forcing chains.
SudokuPtr nestedChainSudoku();

/// The regions or the cages, drawn at random around the solution.
QJsonArray drawnField(const sudoku::ConstraintKind& kind, const sudoku::Layout& layout,
                      const sudoku::Solution& solution, Dice& dice);

/// Some of a solution's digits, and in one case of three a digit that may be wrong.
std::vector<int> thinnedOut(std::vector<int> solution, int percentKept, Dice& dice);

/// The rule that a full grid breaks, as ruleBrokenBy says it; empty where there is none.
QString brokenRule(const sudoku::Sudoku& sudoku, const QString& grid);

} // namespace puzzlebench::testing
