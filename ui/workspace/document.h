#pragma once

#include "solvers/core/model/puzzle.h"
#include "ui/workspace/clock.h"

#include <QDateTime>
#include <QObject>

#include <deque>

namespace puzzlebench {

/// A `.puzzle` file, and when it was last written as far as this program knows.
struct FileStamp {
    QString path;
    QDateTime written;

    /// As the file is just now.
    static FileStamp of(const QString& path);
    bool operator==(const FileStamp&) const = default;
};

/// Where a document's puzzle came from.
struct Provenance {
    /// For menus: the name of a file, the title of an example, "Pasted text".
    QString name;
    /// Where Save writes; empty until there is a `.puzzle` file.
    FileStamp file;

    bool operator==(const Provenance&) const = default;
};

/// One puzzle with the history of its edits. It is always valid, so whatever is saved will open again.
class Document : public QObject {
    Q_OBJECT

public:
    static constexpr std::size_t mostSteps = 1000;
    /// The oldest steps go beyond this, or beyond an eighth of the memory budget. The last one always stays.
    static constexpr std::int64_t mostHistoryBytes = std::int64_t{256} << 20;

    explicit Document(const Kind& kind);

    const PuzzlePtr& puzzle() const { return steps_[position_].puzzle; }
    const Provenance& provenance() const { return provenance_; }
    const QString& path() const { return provenance_.file.path; }
    bool isModified() const { return savedPosition_ != position_; }

    /// Begins a new history.
    void open(PuzzlePtr puzzle, Provenance provenance, bool modified);
    /// Adds a step. Steps in a row with the same `gesture`, other than 0, are undone as one.
    void edit(PuzzlePtr puzzle, const QString& description, int gesture = 0);
    void save(const QString& path);

    bool canUndo() const { return position_ > 0; }
    bool canRedo() const { return position_ + 1 < steps_.size(); }
    /// The description of the step that would be taken back or made again; empty where there is none.
    QString undoText() const { return canUndo() ? steps_[position_].description : QString(); }
    QString redoText() const { return canRedo() ? steps_[position_ + 1].description : QString(); }
    void undo();
    void redo();

    /// Whether undoing or redoing the next step would change the player's own work and nothing else.
    bool undoesMove() const { return canUndo() && isMove(position_); }
    bool redoesMove() const { return canRedo() && isMove(position_ + 1); }
    /// The positions from the last change of the problem up to the present one.
    std::vector<PuzzlePtr> positions() const;

    Clock& clock() { return clock_; }
    const Clock& clock() const { return clock_; }
    /// The puzzle's draft with the time played, as it is to be saved.
    Draft currentDraft() const;

Q_SIGNALS:
    /// Just before `changed`, where that is another puzzle and not an edit.
    void opened();
    /// `problemChanged` is false where only the player's own work differs.
    void changed(bool problemChanged);
    void saved();

private:
    struct Version {
        PuzzlePtr puzzle;
        QString description;
        int gesture = 0;
        std::int64_t bytes = puzzle->bytes();
    };

    bool isMove(std::size_t step) const {
        return steps_[step].puzzle->posesSameProblem(*steps_[step - 1].puzzle);
    }
    void announce(bool problemChanged);
    void dropFrom(std::size_t position);
    void trimHistory();
    void moveTo(std::size_t position);

    std::deque<Version> steps_;
    std::size_t position_ = 0;
    /// Empty where no step of the history is as it was opened or saved.
    std::optional<std::size_t> savedPosition_ = 0;
    Provenance provenance_;
    MemoryClaim memory_;
    Clock clock_;
};

/// Whether validating or freeing it would take long enough to be felt in the window.
bool isLarge(const Puzzle& puzzle);

} // namespace puzzlebench
