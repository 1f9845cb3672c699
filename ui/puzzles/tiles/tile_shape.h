#pragma once

#include "solvers/puzzles/tiles/model/puzzle.h"
#include "ui/drawing/canvas.h"

namespace puzzlebench::tiles {

/// Depends on the label alone, so a colour keeps its look while others come and go. A tail is a paler
/// shade of its head.
QColor fillFor(const WrittenSet& set, Label label);
QColor fillFor(const Tiles& tiles, Colour colour);

/// The part of an edge's triangle that holds its letter.
QRectF letterRect(const QRectF& tile, Side side);
QPointF middleOf(const QRectF& tile, Side side);
Side sideAt(const QRectF& tile, QPointF point);

enum class Strength { Full, Faded };

/// Four triangles, each with its colour's picture, name or letter. A large set has patterns, which show at
/// any size. An edge of anyColour is left out.
void paintTile(Canvas& canvas, const Tiles& tiles, const QRectF& rect, const Edges& edges,
               Strength strength = Strength::Full);

/// The tile's number from 1 in its middle, where that is legible. A pinned tile has it on a dark disc.
void paintNumber(Canvas& canvas, const Tiles& tiles, const QRectF& rect, int tile, bool pinned = false);

} // namespace puzzlebench::tiles
