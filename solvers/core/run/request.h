#pragma once

#include "solvers/core/run/budget.h"
#include "solvers/core/run/step.h"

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
    Best, ///< the board with the highest score that is met before the run ends or is stopped
};

struct Request {
    Goal goal = Goal::Answer;
    QString method = automaticMethod;
    /// Stop at this many: the count for Count, and else solutions met.
    std::optional<BigInt> limit;
    Budget budget;
    /// For a run that uses chance. Without one, it differs every time.
    std::optional<std::uint64_t> seed;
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
