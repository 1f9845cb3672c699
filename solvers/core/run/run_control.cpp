#include "solvers/core/run/run_control.h"

#include "solvers/core/base/errors.h"
#include "solvers/core/base/text.h"

#include <algorithm>

namespace puzzlebench {

RunControl::RunControl(Budget budget, std::stop_token stop, std::optional<std::uint64_t> seed)
    : budget_(std::move(budget)), stop_(std::move(stop)), seed_(seed) {
    if (budget_.pool && !budget_.claim)
        budget_.claim = std::make_shared<MemoryClaim>(*budget_.pool);
}

void RunControl::requireMemory(double bytes, const char* advice) const {
    const auto stopped = [&](const QString& remedy) {
        return MemoryLimit(
            Tr::tr("stopped at the memory limit of %1 MB; %2").arg(grouped(budget_.bytes >> 20), remedy));
    };
    if (bytes > static_cast<double>(budget_.bytes))
        throw stopped(advice ? Tr::tr(advice) : Tr::tr("try another method or a smaller puzzle"));
    if (budget_.claim && !budget_.claim->growTo(static_cast<std::int64_t>(bytes)))
        throw stopped(Tr::tr("other work in this window holds %1 MB of it, so stop that or change its puzzle")
                          .arg(grouped((budget_.bytes - memoryAvailable()) >> 20)));
}

std::int64_t RunControl::memoryAvailable() const {
    return budget_.claim ? std::clamp<std::int64_t>(budget_.claim->available(), 0, budget_.bytes)
                         : budget_.bytes;
}

double RunControl::seconds() const {
    return std::chrono::duration<double>(Clock::now() - started_).count();
}

Budget RunControl::budgetLeft() const {
    Budget left = budget_;
    left.secondsSpent += seconds();
    return left;
}

Dice& RunControl::dice() {
    if (!dice_)
        dice_ = std::make_unique<Dice>(seed_ ? *seed_ : std::random_device()());
    return *dice_;
}

void RunControl::check() {
    using namespace std::chrono_literals;
    constexpr std::int64_t mostUnits = 2048;
    const Clock::time_point now = Clock::now();
    const bool quick = now - std::exchange(lastCheck_, now) < 1ms;
    unitsBetweenChecks_ = quick ? std::min(2 * unitsBetweenChecks_, mostUnits) : unitsBetweenChecks_ / 4 + 1;
    untilCheck_ = unitsBetweenChecks_;
    if (stop_.stop_requested())
        throw Stopped(Tr::tr("stopped"));
    if (budget_.seconds && budget_.secondsSpent + seconds() > *budget_.seconds)
        throw Stopped(Tr::tr("stopped at the time limit of %1 s").arg(*budget_.seconds));
    if (report_ && now - lastProgress_ >= 30ms) {
        lastProgress_ = now;
        report_(*share_);
    }
}

} // namespace puzzlebench
