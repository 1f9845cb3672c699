#include "solvers/tracing/step_log.h"

#include "solvers/tracing/step_chunk.h"

#include <algorithm>

namespace puzzlebench {

StepLog::StepLog(Board start, std::size_t mostBytes) : mostBytes_(mostBytes) {
    chunks_.push_back(std::make_unique<StepChunk>(Frame{.board = std::move(start)}));
}

StepLog::~StepLog() = default;

void StepLog::append(const Frame& frame, std::span<const Change> changes, const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    if (size_ >= allowed_ && !allowedMore_.wait(lock, stop, [this] { return size_ < allowed_; }))
        return;
    StepChunk& chunk = *chunks_.back();
    chunk.append(frame, changes);
    ++size_;
    const StepKind kind = frame.step.kind();
    const bool beginsPhase = frame.step.phrase && frame.step.phrase->phase;
    landmarks_ |= (kind == StepKind::Guess) | (frame.counters.backtracks > 0) << 1 |
                  (kind == StepKind::Solution) << 2 | beginsPhase << 3;
    if (constexpr std::size_t mostPhases = 100; beginsPhase && phases_.size() < mostPhases)
        phases_.push_back({size_, frame.step});
    if (!chunk.isFull())
        return;
    chunk.close(size_);
    closedBytes_ += chunk.bytes();
    chunks_.push_back(std::make_unique<StepChunk>(frame));
    for (; closedBytes_ > mostBytes_ && chunks_.size() > 2; chunks_.pop_front())
        closedBytes_ -= chunks_.front()->bytes();
}

void StepLog::allow(std::int64_t steps) {
    const std::scoped_lock lock(mutex_);
    allowed_ = steps;
    allowedMore_.notify_all();
}

std::int64_t StepLog::size() const {
    const std::scoped_lock lock(mutex_);
    return size_;
}

std::int64_t StepLog::oldest() const {
    const std::scoped_lock lock(mutex_);
    return chunks_.front()->firstMoment();
}

std::size_t StepLog::bytes() const {
    const std::scoped_lock lock(mutex_);
    return closedBytes_ + chunks_.back()->bytes();
}

std::size_t StepLog::chunkAt(std::int64_t step) const {
    const auto after = std::ranges::upper_bound(chunks_, step, {}, &StepChunk::firstMoment);
    return after == chunks_.begin() ? 0 : after - chunks_.begin() - 1;
}

Frame StepLog::frameAt(std::int64_t step) const {
    std::unique_lock lock(mutex_);
    step = std::min(step, size_);
    const StepChunk chunk = *chunks_[chunkAt(step)]; // a copy, as in replay
    lock.unlock();
    if (step <= chunk.firstMoment())
        return chunk.start();
    Frame wanted;
    chunk.replay([&](const Frame& frame, std::span<const Change>) {
        if (frame.counters.steps == step)
            wanted = frame;
        return frame.counters.steps < step;
    });
    return wanted;
}

void StepLog::replay(std::int64_t first, std::int64_t last, const Visit& visit) const {
    const auto visitWanted = [&](const Frame& frame, std::span<const Change> changes) {
        if (frame.counters.steps < first)
            return true;
        first = frame.counters.steps + 1;
        return frame.counters.steps <= last && visit(frame, changes);
    };
    // Each chunk is copied, and read without the lock. Letting go only between chunks would not do: a mutex
    // is not fair, so the window could wait for the whole replay.
    for (bool goOn = true; goOn;) {
        std::unique_lock lock(mutex_);
        first = std::max(first, chunks_.front()->firstMoment() + 1);
        if (first > std::min(last, size_))
            return;
        const StepChunk chunk = *chunks_[chunkAt(first - 1)];
        lock.unlock();
        goOn = chunk.replay(visitWanted);
    }
}

bool StepLog::hasHad(Landmark landmark) const {
    const std::scoped_lock lock(mutex_);
    return landmarks_[static_cast<std::size_t>(landmark)];
}

std::vector<PhaseStart> StepLog::phases() const {
    const std::scoped_lock lock(mutex_);
    return phases_;
}

std::optional<std::int64_t> StepLog::findAfter(std::int64_t step, Landmark landmark) const {
    const std::scoped_lock lock(mutex_);
    for (std::size_t chunk = chunkAt(step); chunk < chunks_.size(); ++chunk) {
        const std::vector<std::int64_t> steps = chunks_[chunk]->find(landmark);
        if (const auto found = std::ranges::upper_bound(steps, step); found != steps.end())
            return *found;
    }
    return std::nullopt;
}

std::optional<std::int64_t> StepLog::findBefore(std::int64_t step, Landmark landmark) const {
    const std::scoped_lock lock(mutex_);
    for (std::size_t chunk = chunkAt(step) + 1; chunk-- > 0;) {
        const std::vector<std::int64_t> steps = chunks_[chunk]->find(landmark);
        if (const auto after = std::ranges::lower_bound(steps, step); after != steps.begin())
            return after[-1];
    }
    return std::nullopt;
}

} // namespace puzzlebench
