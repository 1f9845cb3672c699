#pragma once

#include "solvers/puzzles/tiles/model/puzzle.h"

// What the hand can do to a puzzle. Each returns the fields that change.
namespace puzzlebench::tiles {

std::optional<Pin> pinInCell(const Tiles& tiles, int cell);
std::optional<Pin> pinOfTile(const Tiles& tiles, int tile);

QJsonObject recoloured(const Tiles& tiles, int tile, Side side, Label label);
/// A tile that lay in the cell takes the moved tile's old cell, or goes back to the tray.
QJsonObject pinned(const Tiles& tiles, int tile, int cell);
QJsonObject unpinned(const Tiles& tiles, int tile);
/// A quarter turn clockwise: on the board if it is pinned, and otherwise in the tray.
QJsonObject turnedOnce(const Tiles& tiles, int tile);

} // namespace puzzlebench::tiles
