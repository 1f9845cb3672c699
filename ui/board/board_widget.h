#pragma once

#include "ui/board/editor.h"
#include "ui/board/zoom_area.h"
#include "ui/workspace/workspace.h"

namespace puzzlebench {

class TextPrompt;

/// The board of every puzzle: it shows a scene with the puzzle's painter, and hands input to its editor.
class BoardWidget : public ZoomArea, public EditorHost {
    Q_OBJECT

public:
    BoardWidget(const View& view, Workspace& workspace);

    const Kind& kind() const { return *view_.kind; }
    const View& view() const { return view_; }
    Workspace& workspace() const { return workspace_; }
    /// That of the view on show.
    Editor& editor() const { return player_ && isPlaying() ? *player_ : *editor_; }
    Editor& workbenchEditor() const { return *editor_; }
    /// Null unless the board is being played on just now.
    Playable* game() const;
    const PainterPtr& currentPainter() const { return painter_; }
    /// The editor's hint, unless there is a complaint or a task.
    QString message() const;
    bool isComplaining() const { return !complaint_.isEmpty(); }

    std::optional<Advice> advice() const { return advice_ ? advice_ : editor().advice(); }
    void dismissAdvice();

    void setPaused(bool paused);
    /// Shows an earlier position of the game, until an input or an edit; null ends that.
    void showPast(const PuzzlePtr& position);
    bool showsPast() const { return showsPast_; }

    /// What Space does on a spot.
    void clickSpot(int spot, Qt::KeyboardModifiers modifiers = {});
    /// Runs what a tool or a panel's control does, as a click on the board would be run.
    void act(const std::function<void()>& action);

    const Painter& painter() const override { return *painter_; }
    const Scene& scene() const override { return workspace_.scene(); }
    bool isPlaying() const override { return workspace_.isPlaying(); }
    Clock& clock() override { return workspace_.document().clock(); }
    bool edit(const QJsonObject& changes, const QString& description) override;
    void editBy(std::function<QJsonObject(const Puzzle&)> changes, const QString& description) override;
    void replace(PuzzlePtr puzzle, const QString& name) override {
        workspace_.replace(std::move(puzzle), {name});
    }
    void showHandWork() override { workspace_.showHandWork(); }
    void complain(const QString& cause) override { complaint_ = cause; }
    void advise(Advice advice) override;
    void prompt(int spot, const QString& text, std::function<void(const QString&)> accept) override;
    int cursorSpot() const override { return std::min(cursor_, editor().spots() - 1); }
    void setCursorSpot(int spot) override;
    void stopTask() override { workspace_.stopTask(); }
    void refresh() override;

Q_SIGNALS:
    /// The scene, the tools or the message may have changed.
    void refreshed();

protected:
    Job& beginTask(const QString& doing) override { return workspace_.beginTask(doing); }
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void followPuzzle(bool problemChanged);
    void followView();
    void followScene();
    void showPuzzle(const PuzzlePtr& puzzle, bool problemChanged);
    /// Ends a pause or a replay, and returns whether there was one.
    bool returnToGame();
    void startClock();
    void paintMarkings(Canvas& canvas) const;
    bool refusesInput();
    Click clickAt(QPointF pixel) const;
    void dragTo(QPointF pixel);
    bool actOnKey(const QKeyEvent& event);
    void moveCursor(QPointF direction);

    const View& view_;
    Workspace& workspace_;
    PainterPtr painter_;
    std::unique_ptr<Editor> editor_;
    std::unique_ptr<Editor> player_;
    std::optional<Advice> advice_;
    bool showsPast_ = false;
    bool solvedNow_ = false; ///< while the past shows
    TextPrompt* prompt_;
    QString complaint_;
    int cursor_ = 0;
    int hovered_ = noSlot;
    bool keyboardInUse_ = false;
    QString doingShown_;
    QTimer refusalShown_;

    struct Drag {
        QPointF pixel;
        int spot;
        bool secondary;
        Qt::KeyboardModifiers modifiers;
    };
    std::optional<Drag> drag_;
    int drags_ = 0;
};

} // namespace puzzlebench
