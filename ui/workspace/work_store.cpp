#include "ui/workspace/work_store.h"

#include "solvers/files/document_format.h"
#include "solvers/files/reading.h"
#include "solvers/files/saving.h"

#include <QJsonDocument>
#include <QUuid>

namespace puzzlebench {
namespace {

/// A lock is stale when its process has ended, never by its age.
bool takeLock(QLockFile& lock) {
    lock.setStaleLockTime(0);
    return lock.isLocked() || lock.tryLock(0);
}

KeptWork readHead(QFile& file, const Catalogue& catalogue) {
    if (!file.open(QIODevice::ReadOnly))
        throw InputError(Tr::tr("cannot read the file: %1").arg(file.errorString()));
    const QJsonDocument head = QJsonDocument::fromJson(file.readLine());
    const QString path = head["path"].toString();
    return {.draft = {findKind(catalogue, head["puzzle"].toString())},
            .provenance = {head["name"].toString(QFileInfo(path).fileName()),
                           {path, QDateTime::fromString(head["written"].toString(), Qt::ISODateWithMs)}},
            .modified = head["modified"].toBool(true),
            .table = {head["table"].toString(), head["pasted"].toString()},
            .summary = head["summary"].toString(),
            .isRow = head["row"].toBool(),
            .solved = head["solved"].toBool()};
}

} // namespace

KeptWork readRecord(const QString& path, const Catalogue& catalogue) {
    QFile file(path);
    KeptWork work = readHead(file, catalogue);
    readPuzzles(file, catalogue, {}, [&](const Entry& entry) {
        if (entry.error)
            throw InputError(*entry.error);
        work.draft = entry.draft;
    });
    return work;
}

KeptWork readRecordHead(const QString& path, const Catalogue& catalogue) {
    QFile file(path);
    const KeptWork work = readHead(file, catalogue);
    return work.draft.kind ? work : readRecord(path, catalogue);
}

void writeRecord(const QString& path, const KeptWork& work) {
    const FileStamp& file = work.provenance.file;
    const QJsonObject head{{"puzzle", work.draft.kind->id},
                           {"name", work.provenance.name},
                           {"path", file.path},
                           {"written", file.written.toUTC().toString(Qt::ISODateWithMs)},
                           {"modified", work.modified},
                           {"table", work.table.path},
                           {"pasted", work.table.pasted},
                           {"summary", work.summary},
                           {"row", work.isRow},
                           {"solved", work.solved}};
    saveBytes(path, toJsonText(head) + '\n' + writeDocument(work.draft, Spacing::LinePerField));
}

WorkStore::WorkStore(const QString& folder)
    : folder_(folder),
      owner_(QUuid::createUuid().toString(QUuid::Id128)),
      lock_(folder_.filePath(owner_ + ".lock")) {
    folder_.mkpath(".");
    takeLock(lock_);
    QStringList owners;
    for (const QFileInfo& file : folder_.entryInfoList({"*.work", "*.earlier", "*.lock"}, QDir::Files))
        if (file.baseName() != owner_ && !owners.contains(file.baseName()))
            owners.append(file.baseName());
    for (const QString& owner : owners)
        inheritFrom(owner);
    std::ranges::stable_sort(inherited_, std::greater(),
                             [](const QString& path) { return QFileInfo(path).lastModified(); });
}

void WorkStore::inheritFrom(const QString& owner) {
    QLockFile theirs(folder_.filePath(owner + ".lock"));
    if (!takeLock(theirs) && theirs.error() == QLockFile::LockFailedError)
        return; // that copy is running, or another is taking its records
    for (const QFileInfo& record :
         folder_.entryInfoList({owner + ".*.work", owner + ".*.earlier"}, QDir::Files))
        if (const QString path = newRecordPath(ageOf(record.fileName()));
            QFile::rename(record.filePath(), path))
            inherited_.append(path);
}

QString WorkStore::newRecordPath(Age age) {
    return folder_.filePath(
        QString("%1.%2.%3").arg(owner_).arg(++records_).arg(age == Age::Present ? "work" : "earlier"));
}

WorkStore::Age WorkStore::ageOf(const QString& path) {
    return path.endsWith(".work") ? Age::Present : Age::Earlier;
}

void WorkStore::requireLock() {
    if (!folder_.mkpath(".") || !takeLock(lock_))
        throw InputError(Tr::tr("cannot write in %1").arg(folder_.path()));
}

} // namespace puzzlebench
