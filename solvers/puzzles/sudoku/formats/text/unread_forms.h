#pragma once

#include "solvers/core/base/errors.h"

#include <optional>

namespace puzzlebench::sudoku {

/// The refusal of a form that is known by name, and not read.
InputError unreadForm(const QString& name, qint64 line);

/// The same for a link or a string of one of the editors of variants.
std::optional<InputError> unreadFormIn(const QString& text, qint64 line);

} // namespace puzzlebench::sudoku
