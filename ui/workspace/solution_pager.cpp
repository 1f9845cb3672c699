#include "ui/workspace/solution_pager.h"

#include "solvers/core/solve.h"

namespace puzzlebench {

SolutionPager::SolutionPager(const Runner& runner, JobGroup& jobs)
    : runner_(runner),
      fetcher_(jobs,
               [this] {
                   Q_EMIT statusChanged(shading() ? Tr::tr("Stopped before the board was shaded.")
                                                  : Tr::tr("Stopped before this solution was reached."));
               }),
      counting_(jobs, [this] { Q_EMIT countChanged(); }),
      comparing_(jobs) {
    connect(&fetcher_, &SolutionFetcher::statusChanged, this, &SolutionPager::statusChanged);
    connect(&fetcher_, &SolutionFetcher::noticeChanged, this, &SolutionPager::noticeChanged);
}

void SolutionPager::restart() {
    counting_.stop();
    comparing_.stop();
    fetcher_.close();
    page_.clear();
    differences_.reset();
    open_ = runner_.state() == Runner::State::Answered && runner_.outcome().solutions > 0 &&
            runner_.puzzle()->kind().lists();
    if (!open_) {
        Q_EMIT restarted();
        return;
    }
    const Outcome& outcome = runner_.outcome();
    known_ = outcome.solutions;
    knownExactly_ = !outcome.cutShort;
    traits_ = known_ > 1 ? runner_.puzzle()->traits() : Traits();
    fetcher_.open(runner_.puzzle(), knownExactly_ ? std::optional(known_) : std::nullopt);
    Q_EMIT restarted();
    if (known_ > 1 && runner_.puzzle()->kind().answerIsSolution)
        findDifferences();
    if (known_ == 1 && outcome.metSolution) {
        current_ = lowest();
        numbered_ = true;
        takePage(1, {outcome.board});
        return;
    }
    goTo(lowest());
    if (constexpr double secondsUnasked = 2; !knownExactly_)
        count(secondsUnasked);
}

void SolutionPager::count(std::optional<double> seconds) {
    if (!open_)
        return;
    counting_.start(
        [puzzle = runner_.puzzle(), seconds](RunControl& control) {
            const auto tellShare = [&](const Frame& frame) {
                control.setShare(frame.counters.share);
                control.work(1'000'000);
            };
            return solve(*puzzle, {.goal = Goal::Count, .budget = {seconds}},
                         {.stop = control.stopToken(), .progress = tellShare})
                .solutions;
        },
        [this](const BigInt& total) {
            known_ = total;
            knownExactly_ = true;
            Q_EMIT moved();
        },
        [this, seconds](const Error& error) {
            if (!seconds)
                Q_EMIT statusChanged(error.message());
            Q_EMIT countChanged();
        });
    Q_EMIT countChanged();
}

std::optional<double> SolutionPager::shareCounted() const {
    return counting_.isRunning() && !knownExactly_ ? std::optional(counting_.share()) : std::nullopt;
}

void SolutionPager::findDifferences() {
    constexpr double patience = 20; // seconds
    differences_.emplace();
    comparing_.start(
        [puzzle = runner_.puzzle()](RunControl& control) { return puzzle->differingSlots(control); },
        [this](std::vector<bool> differing) {
            differences_ = std::move(differing);
            Q_EMIT pageChanged();
        },
        {}, {.seconds = patience});
}

void SolutionPager::choose(const BigInt& number) {
    if (!open_) // a button that was held down while the run ended may still click
        return;
    shadedBy_.reset();
    goTo(number);
}

void SolutionPager::chooseAtRandom() {
    if (!open_)
        return;
    if (!fetcher_.samplesWithoutNumbers()) {
        choose(RunControl().dice().below(known_) + 1);
        return;
    }
    shadedBy_.reset();
    Q_EMIT moved();
    fetcher_.fetchRandom([this](const Board& drawn) {
        numbered_ = false;
        placeShown_ = noSlot;
        Q_EMIT moved();
        showSolution(drawn, Tr::tr("Drawn from all, without finding its number.") + '\n');
    });
}

const Trait* SolutionPager::shading() const {
    if (!open_ || !shadedBy_ || traits_.choices.empty())
        return nullptr;
    const auto found = std::ranges::find(traits_.choices, *shadedBy_, &Trait::label);
    return found == traits_.choices.end() ? &traits_.choices.front() : &*found;
}

void SolutionPager::shadeBy(std::optional<QString> label) {
    shadedBy_ = std::move(label);
    if (open_)
        goTo(current_);
}

int SolutionPager::lowest() const {
    return open_ && runner_.puzzle()->kind().listsSteps ? 0 : 1;
}

void SolutionPager::goTo(const BigInt& number) {
    current_ = std::max(BigInt(lowest()), knownExactly_ ? std::min(number, known_) : number);
    const BigInt onPage = std::max(BigInt(1), current_);
    numbered_ = true;
    fetcher_.stop();
    if (onPage >= pageStart_ && onPage < pageStart_ + page_.size()) {
        showCurrent();
        return;
    }
    Q_EMIT moved();
    // Past the last one a search would run to its end, so it is asked for no more than there are. Where that
    // is unknown, one beyond the page tells whether there is a next.
    const BigInt first = onPage - (onPage - 1) % pageSize;
    const BigInt wanted =
        knownExactly_ ? std::min(BigInt(pageSize), BigInt(known_ - first + 1)) : BigInt(pageSize + 1);
    fetcher_.fetchPage(Tr::tr("Going to number %1…").arg(brief(onPage, 12)), first,
                       static_cast<int>(toInt64(wanted)),
                       [this, first](std::vector<Board> boards) { takePage(first, std::move(boards)); });
}

void SolutionPager::takePage(const BigInt& first, std::vector<Board> boards) {
    if (boards.empty()) {
        Q_EMIT statusChanged(Tr::tr("There are fewer than %1.").arg(brief(first)));
        return;
    }
    known_ = std::max(known_, BigInt(first - 1 + boards.size()));
    knownExactly_ |= boards.size() <= pageSize;
    boards.resize(std::min<std::size_t>(boards.size(), pageSize));
    page_ = std::move(boards);
    pageStart_ = first;
    current_ = std::min(current_, BigInt(first - 1 + page_.size()));
    Q_EMIT pageChanged();
    showCurrent();
}

void SolutionPager::showCurrent() {
    const Trait* trait = shading();
    placeShown_ = trait || current_ == 0 ? noSlot : static_cast<int>(toInt64(current_ - pageStart_));
    Q_EMIT moved();
    if (current_ == 0) {
        Q_EMIT statusChanged(Tr::tr("This is the start. F3 takes the first step."));
        Q_EMIT sceneChosen({.board = runner_.puzzle()->start(), .mode = Scene::Mode::Answer});
        return;
    }
    if (!trait) {
        showSolution(page_[placeShown_]);
        return;
    }
    fetcher_.fetchShares(*trait, known_, [this](std::vector<double> shares) {
        Q_EMIT statusChanged(Tr::tr("Each percentage is a share of all %1.").arg(brief(known_, 12)));
        Q_EMIT sceneChosen({.board = runner_.puzzle()->start(), .shares = std::move(shares)});
    });
}

void SolutionPager::showSolution(const Board& solution, const QString& preface) {
    constexpr qsizetype longestLine = 170;
    const QString line = runner_.puzzle()->describe(solution);
    Q_EMIT statusChanged(preface + (line.size() > longestLine ? line.first(longestLine) + "…" : line));
    Q_EMIT sceneChosen({.board = solution, .mode = Scene::Mode::Answer, .differences = differences_});
}

} // namespace puzzlebench
