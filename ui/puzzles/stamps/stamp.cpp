#include "ui/puzzles/stamps/stamp.h"

#include "ui/puzzles/stamps/zodiac.h"

#include <cmath>
#include <numbers>

namespace puzzlebench::stamps {
namespace {

QPointF onCircle(double turns, double radius) {
    return QPointF(std::cos(2 * std::numbers::pi * turns), std::sin(2 * std::numbers::pi * turns)) * radius;
}

/// Each edge has half of every hole, so that the holes are round where two stamps meet.
QPainterPath perforatedSquare(double side, int holes, int cornersOfHole) {
    const double pitch = side / holes;
    const double radius = std::min(pitch * 0.28, side * 0.055);
    QPolygonF edge{{0, 0}};
    for (int hole = 0; hole < holes; ++hole)
        for (int corner = cornersOfHole; corner >= 0; --corner)
            edge.append(QPointF((hole + 0.5) * pitch, 0) + onCircle(0.5 * corner / cornersOfHole, radius));
    QPolygonF outline;
    for (int turn = 0; turn < 4; ++turn) {
        outline += edge;
        edge = QTransform(0, 1, -1, 0, side, 0).map(edge);
    }
    QPainterPath path;
    path.addPolygon(outline);
    return path;
}

QString partName(Value mark) {
    return QChar(static_cast<char16_t>('A' + mark - Frontier - 1));
}

} // namespace

StampBrush::StampBrush(Canvas& canvas, double side, const QColor& piece)
    : canvas_(canvas),
      theme_(canvas.theme()),
      side_(side),
      piece_(piece),
      paper_(mix(theme_.line, theme_.guessSoft, 0.35)) {
    const double pixels = side * canvas.scale();
    if (pixels >= 24)
        outline_ =
            perforatedSquare(side, std::min(10, static_cast<int>(pixels / 16) + 3), pixels > 60 ? 8 : 3);
}

QColor StampBrush::fillOf(const Face& face) const {
    if (face.what == Cell::Gap)
        return theme_.paper;
    switch (face.mark) {
    case Unmarked:
        return face.tint.isValid() ? mix(theme_.paper, face.tint, 0.42) : theme_.panel;
    case InPiece:
        return piece_;
    case Chosen:
        return theme_.guessSoft;
    case Candidate:
        return theme_.accentSoft;
    case Barred:
    case Swept:
        return mix(paper_, theme_.muted, 0.22);
    case Frontier:
        return theme_.paper;
    default:
        return Theme::series(static_cast<int>(face.mark - Frontier));
    }
}

void StampBrush::paint(const QRectF& rect, const Face& face) const {
    if (face.what == Cell::Gap) {
        if (!outline_.isEmpty())
            canvas_.box(inset(rect, side_ * 0.14),
                        {.outline = theme_.line, .width = 1 / canvas_.scale(), .dashed = true});
        return;
    }
    if (outline_.isEmpty())
        canvas_.painter().fillRect(inset(rect, side_ * 0.03), paper_);
    else
        canvas_.path(outline_.translated(rect.topLeft()), {.fill = paper_});
    const QRectF panel = inset(rect, side_ * (face.animal.isEmpty() ? 0.13 : 0.085));
    QColor fill = fillOf(face);
    // An animal's dark lines need a ground that is not dark too.
    if (face.number > 0 && !face.animal.isEmpty() && qGray(fill.rgb()) < 100)
        fill = mix(fill, Qt::white, face.mark == InPiece ? 0.4 : 0.18);
    canvas_.painter().fillRect(panel, fill);
    if (face.number > 0 && face.mark <= Frontier)
        paintPicture(panel, face, fill);
    paintSign(panel, face.mark);
    if (face.what == Cell::Required)
        paintStar(rect);
}

void StampBrush::paintPicture(const QRectF& panel, const Face& face, const QColor& fill) const {
    const bool faded = face.mark == Barred || face.mark == Swept;
    const QColor ink = mix(Theme::inkOn(fill), fill, faded ? 0.55 : 0.15);
    const QString number = QString::number(face.number);
    if (face.animal.isEmpty()) {
        const double size = side_ * (std::min(0.3, 1.05 / static_cast<double>(number.size())));
        if (size * canvas_.scale() >= 7)
            canvas_.text(inset(panel, side_ * 0.03), number, {.size = size, .colour = ink});
        else if (!outline_.isEmpty())
            canvas_.ellipse(inset(panel, side_ * 0.22), {.fill = mix(fill, ink, 0.12)});
        return;
    }
    const QRectF room = inset(panel, side_ * 0.045);
    const double line = side_ * 0.11;
    const QRectF picture(room.center().x() - side_ * 0.27, room.top() + side_ * 0.075, side_ * 0.54,
                         side_ * 0.54);
    if (canvas_.shows(line))
        paintAnimal(canvas_, picture, face.number - 1, mix(fill, Qt::white, faded ? 0.3 : 0.85),
                    mix(Theme::light().ink, fill, faded ? 0.6 : 0.2));
    canvas_.text({room.topLeft(), QSizeF(room.width(), line)}, number,
                 {.size = line, .colour = ink, .bold = true, .align = Qt::AlignLeft});
    canvas_.text({room.left(), room.bottom() - line, room.width(), line}, face.animal,
                 {.size = line, .colour = ink});
}

/// What tells the marks apart without their colour.
void StampBrush::paintSign(const QRectF& panel, Value mark) const {
    const double width = std::max(side_ * 0.02, 1.2 / canvas_.scale());
    if (mark == Chosen || mark == Candidate)
        canvas_.box(
            panel,
            {.outline = mark == Chosen ? theme_.guess : theme_.accent, .width = width, .dashed = true});
    if (mark == Barred)
        canvas_.line(panel.bottomLeft(), panel.topRight(), theme_.muted, width);
    if (mark >= Frontier)
        canvas_.box(panel, {.outline = theme_.ink, .width = width});
    if (mark > Frontier)
        canvas_.text(panel, partName(mark),
                     {.size = side_ * 0.45, .colour = Theme::light().ink, .bold = true});
}

void StampBrush::paintStar(const QRectF& rect) const {
    const double radius = side_ * (side_ * canvas_.scale() > 70 ? 0.13 : 0.22);
    const QPointF centre = rect.topRight() + QPointF(-1, 1) * (radius + side_ * 0.035);
    QPolygonF star;
    for (int corner = 0; corner < 10; ++corner)
        star.append(centre + onCircle(corner / 10.0 - 0.25, radius * (corner % 2 == 0 ? 0.8 : 0.35)));
    QPainterPath path;
    path.addPolygon(star);
    canvas_.ellipse(inset({centre, centre}, -radius),
                    {.fill = theme_.bad, .outline = theme_.paper, .width = radius / 8});
    canvas_.path(path, {.fill = theme_.paper});
}

} // namespace puzzlebench::stamps
