#pragma once

#include "solvers/core/model/puzzle.h"

namespace puzzlebench {

/// The draft with these fields in place of its own.
Draft withChanges(Draft draft, const QJsonObject& changes);

/// The puzzle's draft with a field as the form sets it, which other fields may have to follow.
Draft withField(const Puzzle& puzzle, const Field& field, const QJsonValue& value);

} // namespace puzzlebench
