#pragma once

#include "solvers/puzzles/tiles/model/pins.h"

namespace puzzlebench::tiles {

/// Every tile laid on the board, whether or not its edges match. Element k lies in cell k.
using Arrangement = std::vector<Pin>;

/// The field `board`; empty where no board is laid.
Arrangement readArrangement(const Fields& fields, const Grid& grid);
QJsonArray arrangementToJson(const Arrangement& arrangement);

/// The tiles row by row as they are listed, and none turned.
Arrangement inListedOrder(const Grid& grid);

/// Lays a tile, and puts the one that lay there in the cell that it leaves.
void swapInto(Arrangement& arrangement, const Pin& moved);

/// The same for each pin.
Arrangement withPinsKept(Arrangement arrangement, const std::vector<Pin>& pins);

} // namespace puzzlebench::tiles
