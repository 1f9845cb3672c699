// The textbook method. A position is worth the best of its moves, and a move is worth the opposite of the
// position that it leaves. Only the parities of the holdings matter, so a memo of four results for each
// size of pile cuts the game tree down to a table.

#include "solvers/puzzles/balls/methods.h"

#include <algorithm>

namespace puzzlebench::balls {

const char* const minimaxInWords = Tr::noop("to judge a position:\n"
                                            "  met before: answer from the memo\n"
                                            "  no amount fits: the parities decide\n"
                                            "  for each amount, until one wins:\n"
                                            "    take it, and judge what is left\n"
                                            "    it is worth the opposite of that\n"
                                            "  remember the best of them\n"
                                            "answer each pile as a new game");

namespace {

constexpr Phrase newGame{StepKind::Note,
                         Tr::noop("A new game with {1:balls}. What can the first player force?"), 1,
                         Tr::noop("Pile of {1}")};
constexpr Phrase tryTake{StepKind::Guess,
                         Tr::noop("Try taking {1} of {2}. Now it is the other player's move."), 5};
constexpr Phrase onlyTake{StepKind::Forced,
                          Tr::noop("Of {2}, only {1} can be taken. Now it is the other player's move."), 5};
constexpr Phrase gameOver{
    StepKind::Note,
    Tr::noop(
        "No amount fits {1:balls}, so the game ends with {2:holdings}: {3:result} for the player to move."),
    3, nullptr, true};
constexpr Phrase remembered{StepKind::Note,
                            Tr::noop("{1:balls} with {2:holdings} was met before: {3:result} for the player "
                                     "to move. No need to search again."),
                            2, nullptr, true};
constexpr Phrase weigh{
    StepKind::Undo,
    Tr::noop("Taking {1} leaves the other player {2:result}, so it gives the player to move {3:result}."), 6};
constexpr Phrase settled{
    StepKind::Note,
    Tr::noop(
        "With {1:balls} and {2:holdings}, the best move gives the player to move {3:result}. Remember it."),
    7, nullptr, true};
constexpr Phrase answered{StepKind::Solution, Tr::noop("A pile of {1} is {2:result} for the first player."),
                          8};

class Minimax {
public:
    Minimax(const Balls& balls, Monitor& monitor)
        : balls_(balls),
          monitor_(monitor),
          memo_(Position::parityPairs * (balls.largestPile() + 1), unknown) {}

    Result search(const Position& position, int movesMade) {
        const int slot = balls_.resultSlot(position.left, position.parities());
        std::int8_t& memo = memo_[Position::parityPairs * position.left + position.parities()];
        const Value forFirstPlayer = movesMade % 2 == 0 ? 1 : -1;
        if (memo != unknown) {
            monitor_.addMerges(1);
            monitor_.step(remembered, slot,
                          {position.left, position.parities(), memo, forFirstPlayer * memo});
            return static_cast<Result>(memo);
        }
        const bool over = balls_.isOver(position);
        const Result result = over ? position.verdict() : bestMove(position, movesMade);
        memo = static_cast<std::int8_t>(result);
        monitor_.addStates(1);
        if (slot != noSlot)
            monitor_.set(slot, result);
        monitor_.step(over ? gameOver : settled, slot,
                      {position.left, position.parities(), result, forFirstPlayer * result});
        return result;
    }

    void show(const Position& position, int movesMade) {
        monitor_.set(Left, position.left);
        monitor_.set(Mine, position.mine);
        monitor_.set(Theirs, position.theirs);
        monitor_.set(MovesMade, movesMade);
    }

private:
    Result bestMove(const Position& position, int movesMade) {
        const std::span takes(balls_.takes().begin(),
                              std::ranges::upper_bound(balls_.takes(), position.left));
        Branching branching(monitor_, std::ssize(takes));
        Result best = Loss;
        for (const int take : takes) {
            branching.next();
            const Position next = position.after(take);
            show(next, movesMade + 1);
            monitor_.step(branching.guessing() ? tryTake : onlyTake,
                          balls_.resultSlot(next.left, next.parities()),
                          {take, position.left, movesMade % 2});

            const Result reply = search(next, movesMade + 1);
            best = std::max(best, opposite(reply));

            show(position, movesMade);
            monitor_.step(weigh, noSlot, {take, reply, opposite(reply)});
            if (best == Win)
                break;
        }
        return best;
    }

    const Balls& balls_;
    Monitor& monitor_;
    std::vector<std::int8_t> memo_;
};

} // namespace

Finding searchMinimax(const Balls& balls, Monitor& monitor) {
    monitor.requireMemory(Position::parityPairs * (balls.largestPile() + 1.0));
    Minimax minimax(balls, monitor);
    Finding finding;
    const auto piles = static_cast<double>(balls.piles().size());
    for (int pile = 0; const int size : balls.piles()) {
        monitor.beginPhase(pile / piles, (pile + 1) / piles);
        monitor.set(PileAsked, pile);
        minimax.show({size}, 0);
        monitor.step(newGame, noSlot, {size});
        const Result result = minimax.search({size}, 0);
        answerPile(balls, pile, result, monitor, finding);
        monitor.step(answered, balls.answerSlot(pile++), {size, result});
    }
    monitor.set(Left, nowhere);
    monitor.set(PileAsked, nowhere);
    return finding;
}

} // namespace puzzlebench::balls
