#pragma once

#include "solvers/puzzles/sudoku/model/shape.h"

#include <QStringList>

// Cells as a file has them: one symbol each, with letters for the numbers above 9.
namespace puzzlebench::sudoku {

/// Stands for an item that is no cell.
inline constexpr QChar unreadableCell = QChar::ReplacementCharacter;

bool marksBlank(QChar cell);
/// A digit or a blank.
bool isPlainCell(QChar cell);

/// Mostly digits and blanks; letters count too where the grid is large and they do not read as words.
bool looksLikeCells(QStringView cells);

/// One cell of a list, where it may be empty, a word for nothing, or have two digits.
std::optional<QChar> cellOf(QStringView item);

/// The cells of a row or a grid, without frames and separators.
QString readCells(QString text);

/// The usual shape of a grid with this many cells.
std::optional<Shape> shapeForCells(qsizetype cells);

bool hasBlanks(QStringView cells);

/// Whether the cells of a grid label a jigsaw's regions, perhaps with a slip: each symbol about as often as a
/// row is long, and mostly beside itself.
bool isLayout(QStringView cells);

/// Whether the later grid has every digit of the earlier one.
bool keepsDigits(QStringView earlier, QStringView later);

} // namespace puzzlebench::sudoku
