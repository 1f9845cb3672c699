#include "ui/watch/film/slide.h"

#include "ui/drawing/paragraph.h"
#include "ui/workspace/run/watching.h"
#include "ui/workspace/scenes.h"

#include <QFontDatabase>

namespace puzzlebench {
namespace {

constexpr double slideMargin = 24;
constexpr double sideWidth = 640;
constexpr QRectF slideBody(slideMargin, 62, Slide::size.width() - 2 * slideMargin, 530);
/// The diagram's labels then have 16 of the slide's 720 units.
constexpr double legibleTreeScale = 1.4;

QRectF sideOfSlide() {
    return slideBody.adjusted(slideBody.width() - sideWidth, 0, 0, 0);
}

QRectF treeOnSlide(bool withCode) {
    return sideOfSlide().adjusted(0, 0, 0, withCode ? -190 : 0);
}

/// A long program shows the lines around the lit one, and turns over half a page at a time.
void paintCodeCard(Canvas& canvas, const QRectF& card, const tracing::CodeText& code, int lit) {
    const Theme& theme = canvas.theme();
    const auto count = static_cast<int>(code.lines().size());
    const double pitch = code.program() ? 25.5 : std::clamp((card.height() - 16) / count, 28.0, 44.0);
    const int shown = std::min(count, static_cast<int>((card.height() - 8) / pitch));
    const int stride = std::max(1, shown / 3);
    // With no line lit, a program's end says more than its beginning.
    const int around = lit == 0 && code.program() ? count : (lit - 1) / stride * stride - stride;
    const int first = std::clamp(around, 0, count - shown);
    canvas.box(card, {.fill = theme.panel, .radius = 10});
    QFont font = code.program() ? QFontDatabase::systemFont(QFontDatabase::FixedFont) : QFont();
    font.setPixelSize(code.program() ? 20 : qRound(std::min(pitch * 0.78, 28.0)));
    font.setHintingPreference(QFont::PreferNoHinting);
    QRectF row(card.left() + 6, card.center().y() - pitch * shown / 2, card.width() - 12, pitch);
    for (int line = first; line < first + shown; ++line, row.translate(0, pitch)) {
        const QString& text = code.lines()[line];
        if (line + 1 == lit)
            canvas.box(row, {.fill = theme.guessSoft, .outline = theme.guess, .width = 2, .radius = 5});
        canvas.painter().setFont(font);
        canvas.painter().setPen(text.trimmed().startsWith("//") ? theme.muted : theme.ink);
        canvas.painter().drawText(row.adjusted(code.program() ? 8 : 18, 0, 0, 0), Qt::AlignVCenter, text);
    }
}

/// What is too large to be legible is shown around its current spot.
void paintDiagramCard(Canvas& canvas, const QRectF& card, const tracing::Diagram& diagram) {
    constexpr double keyScale = 1.6;
    const QRectF room = card.adjusted(0, 0, 0, -tracing::Diagram::keyHeight * keyScale);
    const QSizeF extent = diagram.extent().expandedTo({1, 1});
    const double scale = std::clamp(std::min(room.width() / extent.width(), room.height() / extent.height()),
                                    legibleTreeScale * 0.8, 2.0);
    const QPointF spot =
        diagram.current() < 0 ? QPointF() : diagram.spots()[diagram.current()].rect.center() * scale;
    const auto offset = [](double content, double space, double at, double slack) {
        return content <= space ? (space - content) * slack
                                : std::clamp(space / 2 - at, space - content, 0.0);
    };
    QPainter& device = canvas.painter();
    device.save();
    device.setClipRect(room);
    {
        Canvas scaled(device, canvas.theme(),
                      room.topLeft() + QPointF(offset(extent.width() * scale, room.width(), spot.x(), 0.5),
                                               offset(extent.height() * scale, room.height(), spot.y(), 0)),
                      scale, room);
        diagram.paintParts(scaled);
    }
    device.restore();
    Canvas key(device, canvas.theme(), room.bottomLeft(), keyScale, card);
    diagram.paintKey(key, {0, 0, card.width() / keyScale, tracing::Diagram::keyHeight});
}

void paintLaneWords(Canvas& canvas, const QRectF& column, const Slide::Lane& lane, bool isAlone) {
    const Theme& theme = canvas.theme();
    const QRectF heading(column.left(), isAlone ? 10 : 4, column.width(), isAlone ? 44 : 32);
    if (isAlone) {
        canvas.text(heading.adjusted(0, 0, -column.width() / 2, 0), lane.title,
                    {.size = 28, .bold = true, .align = Qt::AlignLeft});
        canvas.text(heading.adjusted(column.width() / 2 + 12, 0, 0, 0), lane.counters,
                    {.size = 22, .colour = theme.muted, .align = Qt::AlignRight});
    } else {
        canvas.text(heading, lane.title, {.size = 26, .bold = true});
        canvas.text(heading.adjusted(0, 30, 0, 22), lane.counters, {.size = 20, .colour = theme.muted});
    }
    TextStyle style{.size = isAlone ? 32.0 : 26.0};
    if (lane.captionIsAnswer)
        style = {.size = style.size + 14, .colour = theme.good, .bold = true};
    paintParagraph(canvas, {column.left(), slideBody.bottom() + 6, column.width(), 116}, lane.caption, style);
}

} // namespace

QSizeF Slide::roomForTree(bool withCode) {
    return treeOnSlide(withCode).size() / legibleTreeScale - QSizeF(0, tracing::Diagram::keyHeight + 4);
}

QString questionOf(const Puzzle& puzzle) {
    return (puzzle.kind().rules + ' ' + puzzle.conditions()).trimmed();
}

Slide::Lane laneAt(const Puzzle& puzzle, const Method& method, const Frame& frame) {
    const Kind& kind = puzzle.kind();
    return {method.title, frame.step.phrase ? countersInBrief(kind, method, frame) : QString(),
            runningScene(method, frame), frame.step.phrase ? puzzle.caption(frame.step) : questionOf(puzzle)};
}

void paintSlide(QPainter& device, const QRectF& frame, const Slide& slide, const Painter& painter,
                const Theme& theme) {
    const double scale = std::min(frame.width() / Slide::size.width(), frame.height() / Slide::size.height());
    device.fillRect(frame, theme.paper);
    Canvas canvas(device, theme,
                  frame.center() - QPointF(Slide::size.width(), Slide::size.height()) * scale / 2, scale,
                  frame);
    const bool withCode = !slide.code.lines().isEmpty();
    const double pitch = (slideBody.width() + slideMargin) / static_cast<double>(slide.lanes.size());
    QRectF column(slideBody.topLeft(), QSizeF(pitch - slideMargin, slideBody.height()));
    for (const Slide::Lane& lane : slide.lanes) {
        paintInto(device, column.adjusted(0, 4, withCode || slide.diagram ? -sideWidth - slideMargin : 0, 0),
                  painter, lane.scene, theme);
        paintLaneWords(canvas, column, lane, slide.lanes.size() == 1);
        column.translate(pitch, 0);
    }
    if (slide.diagram)
        paintDiagramCard(canvas, treeOnSlide(withCode), *slide.diagram);
    if (withCode)
        paintCodeCard(canvas,
                      sideOfSlide().adjusted(0, slide.diagram ? treeOnSlide(true).height() + 4 : 0, 0, 0),
                      slide.code, slide.code.lineOf(slide.lanes.front().scene.step));
}

} // namespace puzzlebench
