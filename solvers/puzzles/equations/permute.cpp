// The textbook method: fill the unknowns in reading order, and test each equation as soon as it is full.

#include "solvers/puzzles/equations/calculator.h"
#include "solvers/puzzles/equations/methods.h"

#include <QVarLengthArray>

#include <algorithm>

namespace puzzlebench::equations {

const char* const permuteInWords = Tr::noop("to fill the next unknown:\n"
                                            "  test each equation that is now full:\n"
                                            "    true: go on\n"
                                            "    false: a dead end, go back\n"
                                            "  if all are filled, count a solution\n"
                                            "  for each number that it can take:\n"
                                            "    write it, and fill the rest\n"
                                            "  empty it again");

namespace {

constexpr Phrase tryFirst{StepKind::Guess,
                          Tr::noop("Next is {1:unknown}, which can take {3:unused}. Try {2}."), 7};
constexpr Phrase tryFirstNotZero{
    StepKind::Guess,
    Tr::noop("Next is {1:unknown}. It starts a word, so it is not 0: that leaves {3:unused}. Try {2}."), 7};
constexpr Phrase tryNext{StepKind::Guess,
                         Tr::noop("Backtrack to {1:unknown} and try {2}, the next that is not in use."), 7};
constexpr Phrase tryAnyDigit{StepKind::Guess,
                             Tr::noop("Next is {1:unknown}, which may repeat any other digit. Try {2}."), 7};
constexpr Phrase tryNextDigit{StepKind::Guess, Tr::noop("Backtrack to {1:unknown} and try {2}."), 7};
constexpr Phrase onlyChoice{StepKind::Forced, Tr::noop("Only {2} is left for {1:unknown}."), 7};
constexpr Phrase onlyZero{StepKind::DeadEnd,
                          Tr::noop("Only 0 is left for {1:unknown}, but no word starts with 0."), 6};
constexpr Phrase pinnedToZero{StepKind::DeadEnd,
                              Tr::noop("{1:unknown} is pinned to 0, but no word starts with 0."), 1};
constexpr Phrase fullAndTrue{StepKind::Note,
                             Tr::noop("{1:equation} is full and it holds, so it is worth going on."), 3};
constexpr Phrase fullAndFalse{
    StepKind::DeadEnd,
    Tr::noop("{1:equation} is full and false. No later choice can mend it, so none is tried."), 4};
constexpr Phrase lastIsFalse{StepKind::DeadEnd, Tr::noop("{1:equation} is full and false: a dead end."), 4};
constexpr Phrase exhausted{StepKind::Undo,
                           Tr::noop("Every choice for {1:unknown} has been tried. Empty it and go back."), 8};
constexpr Phrase allHold{StepKind::Solution,
                         Tr::noop("Nothing is empty and every equation holds: a solution."), 5};

class Permuter {
public:
    Permuter(const Equations& puzzle, Monitor& monitor)
        : puzzle_(puzzle),
          monitor_(monitor),
          calculator_(puzzle.base()),
          used_(puzzle.highest() - puzzle.lowest() + 1) {
        for (int unknown = 0; unknown < puzzle.unknowns(); ++unknown) {
            if (puzzle.isPinned(unknown))
                markUsed(unknown, monitor.board()[unknown], true);
            else
                open_.push_back(unknown);
        }
        fullAfter_.resize(open_.size() + 1);
        for (int index = 0; index < std::ssize(puzzle.equations()); ++index)
            fullAfter_[fillsNeeded(puzzle.equations()[index])].push_back(index);
    }

    void fill(std::size_t filled) {
        if (!fullEquationsHold(filled))
            return;
        if (filled == open_.size()) {
            monitor_.solution(allHold);
            return;
        }
        const int unknown = open_[filled];
        const Choices choices = choicesFor(unknown);
        if (choices.isEmpty()) {
            monitor_.step(onlyZero, unknown, {unknown});
            return;
        }
        Branching branching(monitor_, choices.size());
        for (const Value number : choices) {
            branching.next();
            markUsed(unknown, number, true);
            monitor_.set(unknown, number);
            monitor_.step(reasonFor(branching, unknown), unknown, {unknown, number, choices.size()});
            fill(filled + 1);
            markUsed(unknown, number, false);
        }
        monitor_.set(unknown, unfilled);
        monitor_.step(exhausted, unknown, {unknown});
    }

private:
    using Choices = QVarLengthArray<Value, mostNumbers>;

    /// Tests the equations that the latest number has made full.
    bool fullEquationsHold(std::size_t filled) {
        const int latest = filled == 0 ? noSlot : open_[filled - 1];
        const bool more = filled < open_.size();
        return std::ranges::all_of(fullAfter_[filled], [&](int index) {
            const Equation& equation = puzzle_.equations()[index];
            monitor_.work(equation.cost);
            if (!calculator_.holds(equation, monitor_.board())) {
                monitor_.step(more ? fullAndFalse : lastIsFalse, latest, {index});
                return false;
            }
            if (more)
                monitor_.step(fullAndTrue, latest, {index});
            return true;
        });
    }

    Choices choicesFor(int unknown) const {
        Choices choices;
        const Value first = puzzle_.avoidsZero(unknown) ? 1 : puzzle_.lowest();
        for (Value number = first, last = puzzle_.highest(); number <= last; ++number)
            if (puzzle_.isHidden(unknown) || !used_[number - puzzle_.lowest()])
                choices.append(number);
        return choices;
    }

    std::size_t fillsNeeded(const Equation& equation) const {
        const auto last = std::find_first_of(open_.rbegin(), open_.rend(), equation.unknowns.begin(),
                                             equation.unknowns.end());
        return open_.rend() - last;
    }

    void markUsed(int unknown, Value number, bool used) {
        if (!puzzle_.isHidden(unknown))
            used_[number - puzzle_.lowest()] = used;
    }

    const Phrase& reasonFor(const Branching& branching, int unknown) const {
        if (!branching.guessing())
            return onlyChoice;
        if (puzzle_.isHidden(unknown))
            return branching.retrying() ? tryNextDigit : tryAnyDigit;
        if (branching.retrying())
            return tryNext;
        return puzzle_.avoidsZero(unknown) ? tryFirstNotZero : tryFirst;
    }

    const Equations& puzzle_;
    Monitor& monitor_;
    Calculator calculator_;
    std::vector<char> used_;
    std::vector<int> open_;
    /// Element k holds the equations that become full with the first k open unknowns.
    std::vector<std::vector<int>> fullAfter_;
};

} // namespace

void permute(const Equations& puzzle, Monitor& monitor) {
    for (int unknown = 0; unknown < puzzle.unknowns(); ++unknown)
        if (puzzle.avoidsZero(unknown) && monitor.board()[unknown] == 0) {
            monitor.step(pinnedToZero, unknown, {unknown});
            return;
        }
    Permuter(puzzle, monitor).fill(0);
}

} // namespace puzzlebench::equations
