#include "ui/drawing/pushpin.h"

#include <QPainterPath>

namespace puzzlebench {

void paintPushpin(Canvas& canvas, QPointF centre, double side, const QColor& colour) {
    const QTransform placed =
        QTransform::fromTranslate(centre.x(), centre.y()).rotate(35).scale(side / 20, side / 20);
    QPainterPath head;
    head.addPolygon(QPolygonF(
        {{-5, -10}, {5, -10}, {5, -8}, {3, -7}, {3, -1}, {6, 3}, {-6, 3}, {-3, -1}, {-3, -7}, {-5, -8}}));
    canvas.path(placed.map(head), {.fill = colour});
    canvas.line(placed.map(QPointF(0, 3)), placed.map(QPointF(0, 10)), colour, side / 12);
}

} // namespace puzzlebench
