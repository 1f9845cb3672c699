#pragma once

#include "solvers/core/model/kind.h"
#include "solvers/tracing/step_log.h"

namespace puzzlebench {

/// The method of that name, or the textbook one in place of a method that takes no steps.
const Method& methodToWatch(const Kind& kind, const QString& name);

/// Puts each step into the log, and so waits while the method is too far ahead. `also` sees the step first.
Observer recordInto(const std::shared_ptr<StepLog>& log, const std::stop_token& stop,
                    const std::function<void(const Frame&)>& also = {});

/// "120 steps  ·  7 backtracks  ·  1 found"
QString countersInBrief(const Kind& kind, const Method& method, const Frame& frame);

} // namespace puzzlebench
