#include "ui/puzzles/balls/painter.h"

#include "ui/drawing/motion.h"

namespace puzzlebench::balls {
namespace {

QColor pileColour() {
    return Theme::series(4);
}

QColor holderColour(int side) {
    return Theme::series(side == 0 ? 2 : 5);
}

void paintBall(Canvas& canvas, const QRectF& rect, const QColor& colour) {
    canvas.ellipse(rect, {.fill = colour, .outline = colour.darker(135), .width = rect.width() / 30});
    canvas.ellipse({rect.topLeft() + QPointF(rect.width() * 0.2, rect.height() * 0.14), rect.size() * 0.2},
                   {.fill = mix(colour, Theme::light().paper, 0.6)});
}

/// A heap that stands for more balls than can be drawn.
void paintHeap(Canvas& canvas) {
    constexpr int levels = 7;
    constexpr double side = 23;
    for (int level = 0; level < levels; ++level)
        for (int ball = 0; ball <= level + 4; ++ball)
            paintBall(canvas,
                      {pileArea.center().x() + (ball - (level + 5) / 2.0) * side,
                       pileArea.top() + 44 + level * side * 0.87, side - 1, side - 1},
                      pileColour());
}

/// The balls from `first` on, this share of the way from the pile to the player who is to move.
void paintTaken(Canvas& canvas, const Game& game, int first, double share) {
    const CellGrid grid = game.ballGrid();
    const QRectF hand(holdingAreas.at(game.mover).center() - QPointF(10, 10), QSizeF(20, 20));
    for (int ball = first; ball < game.position.left && grid.cells() > 0; ++ball)
        paintBall(canvas, between(grid.rect(ball), hand, share, 30),
                  mix(pileColour(), holderColour(game.mover), share));
}

struct ResultLook {
    QString sign;
    QColor ink;
    QColor fill;
};

ResultLook lookOf(Value result, const Theme& theme) {
    switch (result) {
    case Win:
        return {"+", theme.good, theme.goodSoft};
    case Loss:
        return {"−", theme.bad, theme.badSoft};
    case Draw:
        return {"0", theme.ink, mix(theme.panel, theme.line, 0.6)};
    default:
        return {{}, theme.muted, theme.paper};
    }
}

void paintRowLabel(Canvas& canvas, const QRectF& row, const QString& label, bool bold = false) {
    canvas.text({0, row.top(), rowsLeft - 10, row.height()}, label,
                {.size = 14,
                 .colour = bold ? canvas.theme().ink : canvas.theme().muted,
                 .bold = bold,
                 .align = Qt::AlignRight});
}

} // namespace

QRectF BallsPainter::focusRect(const Scene& scene, int slot) const {
    const int entry = slot - puzzle().resultSlot(0, 0);
    if (entry < 0)
        return slot >= FirstAnswer ? pileGrid(puzzle()).rect(slot - FirstAnswer) : QRectF();
    const Strip strip(puzzle(), scene);
    const int size = entry / Position::parityPairs;
    const int parities = entry % Position::parityPairs;
    if (!strip.byParities)
        return parities == 0 ? strip.grid.rect(size) : QRectF();
    const int column = size - strip.firstSize;
    return column >= 0 && column < strip.grid.columns ? strip.grid.rect(parities, column) : QRectF();
}

QSizeF BallsPainter::size(const Scene& scene) const {
    return scene.hidesHints ? QSizeF(boardSize.width(), pileGrid(puzzle()).bounds().bottom() + 4) : boardSize;
}

void BallsPainter::paint(Canvas& canvas, const Scene& scene) const {
    const Game game(puzzle(), scene);
    // Balls that are on their way have left the pile, and are not yet held.
    const Game earlier = isMoving(scene) ? Game(puzzle(), {scene.before, scene.mode}) : game;
    const bool sameGame = !game.byHand && !earlier.byHand && earlier.ballsAtStart == game.ballsAtStart;
    const bool taking = game.position.left < earlier.position.left;
    const Game& fuller = sameGame && taking ? earlier : game;
    const Game& emptier = sameGame && !taking ? earlier : game;
    paintPile(canvas, emptier);
    paintHolding(canvas, fuller, 0);
    paintHolding(canvas, fuller, 1);
    paintTaken(canvas, fuller, emptier.position.left, taking ? travelled(scene) : 1 - travelled(scene));
    paintTakes(canvas);
    paintPiles(canvas, scene, game);
    if (!scene.hidesHints)
        paintStrip(canvas, scene, game);
}

void BallsPainter::paintPile(Canvas& canvas, const Game& game) const {
    const Theme& theme = canvas.theme();
    const int left = game.position.left;
    canvas.box(pileArea, {.fill = theme.panel, .radius = 12});
    canvas.text({pileArea.topLeft() + QPointF(8, 8), QSizeF(pileArea.width() - 16, 28)},
                left == game.ballsAtStart
                    ? Tr::tr("A pile of %1").arg(grouped(left))
                    : Tr::tr("%1 left of %2").arg(grouped(left), grouped(game.ballsAtStart)),
                {.size = 18, .bold = true});
    const CellGrid grid = game.ballGrid();
    if (grid.cells() == 0) {
        if (left > 0)
            paintHeap(canvas);
        return;
    }
    for (int ball = 0; ball < game.ballsAtStart; ++ball) {
        const QRectF rect = grid.rect(ball);
        if (ball >= left) {
            canvas.ellipse(inset(rect, 1), {.outline = mix(theme.line, theme.muted, 0.3), .dashed = true});
            continue;
        }
        paintBall(canvas, rect, pileColour());
        if (std::ranges::binary_search(puzzle().takes(), left - ball))
            canvas.text(rect, QString::number(left - ball),
                        {.size = rect.height() * 0.48, .colour = Theme::inkOn(pileColour()), .bold = true});
    }
}

void BallsPainter::paintHolding(Canvas& canvas, const Game& game, int side) const {
    constexpr int mostDrawn = 16;
    constexpr int drawnOfMany = 12;
    const Theme& theme = canvas.theme();
    const QRectF area = inset(holdingAreas.at(side), 1);
    const int held = side == game.mover ? game.position.mine : game.position.theirs;
    const bool over = puzzle().isOver(game.position);
    const bool toMove = side == game.mover && !over;
    const auto line = [&](double top) { return QRectF(area.left() + 6, top, area.width() - 12, 24); };
    canvas.box(area,
               {.outline = toMove ? theme.accent : theme.line, .width = toMove ? 2.0 : 1.0, .radius = 12});
    const QStringList names = game.byHand ? QStringList{Tr::tr("You"), Tr::tr("Opponent")}
                                          : QStringList{Tr::tr("First player"), Tr::tr("Second player")};
    canvas.text(line(10), names[side], {.size = 16, .bold = true});
    canvas.text(line(40), (held % 2 == 1 ? Tr::tr("%1, odd") : Tr::tr("%1, even")).arg(grouped(held)),
                {.size = 22});

    // The balls lie in pairs, so that an odd one stands alone.
    const int drawn = held <= mostDrawn ? held : drawnOfMany - held % 2;
    const CellGrid pairs{4, 2, {42, 20}, 3, {area.center().x() - 48, 74}};
    for (int ball = 0; ball < drawn; ++ball) {
        const QPointF corner = pairs.rect(ball / 2).topLeft() + QPointF(ball % 2 * 21 + ball / 2 % 2 * 10, 0);
        paintBall(canvas, {corner, QSizeF(20, 20)}, holderColour(side));
    }
    if (drawn < held)
        canvas.text(line(142), Tr::tr("and %1 more").arg(grouped(held - drawn)),
                    {.size = 13, .colour = theme.muted});
    if (toMove) {
        canvas.text(line(170), Tr::tr("to move"), {.size = 14, .colour = theme.accent, .bold = true});
    } else if (over) {
        const Result result =
            side == game.mover ? game.position.verdict() : opposite(game.position.verdict());
        canvas.text(line(170), puzzle().name(u"result", result),
                    {.size = 16, .colour = lookOf(result, theme).ink, .bold = true});
    }
}

void BallsPainter::paintTakes(Canvas& canvas) const {
    const Theme& theme = canvas.theme();
    const CellGrid grid = takeGrid();
    const std::vector<int>& takes = puzzle().takes();
    const auto larger = takes.end() - std::ranges::upper_bound(takes, grid.columns);
    paintRowLabel(canvas, grid.bounds().translated(0, larger > 0 ? -6 : 0), Tr::tr("May take"));
    if (larger > 0)
        paintRowLabel(canvas, grid.bounds().translated(0, 10), Tr::tr("and %1 larger").arg(larger));
    for (int cell = 0; cell < grid.cells(); ++cell) {
        const bool allowed = std::ranges::binary_search(takes, cell + 1);
        canvas.box(grid.rect(cell), {.fill = allowed ? pileColour() : QColor(),
                                     .outline = allowed ? pileColour().darker(135) : theme.line,
                                     .radius = 14,
                                     .dashed = !allowed});
        canvas.text(
            grid.rect(cell), QString::number(cell + 1),
            {.size = 14, .colour = allowed ? Theme::inkOn(pileColour()) : theme.muted, .bold = allowed});
    }
}

void BallsPainter::paintPiles(Canvas& canvas, const Scene& scene, const Game& game) const {
    const Theme& theme = canvas.theme();
    const CellGrid grid = pileGrid(puzzle());
    const qint64 hidden = std::ssize(puzzle().piles()) - puzzle().pilesShown();
    paintRowLabel(canvas, grid.bounds(), Tr::tr("Piles"));
    if (hidden > 0)
        paintRowLabel(canvas, grid.bounds().translated(0, 16), Tr::tr("and %1 more").arg(grouped(hidden)));
    for (int pile = 0; pile < puzzle().pilesShown(); ++pile) {
        const QRectF cell = grid.rect(pile);
        const ResultLook look = lookOf(scene.board[puzzle().answerSlot(pile)], theme);
        const bool onTable = pile == game.pile;
        const double labelHeight = std::max(cell.height() * 0.4, 17.0);
        canvas.box(inset(cell, 0.5), {.fill = look.fill,
                                      .outline = onTable ? theme.accent : theme.line,
                                      .width = onTable ? 2.5 : 1,
                                      .radius = 6});
        canvas.text({cell.topLeft() + QPointF(3, 2), QSizeF(cell.width() - 6, labelHeight)},
                    grouped(puzzle().piles()[pile]), {.size = grid.rows == 1 ? 16.0 : 13.0});
        canvas.text(cell.adjusted(0, labelHeight, 0, -2), look.sign.isEmpty() ? "?" : look.sign,
                    {.size = cell.height() * 0.44, .colour = look.ink, .bold = !look.sign.isEmpty()});
    }
}

void BallsPainter::paintStrip(Canvas& canvas, const Scene& scene, const Game& game) const {
    const Theme& theme = canvas.theme();
    const Strip strip(puzzle(), scene);
    paintStripLabels(canvas, strip);
    for (int cell = 0; cell < strip.grid.cells(); ++cell) {
        const QRectF rect = strip.grid.rect(cell);
        const int size = strip.sizeIn(cell);
        const int slot = puzzle().resultSlot(size, strip.paritiesIn(cell));
        const ResultLook look = lookOf(slot == noSlot ? unknown : scene.board[slot], theme);
        canvas.box(rect, {.fill = look.fill, .outline = theme.line, .radius = 3, .dashed = slot == noSlot});
        canvas.text(rect, look.sign,
                    {.size = std::min(18.0, rect.height() * 0.7), .colour = look.ink, .bold = true});
        if (size == game.position.left && strip.paritiesIn(cell) == game.position.parities())
            canvas.box(rect, {.outline = theme.strong(scene.step.kind()), .width = 2.5, .radius = 3});
    }
    if (game.byHand || !strip.byParities)
        return;
    canvas.text({rowsLeft, strip.grid.origin.y() - 46, strip.grid.bounds().width(), 22},
                Tr::tr("rings: where a move leads"),
                {.size = 13, .colour = theme.guess, .align = Qt::AlignRight});
    for (const int take : puzzle().takes()) {
        const Position next = game.position.after(take);
        if (const int column = next.left - strip.firstSize; column >= 0 && column < strip.grid.columns)
            canvas.box(inset(strip.grid.rect(next.parities(), column), 1.5),
                       {.outline = theme.guess, .width = 1.6, .radius = 12, .dashed = true});
    }
}

void BallsPainter::paintStripLabels(Canvas& canvas, const Strip& strip) const {
    const Theme& theme = canvas.theme();
    const CellGrid& grid = strip.grid;
    const QRectF heading(rowsLeft, grid.origin.y() - 46, grid.bounds().width(), 22);
    canvas.text(heading,
                strip.byParities ? Tr::tr("The result for the player to move, by balls left")
                                 : Tr::tr("The first player's result, by pile size (row plus column)"),
                {.size = 15, .bold = true, .align = Qt::AlignLeft});
    const auto above = [&](const QRectF& cell) {
        return QRectF(cell.left(), cell.top() - 21, cell.width(), 20);
    };
    for (int column = 0; column < grid.columns; ++column)
        canvas.text(above(grid.rect(0, column)), QString::number(strip.sizeIn(column)),
                    {.size = 14, .colour = theme.muted});
    if (strip.byParities)
        paintRowLabel(canvas, above(grid.rect(0)), Tr::tr("mover, other"));
    const QStringList parities{Tr::tr("even, even"), Tr::tr("odd, even"), Tr::tr("even, odd"),
                               Tr::tr("odd, odd")};
    for (int row = 0; row < grid.rows; ++row)
        paintRowLabel(canvas, grid.rect(row, 0),
                      strip.byParities ? parities[row] : QString::number(row * grid.columns),
                      strip.byParities && row == 0);
}

} // namespace puzzlebench::balls
