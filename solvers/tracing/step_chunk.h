#pragma once

#include "solvers/tracing/step_log.h"

namespace puzzlebench {

/// A whole frame, and the steps after it as differences. A step is
///
///     which of its numbers differ from the last step's | by how much, each | its changes: how many, then
///     each slot and value
///
/// all as integers of seven bits a byte, so that small ones are short. Phrases and reasons lie in lists of
/// their own, and a step holds their numbers.
class StepChunk {
public:
    explicit StepChunk(const Frame& start);

    void append(const Frame& frame, std::span<const Change> changes);
    /// Long enough that its first frame is a small part of it, and short enough to read through in an
    /// instant.
    bool isFull() const;
    /// Compresses the steps where they are long on average. That takes milliseconds, so short ones stay.
    void close(std::int64_t lastMoment);

    const Frame& start() const { return start_; }
    std::int64_t firstMoment() const { return start_.counters.steps; }
    std::size_t bytes() const;

    /// False where the visitor has ended it.
    bool replay(const StepLog::Visit& visit) const;
    /// The steps that are such a landmark.
    std::vector<std::int64_t> find(Landmark landmark) const;

private:
    using Numbers = std::array<std::uint64_t, 16>;

    void write(std::uint64_t number);
    std::uint64_t phraseNumber(const Phrase* phrase);
    std::uint64_t keepReason(const std::shared_ptr<const StepReason>& reason);
    void noteFound(const BigInt& found);

    Frame start_;
    std::string code_;
    bool compressed_ = false;
    std::vector<const Phrase*> phrases_;
    /// The solutions found are one of these, and as many more as fit a word.
    std::vector<BigInt> foundBases_;
    std::vector<std::shared_ptr<const StepReason>> reasons_;
    /// Of the two lists above.
    std::size_t heldBytes_ = 0;
    std::array<bool, 4> hasLandmark_{};

    // As of the last step.
    Numbers numbers_{};
    BigInt found_;
    std::uint64_t foundPastBase_ = 0;
    std::int64_t backtracks_;
};

} // namespace puzzlebench
