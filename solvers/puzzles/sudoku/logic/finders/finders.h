#pragma once

#include "solvers/puzzles/sudoku/logic/finders/technique_finder.h"

namespace puzzlebench::sudoku::logic {

void findLastDigits(Hunt& hunt);
void findHiddenSingles(Hunt& hunt);
void findNakedSingles(Hunt& hunt);
/// Takes last digits and hidden singles until none is left, without building their deductions.
void fillHiddenSingles(Position& position, Rating ceiling, Difficulty& difficulty);

void findIntersections(Hunt& hunt);
void findDirectIntersections(Hunt& hunt);

void findNakedSubsets(Hunt& hunt, int count);
void findHiddenSubsets(Hunt& hunt, int count);
void findDirectHiddenSubsets(Hunt& hunt, int count);

void findFish(Hunt& hunt, int lines);
void findFinnedFish(Hunt& hunt, int lines);
void findSashimiFish(Hunt& hunt, int lines);

void findTurbots(Hunt& hunt);
void findColourings(Hunt& hunt);

void findBentWings(Hunt& hunt);
void findWWings(Hunt& hunt);

void findUniqueRectangles(Hunt& hunt);
void findBugPlusOne(Hunt& hunt);

void findAlsWings(Hunt& hunt);
void findAlsPairs(Hunt& hunt);

void findXChains(Hunt& hunt);
void findXYChains(Hunt& hunt);
void findAlternatingChains(Hunt& hunt);
inline constexpr Rating groupedChainRating = 77;
void findGroupedChains(Hunt& hunt);

void findNishio(Hunt& hunt);
void findCellForcingChains(Hunt& hunt);
void findRegionForcingChains(Hunt& hunt);
void findDynamicChains(Hunt& hunt);
inline constexpr Rating patternChainRating = 90;
void findDynamicChainsWithPatterns(Hunt& hunt);

void findLastInCages(Hunt& hunt);
void findCageCombinations(Hunt& hunt);
void findCagePointing(Hunt& hunt);
void findInniesAndOuties(Hunt& hunt);

} // namespace puzzlebench::sudoku::logic
