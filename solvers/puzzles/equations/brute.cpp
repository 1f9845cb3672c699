// Brute force, to be raced against the pruning of the textbook method.

#include "solvers/counting/every_order.h"
#include "solvers/puzzles/equations/calculator.h"
#include "solvers/puzzles/equations/methods.h"

namespace puzzlebench::equations {
namespace {

constexpr Phrase putBlindly{
    StepKind::Guess, Tr::noop("Put {2} in {1:unknown}, without looking whether it fits."), Orders::Put};
constexpr Phrase putLastOne{StepKind::Forced, Tr::noop("Only {2} is left for {1:unknown}."), Orders::Put};
constexpr Phrase clearPlace{StepKind::Undo, Tr::noop("Everything has been tried in {1:unknown}. Empty it."),
                            Orders::Clear};
constexpr Phrase fillingFails{
    StepKind::DeadEnd, Tr::noop("{1:equation} is false, which shows only now that everything is filled."),
    Orders::Fails};
constexpr Phrase startsWithZero{StepKind::DeadEnd, Tr::noop("{1:unknown} is 0, but no word starts with 0."),
                                Orders::Fails};
constexpr Phrase fillingHolds{StepKind::Solution, Tr::noop("Every equation passes the test: a solution."),
                              Orders::Holds};

} // namespace

void tryBlindly(const Equations& puzzle, Monitor& monitor) {
    const Board& board = monitor.board();
    const auto unused = [&](int unknown) {
        std::vector<Value> left;
        for (Value number = puzzle.lowest(); number <= puzzle.highest(); ++number)
            if (puzzle.isHidden(unknown) || puzzle.holderOf(number, board) == noUnknown)
                left.push_back(number);
        return left;
    };
    Calculator calculator(puzzle.base());
    const auto test = [&] {
        for (int unknown = 0; unknown < puzzle.unknowns(); ++unknown)
            if (puzzle.avoidsZero(unknown) && board[unknown] == 0) {
                monitor.step(startsWithZero, unknown, {unknown});
                return;
            }
        for (int index = 0; const Equation& equation : puzzle.equations()) {
            monitor.work(equation.cost);
            if (!calculator.holds(equation, board)) {
                monitor.step(fillingFails, noSlot, {index});
                return;
            }
            ++index;
        }
        monitor.solution(fillingHolds);
    };
    std::vector<int> open;
    for (int unknown = 0; unknown < puzzle.unknowns(); ++unknown)
        if (!puzzle.isPinned(unknown))
            open.push_back(unknown);
    tryEveryOrder({open, unfilled, unused, test, putBlindly, putLastOne, clearPlace}, monitor);
}

} // namespace puzzlebench::equations
