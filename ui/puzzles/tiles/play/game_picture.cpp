#include "ui/puzzles/tiles/play/game_picture.h"

#include "ui/puzzles/tiles/tile_shape.h"

namespace puzzlebench::tiles {

void paintNumbered(Canvas& canvas, const Tiles& tiles, const QRectF& rect, int tile, int turns) {
    paintTile(canvas, tiles, rect, turned(tiles.edgesOf(tile), turns));
    paintNumber(canvas, tiles, rect, tile);
}

void paintGame(Canvas& canvas, const Tiles& tiles, const Layout& layout, const GameNotes& game) {
    const Theme& theme = canvas.theme();
    const int cells = tiles.grid().cells();
    std::vector<bool> onBoard(cells);
    for (std::size_t index = 0; index < game.placed.size(); ++index) {
        const Pin& pin = game.placed[index];
        onBoard[pin.tile] = true;
        paintNumber(canvas, tiles, layout.board.rect(pin.cell), pin.tile, index < tiles.pins().size());
    }
    canvas.text({layout.panel.topLeft(), QSizeF(layout.panel.width(), Layout::headingHeight - 4)},
                Tr::tr("Still to place: %1").arg(grouped(cells - std::ssize(game.placed))),
                {.size = 16, .colour = theme.muted, .align = Qt::AlignLeft});
    layout.tray.forEachIn(canvas.visible(), [&](int tile) {
        if (tile < cells && onBoard[tile])
            canvas.box(layout.tray.rect(tile), {.fill = theme.panel, .radius = 3});
        else if (tile < cells)
            paintNumbered(canvas, tiles, layout.tray.rect(tile), tile, game.turns[tile]);
    });
}

} // namespace puzzlebench::tiles
