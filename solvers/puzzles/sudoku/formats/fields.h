#pragma once

#include "solvers/core/model/kind.h"
#include "solvers/puzzles/sudoku/model/shape.h"

namespace puzzlebench::sudoku {

std::vector<Field> describeFields();
/// The field `grid` without givens.
QJsonArray emptyRows(const Shape& shape);
/// For Kind::edit.
void editField(const Puzzle& before, const QString& name, const QJsonValue& value, QJsonObject& fields);

} // namespace puzzlebench::sudoku
