#include "ui/watch/tree/diagram.h"

#include <QPainterPath>

namespace puzzlebench::tracing {
namespace {

void paintPolygon(Canvas& canvas, QPointF middle, const QPolygonF& corners, const ShapeStyle& style) {
    QPainterPath path;
    path.addPolygon(corners.translated(middle));
    path.closeSubpath();
    canvas.path(path, style);
}

void paintTriangle(Canvas& canvas, QPointF middle, const QColor& fill, const QColor& outline) {
    paintPolygon(canvas, middle, QList<QPointF>{{0, -7}, {13, 13}, {-13, 13}}, {fill, outline, 1.2});
}

void paintDiamond(Canvas& canvas, QPointF middle, double reach) {
    paintPolygon(canvas, middle, QList<QPointF>{{0, -reach}, {reach, 0}, {0, reach}, {-reach, 0}},
                 {canvas.theme().good});
}

QRectF squareAround(QPointF middle, double reach) {
    return {middle - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach)};
}

/// With the signs of the answer: +, 0 and −.
void paintResult(Canvas& canvas, Symbol symbol, QPointF middle) {
    const Theme& theme = canvas.theme();
    if (symbol == Symbol::Draw) {
        canvas.ellipse(squareAround(middle, 8), {theme.muted});
        canvas.ellipse({middle - QPointF(2.6, 4), QSizeF(5.2, 8)}, {.outline = theme.paper, .width = 1.6});
        return;
    }
    canvas.ellipse(squareAround(middle, 8), {symbol == Symbol::Win ? theme.good : theme.bad});
    canvas.line(middle - QPointF(4, 0), middle + QPointF(4, 0), theme.paper, 1.9);
    if (symbol == Symbol::Win)
        canvas.line(middle - QPointF(0, 4), middle + QPointF(0, 4), theme.paper, 1.9);
}

QColor colourOf(Diagram::Label::Tone tone, const Theme& theme) {
    using Tone = Diagram::Label::Tone;
    if (tone == Tone::Path)
        return theme.accent;
    return tone == Tone::Muted ? theme.muted : theme.ink;
}

} // namespace

void paintSymbol(Canvas& canvas, Symbol symbol, QPointF middle) {
    const Theme& theme = canvas.theme();
    const QPointF inside = middle + QPointF(0, 6);
    switch (symbol) {
    case Symbol::Guess:
    case Symbol::State:
        canvas.ellipse(squareAround(middle, symbol == Symbol::Guess ? 6 : 4.5), {theme.accent});
        break;
    case Symbol::Leaf:
        canvas.ellipse(squareAround(middle, 5.5), {theme.paper, theme.muted, 1.4});
        break;
    case Symbol::Merged:
        canvas.ellipse(squareAround(middle, 4), {theme.paper, theme.guess, 1.4});
        canvas.line(middle + QPointF(-2.5, 2.5), middle + QPointF(2.5, -2.5), theme.guess, 1.2);
        break;
    case Symbol::DeadEnd:
        canvas.box(squareAround(middle, 5.5), {.fill = theme.bad, .radius = 1});
        break;
    case Symbol::Solution:
        paintDiamond(canvas, middle, 7.5);
        break;
    case Symbol::Failed:
        paintTriangle(canvas, middle, theme.badSoft, theme.bad);
        canvas.line(inside + QPointF(-3, -3), inside + QPointF(3, 3), theme.bad, 1.4);
        canvas.line(inside + QPointF(-3, 3), inside + QPointF(3, -3), theme.bad, 1.4);
        break;
    case Symbol::Solved:
        paintTriangle(canvas, middle, theme.goodSoft, theme.good);
        paintDiamond(canvas, inside, 4.5);
        break;
    case Symbol::Rejected:
        canvas.line(middle + QPointF(-4, -4), middle + QPointF(4, 4), theme.muted, 1.6);
        canvas.line(middle + QPointF(-4, 4), middle + QPointF(4, -4), theme.muted, 1.6);
        break;
    case Symbol::Win:
    case Symbol::Draw:
    case Symbol::Loss:
        paintResult(canvas, symbol, middle);
        break;
    case Symbol::Bundle:
    case Symbol::Folded:
        paintTriangle(canvas, middle, theme.panel, theme.muted);
        for (int dot = -1; dot <= 1 && symbol == Symbol::Bundle; ++dot)
            canvas.ellipse(squareAround(inside + QPointF(4.5 * dot, 2), 1.3), {theme.muted});
        break;
    }
}

