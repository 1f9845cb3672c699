#include "ui/puzzles/bottles/painter.h"

#include "ui/drawing/motion.h"

#include <QPainterPath>

namespace puzzlebench::bottles {
namespace {

constexpr QSizeF boardSize(640, 500);
constexpr QSizeF thumbnailSize(200, 110);
constexpr int mostDrawnAsBottles = 32;
constexpr double shelfMiddle = 232;
constexpr double plankHeight = 26;
constexpr double highestArc = 112;
constexpr QRectF chartArea(64, 44, 564, 350);

QPainterPath bottleOutline(const QRectF& rect) {
    const auto at = [&](double x, double y) {
        return QPointF(rect.center().x() + x * rect.width() / 2, rect.top() + y * rect.height());
    };
    QPainterPath path(at(-0.34, 0));
    path.lineTo(at(0.34, 0));
    path.lineTo(at(0.34, 0.17));
    path.cubicTo(at(0.34, 0.27), at(1, 0.25), at(1, 0.38));
    path.lineTo(at(1, 0.95));
    path.quadTo(at(1, 1), at(0.72, 1));
    path.lineTo(at(-0.72, 1));
    path.quadTo(at(-1, 1), at(-1, 0.95));
    path.lineTo(at(-1, 0.38));
    path.cubicTo(at(-1, 0.25), at(-0.34, 0.27), at(-0.34, 0.17));
    path.closeSubpath();
    return path;
}

void paintBottle(Canvas& canvas, const QRectF& cell, int number, const QColor& glass, bool home) {
    const Theme& theme = canvas.theme();
    const double width = std::min(cell.width() * 0.8, cell.height() * 0.42);
    const QRectF rect(cell.center().x() - width / 2, cell.top() + 4, width, cell.height() - 4);
    const QColor edge = mix(glass, theme.ink, 0.45);
    canvas.path(bottleOutline(rect), {.fill = glass, .outline = edge, .width = 1.4});
    canvas.box({rect.center().x() - width * 0.22, rect.top(), width * 0.44, rect.height() * 0.07},
               {.fill = edge, .radius = 2});
    const double labelHeight = std::max(width * 0.75, 22.0);
    const QRectF label(rect.left() + 0.7, rect.top() + rect.height() * 0.66 - labelHeight / 2, width - 1.4,
                       labelHeight);
    canvas.box(label, {.fill = theme.paper});
    canvas.text(label, QString::number(number), {.size = std::min(labelHeight, width) * 0.66, .bold = true});
    if (home)
        canvas.text({rect.left(), rect.top() + rect.height() * 0.33, width, rect.height() * 0.16}, "✓",
                    {.size = std::max(width * 0.36, 12.0), .colour = Theme::inkOn(glass), .bold = true});
}

/// A negative height bends it upwards.
void paintArrow(Canvas& canvas, QPointF from, QPointF to, double height, const QColor& colour, double width) {
    const double head = std::copysign(3.6 * width, height);
    const QPointF lift(0, height * 4 / 3);
    const QPointF neck = to + QPointF(0, head);
    QPainterPath arc(from);
    arc.cubicTo(from + lift, to + lift, neck);
    canvas.path(arc, {.outline = colour, .width = width});
    QPainterPath tip(to);
    tip.lineTo(neck + QPointF(head * 0.55, 0));
    tip.lineTo(neck - QPointF(head * 0.55, 0));
    canvas.path(tip, {.fill = colour});
}

bool countsCycles(const Scene& scene) {
    return scene.mode == Scene::Mode::Running && scene.figure == Draws::Cycles;
}

} // namespace

QRectF BottlesPainter::Swap::cellOf(const CellGrid& cells, int place, double lift) const {
    if (!moves(place))
        return cells.rect(place);
    return between(cells.rect(place), cells.rect(left + right - place), share,
                   place == left ? lift : -lift * 0.8);
}

BottlesPainter::Swap BottlesPainter::swapIn(const Scene& scene) const {
    if (!isMoving(scene))
        return {};
    const Order before = shownOrder(puzzle(), scene.before);
    const Order after = shownOrder(puzzle(), scene.board);
    const auto left = std::ranges::mismatch(before, after).in1;
    const auto right = left == before.end() ? after.end() : std::ranges::find(after, *left);
    if (right == after.end()) // no swap, or one with a place that is not shown
        return {};
    return {static_cast<int>(left - before.begin()), static_cast<int>(right - after.begin()),
            travelled(scene)};
}

bool BottlesPainter::drawsBottles() const {
    return puzzle().size() <= mostDrawnAsBottles;
}

CellGrid BottlesPainter::places() const {
    const int shown = puzzle().placesShown();
    if (!drawsBottles())
        return {1, shown, {chartArea.width() / shown, chartArea.height()}, 0, chartArea.topLeft()};
    const double width = std::min(112.0, (boardSize.width() - 24) / shown);
    const double height = std::clamp(width * 2.4, 84.0, 180.0);
    return {1,
            shown,
            {width, height},
            0,
            {(boardSize.width() - shown * width) / 2, shelfMiddle - (height + plankHeight) / 2}};
}

QSizeF BottlesPainter::size(const Scene& scene) const {
    return scene.thumbnail ? thumbnailSize : boardSize;
}

QRectF BottlesPainter::focusRect(const Scene& /*scene*/, int slot) const {
    return slot >= FirstPlace ? places().rect((slot - FirstPlace) / 2) : QRectF();
}

void BottlesPainter::paint(Canvas& canvas, const Scene& scene) const {
    // Until the bottles land, the arrows are those that they follow.
    const Swap swap = swapIn(scene);
    const Order order = shownOrder(puzzle(), swap.left == noSlot ? scene.board : scene.before);
    const std::vector<QColor> colours = cycleColours(scene, order, canvas.theme());
    if (scene.thumbnail) {
        const int shown = puzzle().placesShown();
        const CellGrid cells{1, shown, {thumbnailSize.width() / shown, thumbnailSize.height()}};
        paintHighlights(canvas, scene, cells);
        paintBars(canvas, cells, order, colours, swap);
        return;
    }
    paintHighlights(canvas, scene, places());
    if (drawsBottles()) {
        paintShelf(canvas, order, colours, swap, !scene.hidesHints);
    } else {
        paintBars(canvas, places(), order, colours, swap);
        paintAxes(canvas);
    }
    canvas.text({0, boardSize.height() - 28, boardSize.width(), 26}, summary(scene, order), {.size = 18});
}

std::vector<QColor> BottlesPainter::cycleColours(const Scene& scene, const Order& order,
                                                 const Theme& theme) const {
    const bool whole = puzzle().stride() == 1;
    // A bottle keeps the colour of the cycle that it began in, so that a swap does not recolour the shelf.
    const Cycles cycles(whole ? puzzle().order() : Order());

    std::vector<QColor> colours(order.size());
    std::vector<int> seriesOfCycle;
    seriesOfCycle.reserve(cycles.lengths.size());
    for (int next = 0; const int length : cycles.lengths)
        seriesOfCycle.push_back(length > 1 ? next++ : next);
    for (int shown = 0; shown < std::ssize(order); ++shown) {
        const int place = shown * puzzle().stride();
        const auto followed = static_cast<int>(scene.board[puzzle().cycleSlot(place)]);
        if (scene.hidesHints || (countsCycles(scene) && followed == 0))
            continue;
        if (order[shown] == place)
            colours[shown] = mix(theme.paper, theme.muted, 0.6);
        else if (whole || followed > 0)
            colours[shown] =
                Theme::series(whole ? seriesOfCycle[cycles.ofPlace[order[shown]]] : followed - 1);
        else
            colours[shown] = Theme::series(2);
    }
    return colours;
}

void BottlesPainter::paintHighlights(Canvas& canvas, const Scene& scene, const CellGrid& cells) const {
    const Theme& theme = canvas.theme();
    const auto highlight = [&](Value place, const QColor& fill, const QColor& outline) {
        const QRectF cell = cells.rect(static_cast<int>(place) / puzzle().stride());
        canvas.box(
            cell.adjusted(0, scene.thumbnail ? 0 : -4, 0, 0),
            {.fill = fill, .outline = outline, .width = 1.5, .radius = std::min(8.0, cell.width() / 4)});
    };
    if (const int focus = scene.step.focus; focus != noSlot)
        highlight((focus - FirstPlace) / 2 * puzzle().stride(), theme.accentSoft, theme.accent);
    if (scene.board[SwappedOne] == 0)
        return;
    for (const Slot end : {SwappedOne, SwappedOther})
        highlight(scene.board[end] - 1, theme.guessSoft, theme.guess);
    if (!scene.thumbnail)
        canvas.text({0, 0, boardSize.width(), 22},
                    Tr::tr("Swap %1: places %2 and %3")
                        .arg(grouped(scene.board[SwapsCounted]), grouped(scene.board[SwappedOne]),
                             grouped(scene.board[SwappedOther])),
                    {.size = 18, .colour = theme.guess, .bold = true});
}

void BottlesPainter::paintShelf(Canvas& canvas, const Order& order, const std::vector<QColor>& colours,
                                const Swap& swap, bool withArrows) const {
    const Theme& theme = canvas.theme();
    const CellGrid cells = places();
    const QRectF plank(cells.bounds().bottomLeft() - QPointF(10, 0),
                       QSizeF(cells.bounds().width() + 20, plankHeight));
    const QColor wood = mix(theme.paper, Theme::series(9), 0.55);
    canvas.box(plank, {.fill = wood, .radius = 4});
    const double aside = std::min(10.0, cells.cell.width() / 6); // parts a place's two arrows
    for (int place = 0; place < cells.columns; ++place) {
        const QRectF cell = cells.rect(place);
        const int home = order[place];
        const bool coloured = colours[place].isValid();
        if (!swap.moves(place))
            paintBottle(canvas, cell, home + 1, coloured ? colours[place] : theme.panel, home == place);
        canvas.text({cell.left(), plank.top(), cell.width(), plankHeight}, QString::number(place + 1),
                    {.size = std::min(15.0, cell.width() * 0.6), .colour = Theme::inkOn(wood)});
        if (home == place || !withArrows)
            continue;
        // Arrows to the right pass above and those to the left below, so that a cycle reads as a loop.
        const double way = home > place ? 1 : -1;
        const double y = home > place ? cell.top() - 6 : plank.bottom() + 5;
        const double reach = std::abs(home - place) * cells.cell.width() / boardSize.width();
        paintArrow(canvas, {cell.center().x() + way * aside, y},
                   {cells.rect(home).center().x() - way * aside, y},
                   -way * (12 + (highestArc - 12) * std::pow(reach, 0.7)),
                   coloured ? mix(colours[place], theme.ink, 0.15) : theme.line,
                   std::clamp(cells.cell.width() / 20, 1.6, 3.0));
    }
    if (swap.left == noSlot)
        return;
    for (const int place : {swap.right, swap.left})
        paintBottle(canvas, swap.cellOf(cells, place, cells.cell.height() * 0.56), order[place] + 1,
                    colours[place], false);
}

void BottlesPainter::paintBars(Canvas& canvas, const CellGrid& cells, const Order& order,
                               const std::vector<QColor>& colours, const Swap& swap) const {
    for (int shown = 0; shown < cells.columns; ++shown) {
        const QRectF cell = swap.cellOf(cells, shown, 18);
        const double gap = cell.width() * canvas.scale() > 3 ? cell.width() * 0.12 : 0;
        const double height = cell.height() * 0.97 * (order[shown] + 1) / puzzle().size();
        const QRectF bar(cell.left() + gap, cell.bottom() - height, cell.width() - 2 * gap, height);
        canvas.box(bar, {.fill = colours[shown].isValid() ? colours[shown] : canvas.theme().line});
        if (cell.width() < 20 && puzzle().stride() == 1)
            canvas.text({cell.left(), bar.top() - cell.width(), cell.width(), cell.width()},
                        QString::number(order[shown] + 1), {.size = cell.width() * 0.6});
    }
}

void BottlesPainter::paintAxes(Canvas& canvas) const {
    const Theme& theme = canvas.theme();
    const TextStyle left{.size = 14, .colour = theme.muted, .align = Qt::AlignLeft};
    const TextStyle right{.size = 14, .colour = theme.muted, .align = Qt::AlignRight};
    const QString last = grouped(puzzle().size());
    QPainterPath sorted(chartArea.bottomLeft());
    sorted.lineTo(chartArea.right(), chartArea.bottom() - chartArea.height() * 0.97);
    canvas.path(sorted, {.outline = theme.ink, .width = 1.2, .dashed = true});
    canvas.line(chartArea.bottomLeft(), chartArea.bottomRight(), theme.muted);
    canvas.text({0, chartArea.top(), chartArea.left() - 6, 20}, last, right);
    canvas.text({0, chartArea.center().y() - 10, chartArea.left() - 6, 20}, Tr::tr("bottle"), right);
    canvas.text({0, chartArea.bottom() - 16, chartArea.left() - 6, 20}, "1", right);
    const QRectF under(chartArea.bottomLeft() + QPointF(0, 4), QSizeF(chartArea.width(), 20));
    canvas.text(under, "1", left);
    canvas.text(under, last, right);
    canvas.text(under,
                puzzle().stride() == 1 ? Tr::tr("place")
                                       : Tr::tr("place (one in %1 is shown)").arg(grouped(puzzle().stride())),
                {.size = 14, .colour = theme.muted});
    canvas.text(under.translated(0, 26), Tr::tr("A bar that ends on the dashed line is home."),
                {.size = 14, .colour = theme.muted});
}

QString BottlesPainter::summary(const Scene& scene, const Order& order) const {
    constexpr int mostLengthsNamed = 10;
    if (countsCycles(scene))
        return Tr::tr("So far: %1 and %2")
            .arg(puzzle().name(u"cycles", scene.board[CyclesCounted]),
                 puzzle().name(u"swaps", scene.board[SwapsCounted]));
    if (puzzle().stride() > 1 || scene.hidesHints)
        return Tr::tr("%Ln bottles", nullptr, puzzle().size());
    const Cycles cycles(order);
    if (cycles.fewestSwaps() == 0)
        return Tr::tr("Sorted: every bottle is home");
    QStringList lengths;
    for (const int length : cycles.lengths)
        if (length > 1)
            lengths.append(QString::number(length));
    const QString text = lengths.size() > mostLengthsNamed
                             ? Tr::tr("%1 cycles to undo").arg(lengths.size())
                             : (lengths.size() == 1 ? Tr::tr("A cycle of %1") : Tr::tr("Cycles of %1"))
                                   .arg(lengths.join(" + "));
    const auto home = std::ranges::count(cycles.lengths, 1);
    return home == 0 ? text : Tr::tr("%1, and %2 at home").arg(text, Tr::tr("%Ln bottles", nullptr, home));
}

} // namespace puzzlebench::bottles
