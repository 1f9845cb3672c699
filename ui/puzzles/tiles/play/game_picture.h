#pragma once

#include "ui/drawing/canvas.h"
#include "ui/puzzles/tiles/layout.h"

namespace puzzlebench::tiles {

/// The Scene::notes of the Play view: where each tile is.
struct GameNotes {
    /// Those on the board, the puzzle's own pins first.
    std::vector<Pin> placed;
    /// Of every tile, for those in the tray.
    std::vector<int> turns;
};

/// The numbers of the tiles on the board, and the tray.
void paintGame(Canvas& canvas, const Tiles& tiles, const Layout& layout, const GameNotes& game);
/// A tile with its number in the middle.
void paintNumbered(Canvas& canvas, const Tiles& tiles, const QRectF& rect, int tile, int turns);

} // namespace puzzlebench::tiles
