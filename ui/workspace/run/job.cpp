#include "ui/workspace/run/job.h"

#include "solvers/core/base/text.h"
#include "solvers/core/base/workers.h"

#include <QCoreApplication>
#include <QPointer>

#include <algorithm>
#include <mutex>

namespace puzzlebench {

bool JobGroup::isBusy() const {
    return std::ranges::any_of(jobs_, &Job::isRunning);
}

void JobGroup::stop() {
    for (Job* job : std::vector(jobs_)) {
        if (!job->isRunning())
            continue;
        job->stop();
        if (job->stopped_)
            job->stopped_();
    }
}

/// All that a job and its worker have in common.
struct Job::Shared {
    std::stop_source stop;
    std::atomic<double> share = 0;
    std::mutex mutex;
    Job* job = nullptr; ///< null once the worker is forgotten
    Sequel sequel;
};

Job::Job(JobGroup& group, std::function<void()> stopped) : group_(&group), stopped_(std::move(stopped)) {
    group.jobs_.push_back(this);
}

Job::~Job() {
    forgetWorker();
    if (group_)
        std::erase(group_->jobs_, this);
}

void Job::launch(std::function<Sequel(RunControl&)> work, Failed failed, const Budget& budget) {
    forgetWorker();
    shared_ = std::make_shared<Shared>();
    shared_->job = this;
    startWorker([shared = shared_, work = std::move(work), failed = std::move(failed), budget] {
        const auto failure = [&](const QString& message) -> Sequel {
            return [failed, message] {
                if (failed)
                    failed(Error(message));
            };
        };
        Sequel sequel;
        try {
            RunControl control(budget, shared->stop.get_token());
            control.onProgress([&](double share) { shared->share = share; });
            sequel = work(control);
        } catch (const std::bad_alloc&) {
            sequel = failure(Tr::tr("stopped at the limit of the machine's memory"));
        } catch (const std::exception& error) {
            sequel = failure(QString::fromUtf8(error.what()));
        }
        const std::scoped_lock lock(shared->mutex);
        if (!shared->job)
            return;
        shared->sequel = std::move(sequel);
        QCoreApplication::postEvent(shared->job, new QEvent(QEvent::User));
    });
    tellGroup();
}

void Job::customEvent(QEvent* /*event*/) {
    if (!shared_)
        return;
    std::unique_lock lock(shared_->mutex);
    const Sequel sequel = std::exchange(shared_->sequel, {});
    lock.unlock();
    if (!sequel)
        return; // the event is that of a worker which has been forgotten since
    forgetWorker();
    const QPointer<JobGroup> group(group_); // the sequel may destroy this job
    sequel();
    if (group)
        Q_EMIT group->busyChanged();
}

void Job::stop() {
    if (!shared_)
        return;
    forgetWorker();
    tellGroup();
}

double Job::share() const {
    return shared_ ? shared_->share.load() : 0;
}

void Job::forgetWorker() {
    if (const std::shared_ptr<Shared> shared = std::exchange(shared_, nullptr)) {
        shared->stop.request_stop();
        const std::scoped_lock lock(shared->mutex);
        shared->job = nullptr;
    }
}

void Job::tellGroup() const {
    if (group_)
        Q_EMIT group_->busyChanged();
}

} // namespace puzzlebench
