// How a workspace's puzzle is replaced, kept on the disk and brought back.

#include "ui/workspace/workspace.h"

namespace puzzlebench {
namespace {

QString summaryOf(const Puzzle& puzzle) {
    QStringList parts;
    const auto add = [&](const QString& label, qint64 figure) {
        parts.append(label + ' ' + grouped(figure));
    };
    RunControl control;
    for (const Column& column : puzzle.kind().columns)
        for (const double figure : column.isQuick() ? column.measure(puzzle, control) : std::vector<double>())
            add(column.label, std::llround(figure));
    for (const Field& field : puzzle.kind().fields)
        if (puzzle.kind().columns.empty() && field.type == Field::Type::Integer && !field.label.isEmpty())
            if (const auto figure = toInteger(puzzle.formValue(field)))
                add(field.label, *figure);
    if (const QString conditions = puzzle.conditions(); !conditions.isEmpty())
        parts.append(conditions);
    return parts.join(", ");
}

} // namespace

void Workspace::beginKeeping() {
    const auto keep = [this] {
        keeper_.keep(workToKeep());
        if (showsRowGame())
            collection_->showGame(document_.currentDraft(), hooks_.isSolved && hooks_.isSolved());
    };
    const auto keepSoon = [this] {
        if (!keepSoon_.isActive()) // starting it again would let steady typing put it off for ever
            keepSoon_.start();
    };
    keepSoon_.setSingleShot(true);
    keepSoon_.setInterval(200);
    keepSoon_.callOnTimeout(this, keep);
    connect(this, &Workspace::statusChanged, this, keepSoon);
    connect(&keeper_, &WorkKeeper::written, this, keepSoon);
    connect(&keeper_, &WorkKeeper::failed, this, [this](const QString& cause) {
        Q_EMIT failed(
            Tr::tr("Save this work: it will not come back after a restart. %1").arg(asSentence(cause)));
    });
    // For a clock, which changes without an edit, and for a disk that has room again.
    keepNowAndThen_.callOnTimeout(this, keep);
    keepNowAndThen_.start(30'000);
}

KeptWork Workspace::presentWork() const {
    return {document_.currentDraft(), document_.provenance(),
            document_.isModified(),   tableOrigin_,
            summaryOf(*puzzle()),     showsRow_};
}

bool Workspace::showsRowGame() const {
    return showsRow_ && collection_ && kind().isPlayable() && collection_->rowOf(puzzle());
}

bool Workspace::keepRowGame() {
    if (!showsRowGame())
        return false;
    try {
        collection_->keepGame(document_.currentDraft(), hooks_.isSolved && hooks_.isSolved());
        return true;
    } catch (const InputError&) {
        return false;
    }
}

bool Workspace::openCollection(const collection::Loaded& loaded, const TableStore::Recalled& recalled,
                               TableOrigin origin, bool wanted) {
    const QString name = origin.path.isEmpty() ? Tr::tr("Pasted puzzles") : QFileInfo(origin.path).fileName();
    if (!wanted &&
        !replace(recalled.puzzle, {Tr::tr("Puzzle %1 of %2").arg(grouped(recalled.row + 1), name)}))
        return false;
    const bool showsRow = !wanted || showsRow_;
    closeCollection();
    collection_ = std::make_unique<OpenCollection>(name, loaded, TableStore(workFolder_, kind(), origin),
                                                   recalled, jobs_);
    connect(collection_.get(), &OpenCollection::aboutToOpenRow, this, &Workspace::keepRowGame);
    tableOrigin_ = std::move(origin);
    showsRow_ = showsRow;
    Q_EMIT collectionOpened();
    Q_EMIT statusChanged();
    return true;
}

void Workspace::closeCollection() {
    keepRowGame();
    Q_EMIT collectionAboutToClose();
    collection_.reset();
    tableOrigin_ = {};
    showsRow_ = false;
    Q_EMIT statusChanged();
}

std::optional<KeptWork> Workspace::workToKeep() const {
    const bool untouched = document_.path().isEmpty() && tableOrigin_ == TableOrigin() &&
                           puzzle()->draft().fields == Fields({&kind()}).draft().fields;
    return untouched ? std::nullopt : std::optional(presentWork());
}

bool Workspace::enterTypedOrLetGo() {
    return !hooks_.enterTyped || hooks_.enterTyped() ||
           mayLose(Tr::tr("A field holds text that is not valid."));
}

bool Workspace::setPresentWorkAside() {
    keepRowGame();
    if (keeper_.setAside(presentWork())) {
        Q_EMIT setAside(keeper_.earlier().front().name);
        return true;
    }
    return !document_.isModified() ||
           mayLose(Tr::tr("The edits are not saved, and cannot be kept on the disk."));
}

bool Workspace::replace(PuzzlePtr puzzle, Provenance provenance) {
    if (!enterTypedOrLetGo() || !setPresentWorkAside())
        return false;
    showsRow_ = false;
    document_.open(std::move(puzzle), std::move(provenance), false);
    return true;
}

bool Workspace::replaceByRow(PuzzlePtr puzzle, Provenance provenance) {
    if (!enterTypedOrLetGo())
        return false;
    const bool staysInTable = keepRowGame() || (showsRow_ && !document_.isModified());
    if (!staysInTable && !setPresentWorkAside())
        return false;
    showsRow_ = true;
    document_.open(std::move(puzzle), std::move(provenance), false);
    return true;
}

void Workspace::goBackTo(const QString& recordPath) {
    const KeptWork work = readRecord(recordPath, {&kind()});
    PuzzlePtr earlier = validate(work.draft);
    if (enterTypedOrLetGo() && setPresentWorkAside())
        restore(recordPath, work, std::move(earlier));
}

void Workspace::discardEarlierWork() {
    keeper_.discardEarlier();
    Q_EMIT statusChanged();
}

void Workspace::inherit(const QString& recordPath, const KeptWork& head) {
    const bool present = WorkStore::ageOf(recordPath) == WorkStore::Age::Present;
    if (present && !restored_) {
        const KeptWork work = head.draft.fields.isEmpty() ? readRecord(recordPath, {&kind()}) : head;
        restore(recordPath, work, validate(work.draft));
        restored_ = true;
        return;
    }
    keeper_.addOldest(recordPath, head);
    if (present)
        Q_EMIT failed(Tr::tr("Another window left work for this tab too. It is under File ▸ Earlier Work."));
}

void Workspace::restore(const QString& recordPath, const KeptWork& work, PuzzlePtr puzzle) {
    // Where its file has gone or changed since, the work is saved nowhere.
    const FileStamp& file = work.provenance.file;
    showsRow_ = false;
    keeper_.continueIn(recordPath, work);
    document_.open(std::move(puzzle), work.provenance, work.modified || file != FileStamp::of(file.path));
    if (work.table != TableOrigin() && work.table != tableOrigin_) {
        closeCollection();
        tableOrigin_ = work.table; // it is a part of the work even while it is being read
        Q_EMIT tableWanted(work.table);
    }
    showsRow_ = work.isRow;
}

bool Workspace::keepOrLetGo() {
    if (!enterTypedOrLetGo())
        return false;
    if (editing_.isRunning() && !mayLose(Tr::tr("A large change is still under way.")))
        return false;
    keepRowGame();
    return keeper_.keepNow(workToKeep()) || !document_.isModified() ||
           mayLose(Tr::tr("The edits are not saved, and cannot be kept on the disk."));
}

} // namespace puzzlebench
