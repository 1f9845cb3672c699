#include "ui/watch/present/slide_screen.h"

#include "ui/workspace/run/playback.h"

#include <QKeyEvent>

namespace puzzlebench {

SlideScreen::SlideScreen(QWidget& parent, const Kind& kind, Playback& playback, QString ownKeys)
    : QDialog(&parent, Qt::Window), playback_(playback), ownKeys_(std::move(ownKeys)) {
    setObjectName("presentation");
    setWindowTitle(Tr::tr("Present: %1").arg(kind.title));
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setWindowModality(Qt::WindowModal); // or its parent's shortcuts would take the keys
    setFocusPolicy(Qt::StrongFocus);
    playback.setPlaying(false);
}

void SlideScreen::goOn() {
    playback_.stepBy(1);
}

void SlideScreen::goBack() {
    playback_.stepBy(-1);
}

void SlideScreen::paintEvent(QPaintEvent* /*event*/) {
    QPainter device(this);
    if (isBlank_) {
        device.fillRect(rect(), Qt::black);
        return;
    }
    const int keysHeight = showsKeys_ ? height() / 12 : 0;
    paintSlide(device, rect().adjusted(0, 0, 0, -keysHeight), slide(), painter(), Theme::of(palette()));
    if (showsKeys_)
        paintKeys(device, rect().adjusted(0, height() - keysHeight, 0, 0));
}

void SlideScreen::paintKeys(QPainter& device, const QRectF& strip) const {
    const Theme& theme = Theme::of(palette());
    device.fillRect(strip, theme.panel);
    Canvas canvas(device, theme, {}, 1, strip);
    const TextStyle style{.size = strip.height() * 0.3, .colour = theme.muted};
    const QRectF line(strip.left() + 16, strip.top() + strip.height() * 0.08, strip.width() - 32,
                      strip.height() * 0.42);
    canvas.text(line,
                Tr::tr("→ or Page Down: next step     ← or Page Up: back     F5: play or pause     + −: "
                       "speed     Home: start     B: black"),
                style);
    canvas.text(line.translated(0, line.height()), ownKeys_ + Tr::tr("H: these keys     Esc: leave"), style);
}

void SlideScreen::keyPressEvent(QKeyEvent* event) {
    const bool wasBlank = std::exchange(isBlank_, false);
    if (!wasBlank && moveByKey(event->key()))
        showsKeys_ = false;
    else if (!wasBlank)
        showByKey(event->key());
    update();
}

void SlideScreen::mousePressEvent(QMouseEvent* event) {
    QKeyEvent key(QEvent::KeyPress, event->button() == Qt::LeftButton ? Qt::Key_Right : Qt::Key_Left, {});
    keyPressEvent(&key);
}

bool SlideScreen::moveByKey(int key) {
    switch (key) {
    case Qt::Key_PageDown:
    case Qt::Key_Right:
    case Qt::Key_Down:
    case Qt::Key_Space:
    case Qt::Key_Return:
        beginRun();
        goOn();
        return true;
    case Qt::Key_PageUp:
    case Qt::Key_Left:
    case Qt::Key_Up:
    case Qt::Key_Backspace:
        goBack();
        return true;
    case Qt::Key_F5:
    case Qt::Key_F7: {
        const bool wasPlaying = playback_.isPlaying();
        beginRun();
        playback_.setPlaying(!wasPlaying && playback_.isOpen());
        return true;
    }
    case Qt::Key_Home:
        playback_.seek(0);
        pressOwnKey(key);
        return true;
    default:
        return false;
    }
}

void SlideScreen::showByKey(int key) {
    switch (key) {
    case Qt::Key_B:
    case Qt::Key_Period:
        isBlank_ = true;
        playback_.setPlaying(false);
        break;
    case Qt::Key_Plus:
    case Qt::Key_Equal:
    case Qt::Key_Minus:
        playback_.setSpeedNumber(playback_.speedNumber() + (key == Qt::Key_Minus ? -1 : 1));
        break;
    case Qt::Key_H:
    case Qt::Key_F1:
    case Qt::Key_Question:
        showsKeys_ = !showsKeys_;
        break;
    case Qt::Key_Escape:
        // A clicker's play button sends F5 and Esc in turn.
        if (playback_.isPlaying())
            playback_.setPlaying(false);
        else
            close();
        break;
    default:
        pressOwnKey(key);
    }
}

} // namespace puzzlebench
