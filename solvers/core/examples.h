#pragma once

#include "solvers/core/model/kind.h"

namespace puzzlebench {

struct Example {
    QString title;
    /// What makes it worth a look.
    QString note;
    Draft draft;
};

/// From resources/examples/ID.json. The first is the classic instance.
std::vector<Example> examplesOf(const Kind& kind);

} // namespace puzzlebench
