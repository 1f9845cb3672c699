#include "ui/puzzles/tiles/painter.h"

#include "solvers/puzzles/tiles/methods/best/best_board.h"
#include "ui/puzzles/tiles/ledgers.h"
#include "ui/puzzles/tiles/play/game_picture.h"
#include "ui/puzzles/tiles/tile_shape.h"

namespace puzzlebench::tiles {
namespace {

QRectF around(QPointF centre, double radius) {
    return {centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)};
}

void paintCross(Canvas& canvas, QPointF centre, double radius) {
    const Theme& theme = Theme::light();                               // as the tiles under it are
    canvas.ellipse(around(centre, radius * 1.2), {.fill = theme.ink}); // to stand out from any pattern
    canvas.ellipse(around(centre, radius * 0.92),
                   {.fill = theme.bad, .outline = theme.paper, .width = radius / 5});
    const QRectF cross = around(centre, radius * 0.38);
    canvas.line(cross.topLeft(), cross.bottomRight(), theme.paper, radius / 4);
    canvas.line(cross.topRight(), cross.bottomLeft(), theme.paper, radius / 4);
}

} // namespace

TilesPainter::TilesPainter(const PuzzlePtr& tiles) : PainterOf(tiles), layout_(puzzle()) {
    if (puzzle().previewsSides())
        preview_.emplace(puzzle());
}

const SidesPreview* TilesPainter::preview(const Scene& scene) const {
    const bool atRest =
        scene.mode == Scene::Mode::Rest && scene.shares.empty() && !scene.thumbnail && !scene.hidesHints;
    return preview_ && atRest ? &*preview_ : nullptr;
}

bool TilesPainter::showsLedgers(const Scene& scene) const {
    return scene.mode == Scene::Mode::Running &&
           scene.board[puzzle().ledger().phase()] != static_cast<Value>(Phase::None);
}

bool TilesPainter::showsTray(const Scene& scene) const {
    const bool isGame = std::any_cast<GameNotes>(&scene.notes) != nullptr;
    return !showsLedgers(scene) && (isGame || !layout_.isLarge || !isFull(scene));
}

bool TilesPainter::isFull(const Scene& scene) const {
    if (scene.mode == Scene::Mode::Running)
        return scene.figure == Draws::WholeBoard;
    return std::ranges::all_of(std::span(scene.board).first(puzzle().grid().cells()),
                               [](Value slot) { return slot > 0; });
}

/// Equal tiles keep the numbers that the puzzle's own board gives them.
std::vector<Pin> TilesPainter::tilesLaid(const Board& board) const {
    const Arrangement own = withPinsKept(puzzle().arrangement(), puzzle().pins());
    return !own.empty() && puzzle().boardOf(own) == board ? own : puzzle().tilesOn(board);
}

QSizeF TilesPainter::size(const Scene& scene) const {
    if (preview(scene))
        return preview_->size();
    return scene.thumbnail || !(showsTray(scene) || showsLedgers(scene)) ? layout_.frame.size()
                                                                         : layout_.size;
}

std::vector<CellPlace> TilesPainter::cellPlaces(const Scene& /*scene*/) const {
    std::vector<CellPlace> places;
    for (const int cell : puzzle().openCells(0, puzzle().grid().cells()))
        places.push_back({cell, layout_.board.rect(cell)});
    return places;
}

QRectF TilesPainter::focusRect(const Scene& /*scene*/, int slot) const {
    return slot < puzzle().grid().cells() ? layout_.board.rect(slot) : QRectF();
}

void TilesPainter::paint(Canvas& canvas, const Scene& scene) const {
    if (preview(scene)) {
        preview_->paint(canvas);
        return;
    }
    const std::vector<Passage> passages =
        isFull(scene) ? std::vector<Passage>() : passagesIn(scene, puzzle().grid().cells(), emptyCell);
    const Scene still = without(passages, scene, emptyCell);
    paintFrame(canvas);
    paintCells(canvas, still.board);
    if (scene.thumbnail)
        return;
    if (const auto* game = std::any_cast<GameNotes>(&scene.notes)) {
        paintMarks(canvas, scene.board);
        paintGame(canvas, puzzle(), layout_, *game);
        return;
    }
    if (showsTray(scene)) {
        paintTray(canvas, scene);
    } else if (showsLedgers(scene)) {
        paintSeam(canvas);
        paintLedgers(canvas, puzzle(), layout_.panel, scene.board);
    }
    paintStep(canvas, still);
    paintNumbers(canvas, still.board);
    paintMarks(canvas, still.board);
    for (const Passage& passage : passages)
        paintPassage(canvas, scene, passage);
    if (scene.step.focus == noSlot)
        paintFlash(canvas, scene, layout_.board.bounds());
}

