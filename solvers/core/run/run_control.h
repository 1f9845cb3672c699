#pragma once

#include "solvers/core/base/dice.h"
#include "solvers/core/run/budget.h"

#include <chrono>
#include <functional>
#include <stop_token>

namespace puzzlebench {

/// Stops, budgets and seeds a run, and knows how much of it is done. It ends the run by throwing Stopped from
/// work() or requireMemory(), so an algorithm needs no code for stopping.
class RunControl {
public:
    explicit RunControl(Budget budget = {}, std::stop_token stop = {},
                        std::optional<std::uint64_t> seed = {});
    RunControl(const RunControl&) = delete;
    RunControl& operator=(const RunControl&) = delete;

    /// Lets a stop or a time limit take effect. A unit is some 10 to 1,000 ns of work, but slower ones only
    /// cost a little accuracy: the clock is read about once a millisecond at whatever pace the units come.
    void work(std::int64_t units = 1) {
        untilCheck_ -= units;
        if (untilCheck_ <= 0)
            check();
    }

    /// Call before the run's tables grow to this size in all. `advice` says what would help.
    void requireMemory(double bytes, const char* advice = nullptr) const;
    /// The most that requireMemory would allow just now.
    std::int64_t memoryAvailable() const;

    int threads() const { return budget_.threads; }
    double seconds() const;
    const std::stop_token& stopToken() const { return stop_; }
    /// For a run inside this one, which shares its time and its memory.
    Budget budgetLeft() const;
    /// Gives the whole time limit again, for the next of several results.
    void restartClock() { started_ = Clock::now(); }

    /// The run's only source of chance.
    Dice& dice();

    /// Confines what follows to this part of the share done.
    void beginPhase(double from, double to) {
        span_ = {from, to - from};
        *share_ = from;
    }
    void setShare(double ofPhase) { *share_ = span_.start + span_.width * ofPhase; }
    void setShare(std::int64_t done, std::int64_t total) {
        setShare(static_cast<double>(done) / static_cast<double>(total));
    }
    /// Tells the share done, from 0 to 1, about 30 times a second.
    void onProgress(std::function<void(double)> report) { report_ = std::move(report); }

protected:
    struct Span {
        double start = 0;
        double width = 1;
    };

    void check();
    void checkSoon() { untilCheck_ = 0; }
    void keepShareIn(double& share) { share_ = &share; }

private:
    friend class Branching;
    using Clock = std::chrono::steady_clock;

    Budget budget_;
    std::stop_token stop_;
    std::optional<std::uint64_t> seed_;
    std::unique_ptr<Dice> dice_;
    std::function<void(double)> report_;
    Span span_;
    double ownShare_ = 0;
    double* share_ = &ownShare_;
    std::int64_t unitsBetweenChecks_ = 1;
    std::int64_t untilCheck_ = 1;
    Clock::time_point started_ = Clock::now();
    Clock::time_point lastCheck_ = started_;
    Clock::time_point lastProgress_ = started_;
};

} // namespace puzzlebench
