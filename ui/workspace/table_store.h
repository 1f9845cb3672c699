#pragma once

#include "solvers/collection/loading.h"
#include "solvers/collection/ordering.h"
#include "ui/workspace/table_origin.h"

#include <QDir>

namespace puzzlebench {

/// What is kept of a table beside the user's file, which is never written to. A copy may go to any thread.
///
///     games/KIND/PUZZLE.game     the record of a row's game, whichever file the puzzle is in
///     tables/FILE.json           the sorting, the filters and the row that was open
///     tables/FILE.TAG.figures    the ratings, each with its puzzle, added to as they come
///
/// Games and ratings go by collection::identityOf, so they stay with their puzzles when the file is edited.
class TableStore {
public:
    /// What a table comes back with, beside the games and the ratings in its cells.
    struct Recalled {
        collection::Query query;
        collection::Row row = 0;
        /// That row's, with its game.
        PuzzlePtr puzzle;
        /// Why some game cannot be read; usually empty.
        QString fault;
    };

    TableStore(const QString& workFolder, const Kind& kind, const TableOrigin& origin);

    /// Fills in the table's games and ratings. `loaded` must have a table.
    Recalled recall(const collection::Loaded& loaded, const std::stop_token& stop) const;
    /// The puzzle with its game, if it has one. Throws an InputError where that cannot be read.
    PuzzlePtr withGame(const PuzzlePtr& puzzle) const;

    // These throw an InputError where they cannot write.
    void keepGame(const Puzzle& puzzle, const Draft& game, bool solved) const;
    void forgetGame(const Puzzle& puzzle) const;
    void keepArrangement(const collection::Table& table, const collection::Query& query,
                         collection::Row open) const;
    /// Keeps the figures of each row that it is called with, from any thread.
    std::function<void(collection::Row)> figureKeeper(const collection::Table& table, int column) const;

private:
    QString gamePath(std::uint64_t identity) const;
    QString figuresPath(const collection::Table& table, int column) const;
    QString recallGames(const collection::Table& table, const std::stop_token& stop) const;
    void recallFigures(const collection::Table& table, int column, const std::stop_token& stop) const;

    const Kind* kind_;
    QDir games_;
    QDir tables_;
    QString name_;
};

} // namespace puzzlebench
