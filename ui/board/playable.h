#pragma once

#include "solvers/core/model/puzzle.h"
#include "ui/board/advice.h"

namespace puzzlebench {

/// What the Play view asks of the editor of a kind that can be played by hand.
class Playable {
public:
    struct Ending {
        QString title;
        QString text;
        bool won = true;
    };

    virtual ~Playable() = default;

    /// What the player is to do, as a sentence.
    virtual QString goal() const = 0;
    /// Empty until the game is over.
    virtual std::optional<Ending> ending() const = 0;
    /// Both give advice, at once or by a task.
    virtual void giveHint() = 0;
    virtual void check() = 0;

    /// The fields of a game that has not begun.
    virtual QJsonObject freshFields() const = 0;
    /// The fields of each position that led to this one, as far as it tells. A replay shows them before those
    /// of the undo history, which does not outlast a restart.
    virtual std::vector<QJsonObject> stagesBefore(const Puzzle& /*position*/) const { return {}; }

    /// Whether the workbench's board is being played on too, and so has the clock and the hints.
    virtual bool playsInWorkbench() const { return false; }
    virtual bool showsClock() const { return true; }
    /// Beside the clock: a level, say. It must not give anything away.
    virtual QString level() const { return {}; }
    virtual QString hintLabel() const { return Tr::tr("Hint"); }
    virtual QString checkLabel() const { return Tr::tr("Can I finish?"); }
    /// For the menu More.
    virtual std::vector<Tool> moreTools() { return {}; }
};

/// For Playable::stagesBefore, where a field lists the moves in their order.
std::vector<QJsonObject> stagesOfList(const Puzzle& position, const QString& field);

/// The answer to "Can I finish?".
Advice finishAdvice(bool possible, const QString& why);

} // namespace puzzlebench
