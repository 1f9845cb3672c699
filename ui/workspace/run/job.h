#pragma once

#include "solvers/core/base/errors.h"
#include "solvers/core/run/run_control.h"

#include <QObject>

namespace puzzlebench {

class Job;

/// The jobs that one Stop ends. Each joins it when it is made, so none can be forgotten.
class JobGroup : public QObject {
    Q_OBJECT

public:
    bool isBusy() const;
    void stop();

Q_SIGNALS:
    /// A job has begun or ended.
    void busyChanged();

private:
    friend class Job;

    std::vector<Job*> jobs_;
};

/// One piece of work at a time on a worker thread. Starting another, stopping, or destroying the job asks the
/// worker to stop and forgets it at once, so a late result can never arrive.
class Job : public QObject {
public:
    using Failed = std::function<void(const Error&)>;

    /// For work that nobody asked for and that ends by itself, which Stop leaves alone.
    Job() = default;
    /// `stopped` runs where the group has stopped it. The group must outlive the job.
    explicit Job(JobGroup& group, std::function<void()> stopped = {});
    ~Job() override;

    /// `work(RunControl&)` must own all that it uses. `done(result)` or `failed` runs on this thread.
    template <class Work, class Done>
    void start(Work work, Done done, Failed failed = {}, const Budget& budget = {}) {
        launch(
            [work = std::move(work), done = std::move(done)](RunControl& control) -> Sequel {
                return [done, result = work(control)]() mutable { done(std::move(result)); };
            },
            std::move(failed), budget);
    }

    void stop();
    bool isRunning() const { return shared_ != nullptr; }
    /// Of the running work, from 0 to 1, as it has told its RunControl.
    double share() const;

protected:
    void customEvent(QEvent* event) override;

private:
    friend class JobGroup;
    struct Shared;
    using Sequel = std::function<void()>;

    void launch(std::function<Sequel(RunControl&)> work, Failed failed, const Budget& budget);
    void forgetWorker();
    void tellGroup() const;

    JobGroup* group_ = nullptr;
    std::function<void()> stopped_;
    std::shared_ptr<Shared> shared_;
};

} // namespace puzzlebench
