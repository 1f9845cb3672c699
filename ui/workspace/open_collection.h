#pragma once

#include "solvers/collection/loading.h"
#include "solvers/collection/ordering.h"
#include "ui/workspace/run/job.h"
#include "ui/workspace/table_store.h"

#include <QElapsedTimer>
#include <QTimer>

namespace puzzlebench {

/// Some puzzles of a collection, in the order shown.
struct PuzzleRows {
    qint64 count = 0;
    /// From any thread, even after the collection is closed. Null for a row that is not valid.
    std::function<PuzzlePtr(qint64)> at;
};

/// A way to write the rows shown.
struct RowExport {
    QString label;
    QString suffix;
    bool isCsv = false;
    /// Of the kind's own, where it is one.
    const Format* format = nullptr;
};

/// A collection in a tab: the rows shown, and the one long task that may run on it. All that takes time for
/// each row happens on workers.
class OpenCollection : public QObject {
    Q_OBJECT

public:
    /// `loaded` must have a table.
    OpenCollection(QString name, const collection::Loaded& loaded, TableStore store,
                   const TableStore::Recalled& recalled, JobGroup& jobs);
    ~OpenCollection() override;

    const QString& name() const { return name_; }
    const collection::Table& table() const { return table_; }
    const std::vector<collection::Row>& shown() const { return *shown_; }
    PuzzleRows puzzlesShown() const;

    const collection::Query& query() const { return query_; }
    /// The rows shown follow a moment later.
    void setQuery(collection::Query query);
    bool isArranging() const { return arranging_.isRunning(); }

    /// Carries on where a run by the same method was stopped.
    void solveAll(const QString& method);
    void measureAll(int column);
    const std::vector<RowExport>& exports() const { return exports_; }
    void exportShown(const RowExport& form, const QString& path);
    bool isBusy() const { return task_.isRunning(); }
    void stop();

    /// Validates a row with its game, and then emits `rowChosen` or `rowInvalid`.
    void openRow(collection::Row row);
    bool isOpeningRow() const { return opening_.isRunning(); }
    /// The row that was opened last, if this is its puzzle, or a game on it.
    std::optional<collection::Row> rowOf(const PuzzlePtr& puzzle);
    /// Shows this game in the cells of that row.
    void showGame(const Draft& game, bool solved);
    /// The same, and writes it to the disk. Throws an InputError.
    void keepGame(const Draft& game, bool solved);

Q_SIGNALS:
    /// Its game is read from the disk next, and may be the one on the board.
    void aboutToOpenRow();
    void rowChosen(const PuzzlePtr& puzzle, const QString& name);
    void rowInvalid(const QString& fault);
    void queryChanged();
    void aboutToRearrange();
    void rearranged();
    void resultsArrived();
    void taskBegan(const QString& doing, const std::shared_ptr<const collection::Progress>& progress);
    void taskEnded(const QString& report, bool failed);

private:
    using Shown = std::shared_ptr<const std::vector<collection::Row>>;
    using Task = std::function<QString(collection::Progress&, const std::stop_token&)>;

    struct OpenedRow {
        collection::Row row = 0;
        /// With its game.
        PuzzlePtr puzzle;
        /// As the file has it.
        PuzzlePtr posed;
        /// Its fields as the disk has them.
        QJsonObject kept = puzzle ? puzzle->draft().fields : QJsonObject();
    };

    /// The task returns its report.
    void begin(const QString& doing, Task task);
    void reportStop();
    void end(const QString& report, bool failed);
    void rearrange();
    void followResults();
    void keepArrangement();

    QString name_;
    collection::Table table_;
    TableStore store_;
    QTimer keepSoon_;
    std::vector<RowExport> exports_;
    collection::Query query_;
    Shown shown_ = std::make_shared<const std::vector<collection::Row>>();
    QElapsedTimer sinceArranged_;
    Job arranging_;
    OpenedRow asked_;
    OpenedRow open_;
    Job opening_;

    std::shared_ptr<collection::Progress> progress_;
    QString doing_;
    QTimer ticker_;
    Job task_;
};

} // namespace puzzlebench
