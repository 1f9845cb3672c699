#pragma once

#include "solvers/puzzles/lots/puzzle.h"

namespace puzzlebench::lots {

/// The puzzle's fields with these countries. Pins past their quota go, and names are cut or filled up to fit.
QJsonObject withCountries(const Lots& lots, const std::vector<Country>& countries);

/// Kind::edit. The names follow the number of quotas, and more names add countries.
void editField(const Puzzle& before, const QString& name, const QJsonValue& value, QJsonObject& fields);

} // namespace puzzlebench::lots
