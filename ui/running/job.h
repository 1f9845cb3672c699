#pragma once

#include "solvers/core/errors.h"

#include <QObject>

#include <functional>
#include <memory>
#include <stop_token>

namespace puzzlebench {

/// One piece of work at a time on a worker thread. Starting another, stopping, or destroying the job asks the
/// worker to stop and forgets it at once, so a late result can never arrive.
class Job {
public:
    using Failed = std::function<void(const Error&)>;

    Job() = default;
    ~Job() { stop(); }
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;

    /// `work(stop_token)` must own all that it uses. `done(result)` or `failed` runs on this thread.
    template <class Work, class Done>
    void start(Work work, Done done, Failed failed = {}) {
        launch(
            [work = std::move(work), done = std::move(done)](const std::stop_token& stop) -> Sequel {
                return [done, result = work(stop)]() mutable { done(std::move(result)); };
            },
            std::move(failed));
    }

    void stop();
    bool isRunning() const { return watcher_ != nullptr; }

    /// Workers that have not ended yet, of all jobs, forgotten ones too.
    static int liveWorkers();

private:
    using Sequel = std::function<void()>;
    void launch(std::function<Sequel(const std::stop_token&)> work, Failed failed);

    std::stop_source stop_;
    std::unique_ptr<QObject, QScopedPointerDeleteLater> watcher_;
};

} // namespace puzzlebench
