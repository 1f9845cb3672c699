#pragma once

#include "ui/workspace/work_store.h"

#include <future>

namespace puzzlebench {

/// Work that something else has replaced.
struct EarlierWork {
    QString path;
    QString name;
    QString summary;
    QDateTime time;
    bool modified = false;
};

/// Keeps the record of one tab up to date, and the records of the tab's earlier work. It writes on a worker,
/// one version after the other.
class WorkKeeper : public QObject {
    Q_OBJECT

public:
    /// Of the earlier puzzles that have no edits, so many of the latest stay. Those with edits all stay.
    static constexpr int mostUnedited = 20;

    explicit WorkKeeper(WorkStore& store);
    ~WorkKeeper() override;

    /// Takes this record, which holds this work, in place of its own.
    void continueIn(const QString& path, const KeptWork& work);
    /// Begins to write where the work has changed, unless a write is under way. Without work, the record
    /// goes.
    void keep(const std::optional<KeptWork>& work);
    /// The same, to the end. Returns whether the work is on the disk.
    bool keepNow(const std::optional<KeptWork>& work);

    /// The latest first.
    const std::vector<EarlierWork>& earlier() const { return earlier_; }
    /// Makes this work the latest of the earlier ones. Returns whether it is on the disk.
    bool setAside(const KeptWork& work);
    /// Takes over a record that is older than all earlier work so far.
    void addOldest(const QString& path, const KeptWork& head);
    void discardEarlier();

Q_SIGNALS:
    /// A write has ended, and the work may have changed meanwhile.
    void written();
    /// Once, until a write succeeds again.
    void failed(const QString& cause);

protected:
    void customEvent(QEvent* /*event*/) override { takeResult(); }

private:
    std::optional<EarlierWork> asEarlier(const QString& path, const KeptWork& work);
    void takeResult();
    void noteFailure(const QString& cause);

    WorkStore& store_;
    QString path_;
    std::optional<KeptWork> kept_;
    bool failing_ = false;
    std::future<QString> writing_; ///< gives what went wrong
    std::vector<EarlierWork> earlier_;
};

} // namespace puzzlebench
