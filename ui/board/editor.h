#pragma once

#include "ui/board/playable.h"
#include "ui/drawing/painter.h"
#include "ui/workspace/run/job.h"

class QWidget;

namespace puzzlebench {

class BoardWidget;
class Clock;

struct Click {
    int spot = noSlot;
    QPointF point; ///< in the painter's units
    /// The right button, or Shift with the left one, Space or Enter.
    bool secondary = false;
    Qt::KeyboardModifiers modifiers;
    /// The second press of a double click.
    bool twice = false;
};

/// What an editor may ask of the board that it serves.
class EditorHost {
public:
    virtual ~EditorHost() = default;

    virtual const Painter& painter() const = 0;
    /// What the board shows just now.
    virtual const Scene& scene() const = 0;

    /// Whether this is the Play view, where no edit may change the problem.
    virtual bool isPlaying() const = 0;
    virtual Clock& clock() = 0;

    /// Replaces fields as one step of the history; all of one drag is one step. Where the result would be
    /// invalid, the cause is shown and this returns false. On success the puzzle and the painter are new
    /// objects, so references to the old ones must not be used again. `description` follows "Undo".
    virtual bool edit(const QJsonObject& changes, const QString& description) = 0;
    /// The same where working out the changes takes long for a large puzzle, and is then done on another
    /// thread.
    virtual void editBy(std::function<QJsonObject(const Puzzle&)> changes, const QString& description) = 0;
    /// Puts a new puzzle of this name in place of the open one, which goes to the earlier work.
    virtual void replace(PuzzlePtr puzzle, const QString& name) = 0;
    /// Shows Editor::board() in place of an answer, after the editor's own state has changed.
    virtual void showHandWork() = 0;
    /// Says why something cannot be done, until the next click or key.
    virtual void complain(const QString& cause) = 0;
    /// Shows it beside the board, until the next edit.
    virtual void advise(Advice advice) = 0;
    /// Opens a text box over a spot. Enter passes on what was typed; Escape drops it.
    virtual void prompt(int spot, const QString& text, std::function<void(const QString&)> accept) = 0;

    /// The spot that keys act on.
    virtual int cursorSpot() const = 0;
    virtual void setCursorSpot(int spot) = 0;

    /// Work that the user asked for, on another thread: `work(RunControl&)` must own all that it uses, and
    /// `done(result)` runs on this one. Meanwhile `doing` stands under the board. Stop ends it, and so do
    /// another task and a change of the problem. An Error is shown as a complaint.
    template <class Work, class Done>
    void runTask(const QString& doing, Work work, Done done) {
        beginTask(doing).start(
            std::move(work),
            [this, done = std::move(done)](auto&& result) {
                done(std::forward<decltype(result)>(result));
                refresh();
            },
            [this](const Error& error) {
                complain(error.message());
                refresh();
            });
        refresh();
    }
    virtual void stopTask() = 0;
    /// Repaints, and asks for the tools and the hint anew. Only needed outside the board's calls, as when
    /// an editor's own Job has ended.
    virtual void refresh() = 0;

protected:
    virtual Job& beginTask(const QString& doing) = 0;
};

/// Turns clicks and keys into edits. It divides the board into numbered spots, and the shared board does the
/// rest: hovering, arrow keys, Space as a click, tool tips. It repaints, and asks for the tools and the hint
/// anew, after every call.
class Editor {
public:
    explicit Editor(EditorHost& host) : host_(host) {}
    virtual ~Editor() = default;
    Editor(const Editor&) = delete;
    Editor& operator=(const Editor&) = delete;

    /// After an edit, an undo or a load, and once at the start.
    virtual void puzzleChanged(bool /*problemChanged*/) {}
    /// Before puzzleChanged, where the puzzle is another one and not an edit of the last.
    virtual void puzzleOpened() {}
    /// The Play view has been entered or left.
    virtual void viewChanged() {}
    /// What to draw at rest: the start, with the player's own work.
    virtual Board board() const = 0;
    /// What else the painter is to draw at rest, of a type that the two agree on. It is exported too.
    virtual std::any notes() const { return {}; }
    /// What the board does not hold, such as a tile that is being dragged. It is not exported.
    virtual void paintOver(Canvas& /*canvas*/) const {}

