#pragma once

#include "solvers/puzzles/sudoku/logic/finders/technique_finder.h"

namespace puzzlebench::sudoku::logic {

template <void (*Find)(TechniqueFinder&, int), int Count>
void ofSize(TechniqueFinder& finder) {
    Find(finder, Count);
}

void findLastDigits(TechniqueFinder& finder);
void findHiddenSingles(TechniqueFinder& finder);
void findNakedSingles(TechniqueFinder& finder);
/// Takes last digits and hidden singles until none is left, without building their deductions.
void fillHiddenSingles(Position& position, Rating ceiling, Difficulty& difficulty);

void findIntersections(TechniqueFinder& finder);
void findDirectIntersections(TechniqueFinder& finder);

void findNakedSubsets(TechniqueFinder& finder, int count);
void findHiddenSubsets(TechniqueFinder& finder, int count);
void findDirectHiddenSubsets(TechniqueFinder& finder, int count);

void findFish(TechniqueFinder& finder, int lines);
void findFinnedFish(TechniqueFinder& finder, int lines);
void findSashimiFish(TechniqueFinder& finder, int lines);
void findComplexFish(TechniqueFinder& finder);
void findSiameseFish(TechniqueFinder& finder);

void findTurbots(TechniqueFinder& finder);
void findDuals(TechniqueFinder& finder);
void findColourings(TechniqueFinder& finder);
void findMultiColourings(TechniqueFinder& finder);
void findRemotePairs(TechniqueFinder& finder);
void findTemplateSteps(TechniqueFinder& finder);
void findExocets(TechniqueFinder& finder);

void findBentWings(TechniqueFinder& finder);
void findWWings(TechniqueFinder& finder);

void findUniqueRectangles(TechniqueFinder& finder);
void findUniqueLoops(TechniqueFinder& finder);
void findAvoidableRectangles(TechniqueFinder& finder);
void findBugs(TechniqueFinder& finder);

/// A cell with two candidates, and a set of so many cells.
void findAlsWings(TechniqueFinder& finder, int count);
void findAlsPairs(TechniqueFinder& finder);
void findAlsChains(TechniqueFinder& finder);
void findDeathBlossoms(TechniqueFinder& finder);
void findAlignedExclusions(TechniqueFinder& finder, int count);
void findSueDeCoqs(TechniqueFinder& finder);
void findMultiSectorLockedSets(TechniqueFinder& finder);

void findStrongLinks(TechniqueFinder& finder, int count);
void findLongXChains(TechniqueFinder& finder);
/// Both of those, and the long ones with groups.
void findXChains(TechniqueFinder& finder);
void findXYChains(TechniqueFinder& finder);
void findAlternatingChains(TechniqueFinder& finder);
inline constexpr Rating groupedChainRating = 77;
void findGroupedChains(TechniqueFinder& finder);
inline constexpr Rating setChainRating = 80;
void findChainsWithSets(TechniqueFinder& finder);
void findLoops(TechniqueFinder& finder);
void findLoopsWithSets(TechniqueFinder& finder);

void findNishio(TechniqueFinder& finder);
void findCellForcingChains(TechniqueFinder& finder);
void findRegionForcingChains(TechniqueFinder& finder);
void findDynamicChains(TechniqueFinder& finder);
inline constexpr Rating patternChainRating = 90;
void findDynamicChainsWithPatterns(TechniqueFinder& finder);
void findNestedChains(TechniqueFinder& finder);

void findLastInConstraints(TechniqueFinder& finder);
void findCombinations(TechniqueFinder& finder);
void findSumPointing(TechniqueFinder& finder);
void findInniesAndOuties(TechniqueFinder& finder);

} // namespace puzzlebench::sudoku::logic
