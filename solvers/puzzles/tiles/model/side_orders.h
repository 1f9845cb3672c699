#pragma once

#include "solvers/puzzles/tiles/model/puzzle.h"

namespace puzzlebench::tiles {

/// All 24: those that go clockwise, then anticlockwise, then those that cross the tile.
std::vector<SideOrder> allSideOrders();

/// A tile's edges if what is written for it were read in this order.
Edges edgesReadAs(const Tiles& tiles, int tile, const SideOrder& order);

/// Why the tiles can have no solution when read in this order, by a count of their edges. Empty where they
/// may.
QString objectionTo(const Tiles& tiles, const SideOrder& order);

/// For a set that has no solution as it is read: the orders in which it has one, or may have. Empty where
/// there are none.
QString otherSideOrders(const Tiles& tiles);

} // namespace puzzlebench::tiles
