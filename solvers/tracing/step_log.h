#pragma once

#include "solvers/core/run/request.h"

#include <bitset>
#include <condition_variable>
#include <deque>
#include <memory>
#include <mutex>

namespace puzzlebench {

class StepChunk;

/// What playback can jump to.
enum class Landmark { Guess, Backtrack, Solution, Phase };

/// The step that begins a phase of a run.
struct PhaseStart {
    std::int64_t number = 0;
    Step step;
};

/// The steps of a watched run, between the thread that takes them and those that read them. Steps lie in
/// chunks that each begin with a whole frame, so any moment is rebuilt without running the method again.
/// The oldest chunks go when the log passes its size. Step 0 is the start.
class StepLog {
public:
    /// Five million steps of 26 bytes; most take less.
    static constexpr std::size_t defaultBytes = std::size_t{128} << 20;

    /// Sees a moment and what its step changed, and returns whether to go on.
    using Visit = std::function<bool(const Frame&, std::span<const Change>)>;

    explicit StepLog(Board start, std::size_t mostBytes = defaultBytes);
    ~StepLog();

    /// Waits while the log holds as many steps as are allowed, or until a stop is requested.
    void append(const Frame& frame, std::span<const Change> changes, const std::stop_token& stop);
    void allow(std::int64_t steps);

    /// The last step taken, and the earliest moment that is still held.
    std::int64_t size() const;
    std::int64_t oldest() const;
    std::size_t bytes() const;

    /// The moment after that step, or the nearest one that the log holds.
    Frame frameAt(std::int64_t step) const;
    /// Visits the steps from `first` to `last` that the log holds, in order, at some 50 ns each.
    void replay(std::int64_t first, std::int64_t last, const Visit& visit) const;
    /// The nearest such step that the log holds.
    std::optional<std::int64_t> findAfter(std::int64_t step, Landmark landmark) const;
    std::optional<std::int64_t> findBefore(std::int64_t step, Landmark landmark) const;
    /// Whether the run has had such a step so far.
    bool hasHad(Landmark landmark) const;
    /// The first hundred.
    std::vector<PhaseStart> phases() const;

private:
    /// The position of the chunk that begins at this moment or last before it, or else of the oldest.
    std::size_t chunkAt(std::int64_t step) const;

    mutable std::mutex mutex_;
    std::condition_variable_any allowedMore_;
    std::deque<std::unique_ptr<StepChunk>> chunks_;
    std::size_t closedBytes_ = 0;
    std::size_t mostBytes_;
    std::int64_t size_ = 0;
    std::int64_t allowed_ = 0;
    std::bitset<4> landmarks_;
    std::vector<PhaseStart> phases_;
};

} // namespace puzzlebench
