#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>

namespace puzzlebench {

/// Half of the memory that this process can have.
std::int64_t defaultMemoryBudget();

/// Every core.
int defaultThreads();

/// Memory that runs and their results share, so that together they stay inside one budget.
class MemoryPool {
public:
    explicit MemoryPool(std::int64_t size) : size_(size) {}

    /// The pool of the default budget, which every tab of the window draws on.
    static MemoryPool& shared();

    std::int64_t size() const { return size_; }
    std::int64_t claimed() const { return claimed_; }

private:
    friend class MemoryClaim;

    std::int64_t size_;
    std::atomic<std::int64_t> claimed_ = 0;
};

/// A part of a pool, held for as long as this lives. The threads of one run may share it.
class MemoryClaim {
public:
    explicit MemoryClaim(MemoryPool& pool = MemoryPool::shared()) : pool_(pool) {}
    ~MemoryClaim() { set(0); }
    MemoryClaim(const MemoryClaim&) = delete;
    MemoryClaim& operator=(const MemoryClaim&) = delete;

    /// The most that it could be just now.
    std::int64_t available() const { return pool_.size_ - pool_.claimed_ + bytes_; }
    /// Returns false, and changes nothing, where the pool has not that much left.
    bool growTo(std::int64_t bytes);
    /// For memory that is in use already, and so cannot be refused.
    void set(std::int64_t bytes) { pool_.claimed_ += bytes - bytes_.exchange(bytes); }

private:
    MemoryPool& pool_;
    std::atomic<std::int64_t> bytes_ = 0;
};

/// What a run may use.
struct Budget {
    std::optional<double> seconds;
    std::int64_t bytes = defaultMemoryBudget();
    int threads = defaultThreads();
    /// Of `seconds`, by the run that this one is a part of, or by reading the puzzle.
    double secondsSpent = 0;
    /// Null where `bytes` is the run's own.
    MemoryPool* pool = &MemoryPool::shared();
    /// Where not null, the run adds to this claim on the pool, and makes none of its own.
    std::shared_ptr<MemoryClaim> claim;
};

} // namespace puzzlebench
