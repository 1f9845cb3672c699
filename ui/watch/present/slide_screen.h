#pragma once

#include "ui/watch/film/slide.h"

#include <QDialog>

namespace puzzlebench {

class Playback;

/// Slides on the full screen, driven by a clicker's keys.
class SlideScreen : public QDialog {
    Q_OBJECT

public:
    /// What it shows just now.
    virtual Slide slide() const = 0;

protected:
    /// `ownKeys` tells of those that pressOwnKey takes.
    SlideScreen(QWidget& parent, const Kind& kind, Playback& playback, QString ownKeys);

    Playback& playback() const { return playback_; }
    virtual const Painter& painter() const = 0;
    /// Before any key that moves on.
    virtual void beginRun() {}
    virtual void goOn();
    virtual void goBack();
    virtual void pressOwnKey(int /*key*/) {}

    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    bool moveByKey(int key);
    void showByKey(int key);
    void paintKeys(QPainter& device, const QRectF& strip) const;

    Playback& playback_;
    QString ownKeys_;
    bool showsKeys_ = true;
    bool isBlank_ = false;
};

} // namespace puzzlebench