QSizeF Diagram::size(const Scene& /*scene*/) const {
    constexpr double roomForKey = 440;
    return {std::max(extent_.width(), roomForKey), extent_.height() + 2 * keyHeight};
}

void Diagram::paint(Canvas& canvas, const Scene& scene) const {
    // A canvas at full scale leaves out no text, which the reader of a vector file can zoom in on.
    const QRectF whole(QPointF(), size(scene));
    Canvas unscaled(canvas.painter(), canvas.theme(), {}, 1, whole);
    paintKey(unscaled, {0, whole.bottom() - keyHeight, whole.width(), keyHeight});
    Canvas centred(canvas.painter(), canvas.theme(), {(whole.width() - extent_.width()) / 2, 0}, 1, whole);
    paintParts(centred);
}

void Diagram::paintParts(Canvas& canvas) const {
    paintShapes(canvas);
    const Theme& theme = canvas.theme();
    for (const Label& label : labels_) {
        if (!label.rect.intersects(canvas.visible()))
            continue;
        const bool bold = label.tone == Label::Tone::Strong || label.tone == Label::Tone::Path;
        const QColor colour = mix(colourOf(label.tone, theme), theme.paper, label.ahead ? fading * 0.75 : 0);
        canvas.text(label.rect, label.text,
                    {labelSize, colour, bold, false, isTree() ? Qt::AlignHCenter : Qt::AlignLeft});
    }
}

void Diagram::paintKey(Canvas& canvas, const QRectF& rect) const {
    const TextStyle style{.size = 10.5, .colour = canvas.theme().muted, .align = Qt::AlignLeft};
    double left = rect.left();
    for (const auto& [symbol, meaning] : key_) {
        const double width = Canvas::textWidth(meaning, style);
        if (left + 15 + width > rect.right())
            break;
        const bool hangs = symbol >= Symbol::Failed && symbol <= Symbol::Bundle;
        const QPointF middle(left + 6, rect.center().y() - (hangs ? 1.5 : 0));
        {
            Canvas small(canvas.painter(), canvas.theme(), middle, hangs ? 0.5 : 0.8, rect);
            paintSymbol(small, symbol, {});
        }
        canvas.text({left + 15, rect.top(), width + 1, rect.height()}, meaning, style);
        left += width + 24;
    }
}

int Diagram::spotAt(QPointF point) const {
    const auto found =
        std::ranges::find_if(spots_, [&](const Spot& spot) { return spot.rect.contains(point); });
    return found == spots_.end() ? -1 : static_cast<int>(found - spots_.begin());
}

int Diagram::spotWithKey(std::int64_t key) const {
    const auto found = std::ranges::find(spots_, key, &Spot::key);
    return found == spots_.end() ? -1 : static_cast<int>(found - spots_.begin());
}

double Diagram::roomFor(const QString& text) {
    constexpr double widest = 110;
    double ems = 0;
    for (const QChar letter : text) {
        const bool narrow = QStringView(u" (),.fijlrt").contains(letter);
        const double wide = letter.isUpper() || letter.unicode() > 0x2000 ? 0.8 : 0.68;
        ems += narrow ? 0.44 : wide;
    }
    return std::min(widest, ems * labelSize);
}

void Diagram::addLabel(Label label) {
    if (!label.text.isEmpty())
        labels_.push_back(std::move(label));
}

void Diagram::finish(QSizeF extent, int current) {
    extent_ = extent;
    current_ = current;
}

} // namespace puzzlebench::tracing
