#pragma once

#include "solvers/puzzles/tiles/model/puzzle.h"

// Designing on a solved board. Where a function returns fields, they are those that change.
namespace puzzlebench::tiles {

/// An edge of a cell is to get this colour.
struct Stroke {
    int cell = 0;
    Side side = Top;
    Label label = 0;
};

/// Recolours the edge of the tile that lies there, and the edge that touches it to match.
void paintEdge(WrittenSet& set, const Grid& grid, const Arrangement& board, const Stroke& stroke);

/// The first colour that none of these has; none where there is no room for another.
std::optional<Label> freshLabel(const WrittenSet& set, const std::vector<Label>& taken);

/// A solved board with the size and the rules of this one, and one colour inside its rim.
QJsonObject blankBoard(const Tiles& tiles);
bool isBlankBoard(const Tiles& tiles);

/// The puzzle's own board, cut off or continued in blank at the bottom and on the right. The rim moves with
/// it.
QJsonObject resizedBoard(const Tiles& tiles, const Grid& grid);

/// Shuffles the tiles, and turns them where that is allowed. The board and the pins look as before, and a
/// game starts again.
QJsonObject cutUp(const Tiles& tiles, Dice& dice);

} // namespace puzzlebench::tiles
