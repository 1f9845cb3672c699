#pragma once

#include "solvers/core/step.h"

#include <functional>
#include <optional>
#include <span>
#include <stop_token>

namespace puzzlebench {

inline constexpr const char* automaticMethod = "auto";

enum class Goal {
    Answer,
    Count,
    CountBySize,
    List, ///< needs a method that meets every solution
};

/// Half of the machine's memory.
std::int64_t defaultMemoryBudget();

/// Every core.
int defaultThreads();

struct Budget {
    std::optional<double> seconds;
    std::int64_t bytes = defaultMemoryBudget();
    int threads = defaultThreads();
    /// Of `seconds`, by the run that this one is a part of.
    double secondsSpent = 0;
};

struct Request {
    Goal goal = Goal::Answer;
    QString method = automaticMethod;
    /// Stop at this many: solutions met for List, the count for Count.
    std::optional<BigInt> limit;
    /// Where one solution is the answer: skip the proof that it is the only one.
    bool firstOnly = false;
    Budget budget;
};

/// Who follows a run. All of it is optional, and all of it is called on the thread that runs the method.
struct Observer {
    std::stop_token stop;
    /// About 30 times a second.
    std::function<void(const Frame&)> progress;
    /// After every step, with what it changed. It may block, which pauses the method.
    std::function<void(const Frame&, std::span<const Change>)> step;
    std::function<void(const Board&)> solution;
};

} // namespace puzzlebench
