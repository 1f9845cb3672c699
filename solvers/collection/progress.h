#pragma once

#include "solvers/core/base/errors.h"
#include "solvers/core/base/text.h"

#include <atomic>
#include <stop_token>

namespace puzzlebench::collection {

/// How far a long task has come. Its workers write, and any thread reads.
struct Progress {
    std::atomic<std::int64_t> done = 0;
    /// 0 while unknown.
    std::atomic<std::int64_t> total = 0;
    /// Once only slow puzzles are left, the seconds that each of them now gets.
    std::atomic<double> allowance = 0;
};

inline void endIfStopped(const std::stop_token& stop) {
    if (stop.stop_requested())
        throw Stopped(Tr::tr("stopped"));
}

} // namespace puzzlebench::collection