/// A tile slides from its place in the tray, and turns on the way. Without a tray it grows in its cell.
void TilesPainter::paintPassage(Canvas& canvas, const Scene& scene, const Passage& passage) const {
    const Face* face = puzzle().faceIn(passage.value);
    if (!face)
        return;
    const QRectF cell = layout_.board.rect(passage.slot);
    QRectF home = around(cell.center(), cell.width() / 20);
    int turns = 0;
    if (showsTray(scene)) {
        // Equal tiles leave the tray in order, so the one that moves is the last of them on the board.
        const std::vector<bool> placed = placedTiles(passage.arriving ? scene.board : scene.before);
        for (const int tile : puzzle().designs()[face->design].looseTiles) {
            if (!placed[tile])
                break;
            home = layout_.tray.rect(tile);
            for (turns = 0; turns < 3 && turned(puzzle().edgesOf(tile), turns) != face->edges;)
                ++turns;
        }
    }
    const QRectF rect = between(home, cell, passage.share);
    QPainter& device = canvas.painter();
    device.save();
    device.translate(rect.center());
    device.rotate((turns == 3 ? -90 : 90 * turns) * (passage.share - 1));
    device.translate(-rect.center());
    paintTile(canvas, puzzle(), rect, face->edges);
    device.restore();
}

void TilesPainter::paintFrame(Canvas& canvas) const {
    const Theme& theme = canvas.theme();
    const QRectF frame = inset(layout_.frame, 1);
    if (puzzle().rim() == anyColour) {
        canvas.box(frame, {.fill = theme.panel, .outline = theme.line, .radius = 6});
        return;
    }
    const QColor fill = fillFor(puzzle(), puzzle().rim());
    const QRectF hole = inset(layout_.board.bounds(), -3);
    canvas.box(frame, {.fill = fill, .radius = 8});
    canvas.box(hole, {.fill = theme.panel, .radius = 2});
    if (layout_.isLarge)
        return;
    const QRectF band = inset(frame, (hole.left() - frame.left()) / 2);
    for (const QPointF corner : {band.topLeft(), band.topRight(), band.bottomLeft(), band.bottomRight()})
        canvas.text(around(corner, 8), puzzle().colourText(puzzle().rim()),
                    {.size = 13, .colour = Theme::inkOn(fill), .bold = true});
}

void TilesPainter::paintCells(Canvas& canvas, const Board& board) const {
    const Theme& theme = canvas.theme();
    const bool outlined = canvas.shows(layout_.board.cell.width() / 4);
    layout_.board.forEachIn(canvas.visible(), [&](int cell) {
        const QRectF rect = layout_.board.rect(cell);
        if (const Face* face = puzzle().faceIn(board[cell])) {
            // Gaps of less than a pixel would show as uneven stripes.
            paintTile(canvas, puzzle(), outlined ? rect : inset(rect, -layout_.board.gap / 2), face->edges);
            return;
        }
        const bool swept = board[cell] == sweptCell;
        const QColor plain = outlined ? theme.paper : theme.line;
        canvas.box(rect, {.fill = swept ? theme.soft(StepKind::Note) : plain,
                          .outline = outlined ? theme.line : QColor(),
                          .radius = outlined ? rect.width() / 40 : 0});
        if (swept)
            canvas.text(rect, "✓", {.size = rect.width() / 3, .colour = theme.accent});
        else if (outlined && !layout_.isLarge)
            canvas.text(
                rect, puzzle().name(u"cell", cell),
                {.size = std::min(14.0, rect.width() / 5), .colour = mix(theme.muted, theme.paper, 0.35)});
    });
}

void TilesPainter::paintNumbers(Canvas& canvas, const Board& board) const {
    const Board start = puzzle().start();
    for (const Pin& laid : tilesLaid(board))
        if (const QRectF rect = layout_.board.rect(laid.cell); rect.intersects(canvas.visible()))
            paintNumber(canvas, puzzle(), rect, laid.tile, start[laid.cell] != emptyCell);
}

