#include "solvers/core/pinned_game.h"

#include "solvers/core/edits.h"
#include "solvers/core/solve.h"

namespace puzzlebench {

PinnedGame::PinnedGame(const PuzzlePtr& puzzle, const QJsonObject& settings)
    : draft_(withChanges(puzzle->draft(), settings)), position_(puzzle) {
    try {
        moves_ = Fields(draft_).list("moves");
        if (!moves_.isEmpty())
            position_ = after(moves_.size());
    } catch (const InputError& error) {
        moves_ = {};
        misfit_ = error.cause();
    }
}

PuzzlePtr PinnedGame::after(qsizetype moves) const {
    QJsonArray pins = draft_.fields["pins"].toArray();
    for (qsizetype at = 0; at < moves; ++at)
        pins.append(moves_[at]);
    return validate(withChanges(draft_, {{"pins", pins}}));
}

QJsonArray PinnedGame::movesFor(const QJsonArray& pins) const {
    QJsonArray moves;
    for (const QJsonValue move : moves_)
        if (pins.contains(move))
            moves.append(move);
    for (const QJsonValue pin : pins)
        if (!moves.contains(pin))
            moves.append(pin);
    return moves;
}

PinnedGame::Outlook PinnedGame::outlook(RunControl& control) const {
    const auto solutionsAfter = [&](qsizetype moves) {
        return listSolutions(*after(moves), 1, 1, control.budgetLeft(), control.stopToken());
    };
    if (const std::vector<Board> found = solutionsAfter(moves_.size()); !found.empty())
        return {.solution = found.front()};
    qsizetype sound = -1;
    qsizetype spoilt = moves_.size();
    while (spoilt - sound > 1) {
        const qsizetype middle = (sound + spoilt) / 2;
        (solutionsAfter(middle).empty() ? spoilt : sound) = middle;
    }
    return {.firstMistake = sound < 0 ? std::nullopt : std::optional(static_cast<int>(sound))};
}

} // namespace puzzlebench
