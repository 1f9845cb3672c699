#pragma once

// How the fields spell a player's colours and lines. Colours are the letters from A.

#include "solvers/puzzles/sudoku/model/play.h"

namespace puzzlebench::sudoku {

/// "r1c2", or "r1c2-7" for the seventh digit there. Empty where it is no place of this grid.
std::optional<Anchor> readAnchor(const QString& word, const Shape& shape);
QString anchorText(const Shape& shape, const Anchor& anchor);

Candidates readColours(const Fields& fields, const Shape& shape);
QJsonArray coloursToRows(const Shape& shape, const Candidates& colours);

std::map<Anchor, int> readMarkColours(const Fields& fields, const Shape& shape);
QString markColoursText(const Shape& shape, const std::map<Anchor, int>& colours);

std::vector<HandLine> readLines(const Fields& fields, const Shape& shape);
QString linesText(const Shape& shape, const std::vector<HandLine>& lines);

} // namespace puzzlebench::sudoku
