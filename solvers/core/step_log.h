#pragma once

#include "solvers/core/request.h"

#include <condition_variable>
#include <deque>
#include <mutex>

namespace puzzlebench {

/// The steps of a watched run, between the thread that takes them and the one that plays them. Steps lie in
/// chunks that each begin with a whole frame, so any moment is rebuilt without running the method again.
/// The oldest chunks go when the log passes its size.
class StepLog {
public:
    static constexpr std::size_t defaultBytes = std::size_t{128} << 20;

    explicit StepLog(Board start, std::size_t mostBytes = defaultBytes);

    /// Waits while the log holds as many steps as are allowed, or until a stop is requested.
    void append(const Frame& frame, std::span<const Change> changes, const std::stop_token& stop);

    void allow(std::int64_t steps);
    std::int64_t size() const;
    /// The moment after that step, or the nearest one that the log holds. Step 0 is the start.
    Frame frameAt(std::int64_t step) const;

private:
    struct Logged {
        Step step;
        Counters counters;
        std::size_t changesEnd;
        std::size_t foundIndex;
    };
    struct Chunk {
        Frame start;
        std::vector<Logged> steps;
        std::vector<Change> changes;
        std::vector<BigInt> found;

        std::size_t bytes() const;
    };

    void beginChunk(const Frame& start);

    mutable std::mutex mutex_;
    std::condition_variable_any allowedMore_;
    std::deque<Chunk> chunks_;
    std::size_t closedBytes_ = 0;
    std::size_t mostBytes_;
    std::int64_t size_ = 0;
    std::int64_t allowed_ = 0;
};

} // namespace puzzlebench
