#include "ui/board/pinned_playable.h"

namespace puzzlebench {
namespace {

constexpr int patience = 5;

} // namespace

std::vector<QJsonObject> PinnedPlayable::stagesBefore(const Puzzle& position) const {
    return stagesOfList(position, "moves");
}

void PinnedPlayable::play(const QJsonArray& pins, const QString& description) {
    board_.edit({{"moves", game().movesFor(pins)}}, description);
}

QString PinnedPlayable::misfitSentence() const {
    if (game().misfit().isEmpty())
        return {};
    return Tr::tr("The saved moves do not fit this puzzle (%1). Your next move starts afresh.")
        .arg(game().misfit());
}

void PinnedPlayable::lookAhead(bool tellsMove) {
    using Found = std::optional<PinnedGame::Outlook>;
    board_.runTask(
        Tr::tr("Looking for a way to finish…"),
        [game = game()](RunControl& asked) -> Found {
            try {
                RunControl control({.seconds = patience}, asked.stopToken());
                return game.outlook(control);
            } catch (const Stopped&) {
                return std::nullopt;
            }
        },
        [this, tellsMove, moves = game().moves()](const Found& outlook) {
            if (moves != game().moves() || ending())
                return; // the player has gone on
            if (outlook) {
                board_.advise(adviceOn(*outlook, tellsMove));
                return;
            }
            Advice advice{.title = Tr::tr("Too hard to tell"),
                          .text =
                              Tr::tr("A search of %1 seconds did not settle whether this can be finished.")
                                  .arg(patience)};
            if (const std::optional<Move> move = tellsMove ? plausibleMove() : std::nullopt) {
                advice.note = Tr::tr("%1 at least matches its neighbours.").arg(move->name);
                advice.actions = {{.label = Tr::tr("Place it"), .use = move->make}};
                advice.spots = {move->spot};
            }
            board_.advise(std::move(advice));
        });
}

Advice PinnedPlayable::adviceOn(const PinnedGame::Outlook& outlook, bool tellsMove) {
    if (outlook.solution && !tellsMove)
        return finishAdvice(true, Tr::tr("There is a solution that keeps all that you have placed."));
    if (outlook.solution) {
        const Move move = moveTowards(*outlook.solution);
        return {.title = Tr::tr("A move that fits"),
                .text = Tr::tr("%1 is part of a solution.").arg(move.name),
                .actions = {{.label = Tr::tr("Place it"), .use = move.make}},
                .spots = {move.spot}};
    }
    if (!outlook.firstMistake)
        return finishAdvice(false, Tr::tr("The puzzle itself has no solution, whatever you place."));
    if (tellsMove)
        return mistakeAdvice(*outlook.firstMistake);
    Advice advice = finishAdvice(false, Tr::tr("Something that you have placed has to move."));
    advice.actions = {{.label = Tr::tr("Show me which"), .use = [this, index = *outlook.firstMistake] {
                           board_.advise(mistakeAdvice(index));
                       }}};
    return advice;
}

Advice PinnedPlayable::mistakeAdvice(int index) {
    const Move move = moveAt(index);
    const auto takeBack = [this, index] {
        QJsonArray moves = game().moves();
        moves.removeAt(index);
        play(moves, Tr::tr("take back a mistake"));
    };
    return {.title = Tr::tr("A move that cannot stay"),
            .text = (index == 0 ? Tr::tr("%1 is part of no solution.")
                                : Tr::tr("%1 leaves no solution, together with what you placed before it."))
                        .arg(move.name),
            .warns = true,
            .actions = {{.label = Tr::tr("Take it back"), .use = takeBack}},
            .spots = {move.spot}};
}

} // namespace puzzlebench
