#pragma once

#include "solvers/puzzles/sudoku/formats/text/entries.h"

// Pencil-mark grids of 9 × 9: nine rows of nine words, as forums print them, or 729 characters on a line.
// SudoCue's .sdx is such a grid with a u before each of the player's entries. Each cell has a word: its
// digits, or a full stop for none.
namespace puzzlebench::sudoku {

/// Each cell has nine places, where a digit stands in its own or not at all. Empty for any other line.
QStringList marksOfLongLine(const QString& text);

/// Empty unless the line holds about nine words of digits, frames, and the signs that posts flag cells with.
QStringList marksOfRow(QString text);

/// Other puzzles and larger grids are rows of numbers too, but their digits do not all rise.
bool areMarkRows(const std::vector<QStringList>& rows);

/// In a game that is under way the marks are the player's; otherwise they are part of the puzzle.
Entry markEntry(const QStringList& words, qint64 line);

/// The game that was saved as its givens, its position and its marks. Empty where they do not belong
/// together.
std::optional<GameText> gameOf(const QString& givens, const QString& position, const QStringList& words);

} // namespace puzzlebench::sudoku
