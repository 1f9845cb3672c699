#pragma once

#include "solvers/puzzles/sudoku/model/clue.h"
#include "solvers/puzzles/sudoku/model/graphic.h"

namespace puzzlebench::sudoku {

// What the pictures of the clues are made of. The sizes and colours are those that SudokuPad's players know.

inline constexpr Colour lightGrey = 0xFFCFCFCF;
inline constexpr Colour midGrey = 0xFFA0A0A0;

Graphic lineThrough(const Shape& shape, const Cells& path, Colour colour, double width);
Graphic disc(QPointF centre, double diameter, Colour fill, Colour stroke = noColour,
             const QString& label = {});
Graphic lettering(QPointF centre, const QString& text, double height);
/// An open arrowhead around a point. `towards` is one cell long.
Graphic chevron(QPointF centre, QPointF towards, double size);
/// A line with a shape on each of its ends.
Graphics lineWithEnds(const Shape& shape, const Cells& path, Colour colour, double width, const Graphic& end);

/// The step from one cell of a row, a column or a diagonal to the next.
QPointF directionOf(const Shape& shape, const Clue& outside);
/// The middle of the place outside the grid where the clue stands.
QPointF placeOf(const Shape& shape, const Clue& outside);
/// Its value there, in a frame of this type unless that is Text.
Graphics outsideNumber(const Shape& shape, const Clue& outside, Graphic::Type frame, double angle = 0);

} // namespace puzzlebench::sudoku
