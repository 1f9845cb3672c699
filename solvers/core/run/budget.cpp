#include "solvers/core/run/budget.h"

#include "solvers/core/base/platform/platform.h"

#include <QThread>

#include <algorithm>

namespace puzzlebench {

std::int64_t defaultMemoryBudget() {
    static const std::int64_t half = platform::usableMemory() / 2;
    return half;
}

int defaultThreads() {
    static const int cores = std::min(QThread::idealThreadCount(), platform::mostThreads());
    return cores;
}

MemoryPool& MemoryPool::shared() {
    static MemoryPool pool(defaultMemoryBudget());
    return pool;
}

bool MemoryClaim::growTo(std::int64_t bytes) {
    for (std::int64_t held = bytes_; held < bytes;) {
        const std::int64_t more = bytes - held;
        const bool fits = pool_.claimed_.fetch_add(more) + more <= pool_.size_;
        if (fits && bytes_.compare_exchange_strong(held, bytes))
            break;
        pool_.claimed_ -= more;
        if (!fits)
            return false;
    }
    return true;
}

} // namespace puzzlebench
