#include "solvers/puzzles/sudoku/logic/technique.h"

#include "solvers/puzzles/sudoku/logic/finders/finders.h"
#include "solvers/puzzles/sudoku/logic/wording/step_names.h"

#include <algorithm>
#include <array>

namespace puzzlebench::sudoku::logic {
namespace {

using enum Technique;
using Needs = TechniqueInfo::Needs;

template <void (*Find)(TechniqueFinder&, int), int Count>
void ofSize(TechniqueFinder& finder) {
    Find(finder, Count);
}

constexpr std::array<TechniqueInfo, techniqueCount> allTechniques{{
    {LastDigit, "last-digit", 10, 10, findLastDigits, explainHouseSingle, QT_TR_NOOP("Last digit"),
     QT_TR_NOOP("A row, column or box with one empty cell takes the digit that it lacks.")},
    {LastInConstraint, "last-in-cage", 11, 11, findLastInConstraints, explainConstraint,
     QT_TR_NOOP("Last cell of a cage"),
     QT_TR_NOOP("A cage with one empty cell takes the digit that makes up its sum."), Needs::KnownSums},
    {HiddenSingle, "hidden-single", 12, 15, findHiddenSingles, explainHouseSingle,
     QT_TR_NOOP("Hidden single"),
     QT_TR_NOOP("A digit that fits only one cell of a row, column or box goes there.")},
    {DirectPointing, "direct-pointing", 17, 17, findDirectIntersections, explainDirectIntersection,
     QT_TR_NOOP("Direct pointing"),
     QT_TR_NOOP("A digit that one box confines to a line has only one place left in another box.")},
    {DirectClaiming, "direct-claiming", 19, 19, findDirectIntersections, explainDirectIntersection,
     QT_TR_NOOP("Direct claiming"),
     QT_TR_NOOP("A digit that one line confines to a box has only one place left in another line.")},
    {DirectHiddenPair, "direct-hidden-pair", 20, 20, ofSize<findDirectHiddenSubsets, 2>, explainHiddenSubset,
     QT_TR_NOOP("Direct hidden pair"),
     QT_TR_NOOP("Two digits need the same two cells, which leaves a third digit only one place.")},
    {NakedSingle, "naked-single", 23, 23, findNakedSingles, explainNakedSingle, QT_TR_NOOP("Naked single"),
     QT_TR_NOOP("A cell that only one digit fits takes that digit.")},
    {Combinations, "cage-combinations", 24, 24, findCombinations, explainConstraint,
     QT_TR_NOOP("Cage combinations"),
     QT_TR_NOOP("A candidate that is part of no way to make its cage's sum can go."), Needs::KnownSums},
    {DirectHiddenTriple, "direct-hidden-triple", 25, 25, ofSize<findDirectHiddenSubsets, 3>,
     explainHiddenSubset, QT_TR_NOOP("Direct hidden triple"),
     QT_TR_NOOP("Three digits need the same three cells, which leaves a fourth digit only one place.")},
    {Pointing, "pointing", 26, 26, findIntersections, explainIntersection, QT_TR_NOOP("Pointing"),
     QT_TR_NOOP("A digit that a box confines to one line cannot stand elsewhere in that line.")},
    {SumPointing, "cage-pointing", 27, 27, findSumPointing, explainConstraint, QT_TR_NOOP("Cage pointing"),
     QT_TR_NOOP(
         "A digit that a cage needs for its sum cannot stand in a cell that sees all its places there."),
     Needs::KnownSums},
    {Claiming, "claiming", 28, 28, findIntersections, explainIntersection, QT_TR_NOOP("Claiming"),
     QT_TR_NOOP("A digit that a line confines to one box cannot stand elsewhere in that box.")},
    {CommonPeer, "common-peer", 29, 29, findIntersections, explainIntersection, QT_TR_NOOP("Common peer"),
     QT_TR_NOOP(
         "A cell that sees every place of a digit in a row, column or region cannot hold that digit.")},
    {RuleOf45, "rule-of-45", 29, 44, findInniesAndOuties, explainRuleOf45, QT_TR_NOOP("Rule of 45"),
     QT_TR_NOOP("Every row, column and box has the same sum, so its cages tell the sum of the cells left "
                "over or sticking out."),
     Needs::KnownSums},
    {NakedPair, "naked-pair", 30, 30, ofSize<findNakedSubsets, 2>, explainNakedSubset,
     QT_TR_NOOP("Naked pair"),
     QT_TR_NOOP("Two cells of a row, column or box that have only two candidates between them use both up.")},
    {XWing, "x-wing", 32, 32, ofSize<findFish, 2>, explainFish, QT_TR_NOOP("X-wing"),
     QT_TR_NOOP("A digit that two rows confine to two columns cannot stand elsewhere in those columns, or "
                "the other way round.")},
    {HiddenPair, "hidden-pair", 34, 34, ofSize<findHiddenSubsets, 2>, explainHiddenSubset,
     QT_TR_NOOP("Hidden pair"),
     QT_TR_NOOP("Two digits that fit only the same two cells of a row, column or box leave no room there for "
                "others.")},
    {NakedTriple, "naked-triple", 36, 36, ofSize<findNakedSubsets, 3>, explainNakedSubset,
     QT_TR_NOOP("Naked triple"),
     QT_TR_NOOP("Three cells of a row, column or box that have only three candidates between them use all "
                "three up.")},
    {Swordfish, "swordfish", 38, 38, ofSize<findFish, 3>, explainFish, QT_TR_NOOP("Swordfish"),
     QT_TR_NOOP("A digit that three rows confine to three columns cannot stand elsewhere in those columns, "
                "or the other way round.")},
    {HiddenTriple, "hidden-triple", 40, 40, ofSize<findHiddenSubsets, 3>, explainHiddenSubset,
     QT_TR_NOOP("Hidden triple"),
     QT_TR_NOOP("Three digits that fit only the same three cells of a row, column or box leave no room there "
                "for others.")},
    {Skyscraper, "skyscraper", 40, 40, findTurbots, explainChain, QT_TR_NOOP("Skyscraper"),
     QT_TR_NOOP("Two parallel lines have two places each for a digit. Two of these are level, so one of the "
                "other two holds it.")},
    {TwoStringKite, "two-string-kite", 41, 43, findTurbots, explainChain, QT_TR_NOOP("Two-string kite"),
     QT_TR_NOOP("A row and a column have two places each for a digit. Two of these share a box, so one of "
                "the other two holds it.")},
    {TurbotFish, "turbot-fish", 42, 43, findTurbots, explainChain, QT_TR_NOOP("Turbot fish"),
     QT_TR_NOOP("A digit has two pairs of places, and must take one of each. Two of them see each other, so "
                "one of the other two holds it.")},
    {XYWing, "xy-wing", 42, 42, findBentWings, explainBentWing, QT_TR_NOOP("XY-wing"),
     QT_TR_NOOP("Whichever of its two candidates a cell takes, it forces the same digit into one of two "
                "other cells.")},
    {EmptyRectangle, "empty-rectangle", 43, 43, findTurbots, explainChain, QT_TR_NOOP("Empty rectangle"),
     QT_TR_NOOP("A box confines a digit to one row and one column, and a line with two places for it ties "
                "these together.")},
    {FinnedXWing, "finned-x-wing", 43, 43, ofSize<findFinnedFish, 2>, explainFish,
     QT_TR_NOOP("Finned X-wing"),
     QT_TR_NOOP("An X-wing with extra places, its fins, still clears the cells that see every fin.")},
    {SashimiXWing, "sashimi-x-wing", 43, 43, ofSize<findSashimiFish, 2>, explainFish,
     QT_TR_NOOP("Sashimi X-wing"),
     QT_TR_NOOP("An X-wing that lacks a corner and has extra places, its fins, still clears the cells that "
                "see every fin.")},
    {XYZWing, "xyz-wing", 44, 44, findBentWings, explainBentWing, QT_TR_NOOP("XYZ-wing"),
     QT_TR_NOOP("A cell with three candidates either takes a certain digit, or forces it into one of two "
                "other cells.")},
    {UniqueRectangle1, "unique-rectangle-1", 45, 45, findUniqueRectangles, explainRectangle,
     QT_TR_NOOP("Unique rectangle, type 1"),
     QT_TR_NOOP("Four corners with the same two digits would give two solutions, so the one corner that can "
                "differ must.")},
    {UniqueRectangle2, "unique-rectangle-2", 45, 45, findUniqueRectangles, explainRectangle,
     QT_TR_NOOP("Unique rectangle, type 2"),
     QT_TR_NOOP("Four corners with the same two digits would give two solutions, so one of two neighbouring "
                "corners takes their extra digit.")},
    {UniqueRectangle3, "unique-rectangle-3", 46, 48, findUniqueRectangles, explainRectangle,
     QT_TR_NOOP("Unique rectangle, type 3"),
     QT_TR_NOOP("Four corners with the same two digits would give two solutions, so two corners hold an "
                "extra digit, which completes a naked subset.")},
    {UniqueRectangle4, "unique-rectangle-4", 45, 45, findUniqueRectangles, explainRectangle,
     QT_TR_NOOP("Unique rectangle, type 4"),
     QT_TR_NOOP("Four corners with the same two digits would give two solutions, so two corners that must "
                "hold one of them cannot hold the other.")},
    {UniqueRectangle5, "unique-rectangle-5", 46, 46, findUniqueRectangles, explainRectangle,
     QT_TR_NOOP("Unique rectangle, type 5"),
     QT_TR_NOOP("Four corners with the same two digits would give two solutions, so one of two opposite "
                "corners, or of three, takes their extra digit.")},
    {UniqueRectangle6, "unique-rectangle-6", 46, 46, findUniqueRectangles, explainRectangle,
     QT_TR_NOOP("Unique rectangle, type 6"),
     QT_TR_NOOP("Four corners with the same two digits would give two solutions, so a digit that is confined "
                "to the corners avoids the diagonal that leads there.")},
    {NakedQuad, "naked-quad", 50, 50, ofSize<findNakedSubsets, 4>, explainNakedSubset,
     QT_TR_NOOP("Naked quad"),
     QT_TR_NOOP(
         "Four cells of a row, column or box that have only four candidates between them use all four up.")},
    {Jellyfish, "jellyfish", 52, 52, ofSize<findFish, 4>, explainFish, QT_TR_NOOP("Jellyfish"),
     QT_TR_NOOP("A digit that four rows confine to four columns cannot stand elsewhere in those columns, or "
                "the other way round.")},
    {HiddenQuad, "hidden-quad", 54, 54, ofSize<findHiddenSubsets, 4>, explainHiddenSubset,
     QT_TR_NOOP("Hidden quad"),
     QT_TR_NOOP("Four digits that fit only the same four cells of a row, column or box leave no room there "
                "for others.")},
    {SimpleColouring, "simple-colouring", 54, 54, findColourings, explainColouring,
     QT_TR_NOOP("Simple colouring"),
     QT_TR_NOOP(
         "Wherever a digit has just two places, give them opposite colours: one colour is true throughout.")},
    {XChain, "x-chain", 54, 74, findXChains, explainChain, QT_TR_NOOP("X-chain"),
     QT_TR_NOOP(
         "A chain of either-or choices for one digit shows that one of its two ends holds the digit.")},
    {AlsXZ,
     "als-xz",
     55,
     75,
     findAlsWings,
     explainAlmostLocked,
     QT_TR_NOOP("ALS-XZ"),
     QT_TR_NOOP("Two sets of cells each have one candidate more than cells. Only one can have the digit that "
                "joins them, so the other needs all the rest of its own."),
     Needs::Nothing,
     {findAlsPairs, 75}},
    {BugPlusOne, "bug-plus-1", 56, 56, findBugPlusOne, explainBug, QT_TR_NOOP("BUG+1"),
     QT_TR_NOOP("A grid with two candidates in every cell, and two places for each, cannot have just one "
                "solution, so the one extra candidate is true.")},
    {FinnedSwordfish, "finned-swordfish", 57, 57, ofSize<findFinnedFish, 3>, explainFish,
     QT_TR_NOOP("Finned swordfish"),
     QT_TR_NOOP("A swordfish with extra places, its fins, still clears the cells that see every fin.")},
    {SashimiSwordfish, "sashimi-swordfish", 57, 57, ofSize<findSashimiFish, 3>, explainFish,
     QT_TR_NOOP("Sashimi swordfish"),
     QT_TR_NOOP(
         "An incomplete swordfish with extra places, its fins, still clears the cells that see every fin.")},
    {FinnedJellyfish, "finned-jellyfish", 61, 61, ofSize<findFinnedFish, 4>, explainFish,
     QT_TR_NOOP("Finned jellyfish"),
     QT_TR_NOOP("A jellyfish with extra places, its fins, still clears the cells that see every fin.")},
    {SashimiJellyfish, "sashimi-jellyfish", 61, 61, ofSize<findSashimiFish, 4>, explainFish,
     QT_TR_NOOP("Sashimi jellyfish"),
     QT_TR_NOOP(
         "An incomplete jellyfish with extra places, its fins, still clears the cells that see every fin.")},
    {WWing, "w-wing", 70, 70, findWWings, explainChain, QT_TR_NOOP("W-wing"),
     QT_TR_NOOP("Two cells have the same two candidates and cannot both take the first, so one of them takes "
                "the second.")},
    {XYChain, "xy-chain", 65, 77, findXYChains, explainChain, QT_TR_NOOP("XY-chain"),
     QT_TR_NOOP("Cells with two candidates each force one another in turn, so one of the two ends holds a "
                "certain digit.")},
    {AlternatingChain,
     "aic",
     70,
     80,
     findAlternatingChains,
     explainChain,
     QT_TR_NOOP("Alternating inference chain"),
     QT_TR_NOOP(
         "If the first candidate of the chain is Needs::Nothing, the last is true, so whatever clashes with "
         "both can go."),
     Needs::Nothing,
     {findGroupedChains, groupedChainRating}},
    {Nishio, "nishio", 75, 82, findNishio, explainForcingChain, QT_TR_NOOP("Nishio"),
     QT_TR_NOOP("Try a digit in a cell and follow that digit alone, until a row, column or box has no place "
                "for it.")},
    {CellForcingChain, "cell-forcing-chain", 80, 87, findCellForcingChains, explainForcingChain,
     QT_TR_NOOP("Cell forcing chain"), QT_TR_NOOP("What follows from every candidate of a cell is true.")},
    {RegionForcingChain, "region-forcing-chain", 80, 87, findRegionForcingChains, explainForcingChain,
     QT_TR_NOOP("Region forcing chain"),
     QT_TR_NOOP("What follows from every place of a digit in a row, column or box is true.")},
    {DynamicForcingChain,
     "dynamic-forcing-chain",
     85,
     99,
     findDynamicChains,
     explainForcingChain,
     QT_TR_NOOP("Dynamic forcing chain"),
     QT_TR_NOOP(
         "Follow an assumption, building on all that it has led to, until it fails or every case agrees."),
     Needs::Nothing,
     {findDynamicChainsWithPatterns, patternChainRating}},
    {Search, "search", searchRating, searchRating, nullptr, explainSearch, QT_TR_NOOP("Search"),
     QT_TR_NOOP("No technique gets further here, so a digit is found by trial and error.")},
}};

static_assert(std::ranges::all_of(allTechniques, [](const TechniqueInfo& info) {
    return &info == &allTechniques[static_cast<std::size_t>(info.technique)];
}));

constexpr std::array<Level, 6> allLevels{{
    {"easy", QT_TR_NOOP("Easy"), 0, 15, QT_TR_NOOP("Hidden singles are enough.")},
    {"medium", QT_TR_NOOP("Medium"), 16, 25,
     QT_TR_NOOP("Naked singles and direct patterns, still without pencil marks.")},
    {"hard", QT_TR_NOOP("Hard"), 26, 39,
     QT_TR_NOOP("Pencil marks: pointing, claiming, pairs, triples and simple fish.")},
    {"expert", QT_TR_NOOP("Expert"), 40, 64,
     QT_TR_NOOP("Wings, single-digit patterns, unique rectangles and quads.")},
    {"fiendish", QT_TR_NOOP("Fiendish"), 65, 79, QT_TR_NOOP("Chains.")},
    {"extreme", QT_TR_NOOP("Extreme"), 80, searchRating, QT_TR_NOOP("Forcing chains, or more.")},
}};

} // namespace

void Difficulty::include(Technique technique, Rating ofStep) {
    used.add(technique);
    if (ofStep > rating) {
        rating = ofStep;
        hardest = technique;
    }
}

std::span<const TechniqueInfo> techniques() {
    return allTechniques;
}

const TechniqueInfo& infoOf(Technique technique) {
    return allTechniques[static_cast<std::size_t>(technique)];
}

const TechniqueInfo* findTechnique(std::string_view id) {
    const auto found = std::ranges::find(techniques(), id, &TechniqueInfo::id);
    return found == techniques().end() ? nullptr : &*found;
}

std::span<const Level> levels() {
    return allLevels;
}

const Level& levelOf(Rating rating) {
    return *std::ranges::lower_bound(allLevels, std::min(rating, searchRating), {}, &Level::most);
}

const Level* findLevel(std::string_view id) {
    const auto found = std::ranges::find(levels(), id, &Level::id);
    return found == levels().end() ? nullptr : &*found;
}

} // namespace puzzlebench::sudoku::logic
