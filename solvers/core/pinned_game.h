#pragma once

#include "solvers/core/model/puzzle.h"

namespace puzzlebench {

/// A game whose `moves` are further pins: the puzzle itself stays as it is, and any of its methods can say
/// whether the position can still be finished.
class PinnedGame {
public:
    struct Outlook {
        /// One that keeps every move.
        std::optional<Board> solution;
        /// Without a solution: the position among the moves of the first that leaves none. Empty where the
        /// puzzle itself has none.
        std::optional<int> firstMistake;
    };

    /// `settings` are fields that have to change before the puzzle takes pins.
    explicit PinnedGame(const PuzzlePtr& puzzle, const QJsonObject& settings = {});

    /// The puzzle with the moves pinned after its own pins.
    const PuzzlePtr& position() const { return position_; }
    /// None where there is a misfit.
    const QJsonArray& moves() const { return moves_; }
    /// Why the saved moves are not those of this puzzle, as after an edit of it; usually empty.
    const QString& misfit() const { return misfit_; }
    /// The moves of a position that has these pins. Those that stand already keep their order.
    QJsonArray movesFor(const QJsonArray& pins) const;

    Outlook outlook(RunControl& control) const;

private:
    PuzzlePtr after(qsizetype moves) const;

    Draft draft_;
    QJsonArray moves_;
    QString misfit_;
    PuzzlePtr position_;
};

} // namespace puzzlebench
