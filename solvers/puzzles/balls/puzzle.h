#pragma once

#include "solvers/core/model/puzzle.h"
#include "solvers/puzzles/balls/position.h"

namespace puzzlebench::balls {

/// The board: the position that a method is looking at, then a result for each of the first piles, then four
/// for each of the smallest sizes. `Left` is `nowhere` between positions.
enum Slot { Left, Mine, Theirs, MovesMade, PileAsked, FirstAnswer };

inline constexpr Value nowhere = -1;
/// In a slot for a result.
inline constexpr Value unknown = 2;

class Balls : public Puzzle {
public:
    explicit Balls(const Fields& fields);

    /// Rising, each once.
    const std::vector<int>& takes() const { return takes_; }
    const std::vector<int>& piles() const { return piles_; }
    int largestPile() const { return largestPile_; }

    /// The game played by hand: which of the piles it is for, who began, and the takes so far.
    int playedPile() const { return playedPile_; }
    bool playerBegins() const { return playerBegins_; }
    const std::vector<int>& moves() const { return moves_; }
    Position afterMoves() const { return afterMoves_; }
    bool playerIsToMove() const { return playerBegins_ == (moves_.size() % 2 == 0); }
    bool isOver(const Position& position) const { return position.left < takes_.front(); }

    int pilesShown() const;
    int sizesShown() const;
    /// These give noSlot where the board does not show that much.
    int answerSlot(int pile) const { return pile < pilesShown() ? FirstAnswer + pile : noSlot; }
    int resultSlot(int left, int parities) const;

    Board start() const override;
    QStringList rankMethods(Goal goal) const override;
    QString refusal(const Method& method) const override;
    void conclude(Outcome& outcome) const override;
    QString conditions() const override;
    QString name(QStringView what, Value value) const override;
    QJsonValue formValue(const Field& field) const override;

private:
    std::vector<int> takes_;
    std::vector<int> piles_;
    int largestPile_;
    int playedPile_;
    bool playerBegins_;
    std::vector<int> moves_;
    Position afterMoves_;
};

const Kind& kind();

} // namespace puzzlebench::balls
