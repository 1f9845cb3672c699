// Bottom up: a move leads to a smaller pile, so the sizes are settled in rising order, with no recursion.

#include "solvers/puzzles/balls/methods.h"
#include "solvers/puzzles/balls/result_table.h"

namespace puzzlebench::balls {

const char* const tableInWords = Tr::noop("for each pile, from the empty one up:\n"
                                          "  no amount fits: the parities decide\n"
                                          "  else take the best move in the table\n"
                                          "  (for all four pairs of parities)\n"
                                          "look up each pile that was asked");

namespace {

constexpr Phrase noMove{StepKind::Note,
                        Tr::noop("No amount fits {1:balls}, so the parities of the holdings decide."), 2};
constexpr Phrase filled{StepKind::Forced,
                        Tr::noop("From {1:balls}, every move leads to a smaller pile, which is settled. The "
                                 "move that is worst for the other player makes a new game {2:result}."),
                        3};
constexpr Phrase lookedUp{StepKind::Solution,
                          Tr::noop("A game starts with both holdings even, so a pile of {1} is {2:result}."),
                          5};

} // namespace

Finding fillTable(const Balls& balls, Monitor& monitor) {
    monitor.requireMemory(ResultTable::bytesPerSize * (balls.largestPile() + 1.0));
    ResultTable table(balls.takes(), balls.largestPile());
    std::int64_t moves = 0;
    for (int size = 0; size <= balls.largestPile(); ++size) {
        table.addSize();
        while (moves < std::ssize(balls.takes()) && balls.takes()[moves] <= size)
            ++moves;
        monitor.addStates(Position::parityPairs);
        monitor.addMerges(Position::parityPairs * std::max<std::int64_t>(moves - 1, 0));
        monitor.setShare(size + 1, balls.largestPile() + 1);
        monitor.set(Left, size);
        if (size < balls.sizesShown())
            for (const Position& position : everyPositionWith(size))
                monitor.set(balls.resultSlot(size, position.parities()), table.result(position));
        monitor.step(balls.isOver({size}) ? noMove : filled, balls.resultSlot(size, 0),
                     {size, table.result({size})});
    }

    Finding finding;
    for (int pile = 0; const int size : balls.piles()) {
        monitor.set(PileAsked, pile);
        monitor.set(Left, size);
        answerPile(balls, pile++, table.result({size}), monitor, finding);
        monitor.step(lookedUp, balls.resultSlot(size, 0), {size, table.result({size})});
    }
    monitor.set(Left, nowhere);
    monitor.set(PileAsked, nowhere);
    return finding;
}

} // namespace puzzlebench::balls