    virtual int spots() const = 0;
    /// Empty for a spot that is not there just now.
    virtual QRectF spotRect(int spot) const = 0;
    virtual QString spotName(int spot) const = 0;
    /// For screen readers, where several can be chosen.
    virtual bool isChosen(int /*spot*/) const { return false; }
    /// The last spot that holds the point. Override it where there are many.
    virtual int spotAt(QPointF point) const;

    virtual void press(const Click& click) = 0;
    /// With the button down: for each spot that the pointer crosses, and where it comes to rest. The spot
    /// may be noSlot.
    virtual void drag(const Click& /*click*/) {}
    virtual void release(const Click& /*click*/) {}
    /// Sees each key first, and returns whether it took it. `key` is a Qt::Key.
    virtual bool type(int /*spot*/, int /*key*/, const QString& /*text*/) { return false; }
    /// Sees a key with Shift, Ctrl or Alt before that, unless it is a shortcut of the window.
    virtual bool typeWith(int /*spot*/, int /*key*/, Qt::KeyboardModifiers /*modifiers*/) { return false; }
    /// Whether the cursor shows even when only the mouse is used.
    virtual bool alwaysShowsCursor() const { return false; }

    virtual std::vector<Tool> tools() { return {}; }
    /// Under the board: how the hand's work stands, or else what a click does. Two lines at most.
    virtual QString hint() const = 0;
    /// Under the board while a run is watched, where the step's own caption would not fit.
    virtual QString shortCaption(const Scene& /*scene*/) const { return {}; }
    /// Above the board: the rules that this puzzle has beyond those of its kind.
    virtual QString ownRules() const { return {}; }
    /// Advice that the editor keeps itself, and so does not hand to its host.
    virtual std::optional<Advice> advice() const { return std::nullopt; }
    virtual void dismissAdvice() {}

protected:
    EditorHost& host() const { return host_; }

private:
    EditorHost& host_;
};

/// An editor that knows the class of its painter, and through that of its puzzle.
template <class ConcretePainter>
class EditorOf : public Editor {
public:
    using Editor::Editor;
    using OwnPainter = ConcretePainter;

    Board board() const override { return puzzle().start(); }

protected:
    const ConcretePainter& painter() const { return static_cast<const ConcretePainter&>(host().painter()); }
    const auto& puzzle() const { return painter().puzzle(); }
    bool isPlaying() const { return host().isPlaying(); }
};

/// The on-screen half of a kind of puzzle.
struct View {
    const Kind* kind = nullptr;
    std::function<PainterPtr(const PuzzlePtr&)> makePainter;
    std::function<std::unique_ptr<Editor>(EditorHost&)> makeEditor;
    /// The editor of the Play view, where that is another. Whichever serves there must be a Playable.
    std::function<std::unique_ptr<Editor>(EditorHost&)> makePlayer;
    /// The kind's own controls, if any: under the form, above the answer, and those that stay in sight as
    /// that scrolls. They follow BoardWidget::refreshed, and act through BoardWidget::act.
    std::function<QWidget*(BoardWidget&)> makeLeftPanel;
    std::function<QWidget*(BoardWidget&)> makeRightPanel;
    std::function<QWidget*(BoardWidget&)> makeModes;
    /// For File > New: the fields of a puzzle to start from, beside the classic ones, or else a way to ask.
    QJsonObject blank;
    std::function<void(BoardWidget&)> startNew;
    /// The same in the Play view; empty where the kind makes no puzzles to play.
    std::function<void(BoardWidget&)> newGame;
    /// For File > Print; empty where the kind has no pages of its own.
    std::function<void(BoardWidget&)> print;
};

template <class ConcreteEditor>
View viewWith(const Kind& kind) {
    return {
        &kind,
        [](const PuzzlePtr& puzzle) { return std::make_shared<typename ConcreteEditor::OwnPainter>(puzzle); },
        [](EditorHost& host) { return std::make_unique<ConcreteEditor>(host); }};
}

} // namespace puzzlebench
