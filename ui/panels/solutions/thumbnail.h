#pragma once

#include "ui/drawing/painter.h"

#include <QAbstractButton>

namespace puzzlebench {

/// One solution in small, to click on.
class Thumbnail : public QAbstractButton {
public:
    Thumbnail();

    void setSolution(PainterPtr painter, Scene scene, const QString& number);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    PainterPtr painter_;
    Scene scene_;
};

} // namespace puzzlebench
