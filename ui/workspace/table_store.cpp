#include "ui/workspace/table_store.h"

#include "solvers/files/saving.h"
#include "ui/workspace/work_store.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QtEndian>

#include <cmath>
#include <cstring>

namespace puzzlebench {

using namespace collection;

namespace {

QString fileNameFor(const QByteArray& key) {
    return QCryptographicHash::hash(key, QCryptographicHash::Sha256).toHex().first(24);
}

template <class Value, class Use>
void matchRows(const Rows& rows, const QHash<std::uint64_t, Value>& known, const std::stop_token& stop,
               Use use) {
    for (Row row = 0; !known.isEmpty() && row < rows.size(); ++row) {
        endIfStopped(stop);
        if (const auto found = rows.isValid(row) ? known.find(rows.identity(row)) : known.end();
            found != known.end())
            use(row, *found);
    }
}

/// The identity, and then each figure as a double, which is not a number where the puzzle has none.
qsizetype recordSize(const Table& table, int column) {
    return qsizetype{8} * (1 + table.figuresFrom(column));
}

Query readQuery(const Table& table, const QJsonObject& kept) {
    Query query{.onlyInvalid = kept["onlyInvalid"].toBool() && table.rows().faults() > 0,
                .descending = kept["descending"].toBool()};
    for (int column = 0; column < table.columns(); ++column) {
        const QString& label = table.headings()[column].label;
        if (kept["sortedBy"] == label)
            query.sortColumn = column;
        // Answers are not kept, so a condition on one would hide every row.
        if (const QString text = kept["filters"][label].toString();
            !text.isEmpty() && column < table.answerColumn())
            query.filters.emplace_back(table, column, text);
    }
    return query;
}

} // namespace

TableStore::TableStore(const QString& workFolder, const Kind& kind, const TableOrigin& origin)
    : kind_(&kind),
      games_(workFolder + "/games/" + kind.id),
      tables_(workFolder + "/tables"),
      name_(fileNameFor((origin.path + origin.pasted).toUtf8())) {}

QString TableStore::gamePath(std::uint64_t identity) const {
    return games_.filePath(QString::number(identity, 16) + ".game");
}

/// Another version may rate otherwise, or number the names otherwise.
QString TableStore::figuresPath(const Table& table, int column) const {
    QByteArray tag = PUZZLEBENCH_VERSION + kind_->id.toUtf8();
    for (int at = column; at < column + table.figuresFrom(column); ++at)
        tag += table.headings()[at].label.toUtf8() + table.headings()[at].names.join();
    return tables_.filePath(name_ + '.' + fileNameFor(tag) + ".figures");
}

TableStore::Recalled TableStore::recall(const Loaded& loaded, const std::stop_token& stop) const {
    const Table& table = *loaded.table;
    Recalled recalled{.row = loaded.firstRow, .puzzle = loaded.first, .fault = recallGames(table, stop)};
    for (int column = 0; column < table.columns(); ++column)
        if (const auto& figures = table.headings()[column].figures;
            figures && !figures->column().action.isEmpty())
            recallFigures(table, column, stop);
    try {
        if (const QString path = tables_.filePath(name_ + ".json"); QFile::exists(path)) {
            const QJsonObject kept = QJsonDocument::fromJson(loadBytes(path)).object();
            recalled.query = readQuery(table, kept);
            if (const Row row = kept["row"].toInt() - 1;
                row >= 0 && row < table.rows().size() && table.rows().isValid(row)) {
                recalled.row = row;
                recalled.puzzle = table.rows().puzzle(row);
            }
        }
        recalled.puzzle = withGame(recalled.puzzle);
    } catch (const InputError& error) {
        recalled.fault = recalled.fault.isEmpty() ? error.message() : recalled.fault;
    }
    return recalled;
}

QString TableStore::recallGames(const Table& table, const std::stop_token& stop) const {
    QHash<std::uint64_t, Game> games;
    QString fault;
    for (const QFileInfo& file : games_.entryInfoList({"*.game"}, QDir::Files)) {
        endIfStopped(stop);
        try {
            const KeptWork work = readRecord(file.filePath(), {kind_});
            const std::uint64_t identity = identityOf(*validate(work.draft));
            games[identity] = {work.draft.fields["seconds"].toInteger(), work.solved};
            if (file.filePath() != gamePath(identity)) // a kind that gains a field gives other identities
                QFile::rename(file.filePath(), gamePath(identity));
        } catch (const InputError& error) {
            fault = Tr::tr("the game in %1 cannot be read: %2").arg(file.filePath(), error.message());
        }
    }
    matchRows(table.rows(), games, stop, [&](Row row, const Game& game) { table.games().set(row, game); });
    return fault;
}

void TableStore::recallFigures(const Table& table, int column, const std::stop_token& stop) const {
    QFile file(figuresPath(table, column));
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    const qsizetype size = recordSize(table, column);
    QHash<std::uint64_t, qsizetype> places;
    for (qsizetype at = 0; at + size <= bytes.size(); at += size)
        places[qFromUnaligned<std::uint64_t>(&bytes.data()[at])] = at;
    std::vector<double> figures(table.figuresFrom(column));
    matchRows(table.rows(), places, stop, [&](Row row, qsizetype at) {
        std::memcpy(figures.data(), &bytes.data()[at + 8], size - 8);
        table.setFigures(row, column, std::isnan(figures.front()) ? std::span<double>() : figures);
    });
}

PuzzlePtr TableStore::withGame(const PuzzlePtr& puzzle) const {
    const QString path = kind_->isPlayable() && games_.exists() ? gamePath(identityOf(*puzzle)) : QString();
    if (!QFile::exists(path))
        return puzzle;
    Draft game = readRecord(path, {kind_}).draft;
    for (const QString& name : creditFields())
        if (!game.fields.contains(name))
            game.fields.insert(name, puzzle->draft().fields.value(name));
    const PuzzlePtr played = validate(game);
    return played->fieldsDifferingFrom(*puzzle).isEmpty() ? played : puzzle;
}

void TableStore::keepGame(const Puzzle& puzzle, const Draft& game, bool solved) const {
    games_.mkpath(".");
    writeRecord(gamePath(identityOf(puzzle)), {.draft = game, .solved = solved});
}

void TableStore::forgetGame(const Puzzle& puzzle) const {
    QFile::remove(gamePath(identityOf(puzzle)));
}

void TableStore::keepArrangement(const Table& table, const Query& query, Row open) const {
    QJsonObject filters;
    for (const Filter& filter : query.filters)
        filters.insert(table.headings()[filter.column()].label, filter.text());
    tables_.mkpath(".");
    saveBytes(tables_.filePath(name_ + ".json"),
              toJsonText(QJsonObject{{"filters", filters},
                                     {"onlyInvalid", query.onlyInvalid},
                                     {"sortedBy", table.headings()[query.sortColumn].label},
                                     {"descending", query.descending},
                                     {"row", open + 1}}));
}

std::function<void(Row)> TableStore::figureKeeper(const Table& table, int column) const {
    struct Log {
        QFile file;
        std::mutex mutex;
    };
    const auto log = std::make_shared<Log>();
    log->file.setFileName(figuresPath(table, column));
    tables_.mkpath(".");
    // Figures can be measured again, so a disk without room does not stop the work.
    if (!log->file.open(QIODevice::Append | QIODevice::Unbuffered))
        return {};
    log->file.resize(log->file.size() - log->file.size() % recordSize(table, column)); // after a crash
    return [log, table, column](Row row) {
        QByteArray record(recordSize(table, column), 0);
        qToUnaligned(table.rows().identity(row), record.data());
        for (qsizetype at = 0; at < table.figuresFrom(column); ++at)
            qToUnaligned(table.number(row, column + static_cast<int>(at)).value_or(std::nan("")),
                         &record.data()[8 * (at + 1)]);
        const std::scoped_lock lock(log->mutex);
        log->file.write(record);
    };
}

} // namespace puzzlebench
