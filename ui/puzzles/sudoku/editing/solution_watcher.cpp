#include "ui/puzzles/sudoku/editing/solution_watcher.h"

#include "solvers/puzzles/sudoku/play/estimation.h"

#include <QSettings>

#include <algorithm>

namespace puzzlebench::sudoku {
namespace {

const char* const candidatesSetting = "sudoku/trueCandidates";

Cells openCells(const TrueCandidates& candidates) {
    Cells cells;
    for (int cell = 0; cell < std::ssize(candidates.possible); ++cell)
        if (!isSettled(candidates.possible[cell]))
            cells.push_back(cell);
    return cells;
}

} // namespace

SolutionWatcher::SolutionWatcher(std::function<void()> changed)
    : changed_(std::move(changed)), showsCandidates_(QSettings().value(candidatesSetting).toBool()) {}

void SolutionWatcher::follow(std::shared_ptr<const Sudoku> sudoku, bool setting) {
    job_.stop();
    sudoku_ = std::move(sudoku);
    unsolvable_ = gaveUp_ = false;
    count_.reset();
    candidates_.reset();
    conflict_.reset();
    setSetting(setting);
}

void SolutionWatcher::setSetting(bool setting) {
    setting_ = setting;
    advance();
}

void SolutionWatcher::setUnsolvable(bool unsolvable) {
    unsolvable_ |= unsolvable;
    advance();
}

void SolutionWatcher::setShowsCandidates(bool on) {
    QSettings().setValue(candidatesSetting, on);
    showsCandidates_ = on;
    advance();
    changed_();
}

bool SolutionWatcher::hasFew() const {
    return count_ && count_->basis == Estimate::Basis::Counted && count_->count > 1;
}

void SolutionWatcher::advance() {
    if (job_.isRunning() || gaveUp_ || !sudoku_)
        return;
    const auto start = [this](auto work, auto& result) {
        // Nobody asked for this work, so it must not keep a core busy for long.
        constexpr double patience = 30;
        job_.start([work, sudoku = sudoku_](RunControl& control) { return work(*sudoku, control); },
                   [this, &result](auto found) {
                       result = std::move(found);
                       unsolvable_ |=
                           count_ && count_->basis == Estimate::Basis::Counted && count_->count == 0;
                       advance();
                       changed_();
                   },
                   [this](const Error&) {
                       gaveUp_ = true;
                       changed_();
                   },
                   {.seconds = patience});
    };
    if (unsolvable_ && !conflict_)
        start(minimalConflict, conflict_);
    else if (!unsolvable_ && setting_ && !count_)
        start(estimateSolutions, count_);
    else if (!unsolvable_ && setting_ && !candidates_ && (showsCandidates_ || hasFew()))
        start([](const Sudoku& sudoku, RunControl& control) { return trueCandidates(sudoku, 2, control); },
              candidates_);
}

QString SolutionWatcher::headline() const {
    if (unsolvable_ || count_)
        return count_.value_or(Estimate()).headline();
    return gaveUp_ ? Tr::tr("Too slow to count") : Tr::tr("Counting…");
}

QString SolutionWatcher::detail() const {
    QStringList sentences;
    if (count_ && count_->basis == Estimate::Basis::Sampled)
        sentences.append(
            Tr::tr("Estimated: %1.")
                .arg(count_->seconds > 0 ? count_->trust() + "; " + count_->duration() : count_->trust()));
    if (!candidates_) {
        if (count_ && showsCandidates_ && !unsolvable_)
            sentences.append(gaveUp_ ? Tr::tr("The true candidates take too long to find.")
                                     : Tr::tr("Finding the true candidates…"));
        return sentences.join(' ');
    }
    if (hasFew())
        sentences.append(
            Tr::tr("They differ in the %Ln tinted cells.", nullptr, std::ssize(openCells(*candidates_))));
    if (showsCandidates_ && std::ranges::any_of(candidates_->deciding, std::identity()))
        sentences.append(Tr::tr("Make any green digit a given, and the puzzle has one solution."));
    return sentences.join(' ');
}

QString SolutionWatcher::conflictText() const {
    if (!conflict_)
        return {};
    const QString names = conflict_->names(sudoku_->shape());
    if (conflict_->empty())
        return Tr::tr("No grid fits these regions.");
    return (conflict_->undecided == 0 ? Tr::tr("These conflict, and each of them is needed for that: %1.")
                                      : Tr::tr("These conflict, and perhaps fewer of them do: %1."))
        .arg(names);
}

void SolutionWatcher::annotate(Annotations& annotations) const {
    annotations.conflict = conflict_.value_or(ClueSet());
    if (!setting_ || !candidates_)
        return;
    if (hasFew())
        annotations.spotlight = openCells(*candidates_);
    if (showsCandidates_) {
        annotations.marks = candidates_->possible;
        annotations.deciding = candidates_->deciding;
    }
}

} // namespace puzzlebench::sudoku
