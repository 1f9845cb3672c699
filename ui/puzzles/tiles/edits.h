#pragma once

#include "solvers/puzzles/tiles/design/painting.h"

// What the hand can do to a puzzle. Each returns the fields that change.
namespace puzzlebench::tiles {

/// The puzzle's own board with its pins in place; empty where it has none.
Arrangement ownBoard(const Tiles& tiles);
/// The edges that the own board matches; -1 where there is none.
int scoreOf(const Tiles& tiles);
/// The puzzle with its record for a board; null unless that still fits, and scores more than the own board.
std::shared_ptr<const Tiles> atRecord(const Tiles& tiles);
std::optional<Pin> pinInCell(const Tiles& tiles, int cell);
std::optional<Pin> pinOfTile(const Tiles& tiles, int tile);

/// Another own board. The best one so far stays as the record, for as long as it scores more.
QJsonObject relaid(const Tiles& tiles, const Arrangement& board);
QJsonObject recoloured(const Tiles& tiles, int tile, Side side, Label label);
/// On this board, which becomes the puzzle's own.
QJsonObject painted(const Tiles& tiles, const Arrangement& board, const Stroke& stroke);
/// A tile that lay in the cell takes the moved tile's old cell, or goes back to the tray. The board can then
/// no longer turn, so a count up to turning becomes one of pictures.
QJsonObject pinned(const Tiles& tiles, const Pin& pin);
QJsonObject unpinned(const Tiles& tiles, int tile);
/// On the puzzle's own board, the tile changes places with the one in that cell.
QJsonObject swapped(const Tiles& tiles, int tile, int cell);
/// A quarter turn clockwise: on the board if it lies there, and otherwise in the tray.
QJsonObject turnedOnce(const Tiles& tiles, int tile);

} // namespace puzzlebench::tiles
