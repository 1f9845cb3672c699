#pragma once

#include "solvers/core/model/draft.h"
#include "solvers/puzzles/sudoku/constraints/registry.h"
#include "solvers/puzzles/sudoku/model/layout.h"

namespace puzzlebench::sudoku {

// The fields of a `.puzzle` file that hold the rules: `rules`, `regions`, `cages` and `clues`.

const std::vector<Field>& constraintFields();

/// From `box` and those fields. An InputError names the cells that are at fault.
std::shared_ptr<const Layout> readLayout(const Fields& fields);

/// All four fields.
QJsonObject writeClues(const Shape& shape, const Clues& clues);

/// One of the four, in the one spelling that equal puzzles share; empty for any other field.
std::optional<QJsonArray> normalForm(const Layout& layout, const QString& field);

} // namespace puzzlebench::sudoku
