#pragma once

#include "solvers/core/pinned_game.h"
#include "ui/board/editor.h"

namespace puzzlebench {

/// The hints of a game that is played by placing what pins place.
class PinnedPlayable : public Playable {
public:
    explicit PinnedPlayable(EditorHost& host) : board_(host) {}

    void giveHint() override { lookAhead(true); }
    void check() override { lookAhead(false); }
    QJsonObject freshFields() const override { return {{"moves", QJsonArray()}}; }
    std::vector<QJsonObject> stagesBefore(const Puzzle& position) const override;

protected:
    struct Move {
        /// "Tile 7 in r2c3".
        QString name;
        int spot = noSlot;
        /// Makes it.
        std::function<void()> make;
    };

    /// Call when the puzzle has changed.
    void follow(const PuzzlePtr& puzzle, const QJsonObject& settings = {}) {
        game_.emplace(puzzle, settings);
    }
    const PinnedGame& game() const { return *game_; }
    /// `pins` are all that the player has placed after the move.
    void play(const QJsonArray& pins, const QString& description);
    /// For the line under the board, where the saved moves cannot be shown; else empty.
    QString misfitSentence() const;

    /// One of game().moves().
    virtual Move moveAt(int index) = 0;
    /// The next one towards this solution. The position is not full.
    virtual Move moveTowards(const Board& solution) = 0;
    /// Where the search takes too long: one that at least breaks no rule.
    virtual std::optional<Move> plausibleMove() { return std::nullopt; }

private:
    void lookAhead(bool tellsMove);
    Advice adviceOn(const PinnedGame::Outlook& outlook, bool tellsMove);
    Advice mistakeAdvice(int index);

    EditorHost& board_;
    std::optional<PinnedGame> game_;
};

} // namespace puzzlebench
