#pragma once

#include "ui/watch/film/slide.h"
#include "ui/watch/tree/tracer.h"
#include "ui/workspace/scenes.h"

#include <QDialog>

namespace puzzlebench {

class BoardWidget;
class Workspace;

/// A tab's run on the full screen, driven by a clicker's keys. The answer shows only when it is asked for.
class Presentation : public QDialog {
    Q_OBJECT

public:
    explicit Presentation(BoardWidget& board);

    /// What it shows just now.
    Slide slide() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    bool moveByKey(int key);
    void showByKey(int key);
    Playback& beginRun();
    void goOn();
    void goBack();
    void toggleAnswer();
    void hideAnswer();
    void showCode(std::optional<tracing::CodeText::Form> form);
    void paintKeys(QPainter& device, const QRectF& strip) const;

    BoardWidget& board_;
    Workspace& workspace_;
    tracing::Tracer tracer_;
    tracing::CodeText code_;
    bool showsTree_ = false;
    bool showsKeys_ = true;
    bool isBlank_ = false;
    std::optional<ShownAnswer> answer_;
    Job solving_;
};

} // namespace puzzlebench
