#pragma once

#include "solvers/core/model/puzzle.h"
#include "ui/workspace/run/job.h"

#include <QTimer>

namespace puzzlebench {

class Browser;

/// Asks a Browser one thing at a time, on a worker, and words how that is getting on.
class SolutionFetcher : public QObject {
    Q_OBJECT

public:
    template <class Result>
    using Done = std::function<void(Result)>;

    /// `stopped` runs where the group has stopped a fetch.
    SolutionFetcher(JobGroup& jobs, std::function<void()> stopped);

    /// `solutions` is their number, where that is known.
    void open(const PuzzlePtr& puzzle, const std::optional<BigInt>& solutions);
    /// Stops, and lets go of the tables.
    void close();
    void stop() { job_.stop(); }
    bool isBusy() const { return job_.isRunning(); }
    bool samplesWithoutNumbers() const;

    void fetchPage(const QString& doing, const BigInt& first, int most, const Done<std::vector<Board>>& done);
    /// There must be a solution.
    void fetchRandom(const Done<Board>& done);
    /// For each cell, the share of the `total` solutions in which it has the trait.
    void fetchShares(const Trait& trait, const BigInt& total, const Done<std::vector<double>>& done);

Q_SIGNALS:
    /// What it is doing, or why it failed.
    void statusChanged(const QString& status);
    /// Why solutions are reached one by one, or nothing.
    void noticeChanged(const QString& notice);

private:
    struct News;

    /// Runs `work(browser, observer)`.
    template <class Result, class Work>
    void fetch(const QString& doing, const Work& work, const Done<Result>& done);
    void passOnNews();

    std::shared_ptr<Browser> browser_;
    std::shared_ptr<News> news_;
    QString doing_;
    QTimer newsTimer_;
    Job job_;
};

} // namespace puzzlebench