void TilesPainter::paintMarks(Canvas& canvas, const Board& board) const {
    const double side = layout_.board.cell.width();
    for (const Mismatch& mismatch : puzzle().mismatches(board)) {
        const int neighbour = puzzle().grid().neighbour(mismatch.cell, mismatch.side);
        const QRectF withGap = inset(layout_.board.rect(mismatch.cell), -layout_.board.gap / 2);
        if (neighbour > mismatch.cell || !withGap.intersects(canvas.visible())) // a pair has one mark
            continue;
        const double radius = std::max(side * 0.12, std::min(side * 0.36, 8 / canvas.scale()));
        paintCross(canvas, middleOf(withGap, mismatch.side),
                   std::min(radius, neighbour == Grid::outside ? 9.0 : 12.0));
    }
}

void TilesPainter::paintStep(Canvas& canvas, const Scene& scene) const {
    const Theme& theme = canvas.theme();
    const StepKind kind = scene.step.kind();
    if (kind == StepKind::Solution)
        canvas.box(inset(layout_.board.bounds(), -3.5), {.outline = theme.good, .width = 5, .radius = 5});
    const int cell = scene.step.focus;
    if (cell == noSlot)
        return;
    const QRectF rect = layout_.board.rect(cell);
    if (!puzzle().faceIn(scene.board[cell])) {
        const Demand demand = puzzle().demandOn(scene.board, cell);
        canvas.box(rect, {.fill = theme.paper});
        paintTile(canvas, puzzle(), rect,
                  {demand.on(Top), demand.on(Right), demand.on(Bottom), demand.on(Left)}, Strength::Faded);
    }
    if (kind == StepKind::DeadEnd)
        paintCross(canvas, rect.center(), rect.width() * 0.15);
    const double width = std::clamp(rect.width() / 26, 1.5, 4.5);
    canvas.box(rect, {.outline = theme.paper, .width = width * 1.7, .radius = width});
    canvas.box(
        rect,
        {.outline = theme.strong(kind), .width = width, .radius = width, .dashed = kind == StepKind::Undo});
}

void TilesPainter::paintSeam(Canvas& canvas) const {
    const Grid& grid = puzzle().grid();
    const QPointF start = layout_.board.rect(grid.cellAt(grid.halfway())).topLeft() -
                          QPointF(layout_.board.gap, layout_.board.gap) / 2;
    const QRectF frame = inset(layout_.frame, 2);
    const QLineF seam = grid.linesAreRows() ? QLineF(frame.left(), start.y(), frame.right(), start.y())
                                            : QLineF(start.x(), frame.top(), start.x(), frame.bottom());
    canvas.line(seam.p1(), seam.p2(), canvas.theme().ink, 4);
}

void TilesPainter::paintTray(Canvas& canvas, const Scene& scene) const {
    const int tiles = puzzle().grid().cells();
    // A full board has emptied the tray, but its tiles are still there to be read and edited.
    std::vector<bool> placed = placedTiles(isFull(scene) ? puzzle().start() : scene.board);
    const auto left = std::ranges::count(placed, false);
    if (isMoving(scene) && !isFull(scene)) { // a tile on its way back is not there yet
        const std::vector<bool> earlier = placedTiles(scene.before);
        for (std::size_t tile = 0; tile < placed.size(); ++tile)
            placed[tile] = placed[tile] || earlier[tile];
    }
    QString heading = Tr::tr("%Ln tiles", nullptr, tiles);
    if (left < tiles && !isFull(scene))
        heading = Tr::tr("%1 of %2 left").arg(grouped(left), heading);
    canvas.text({layout_.panel.topLeft(), QSizeF(layout_.panel.width(), Layout::headingHeight - 6)}, heading,
                {.size = 16, .colour = canvas.theme().muted, .align = Qt::AlignLeft});
    layout_.tray.forEachIn(canvas.visible(), [&](int tile) {
        if (tile >= tiles)
            return;
        paintTile(canvas, puzzle(), layout_.tray.rect(tile), puzzle().edgesOf(tile),
                  placed[tile] ? Strength::Faded : Strength::Full);
        paintNumber(canvas, puzzle(), layout_.tray.rect(tile), tile);
    });
}

std::vector<bool> TilesPainter::placedTiles(const Board& board) const {
    std::vector<bool> placed(puzzle().grid().cells());
    for (const Pin& laid : puzzle().tilesOn(board))
        placed[laid.tile] = true;
    return placed;
}

} // namespace puzzlebench::tiles
