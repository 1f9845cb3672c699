#pragma once

#include "solvers/puzzles/sudoku/model/constraint_kind.h"
#include "solvers/puzzles/sudoku/model/layout.h"

namespace puzzlebench::sudoku {

using ConstraintKinds = std::vector<const ConstraintKind*>;

/// Every kind that a file can hold, in the order in which a layout has them.
const ConstraintKinds& constraintKinds();
/// Those that the field `rules` lists.
const ConstraintKinds& switchKinds();
/// Those with a field of their own, which a setter draws.
const ConstraintKinds& drawnKinds();

/// `rules`, and then the fields of the drawn kinds.
const std::vector<Field>& constraintFields();

/// From `box` and the constraints' fields. An InputError names the cells that are at fault.
std::shared_ptr<const Layout> readLayout(const Fields& fields);

/// The field `rules`, with the switches that the function picks.
QJsonArray writeSwitches(const std::function<bool(const ConstraintKind&)>& isOn);

/// One of the constraints' fields, in the one spelling that equal puzzles share; empty for any other field.
std::optional<QJsonArray> normalForm(const Layout& layout, const QString& field);

} // namespace puzzlebench::sudoku
