#pragma once

#include <QVariantAnimation>
#include <QWidget>

namespace puzzlebench {

/// A short burst over another widget, which goes on taking the clicks.
class Confetti : public QWidget {
public:
    explicit Confetti(QWidget& over);

    /// Nothing happens where motion is switched off.
    void start();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QVariantAnimation flight_;
};

} // namespace puzzlebench
