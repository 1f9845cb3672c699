#pragma once

#include "ui/workspace/answer_review.h"
#include "ui/workspace/open_collection.h"
#include "ui/workspace/solution_pager.h"
#include "ui/workspace/work_keeper.h"

namespace puzzlebench {

/// All of one tab but its widgets: the document, the jobs that work on it, the scene that the board shows,
/// and the records that bring it back. Widgets show it and ask it, and never start a solver or set the scene
/// themselves.
class Workspace : public QObject {
    Q_OBJECT

public:
    /// What only the widgets know or can do. Each may be left empty.
    struct Hooks {
        /// The scene at rest, with the player's own work.
        std::function<Scene()> restScene;
        /// Whether the player has finished the game.
        std::function<bool()> isSolved;
        /// Enters what is half typed, and returns whether that is valid.
        std::function<bool()> enterTyped;
        /// Asks whether work that cannot be kept may be lost, for this reason.
        std::function<bool(const QString&)> mayLose;
    };

    Workspace(const Kind& kind, WorkStore& store);

    Hooks& hooks() { return hooks_; }
    const Kind& kind() const { return puzzle()->kind(); }
    const PuzzlePtr& puzzle() const { return document_.puzzle(); }
    Document& document() { return document_; }
    Runner& runner() { return runner_; }
    const AnswerReview& review() const { return review_; }
    SolutionPager& solutions() { return solutions_; }
    JobGroup& jobs() { return jobs_; }

    // Editing. What would not be valid changes nothing.

    /// Replaces these fields as one step of the history. Throws an InputError.
    void edit(const QJsonObject& changes, const QString& description, int gesture = 0);
    /// The same where working out the changes may take long. For a large puzzle that is done on a worker.
    void editBy(std::function<QJsonObject(const Puzzle&)> changes, const QString& description,
                std::function<void(const InputError&)> refused);
    /// A change from the form, which other fields may have to follow.
    void setField(const Field& field, const QJsonValue& value,
                  std::function<void(const InputError&)> refused);
    bool isEditing() const { return editing_.isRunning(); }
    /// Enters what is half typed. False where that is not valid, or a large edit is still under way.
    bool settleEdits();

    // Playing.

    /// In the Play view, nothing changes the problem and no answer shows. Solve and Watch leave it.
    bool isPlaying() const { return playing_; }
    void setPlaying(bool playing);
    bool canUndo() const { return playing_ ? document_.undoesMove() : document_.canUndo(); }
    bool canRedo() const { return playing_ ? document_.redoesMove() : document_.canRedo(); }

    // Another puzzle.

    /// The one way for another puzzle to take the place of this one, which goes to the earlier work. Returns
    /// false where that is not possible and the user will not let it go.
    bool replace(PuzzlePtr puzzle, Provenance provenance);
    /// The same for a row of the table. A row's game stays with the table, so it is set aside only where the
    /// problem was edited.
    bool replaceByRow(PuzzlePtr puzzle, Provenance provenance);
    const std::vector<EarlierWork>& earlierWork() const { return keeper_.earlier(); }
    /// Exchanges the present work for that of a record. Throws an InputError where it cannot be read.
    void goBackTo(const QString& recordPath);
    void discardEarlierWork();
    /// Takes over a record of an earlier start; they must come the latest first. Throws an InputError.
    void inherit(const QString& recordPath, const KeptWork& head);
    /// Before quitting. Returns whether all will come back, or else whether the user lets it go.
    bool keepOrLetGo();

    // The table of a file with many puzzles.

    /// Null while there is none.
    OpenCollection* collection() const { return collection_.get(); }
    /// Puts the row that it was left at in place of the open puzzle, unless the table was wanted for work
    /// that has come back. Returns false where the user will not let that puzzle go.
    bool openCollection(const collection::Loaded& loaded, const TableStore::Recalled& recalled,
                        TableOrigin origin, bool wanted);
    /// Writes the game of the row on the board, if that is one. Returns whether it is on the disk.
    bool keepRowGame();
    void closeCollection();

    // Running.

    const QString& method() const { return method_; }
    void setMethod(const QString& name);
    /// The one that is being watched, or else the one that Watch would show.
    const Method& methodOnShow() const;
    void solve();
    void watch();
    /// Ends the run and every job of the group.
    void stop();
    bool canStop() const { return runner_.isBusy() || jobs_.isBusy(); }

    /// The job for what the user asks of an editor, such as a hint. A change of the problem stops it.
    Job& beginTask(const QString& doing);
    void stopTask() { task_.stop(); }
    /// What the task or a large edit is doing; empty while there is neither.
    QString doing() const;

    // The scene.

    const Scene& scene() const { return scene_; }
    /// Shows the player's own work in place of an answer. A run stays on the board.
    void showHandWork();
    /// Shows the latest step as so far on its way from the board before it.
    void showMotion(Board before, double progress);

Q_SIGNALS:
    /// Before the scene follows the document, so that the painter and the editor are ready for it.
    void puzzleChanged(bool problemChanged);
    void sceneChanged();
    void viewChanged();
    /// A large edit was stopped, and has changed nothing.
    void editStopped();
    /// The method that Solve would run, or null and why there is none.
    void methodChosen(const Method* method, const QString& refusal);
    /// What can be done with the workspace may have changed.
    void statusChanged();
    /// The puzzle of this name has gone to the earlier work.
    void setAside(const QString& name);
    /// Work that has come back had this table beside it.
    void tableWanted(const TableOrigin& origin);
    /// A file has been made that the user wants opened.
    void fileWanted(const QString& path);
    void collectionOpened();
    void collectionAboutToClose();
    void failed(const QString& message);

private:
    void beginKeeping();
    KeptWork presentWork() const;
    bool showsRowGame() const;
    /// Nothing for a workspace that is as a new window has it.
    std::optional<KeptWork> workToKeep() const;
    bool mayLose(const QString& reason) const { return hooks_.mayLose && hooks_.mayLose(reason); }
    bool enterTypedOrLetGo();
    bool setPresentWorkAside();
    void restore(const QString& recordPath, const KeptWork& work, PuzzlePtr puzzle);
    void applyEdit(std::function<PuzzlePtr()> make, bool onWorker, const QString& description,
                   std::function<void(const InputError&)> refused);
    void whenEdited(std::function<void()> action);
    void followDocument(bool problemChanged);
    void followRunner();
    void chooseMethod();
    void showRest();
    void setScene(Scene scene);

    Hooks hooks_;
    JobGroup jobs_;
    Document document_;
    Runner runner_{jobs_};
    AnswerReview review_{document_, runner_, jobs_};
    SolutionPager solutions_{runner_, jobs_};
    std::unique_ptr<OpenCollection> collection_;
    TableOrigin tableOrigin_;
    bool showsRow_ = false;
    bool playing_ = false;
    QString method_ = automaticMethod;
    Scene scene_;

    Job task_{jobs_};
    QString doing_;
    Job editing_{jobs_, [this] {
                     afterEdit_ = {};
                     Q_EMIT editStopped();
                 }};
    std::function<void()> afterEdit_;
    Job choosing_;

    QString workFolder_;
    WorkKeeper keeper_;
    bool restored_ = false;
    QTimer keepSoon_;
    QTimer keepNowAndThen_;
};

} // namespace puzzlebench
