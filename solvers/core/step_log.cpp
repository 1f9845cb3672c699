#include "solvers/core/step_log.h"

#include <algorithm>

namespace puzzlebench {

std::size_t StepLog::Chunk::bytes() const {
    const std::size_t bytesOfCount =
        sizeof(BigInt) + (mpz_size(found.back().get_mpz_t()) + 2) * sizeof(mp_limb_t);
    return start.board.size() * sizeof(Value) + steps.capacity() * sizeof(Logged) +
           changes.capacity() * sizeof(Change) + found.capacity() * bytesOfCount;
}

StepLog::StepLog(Board start, std::size_t mostBytes) : mostBytes_(mostBytes) {
    beginChunk({.board = std::move(start)});
}

void StepLog::beginChunk(const Frame& start) {
    chunks_.push_back({.start = start, .found = {start.found}});
}

void StepLog::append(const Frame& frame, std::span<const Change> changes, const std::stop_token& stop) {
    constexpr std::size_t stepsInChunk = 4096;
    constexpr std::size_t changesInChunk = std::size_t{1} << 18;
    std::unique_lock lock(mutex_);
    if (size_ >= allowed_ && !allowedMore_.wait(lock, stop, [this] { return size_ < allowed_; }))
        return;

    Chunk& chunk = chunks_.back();
    chunk.changes.insert(chunk.changes.end(), changes.begin(), changes.end());
    if (frame.found != chunk.found.back())
        chunk.found.push_back(frame.found);
    chunk.steps.push_back({frame.step, frame.counters, chunk.changes.size(), chunk.found.size() - 1});
    ++size_;
    if (chunk.steps.size() < stepsInChunk && chunk.changes.size() < changesInChunk)
        return;

    closedBytes_ += chunk.bytes();
    beginChunk(frame);
    for (; closedBytes_ > mostBytes_ && chunks_.size() > 2; chunks_.pop_front())
        closedBytes_ -= chunks_.front().bytes();
}

void StepLog::allow(std::int64_t steps) {
    const std::lock_guard lock(mutex_);
    allowed_ = steps;
    allowedMore_.notify_all();
}

std::int64_t StepLog::size() const {
    const std::lock_guard lock(mutex_);
    return size_;
}

Frame StepLog::frameAt(std::int64_t step) const {
    const std::lock_guard lock(mutex_);
    const auto firstStep = [](const Chunk& chunk) { return chunk.start.counters.steps; };
    step = std::clamp(step, firstStep(chunks_.front()), size_);
    const Chunk& chunk = *std::prev(std::ranges::upper_bound(chunks_, step, {}, firstStep));
    Frame frame = chunk.start;
    if (step == firstStep(chunk))
        return frame;
    const Logged& logged = chunk.steps[step - firstStep(chunk) - 1];
    for (const Change& change : std::span(chunk.changes).first(logged.changesEnd))
        frame.board[change.slot] = change.value;
    frame.step = logged.step;
    frame.counters = logged.counters;
    frame.found = chunk.found[logged.foundIndex];
    return frame;
}

} // namespace puzzlebench
