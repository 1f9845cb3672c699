#include "ui/play/confetti.h"

#include "ui/drawing/motion.h"

#include <QRandomGenerator>

namespace puzzlebench {

Confetti::Confetti(QWidget& over) : QWidget(&over) {
    setObjectName("confetti");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    flight_.setStartValue(0.0);
    flight_.setEndValue(1.0);
    flight_.setDuration(2600);
    connect(&flight_, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&flight_, &QVariantAnimation::finished, this, &QWidget::hide);
    hide();
}

void Confetti::start() {
    if (!motionIsWanted())
        return;
    setGeometry(parentWidget()->rect());
    show();
    flight_.stop();
    flight_.start();
}

void Confetti::paintEvent(QPaintEvent* /*event*/) {
    constexpr int pieces = 150;
    constexpr double drag = 3.5;
    const double time = flight_.currentValue().toDouble();
    const double thrown = 1 - std::exp(-2 * drag * time); // the air slows each piece, which then sinks evenly
    QPainter device(this);
    device.setRenderHint(QPainter::Antialiasing);
    device.setOpacity(std::min(1.0, 5 * (1 - time)));
    QRandomGenerator chance(1); // the same pieces in every frame
    for (int piece = 0; piece < pieces; ++piece) {
        const double across = thrown * (0.05 + chance.bounded(0.8));
        const double up = thrown * (0.45 + chance.bounded(0.85)) - time * (0.6 + chance.bounded(0.5));
        const double spin = chance.bounded(6.0) + time * (8 + chance.bounded(18.0));
        device.setTransform(
            QTransform::fromTranslate(width() * (piece % 2 == 0 ? across : 1 - across), height() * (1 - up))
                .rotateRadians(spin));
        device.fillRect(QRectF(-6, -4, 12, 1 + 7 * std::abs(std::sin(1.7 * spin))), Theme::series(piece % 7));
    }
}

} // namespace puzzlebench
