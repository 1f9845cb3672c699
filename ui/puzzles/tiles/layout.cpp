#include "ui/puzzles/tiles/layout.h"

namespace puzzlebench::tiles {
namespace {

CellGrid squares(int rows, int columns, double pitch, double gapShare, QPointF origin) {
    const double gap = pitch * gapShare;
    return {rows, columns, QSizeF(pitch - gap, pitch - gap), gap, origin};
}

} // namespace

CellGrid trayIn(const QRectF& room, int tiles) {
    constexpr double largestPitch = 94;
    CellGrid best;
    for (int columns = tiles; columns > 0; --columns) {
        const int rows = (tiles + columns - 1) / columns;
        const double pitch = std::min({room.width() / columns, room.height() / rows, largestPitch});
        if (const CellGrid grid = squares(rows, columns, pitch, 0.11, room.topLeft());
            grid.cell.width() > best.cell.width())
            best = grid;
    }
    return best;
}

Layout::Layout(const Tiles& tiles) : isLarge(tiles.grid().cells() > 64) {
    constexpr double spacing = 26;
    const Grid& grid = tiles.grid();
    const bool panelBelow = 2 * grid.columns > 3 * grid.rows;
    const QSizeF room = panelBelow ? QSizeF(680, isLarge ? 450 : 290) : QSizeF(isLarge ? 530 : 410, 530);
    const double pitch = std::min(room.width() / grid.columns, room.height() / grid.rows);
    const double border = tiles.rim() == anyColour || isLarge ? 7 : 21;
    board = squares(grid.rows, grid.columns, pitch, isLarge ? 0 : 0.035, {border, border});
    frame = board.bounds().adjusted(-border, -border, border, border);

    panel = panelBelow
                ? QRectF(0, frame.bottom() + spacing / 2, std::max(frame.width(), 580.0), 250)
                : QRectF(frame.right() + spacing, 0, isLarge ? 340 : 284, std::max(frame.height(), 540.0));
    tray = trayIn(panel.adjusted(0, headingHeight, 0, 0), grid.cells());
    size = frame.united(panel).size();
}

} // namespace puzzlebench::tiles
