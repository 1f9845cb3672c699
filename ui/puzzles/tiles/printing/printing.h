#pragma once

#include "solvers/puzzles/tiles/model/puzzle.h"

#include <QSizeF>

class QPagedPaintDevice;

namespace puzzlebench::tiles {

struct PrintOptions {
    /// The side of a piece.
    double millimetres = 40;
    bool pieces = true;
    bool board = true;
    bool key = true;
    bool numbers = true;
};

/// The room that a page with this printable size has for pieces. Both are in millimetres.
QSizeF roomForPieces(QSizeF page);

/// The set as it is printed, and the solution for its key: the puzzle's own board where no better is known.
/// Tiles that mostly match as they are listed would give it away, so those are shuffled, the same way each
/// time.
std::shared_ptr<const Tiles> setToPrint(const Tiles& tiles, RunControl& control);

/// Pieces with cut marks, a board of the same pitch, and a key. Returns how many pages that took.
int printSet(QPagedPaintDevice& paper, const Tiles& set, const PrintOptions& options, RunControl& control);

/// All pieces on one sheet, in millimetres, with the layers Artwork and Cuts.
QByteArray cutterSvg(const Tiles& set, const PrintOptions& options);

} // namespace puzzlebench::tiles
