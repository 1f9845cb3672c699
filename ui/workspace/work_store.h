#pragma once

#include "ui/workspace/document.h"
#include "ui/workspace/table_origin.h"

#include <QDir>
#include <QLockFile>

namespace puzzlebench {

/// What a tab needs to come back.
struct KeptWork {
    Draft draft;
    Provenance provenance;
    bool modified = false;
    TableOrigin table;
    /// A few figures and conditions, which help to tell it from others in a menu.
    QString summary;
    /// It is the game of one of the table's rows.
    bool isRow = false;
    bool solved = false;
};

/// A record is a line of JSON for all but the draft's fields, and then a `.puzzle` document. All three throw
/// an InputError.
KeptWork readRecord(const QString& path, const Catalogue& catalogue);
/// Without the draft's fields, which may be large.
KeptWork readRecordHead(const QString& path, const Catalogue& catalogue);
void writeRecord(const QString& path, const KeptWork& work);

/// The records of one running copy, in a folder that all copies share:
///
///     OWNER.lock        held for as long as that copy runs
///     OWNER.N.work      the record of what a tab holds
///     OWNER.N.earlier   the record of work that something else has replaced
///
/// A new copy renames the records of every owner that has ended, which makes them its own.
class WorkStore {
public:
    enum class Age { Present, Earlier };

    explicit WorkStore(const QString& folder);

    /// What this copy took over, the latest first.
    const QStringList& inherited() const { return inherited_; }
    QString folder() const { return folder_.path(); }
    QString newRecordPath(Age age = Age::Present);
    static Age ageOf(const QString& path);
    /// Before writing, since the disk may have been full at the start. Throws an InputError.
    void requireLock();

private:
    void inheritFrom(const QString& owner);

    QDir folder_;
    QString owner_;
    QLockFile lock_;
    QStringList inherited_;
    int records_ = 0;
};

} // namespace puzzlebench
