#include "ui/workspace/solution_fetcher.h"

#include "solvers/counting/browser.h"
#include "ui/workspace/run/large_objects.h"

#include <cmath>

namespace puzzlebench {
namespace {

/// Only none and all come out as 0 and 1.
double shareOf(const BigInt& part, const BigInt& whole) {
    mpq_class share(part, whole);
    share.canonicalize();
    return part == 0 ? 0 : std::max(share.get_d(), std::numeric_limits<double>::min());
}

} // namespace

/// What the worker has to say before it is done.
struct SolutionFetcher::News {
    std::atomic<double> share = 0;
    std::mutex mutex;
    QString notice;
};

SolutionFetcher::SolutionFetcher(JobGroup& jobs, std::function<void()> stopped)
    : job_(jobs, std::move(stopped)) {
    newsTimer_.setInterval(200);
    connect(&newsTimer_, &QTimer::timeout, this, &SolutionFetcher::passOnNews);
}

void SolutionFetcher::open(const PuzzlePtr& puzzle, const std::optional<BigInt>& solutions) {
    news_ = std::make_shared<News>();
    const auto keepNotice = [news = news_](const QString& notice) {
        const std::scoped_lock lock(news->mutex);
        news->notice = asSentence(notice);
    };
    browser_ = makeLargeShared<Browser>(puzzle, Request(), keepNotice, solutions);
    Q_EMIT noticeChanged({});
}

void SolutionFetcher::close() {
    stop();
    browser_.reset();
}

bool SolutionFetcher::samplesWithoutNumbers() const {
    return browser_->samplesWithoutNumbers();
}

template <class Result, class Work>
void SolutionFetcher::fetch(const QString& doing, const Work& work, const Done<Result>& done) {
    doing_ = doing;
    news_->share = 0;
    Q_EMIT statusChanged(doing);
    newsTimer_.start();
    job_.start(
        [browser = browser_, news = news_, work](RunControl& control) {
            const auto keepShare = [&](const Frame& frame) { news->share = frame.counters.share; };
            return work(*browser, Observer{.stop = control.stopToken(), .progress = keepShare});
        },
        [this, done](Result result) {
            passOnNews();
            done(std::move(result));
        },
        [this](const Error& error) {
            passOnNews();
            Q_EMIT statusChanged(asSentence(error.message()));
        });
}

void SolutionFetcher::fetchPage(const QString& doing, const BigInt& first, int most,
                                const Done<std::vector<Board>>& done) {
    const auto work = [first, most](Browser& browser, const Observer& observer) {
        return browser.page(first, most, observer);
    };
    fetch(doing, work, done);
}

void SolutionFetcher::fetchRandom(const Done<Board>& done) {
    const auto work = [](Browser& browser, Observer observer) {
        Board drawn;
        observer.solution = [&](const Board& board) { drawn = board; };
        browser.sample(1, std::nullopt, observer);
        return drawn;
    };
    fetch(Tr::tr("Drawing one…"), work, done);
}

void SolutionFetcher::fetchShares(const Trait& trait, const BigInt& total,
                                  const Done<std::vector<double>>& done) {
    const auto work = [trait, total](Browser& browser, const Observer& observer) {
        std::vector<double> shares;
        for (const BigInt& times : browser.frequencies(trait, observer))
            shares.push_back(shareOf(times, total));
        return shares;
    };
    fetch(Tr::tr("Counting over all solutions…"), work, done);
}

void SolutionFetcher::passOnNews() {
    if (!isBusy())
        newsTimer_.stop();
    else if (const double share = news_->share; share >= 0.01)
        Q_EMIT statusChanged(QString("%1 %2%").arg(doing_).arg(std::floor(100 * share)));
    std::unique_lock lock(news_->mutex);
    const QString notice = news_->notice;
    lock.unlock();
    Q_EMIT noticeChanged(notice);
}

} // namespace puzzlebench
