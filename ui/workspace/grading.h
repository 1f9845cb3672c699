#pragma once

#include "solvers/judge/shrinking.h"
#include "solvers/judge/submissions.h"
#include "ui/workspace/run/job.h"

#include <QTimer>

namespace puzzlebench {

/// Judges submissions on a worker, and keeps their grades as they fill in.
class Grading : public QObject {
    Q_OBJECT

public:
    struct Settings {
        judge::Limits limits;
        std::uint64_t seed = judge::defaultSeed;
        judge::Confinement confinement = judge::Confinement::Sandbox;
    };

    explicit Grading(const Kind& kind);

    void start(const std::vector<judge::Submission>& submissions, const Settings& settings);
    void stop();
    bool isJudging() const { return judging_.isRunning(); }
    bool isShrinking() const { return shrinking_.isRunning(); }

    /// Empty until they are made.
    const std::vector<judge::Test>& tests() const { return progress_.tests; }
    const std::vector<judge::Grade>& grades() const { return progress_.grades; }
    QByteArray csv() const;

    /// Makes that test's failure the one in hand, and shrinks it.
    void examine(std::size_t student, std::size_t test);
    void dropFailure();
    const std::optional<judge::Failure>& failure() const { return failure_; }

Q_SIGNALS:
    void changed();
    void failureChanged();
    void failed(const QString& message);

private:
    struct Progress {
        std::vector<judge::Test> tests;
        std::vector<judge::Grade> grades;
    };
    struct Mailbox;

    void collect();
    void finish();

    const Kind& kind_;
    Progress progress_;
    std::shared_ptr<Mailbox> mailbox_;
    std::optional<judge::Failure> failure_;
    /// By student and test.
    std::map<std::pair<std::size_t, std::size_t>, judge::Failure> shrunk_;
    QTimer collector_;
    Job judging_;
    Job shrinking_;
};

} // namespace puzzlebench
