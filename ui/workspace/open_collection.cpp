#include "ui/workspace/open_collection.h"

#include "solvers/collection/table_run.h"
#include "solvers/collection/writing.h"
#include "ui/workspace/run/large_objects.h"

#include <QFileInfo>

namespace puzzlebench {

using namespace collection;

namespace {

QString timeOf(const std::function<void()>& work) {
    QElapsedTimer running;
    running.start();
    work();
    return shownTime(static_cast<double>(running.nsecsElapsed()));
}

QString solvingReport(const Table& table, const QString& time) {
    const Answers& answers = table.answers();
    const QString method = answers.method() == automaticMethod
                               ? ""
                               : Tr::tr(" by “%1”").arg(table.kind().method(answers.method()).title);
    const Row failed = answers.count(Answer::State::Failed);
    return Tr::tr("Solved %1%2 in %3.")
               .arg(Tr::tr("%Ln puzzles", nullptr, answers.count(Answer::State::Solved)), method, time) +
           (failed > 0 ? Tr::tr(" No answer for %1.").arg(grouped(failed)) : "");
}

} // namespace

OpenCollection::OpenCollection(QString name, const Loaded& loaded, TableStore store,
                               const TableStore::Recalled& recalled, JobGroup& jobs)
    : name_(std::move(name)),
      table_(*loaded.table),
      store_(std::move(store)),
      exports_{{Tr::tr("Table as CSV"), "csv", true}},
      query_(recalled.query),
      asked_{recalled.row, recalled.puzzle, table_.rows().puzzle(recalled.row)},
      open_(asked_),
      task_(jobs, [this] { reportStop(); }) {
    for (const Format* format : loaded.formats)
        exports_.push_back({Tr::tr("Each Puzzle as %1").arg(format->title), format->suffix, false, format});
    exports_.push_back({Tr::tr("Puzzles as .puzzle Lines"), "jsonl"});
    keepSoon_.setSingleShot(true);
    keepSoon_.setInterval(200);
    keepSoon_.callOnTimeout(this, &OpenCollection::keepArrangement);
    ticker_.setInterval(100);
    connect(&ticker_, &QTimer::timeout, this, &OpenCollection::followResults);
    rearrange();
}

OpenCollection::~OpenCollection() {
    if (keepSoon_.isActive())
        keepArrangement();
    releaseOnWorker(std::move(table_));
}

void OpenCollection::keepArrangement() {
    try {
        store_.keepArrangement(table_, query_, asked_.row);
    } catch (const InputError&) {
        return; // the tab's own record is in the same folder, and tells of a full disk
    }
}

void OpenCollection::showGame(const Draft& game, bool solved) {
    const bool begun = game.fields != open_.posed->draft().fields;
    const auto shown = begun ? std::optional(Game{game.fields["seconds"].toInteger(), solved}) : std::nullopt;
    if (table_.games().at(open_.row) == shown)
        return;
    table_.games().set(open_.row, shown);
    Q_EMIT resultsArrived();
}

void OpenCollection::keepGame(const Draft& game, bool solved) {
    if (game.fields == open_.kept)
        return;
    if (game.fields == open_.posed->draft().fields)
        store_.forgetGame(*open_.posed);
    else
        store_.keepGame(*open_.posed, game, solved);
    open_.kept = game.fields;
    showGame(game, solved);
}

PuzzleRows OpenCollection::puzzlesShown() const {
    return {std::ssize(shown()), [table = table_, rows = shown_](qint64 place) {
                const Row row = rows->at(place);
                return table.rows().isValid(row) ? table.rows().puzzle(row) : nullptr;
            }};
}

void OpenCollection::openRow(Row row) {
    Q_EMIT aboutToOpenRow();
    opening_.start(
        [table = table_, store = store_, row](RunControl&) {
            const PuzzlePtr posed = table.rows().puzzle(row);
            return OpenedRow{row, store.withGame(posed), posed};
        },
        [this, row](const OpenedRow& opened) {
            asked_ = opened;
            keepSoon_.start();
            Q_EMIT rowChosen(opened.puzzle, Tr::tr("Puzzle %1 of %2").arg(grouped(row + 1), name_));
        },
        [this](const Error& fault) { Q_EMIT rowInvalid(fault.message()); });
}

std::optional<Row> OpenCollection::rowOf(const PuzzlePtr& puzzle) {
    if (puzzle == asked_.puzzle && puzzle != open_.puzzle)
        open_ = asked_;
    const bool same = open_.puzzle && (puzzle == open_.puzzle || puzzle->posesSameProblem(*open_.puzzle));
    return same ? std::optional(open_.row) : std::nullopt;
}

void OpenCollection::setQuery(Query query) {
    query_ = std::move(query);
    keepSoon_.start();
    rearrange();
    Q_EMIT queryChanged();
}

void OpenCollection::rearrange() {
    arranging_.start(
        [table = table_, query = query_](RunControl& control) {
            return std::make_shared<const std::vector<Row>>(arrange(table, query, control.stopToken()));
        },
        [this](Shown rows) {
            Q_EMIT aboutToRearrange();
            shown_ = std::move(rows);
            sinceArranged_.start();
            Q_EMIT rearranged();
        });
}

void OpenCollection::followResults() {
    constexpr int millisecondsAtRest = 1000; // so that the rows can be read and clicked
    if (query_.followsResults(table_) && !isArranging() && sinceArranged_.hasExpired(millisecondsAtRest))
        rearrange();
    Q_EMIT resultsArrived();
}

void OpenCollection::solveAll(const QString& method) {
    Table before = table_;
    table_.prepareToSolve(method);
    releaseOnWorker(std::move(before));
    begin(Tr::tr("Solving"),
          [table = table_, first = shown_](Progress& progress, const std::stop_token& stop) {
              return solvingReport(table, timeOf([&] { TableRun{table, *first, progress, stop}.solve(); }));
          });
}

void OpenCollection::measureAll(int column) {
    const QString label = table_.headings()[column].label;
    begin(label, [table = table_, first = shown_, store = store_, column,
                  label](Progress& progress, const std::stop_token& stop) {
        const QString time = timeOf([&] {
            TableRun{table, *first, progress, stop}.measure(column, store.figureKeeper(table, column));
        });
        if (progress.total == 0)
            return Tr::tr("The column “%1” is full already.").arg(label);
        return Tr::tr("%1: %2 in %3.")
            .arg(label, Tr::tr("%Ln puzzles", nullptr, progress.total.load()), time);
    });
}

void OpenCollection::exportShown(const RowExport& form, const QString& path) {
    begin(Tr::tr("Exporting"),
          [table = table_, rows = shown_, form, path](Progress& progress, const std::stop_token& stop) {
              const Writer writer{table, *rows, progress, stop};
              Row written = 0;
              savePieces(path, [&](const ByteSink& sink) {
                  written = form.isCsv ? writer.csv(sink) : writer.puzzles(form.format, sink);
              });
              const std::int64_t skipped = std::ssize(*rows) - written;
              return Tr::tr("Exported %1 to %2.")
                         .arg(Tr::tr("%Ln rows", nullptr, written), QFileInfo(path).fileName()) +
                     (skipped > 0 ? Tr::tr(" Left out %1 invalid.").arg(grouped(skipped)) : "");
          });
}

void OpenCollection::begin(const QString& doing, Task task) {
    doing_ = doing;
    progress_ = std::make_shared<Progress>();
    task_.start([task = std::move(task),
                 progress = progress_](RunControl& control) { return task(*progress, control.stopToken()); },
                [this](const QString& report) { end(report, false); },
                [this](const Error& error) {
                    end(Tr::tr("%1 failed. %2").arg(doing_, asSentence(error.message())), true);
                });
    ticker_.start();
    Q_EMIT taskBegan(doing, progress_);
}

void OpenCollection::stop() {
    if (!isBusy())
        return;
    task_.stop();
    reportStop();
}

void OpenCollection::reportStop() {
    end(Tr::tr("%1 was stopped after %2 of %3.")
            .arg(doing_, grouped(progress_->done), grouped(progress_->total)),
        false);
}

void OpenCollection::end(const QString& report, bool failed) {
    ticker_.stop();
    if (query_.followsResults(table_))
        rearrange();
    Q_EMIT resultsArrived();
    Q_EMIT taskEnded(report, failed);
}

} // namespace puzzlebench
