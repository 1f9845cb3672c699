#include "solvers/core/run/parallel.h"

#include "solvers/core/base/workers.h"

#include <QScopeGuard>

#include <condition_variable>
#include <mutex>
#include <numeric>

namespace puzzlebench {
namespace {

/// The workers take parts and post their news; the calling thread alone touches the whole's monitor.
class PartRunner {
public:
    PartRunner(Monitor& whole, std::span<const double> sizes, const Part& work)
        : whole_(whole),
          sizes_(sizes),
          work_(work),
          request_{.goal = whole.goal(), .budget = whole.budgetLeft()} {
        request_.budget.seconds.reset(); // the whole keeps the time
        request_.budget.threads = 1;
    }

    void run() {
        const double total = std::reduce(sizes_.begin(), sizes_.end());
        working_ = static_cast<int>(std::min<std::size_t>(whole_.threads(), sizes_.size()));
        const auto dismiss = qScopeGuard([this] {
            stop_.request_stop();
            std::unique_lock lock(mutex_);
            idle_.wait(lock, [this] { return working_ == 0; });
        });
        for (int thread = 0, threads = working_; thread < threads; ++thread)
            startWorker([this, thread] { takeParts(thread); });
        for (bool finished = false; !finished;) {
            std::unique_lock lock(mutex_);
            finished = idle_.wait_for(lock, std::chrono::milliseconds(15), [this] { return working_ == 0; });
            const Frame news = std::exchange(news_, {});
            const double done = done_;
            if (failure_)
                std::rethrow_exception(failure_);
            lock.unlock();
            whole_.setShare(total > 0 ? std::min(1.0, done / total) : 1);
            whole_.absorb(news);
        }
    }

private:
    void takeParts(int thread) {
        std::exception_ptr failure;
        try {
            for (std::size_t part = next_++; part < sizes_.size() && !stop_.stop_requested(); part = next_++)
                runPart(part, thread);
        } catch (...) {
            failure = std::current_exception();
        }
        const std::scoped_lock lock(mutex_);
        failure_ = failure_ ? failure_ : failure;
        --working_;
        idle_.notify_all();
    }

    void runPart(std::size_t part, int thread) {
        Frame posted;
        const auto post = [&](const Frame& now) {
            const std::scoped_lock lock(mutex_);
            news_.found += now.found - posted.found;
            for (const auto counter :
                 {&Counters::guesses, &Counters::backtracks, &Counters::states, &Counters::merges})
                news_.counters.*counter += now.counters.*counter - posted.counters.*counter;
            done_ += sizes_[part] * (now.counters.share - posted.counters.share);
            posted = now;
        };
        Monitor monitor({}, request_, {.stop = stop_.get_token(), .progress = post});
        work_(part, thread, monitor);
        monitor.beginPhase(1, 1);
        post(monitor.frame());
    }

    Monitor& whole_;
    std::span<const double> sizes_;
    const Part& work_;
    Request request_;
    std::stop_source stop_;
    std::atomic<std::size_t> next_ = 0;

    std::mutex mutex_;
    std::condition_variable idle_;
    int working_ = 0;
    Frame news_; ///< what has been found and counted since the calling thread last looked
    double done_ = 0;
    std::exception_ptr failure_;
};

} // namespace

void runParts(Monitor& whole, std::span<const double> sizes, const Part& work) {
    PartRunner(whole, sizes, work).run();
}

} // namespace puzzlebench
