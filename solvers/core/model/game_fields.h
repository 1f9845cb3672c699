#pragma once

#include "solvers/core/model/draft.h"

namespace puzzlebench {

/// `seconds`. The kinds that have it are those that can be played by hand.
Field secondsField();
/// `moves`, for a kind that is played by placing what its `pins` place.
Field movesField();

/// Throws an InputError where either has the wrong form. No kind reads them itself.
void checkGameFields(const Fields& fields);

} // namespace puzzlebench
