#pragma once

#include "solvers/puzzles/tiles/model/puzzle.h"

namespace puzzlebench::tiles {

extern const char* const backtrackInWords;
extern const char* const halvesInWords;

inline constexpr Phrase pinsDoNotMatch{
    StepKind::DeadEnd, Tr::noop("A pinned tile does not match, so there is nothing to search."), 1};

void backtrack(const Tiles& tiles, Monitor& monitor);
void tryBlindly(const Tiles& tiles, Monitor& monitor);
void joinHalves(const Tiles& tiles, Monitor& monitor);
void sweep(const Tiles& tiles, Monitor& monitor);
void searchByTables(const Tiles& tiles, Monitor& monitor);
void joinSeamBySeam(const Tiles& tiles, Monitor& monitor);
void sweepDensely(const Tiles& tiles, Monitor& monitor);
void joinLineByLine(const Tiles& tiles, Monitor& monitor);
void joinFrameAndInterior(const Tiles& tiles, Monitor& monitor);
/// It fills the share done up to `lastShare`.
BigInt countPicturesDensely(const Tiles& tiles, Monitor& monitor, double lastShare);

inline constexpr int mostSeams = 1 << 22;

/// Whether `tables` and `seams` can pack a partial board into two words, which makes them faster.
bool fitsSearchPlan(const Tiles& tiles);
bool hasFewSeams(const Tiles& tiles);
bool fitsDenseSweep(const Tiles& tiles);
bool fitsLineTables(const Tiles& tiles);
bool fitsRegions(const Tiles& tiles);
/// Whether the tiles of the outermost cells can lie nowhere else, and no others there.
bool hasFrame(const Tiles& tiles);

/// A rough forecast, for one thread. It depends on the puzzle alone.
struct Effort {
    double nanoseconds = 0;
    double bytes = 0;
};
/// What `tables` and `seams` take to lay one tile.
inline constexpr double nanosecondsToPlace = 8;
Effort tablesEffort(const Tiles& tiles);
Effort seamsEffort(const Tiles& tiles);
Effort denseEffort(const Tiles& tiles);
/// It spends a small share of what the best other method would cost on its sample.
Effort linesEffort(const Tiles& tiles, double rivalsCost);
Effort framesEffort(const Tiles& tiles);

/// Element k counts the different sets of k loose tiles.
std::vector<double> tileSetsBySize(const Tiles& tiles);

/// Element k estimates the states of the sweep after k loose tiles.
std::vector<double> sweepStatesBySize(const Tiles& tiles);

struct MethodCost {
    QString method;
    /// Nanoseconds, raised where the tables may not fit.
    double cost = 0;
    /// For `sweep`: all its layers together.
    double bytes = 0;
};
/// Every method, the cheapest first.
std::vector<MethodCost> estimateMethods(const Tiles& tiles);

} // namespace puzzlebench::tiles
