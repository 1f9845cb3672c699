#pragma once

#include "solvers/core/model/draft.h"
#include "solvers/puzzles/sudoku/model/cells.h"

namespace puzzlebench::sudoku {

/// "r1c1 r1c2", or a list of rows and columns. "r1c1-r1c9" is a straight line. A fault goes to the record.
Cells readCells(const Record& record, const QJsonValue& places, const Shape& shape);
QString writeCells(const Shape& shape, const Cells& cells);

} // namespace puzzlebench::sudoku
