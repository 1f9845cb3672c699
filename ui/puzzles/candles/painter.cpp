#include "ui/puzzles/candles/painter.h"

#include "ui/drawing/motion.h"

#include <QPainterPath>

namespace puzzlebench::candles {
namespace {

/// Above the cakes of each row, for the note of ages left out.
constexpr double headroom = 16;
constexpr QSizeF thumbnailSize(200, 150);

void paintCandles(Canvas& canvas, const QRectF& top, int count, double height, bool lit) {
    const Theme& theme = canvas.theme();
    const double pitch = std::min(top.width() / count, 9.0);
    const QColor wax = lit ? Theme::series(height > 12 ? 0 : 2) : mix(theme.line, theme.muted, 0.35);
    for (int candle = 0; candle < count; ++candle) {
        const double x = top.center().x() + pitch * (candle - (count - 1) / 2.0);
        canvas.painter().fillRect(QRectF(x - 1.3, top.top() - height, 2.6, height), wax);
        if (lit)
            canvas.ellipse({x - 1.9, top.top() - height - 7, 3.8, 6.5}, {.fill = QColor(0xf9a825)});
    }
}

/// A tall candle stands for ten years. A cake has room for no more than ten of them.
void paintCake(Canvas& canvas, const QRectF& cell, Value age, bool lit) {
    const Theme& theme = canvas.theme();
    const QRectF body(cell.left() + 8, cell.bottom() - 38, cell.width() - 16, 30);
    const QRectF top = body.adjusted(2, 0, -2, 0);
    if (age >= 10)
        paintCandles(canvas, top, static_cast<int>(std::min<Value>(age / 10, 10)), 24, lit);
    if (age < 100 && age % 10 != 0)
        paintCandles(canvas, top, static_cast<int>(age % 10), 9, lit);

    const QColor sponge = lit ? QColor(0xf6dfae) : theme.panel;
    canvas.box(body, {.fill = sponge, .outline = lit ? QColor(0xc9a15c) : theme.line, .radius = 4});
    QPainterPath icing(body.topLeft());
    icing.lineTo(body.left(), body.top() + 4);
    const int drips = qRound(body.width() / 9);
    for (int drip = 1; drip <= drips; ++drip) {
        const double x = body.left() + body.width() * drip / drips;
        icing.quadTo(x - body.width() / drips / 2, body.top() + 11, x, body.top() + 4);
    }
    icing.lineTo(body.topRight());
    canvas.path(icing, {.fill = lit ? Theme::series(7) : theme.line});
    canvas.line(body.bottomLeft() + QPointF(-3, 1), body.bottomRight() + QPointF(3, 1),
                lit ? theme.muted : theme.line, 2);
    canvas.text(body.adjusted(2, 7, -2, 0), grouped(age),
                {.size = 16, .colour = lit ? Theme::inkOn(sponge) : theme.muted, .bold = lit});
}

void paintHandle(Canvas& canvas, const QRectF& band, double x, const QColor& colour) {
    const QRectF handle(x - 4.5, band.center().y() - 17, 9, 34);
    canvas.box(handle, {.fill = colour, .radius = 4.5});
    canvas.line({x, handle.top() + 10}, {x, handle.bottom() - 10}, canvas.theme().paper, 1.4);
}

/// Empty where none of the years lies in that row.
QRectF bandOf(const Shelves& shelves, int row, const Years& years) {
    const Years ages = shelves.agesIn(row);
    const Years shown{std::max(ages.first, years.first), std::min(ages.last, years.last)};
    if (shown.length() <= 0)
        return {};
    const auto cell = [&](Value age) { return shelves.grid().rect(row, static_cast<int>(age - ages.first)); };
    return (cell(shown.first) | cell(shown.last)).adjusted(1, headroom, -1, -1);
}

/// The part of the window that lies in one row. The end that a step has just moved stands out.
void paintWindow(Canvas& canvas, const Shelves& shelves, int row, const Scene& scene, bool exact) {
    const Theme& theme = canvas.theme();
    const Years years = yearsOn(scene.board);
    const Years ages = shelves.agesIn(row);
    QRectF band = bandOf(shelves, row, years);
    if (band.isEmpty())
        return;
    if (const QRectF earlier = isMoving(scene) ? bandOf(shelves, row, yearsOn(scene.before)) : QRectF();
        !earlier.isEmpty())
        band = between(earlier, band, travelled(scene));
    const QColor colour = exact ? theme.good : theme.accent;
    canvas.box(
        band,
        {.fill = exact ? theme.goodSoft : theme.accentSoft, .outline = colour, .width = 1.5, .radius = 8});
    if (years.first >= ages.first)
        paintHandle(canvas, band, band.left() + 1, scene.step.focus == FirstAge ? theme.guess : colour);
    if (years.last <= ages.last)
        paintHandle(canvas, band, band.right() - 1, scene.step.focus == LastAge ? theme.guess : colour);
}

QString terms(const Years& years) {
    if (years.length() > 4)
        return grouped(years.first) + " + " + grouped(years.first + 1) + " + … + " + grouped(years.last);
    QStringList ages;
    for (Value age = years.first; age <= years.last; ++age)
        ages.append(grouped(age));
    return ages.join(" + ");
}

} // namespace

Board handBoard(const Years& years, const Years& shelvedFor) {
    return {years.first, years.last, shelvedFor.first, shelvedFor.last};
}

Shelves shelvesOn(const Board& board) {
    return Shelves({board[board.size() - SlotCount], board.back()});
}

QString CandlesPainter::verdict(const Years& years) const {
    const BigInt surplus = years.candles() - puzzle().total();
    if (surplus != 0)
        return (surplus < 0 ? Tr::tr("%1 too few") : Tr::tr("%1 too many")).arg(brief(abs(surplus), 13));
    return years.length() < 2 ? Tr::tr("One year is no run") : Tr::tr("Exactly right");
}

QSizeF CandlesPainter::size(const Scene& scene) const {
    return scene.thumbnail ? thumbnailSize
                           : QSizeF(Shelves::width, shelvesOn(scene.board).grid().bounds().bottom());
}

QRectF CandlesPainter::focusRect(const Scene& scene, int slot) const {
    const Shelves shelves = shelvesOn(scene.board);
    for (int cake = 0; cake < shelves.grid().cells(); ++cake)
        if (shelves.ageAt(cake) == scene.board[slot])
            return shelves.grid().rect(cake);
    return {};
}

void CandlesPainter::paint(Canvas& canvas, const Scene& scene) const {
    const Years years = yearsOn(scene.board);
    if (scene.thumbnail) {
        paintThumbnail(canvas, years);
        return;
    }
    paintSum(canvas, years);
    const Shelves shelves = shelvesOn(scene.board);
    const CellGrid& grid = shelves.grid();
    for (int row = 0; row < Shelves::rows; ++row)
        paintWindow(canvas, shelves, row, scene, years.length() > 1 && years.candles() == puzzle().total());
    for (int cake = 0; cake < grid.cells(); ++cake) {
        const Value age = shelves.ageAt(cake);
        paintCake(canvas, grid.rect(cake), age, age >= years.first && age <= years.last);
    }
    if (const Years gap = shelves.leftOut(); gap.length() > 0)
        canvas.text({grid.rect(Shelves::rowsBeforeGap, 0).topLeft(), QSizeF(Shelves::width, headroom)},
                    Tr::tr("… and every age from %1 to %2 …").arg(grouped(gap.first), grouped(gap.last)),
                    {.size = 12.5, .italic = true});
}

void CandlesPainter::paintSum(Canvas& canvas, const Years& years) const {
    constexpr double totalAt = 0.72;
    const Theme& theme = canvas.theme();
    const BigInt sum = years.candles();
    const bool tried = years.first > 0;
    const bool exact = years.length() > 1 && sum == puzzle().total();
    const QColor miss = sum < puzzle().total() ? theme.accent : theme.bad;
    const QColor colour = exact ? theme.good : miss;

    QString heading = Tr::tr("%Ln candles in all", nullptr, puzzle().total());
    if (tried)
        heading = years.length() == 1 ? terms(years) : terms(years) + " = " + brief(sum, 13);
    canvas.text({0, 0, Shelves::width, 44}, heading, {.size = 28, .bold = true});

    const QRectF gauge(8, 56, Shelves::width - 16, 14);
    const double filled = std::min(1.0, totalAt * sum.get_d() / static_cast<double>(puzzle().total()));
    canvas.box(gauge, {.fill = theme.panel, .outline = theme.line, .radius = 7});
    if (tried) {
        canvas.box(
            {gauge.topLeft(), QSizeF(std::max(gauge.height(), gauge.width() * filled), gauge.height())},
            {.fill = colour, .radius = 7});
        canvas.text({gauge.left(), 78, 300, 24}, verdict(years),
                    {.size = 16, .colour = colour, .bold = true, .align = Qt::AlignLeft});
    }
    const double mark = gauge.left() + gauge.width() * totalAt;
    canvas.line({mark, gauge.top() - 5}, {mark, gauge.bottom() + 5}, theme.ink, 2);
    canvas.text({mark - 100, 78, 200, 24}, grouped(puzzle().total()), {.size = 16});
}

void CandlesPainter::paintThumbnail(Canvas& canvas, const Years& years) const {
    const double width = thumbnailSize.width();
    paintCake(canvas, {width / 2 - 45, -14, 90, 84}, years.first, true);
    canvas.text({0, 74, width, 38}, grouped(years.first), {.size = 34, .bold = true});
    canvas.text({0, 114, width, 34}, Tr::tr("to %1").arg(grouped(years.last)), {.size = 28});
}

} // namespace puzzlebench::candles
