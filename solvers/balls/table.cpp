// Bottom up: a move leads to a smaller pile, so the sizes are settled in rising order, with no recursion.

#include "solvers/balls/methods.h"
#include "solvers/balls/result_table.h"

namespace puzzlebench::balls {
namespace {

constexpr Phrase noMove{StepKind::Note, "No amount fits {1:balls}, so the parities of the holdings decide."};
constexpr Phrase filled{StepKind::Forced,
                        "From {1:balls}, every move leads to a smaller pile, which is settled. Choosing the "
                        "worst for the other player makes a new game {2:result}."};
constexpr Phrase lookedUp{StepKind::Solution,
                          "A game starts with both holdings even, so a pile of {1} is {2:result}."};

} // namespace

Finding fillTable(const Balls& balls, Monitor& monitor) {
    monitor.requireMemory(ResultTable::bytesPerSize * (balls.largestPile() + 1.0));
    ResultTable table(balls.takes(), balls.largestPile());
    for (int size = 0; size <= balls.largestPile(); ++size) {
        table.addSize();
        monitor.addStates(Position::parityPairs);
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
