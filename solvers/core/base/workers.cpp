#include "solvers/core/base/workers.h"

#include <QCoreApplication>
#include <QtConcurrentRun>

#include <memory>
#include <mutex>

namespace puzzlebench {
namespace {

/// Not the global pool: QPainter waits on that one, and a solver there would freeze the window. Every worker
/// gets a thread, since one may wait for others, or for a paused Watch to go on.
QThreadPool& workerPool() {
    static QThreadPool* const pool = [] {
        static QThreadPool created;
        created.setMaxThreadCount(std::numeric_limits<int>::max());
        qAddPostRoutine([] { created.waitForDone(); }); // stopped workers may still use static data
        return &created;
    }();
    return *pool;
}

} // namespace

void startWorker(std::function<void()> work) {
    // ThreadSanitizer cannot see the locks inside Qt, so the work changes threads under one that it can see.
    static std::mutex handover;
    const std::scoped_lock lock(handover);
    const auto run = [owned = new std::function<void()>(std::move(work))] {
        std::unique_lock taking(handover);
        const std::unique_ptr<std::function<void()>> taken(owned);
        taking.unlock();
        (*taken)();
    };
    std::ignore = QtConcurrent::run(&workerPool(), run);
}

int liveWorkers() {
    return workerPool().activeThreadCount();
}

} // namespace puzzlebench
