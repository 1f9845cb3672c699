#pragma once

#include "solvers/puzzles/tiles/methods/methods.h"

// `tables` and `seams` by a LookupSearch, for the sets that do not fit a SearchPlan.
namespace puzzlebench::tiles::large {

void searchByTables(const Tiles& tiles, Monitor& monitor);
Effort tablesEffort(const Tiles& tiles);

double seamColourings(const Tiles& tiles);
void joinSeamBySeam(const Tiles& tiles, Monitor& monitor);
Effort seamsEffort(const Tiles& tiles);

} // namespace puzzlebench::tiles::large
