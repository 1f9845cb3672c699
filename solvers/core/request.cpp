#include "solvers/core/request.h"

#include <QThread>

#include <unistd.h>

namespace puzzlebench {

std::int64_t defaultMemoryBudget() {
    static const std::int64_t half = sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGE_SIZE) / 2;
    return half;
}

int defaultThreads() {
    static const int cores = QThread::idealThreadCount();
    return cores;
}

} // namespace puzzlebench
