#pragma once

#include "solvers/core/model/draft.h"
#include "solvers/puzzles/sudoku/model/graphic.h"

namespace puzzlebench::sudoku {

// The field `drawings`: what a setter has drawn on the grid without giving it a meaning.

Graphics readDrawings(const Fields& fields, const Shape& shape);
QJsonArray writeDrawings(const Shape& shape, const Graphics& drawings);

/// As CSS writes one: "#rgb", "#rrggbb", either with an opacity, "rgb(…)", or a basic name. Empty for other
/// text.
std::optional<Colour> readColour(const QString& text);
QString writeColour(Colour colour);

/// The drawing with every length and place within what a file may hold.
Graphic withinLimits(Graphic drawing);

} // namespace puzzlebench::sudoku
