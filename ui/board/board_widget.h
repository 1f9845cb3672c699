#pragma once

#include "ui/board/document.h"
#include "ui/board/editor.h"
#include "ui/board/zoom_area.h"

namespace puzzlebench {

class TextPrompt;

/// The board of every puzzle: it shows a scene with the puzzle's painter, and hands input to its editor.
class BoardWidget : public ZoomArea, public EditorHost {
    Q_OBJECT

public:
    BoardWidget(const View& view, Document& document);

    const Kind& kind() const { return *view_.kind; }
    Editor& editor() const { return *editor_; }
    const PainterPtr& currentPainter() const { return painter_; }
    /// The editor's hint, unless there is a complaint.
    QString message() const { return complaint_.isEmpty() ? editor_->hint() : complaint_; }
    bool isComplaining() const { return !complaint_.isEmpty(); }

    void setScene(Scene scene);
    void showRest();
    void useTool(const Tool& tool);

    const Painter& painter() const override { return *painter_; }
    const Scene& scene() const override { return scene_; }
    bool edit(const QJsonObject& changes, const QString& description) override;
    void showHandWork() override;
    void complain(const QString& cause) override { complaint_ = cause; }
    void prompt(int spot, const QString& text, std::function<void(const QString&)> accept) override;
    int cursorSpot() const override { return std::min(cursor_, editor_->spots() - 1); }
    void setCursorSpot(int spot) override;

Q_SIGNALS:
    /// The scene, the tools or the message may have changed.
    void refreshed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void followDocument(bool problemChanged);
    void refresh();
    Click clickAt(QPointF pixel) const;
    void dragTo(QPointF pixel);
    bool actOnKey(const QKeyEvent& event);
    void moveCursor(QPointF direction);

    const View& view_;
    Document& document_;
    PainterPtr painter_;
    std::unique_ptr<Editor> editor_;
    TextPrompt* prompt_;
    Scene scene_;
    QString complaint_;
    int cursor_ = 0;
    int hovered_ = noSlot;
    bool keyboardInUse_ = false;

    struct Drag {
        QPointF pixel;
        int spot;
        bool secondary;
    };
    std::optional<Drag> drag_;
    int drags_ = 0;
};

} // namespace puzzlebench
