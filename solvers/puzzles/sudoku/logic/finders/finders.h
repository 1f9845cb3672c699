#pragma once

#include "solvers/puzzles/sudoku/logic/finders/technique_finder.h"

namespace puzzlebench::sudoku::logic {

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

void findTurbots(TechniqueFinder& finder);
void findColourings(TechniqueFinder& finder);

void findBentWings(TechniqueFinder& finder);
void findWWings(TechniqueFinder& finder);

void findUniqueRectangles(TechniqueFinder& finder);
void findBugPlusOne(TechniqueFinder& finder);

void findAlsWings(TechniqueFinder& finder);
void findAlsPairs(TechniqueFinder& finder);

void findXChains(TechniqueFinder& finder);
void findXYChains(TechniqueFinder& finder);
void findAlternatingChains(TechniqueFinder& finder);
inline constexpr Rating groupedChainRating = 77;
void findGroupedChains(TechniqueFinder& finder);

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
