#pragma once

#include "solvers/core/model/kind.h"

namespace puzzlebench::sudoku {

std::vector<Field> describeFields();
/// For Kind::edit.
void editField(const Puzzle& before, const QString& name, const QJsonValue& value, QJsonObject& fields);

} // namespace puzzlebench::sudoku
