#include "ui/workspace/work_keeper.h"

#include "solvers/core/base/workers.h"

#include <QCoreApplication>

namespace puzzlebench {
namespace {

bool isSameWork(const std::optional<KeptWork>& one, const std::optional<KeptWork>& other) {
    const auto parts = [](const KeptWork& work) {
        return std::tie(work.provenance, work.modified, work.table, work.isRow, work.draft.fields);
    };
    return one && other ? parts(*one) == parts(*other) : !one && !other;
}

} // namespace

WorkKeeper::WorkKeeper(WorkStore& store) : store_(store), path_(store.newRecordPath()) {}

WorkKeeper::~WorkKeeper() {
    if (writing_.valid())
        writing_.wait();
}

void WorkKeeper::continueIn(const QString& path, const KeptWork& work) {
    takeResult();
    QFile::remove(path_);
    QFile record(path);
    const bool wasEarlier =
        std::erase_if(earlier_, [&](const EarlierWork& each) { return each.path == path; }) > 0;
    // The time tells which of two copies' work comes back.
    if (record.rename(path_) && wasEarlier && record.open(QIODevice::ReadWrite))
        record.setFileTime(QDateTime::currentDateTime(), QFile::FileModificationTime);
    kept_ = record.fileName() == path_ ? std::optional(work) : std::nullopt;
}

void WorkKeeper::keep(const std::optional<KeptWork>& work) {
    if (writing_.valid() || (isSameWork(work, std::exchange(kept_, work)) && !failing_))
        return;
    if (!work) {
        QFile::remove(path_);
        failing_ = false;
        return;
    }
    try {
        store_.requireLock();
    } catch (const Error& error) {
        noteFailure(error.message());
        return;
    }
    // A Job would not do, since it forgets a worker that it stops.
    const auto result = std::make_shared<std::promise<QString>>();
    writing_ = result->get_future();
    startWorker([this, result, path = path_, work] {
        QString cause;
        try {
            writeRecord(path, *work);
        } catch (const std::exception& error) {
            cause = QString::fromUtf8(error.what());
        }
        QCoreApplication::postEvent(this, new QEvent(QEvent::User));
        result->set_value(cause);
    });
}

bool WorkKeeper::keepNow(const std::optional<KeptWork>& work) {
    takeResult();
    keep(work);
    takeResult();
    return !failing_;
}

bool WorkKeeper::setAside(const KeptWork& work) {
    const std::optional<EarlierWork> latest = keepNow(work) ? asEarlier(path_, work) : std::nullopt;
    if (!latest)
        return false;
    kept_.reset();
    if (QFile record(latest->path); record.open(QIODevice::ReadWrite))
        record.setFileTime(QDateTime::currentDateTime(),
                           QFile::FileModificationTime); // the order outlasts a restart
    earlier_.insert(earlier_.begin(), *latest)->time = QDateTime::currentDateTime();
    int unedited = 0;
    std::erase_if(earlier_, [&](const EarlierWork& each) {
        return !each.modified && ++unedited > mostUnedited && QFile::remove(each.path);
    });
    return true;
}

void WorkKeeper::addOldest(const QString& path, const KeptWork& head) {
    if (const std::optional<EarlierWork> oldest = asEarlier(path, head))
        earlier_.push_back(*oldest);
}

void WorkKeeper::discardEarlier() {
    for (const EarlierWork& each : std::exchange(earlier_, {}))
        QFile::remove(each.path);
}

std::optional<EarlierWork> WorkKeeper::asEarlier(const QString& path, const KeptWork& work) {
    const QString renamed = store_.newRecordPath(WorkStore::Age::Earlier);
    if (!QFile::rename(path, renamed))
        return std::nullopt;
    return EarlierWork{renamed,
                       work.provenance.name.isEmpty() ? work.draft.kind->title : work.provenance.name,
                       work.summary, QFileInfo(renamed).lastModified(), work.modified};
}

void WorkKeeper::takeResult() {
    if (!writing_.valid())
        return;
    if (const QString cause = writing_.get(); !cause.isEmpty()) {
        noteFailure(cause);
        return;
    }
    failing_ = false;
    Q_EMIT written();
}

void WorkKeeper::noteFailure(const QString& cause) {
    if (!std::exchange(failing_, true))
        Q_EMIT failed(cause);
}

} // namespace puzzlebench
