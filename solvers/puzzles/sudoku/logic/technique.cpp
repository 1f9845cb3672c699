#include "solvers/puzzles/sudoku/logic/technique.h"

#include "solvers/puzzles/sudoku/logic/finders/finders.h"
#include "solvers/puzzles/sudoku/logic/wording/step_names.h"

#include <algorithm>
#include <array>

namespace puzzlebench::sudoku::logic {
namespace {

using enum Technique;
using Needs = TechniqueInfo::Needs;

constexpr std::array<TechniqueInfo, techniqueCount> allTechniques{{
    {LastDigit, "last-digit", 10, 10, findLastDigits, explainHouseSingle, Tr::noop("Last digit"),
     Tr::noop("A row, column or box with one empty cell takes the digit that it lacks.")},
    {LastInConstraint, "last-in-cage", 11, 11, findLastInConstraints, explainConstraint,
     Tr::noop("Last cell of a cage"),
     Tr::noop("A cage with one empty cell takes the digit that makes up its sum."), Needs::KnownSums},
    {HiddenSingle, "hidden-single", 12, 15, findHiddenSingles, explainHouseSingle, Tr::noop("Hidden single"),
     Tr::noop("A digit that fits only one cell of a row, column or box goes there.")},
    {DirectPointing, "direct-pointing", 17, 17, findDirectIntersections, explainDirectIntersection,
     Tr::noop("Direct pointing"),
     Tr::noop("A digit that one box confines to a line has only one place left in another box.")},
    {DirectClaiming, "direct-claiming", 19, 19, findDirectIntersections, explainDirectIntersection,
     Tr::noop("Direct claiming"),
     Tr::noop("A digit that one line confines to a box has only one place left in another line.")},
    {DirectHiddenPair, "direct-hidden-pair", 20, 20, ofSize<findDirectHiddenSubsets, 2>, explainHiddenSubset,
     Tr::noop("Direct hidden pair"),
     Tr::noop("Two digits need the same two cells, which leaves a third digit only one place.")},
    {NakedSingle, "naked-single", 23, 23, findNakedSingles, explainNakedSingle, Tr::noop("Naked single"),
     Tr::noop("A cell that only one digit fits takes that digit.")},
    {Combinations, "cage-combinations", 24, 24, findCombinations, explainConstraint,
     Tr::noop("Cage combinations"),
     Tr::noop("A candidate that is part of no way to make its cage's sum can go."), Needs::KnownSums},
    {DirectHiddenTriple, "direct-hidden-triple", 25, 25, ofSize<findDirectHiddenSubsets, 3>,
     explainHiddenSubset, Tr::noop("Direct hidden triple"),
     Tr::noop("Three digits need the same three cells, which leaves a fourth digit only one place.")},
    {Pointing, "pointing", 26, 26, findIntersections, explainIntersection, Tr::noop("Pointing"),
     Tr::noop("A digit that a box confines to one line cannot stand elsewhere in that line.")},
    {SumPointing, "cage-pointing", 27, 27, findSumPointing, explainConstraint, Tr::noop("Cage pointing"),
     Tr::noop("A digit that a cage needs for its sum cannot stand in a cell that sees all its places there."),
     Needs::KnownSums},
    {Claiming, "claiming", 28, 28, findIntersections, explainIntersection, Tr::noop("Claiming"),
     Tr::noop("A digit that a line confines to one box cannot stand elsewhere in that box.")},
    {CommonPeer, "common-peer", 29, 29, findIntersections, explainIntersection, Tr::noop("Common peer"),
     Tr::noop("A cell that sees every place of a digit in a row, column or region cannot hold that digit.")},
    {RuleOf45, "rule-of-45", 20, 44, findInniesAndOuties, explainRuleOf45, Tr::noop("Rule of 45"),
     Tr::noop("Every row, column and box has the same sum, so its cages tell the sum of the cells left "
              "over or sticking out."),
     Needs::KnownSums},
    {NakedPair, "naked-pair", 30, 30, ofSize<findNakedSubsets, 2>, explainNakedSubset, Tr::noop("Naked pair"),
     Tr::noop("Two cells of a row, column or box that have only two candidates between them use both up.")},
    {XWing, "x-wing", 32, 32, ofSize<findFish, 2>, explainFish, Tr::noop("X-wing"),
     Tr::noop("A digit that two rows confine to two columns cannot stand elsewhere in those columns, or "
              "the other way round.")},
    {HiddenPair, "hidden-pair", 34, 34, ofSize<findHiddenSubsets, 2>, explainHiddenSubset,
     Tr::noop("Hidden pair"),
     Tr::noop("Two digits that fit only the same two cells of a row, column or box leave no room there for "
              "others.")},
    {NakedTriple, "naked-triple", 36, 36, ofSize<findNakedSubsets, 3>, explainNakedSubset,
     Tr::noop("Naked triple"),
     Tr::noop("Three cells of a row, column or box that have only three candidates between them use all "
              "three up.")},
    {Swordfish, "swordfish", 38, 38, ofSize<findFish, 3>, explainFish, Tr::noop("Swordfish"),
     Tr::noop("A digit that three rows confine to three columns cannot stand elsewhere in those columns, "
              "or the other way round.")},
    {HiddenTriple, "hidden-triple", 40, 40, ofSize<findHiddenSubsets, 3>, explainHiddenSubset,
     Tr::noop("Hidden triple"),
     Tr::noop("Three digits that fit only the same three cells of a row, column or box leave no room there "
              "for others.")},
    {Skyscraper, "skyscraper", 40, 40, findTurbots, explainChain, Tr::noop("Skyscraper"),
     Tr::noop("Two parallel lines have two places each for a digit. Two of these are level, so one of the "
              "other two holds it.")},
    {TwoStringKite, "two-string-kite", 41, 43, findTurbots, explainChain, Tr::noop("Two-string kite"),
     Tr::noop("A row and a column have two places each for a digit. Two of these share a box, so one of "
              "the other two holds it.")},
    {DualKite, "dual-two-string-kite", 41, 41, findDuals, explainChain, Tr::noop("Dual two-string kite"),
     Tr::noop("Two kites pass through the same two cells of a box.")},
    {TurbotFish, "turbot-fish", 42, 43, findTurbots, explainChain, Tr::noop("Turbot fish"),
     Tr::noop("A digit has two pairs of places, and must take one of each. Two of them see each other, so "
              "one of the other two holds it.")},
    {XYWing, "xy-wing", 42, 42, findBentWings, explainBentWing, Tr::noop("XY-wing"),
     Tr::noop("Whichever of its two candidates a cell takes, it forces the same digit into one of two "
              "other cells.")},
    {EmptyRectangle, "empty-rectangle", 43, 43, findTurbots, explainChain, Tr::noop("Empty rectangle"),
     Tr::noop("A box confines a digit to one row and one column, and a line with two places for it ties "
              "these together.")},
    {DualEmptyRectangle, "dual-empty-rectangle", 43, 43, findDuals, explainChain,
     Tr::noop("Dual empty rectangle"), Tr::noop("Two empty rectangles rest on the same box.")},
    {FinnedXWing, "finned-x-wing", 43, 43, ofSize<findFinnedFish, 2>, explainFish, Tr::noop("Finned X-wing"),
     Tr::noop("An X-wing with extra places, its fins, still clears the cells that see every fin.")},
    {SashimiXWing, "sashimi-x-wing", 43, 43, ofSize<findSashimiFish, 2>, explainFish,
     Tr::noop("Sashimi X-wing"),
     Tr::noop("An X-wing that lacks a corner and has extra places, its fins, still clears the cells that "
              "see every fin.")},
    {SiameseFish, "siamese-fish", 43, 80, findSiameseFish, explainFish, Tr::noop("Siamese fish"),
     Tr::noop("Two finned fish have the same base, and differ in their covers.")},
    {XYZWing, "xyz-wing", 44, 44, findBentWings, explainBentWing, Tr::noop("XYZ-wing"),
     Tr::noop("A cell with three candidates either takes a certain digit, or forces it into one of two "
              "other cells.")},
    {UniqueRectangle1, "unique-rectangle-1", 45, 45, findUniqueRectangles, explainDeadlyPattern,
     Tr::noop("Unique rectangle, type 1"),
     Tr::noop("Four corners with the same two digits would give two solutions, so the one corner that can "
              "differ must.")},
    {UniqueRectangle2, "unique-rectangle-2", 45, 45, findUniqueRectangles, explainDeadlyPattern,
     Tr::noop("Unique rectangle, type 2"),
     Tr::noop("Four corners with the same two digits would give two solutions, so one of two neighbouring "
              "corners takes their extra digit.")},
    {UniqueRectangle3, "unique-rectangle-3", 45, 48, findUniqueRectangles, explainDeadlyPattern,
     Tr::noop("Unique rectangle, type 3"),
     Tr::noop("Four corners with the same two digits would give two solutions, so two corners hold an "
              "extra digit, which completes a naked subset.")},
    {UniqueRectangle4, "unique-rectangle-4", 45, 45, findUniqueRectangles, explainDeadlyPattern,
     Tr::noop("Unique rectangle, type 4"),
     Tr::noop("Four corners with the same two digits would give two solutions, so two corners that must "
              "hold one of them cannot hold the other.")},
    {UniqueRectangle5, "unique-rectangle-5", 45, 45, findUniqueRectangles, explainDeadlyPattern,
     Tr::noop("Unique rectangle, type 5"),
     Tr::noop("Four corners with the same two digits would give two solutions, so one of two opposite "
              "corners, or of three, takes their extra digit.")},
    {UniqueRectangle6, "unique-rectangle-6", 46, 46, findUniqueRectangles, explainDeadlyPattern,
     Tr::noop("Unique rectangle, type 6"),
     Tr::noop("Four corners with the same two digits would give two solutions, so a digit that is confined "
              "to the corners avoids the diagonal that leads there.")},
    {HiddenRectangle, "hidden-rectangle", 46, 46, findUniqueRectangles, explainDeadlyPattern,
     Tr::noop("Hidden rectangle"),
     Tr::noop("A digit that two lines confine to the corners of a rectangle keeps the other digit out of the "
              "corner where they meet.")},
    {AvoidableRectangle, "avoidable-rectangle", 46, 46, findAvoidableRectangles, explainAvoidableRectangle,
     Tr::noop("Avoidable rectangle"),
     Tr::noop("Four corners that were not given cannot end with the same two digits, even where some are "
              "filled already.")},
    {UniqueLoop, "unique-loop", 46, 55, findUniqueLoops, explainDeadlyPattern, Tr::noop("Unique loop"),
     Tr::noop("A ring of six or more cells with the same two digits would give two solutions, just as a "
              "rectangle would.")},
    {RemotePair, "remote-pair", 50, 50, findRemotePairs, explainRemotePair, Tr::noop("Remote pair"),
     Tr::noop("Cells with the same two candidates alternate along a chain, so a cell that sees one of each "
              "kind can have neither.")},
    {NakedQuad, "naked-quad", 50, 50, ofSize<findNakedSubsets, 4>, explainNakedSubset, Tr::noop("Naked quad"),
     Tr::noop(
         "Four cells of a row, column or box that have only four candidates between them use all four up.")},
    {Jellyfish, "jellyfish", 52, 52, ofSize<findFish, 4>, explainFish, Tr::noop("Jellyfish"),
     Tr::noop("A digit that four rows confine to four columns cannot stand elsewhere in those columns, or "
              "the other way round.")},
    {HiddenQuad, "hidden-quad", 54, 54, ofSize<findHiddenSubsets, 4>, explainHiddenSubset,
     Tr::noop("Hidden quad"),
     Tr::noop("Four digits that fit only the same four cells of a row, column or box leave no room there "
              "for others.")},
    {SimpleColouring, "simple-colouring", 54, 54, findColourings, explainColouring,
     Tr::noop("Simple colouring"),
     Tr::noop(
         "Wherever a digit has just two places, give them opposite colours: one colour is true throughout.")},
    {XChain, "x-chain", 54, 76, findXChains, explainChain, Tr::noop("X-chain"),
     Tr::noop("A chain of either-or choices for one digit shows that one of its two ends holds the digit.")},
    {WxyzWing, "wxyz-wing", 55, 56, ofSize<findAlsWings, 3>, explainAlmostLocked, Tr::noop("WXYZ-wing"),
     Tr::noop("Three cells of a house have four candidates. A cell with two of them either is the one, or "
              "takes the other away and so forces it among the three.")},
    {AlsXZ,
     "als-xz",
     55,
     75,
     ofSize<findAlsWings, 2>,
     explainAlmostLocked,
     Tr::noop("ALS-XZ"),
     Tr::noop("Two sets of cells each have one candidate more than cells. Only one can have the digit that "
              "joins them, so the other needs all the rest of its own."),
     Needs::Nothing,
     {findAlsPairs, 75}},
    {BugPlusOne, "bug-plus-1", 56, 56, findBugs, explainBug, Tr::noop("BUG+1"),
     Tr::noop("A grid with two candidates in every cell, and two places for each, cannot have just one "
              "solution, so the one extra candidate is true.")},
    {Bug, "bug", 56, 61, findBugs, explainBug, Tr::noop("BUG with several extras"),
     Tr::noop("A grid with two candidates in every cell, and two places for each, cannot have just one "
              "solution, so one of the extra candidates is true.")},
    {FinnedSwordfish, "finned-swordfish", 57, 57, ofSize<findFinnedFish, 3>, explainFish,
     Tr::noop("Finned swordfish"),
     Tr::noop("A swordfish with extra places, its fins, still clears the cells that see every fin.")},
    {SashimiSwordfish, "sashimi-swordfish", 57, 57, ofSize<findSashimiFish, 3>, explainFish,
     Tr::noop("Sashimi swordfish"),
     Tr::noop(
         "An incomplete swordfish with extra places, its fins, still clears the cells that see every fin.")},
    {MultiColouring, "multi-colouring", 58, 58, findMultiColourings, explainMultiColouring,
     Tr::noop("Multi-colouring"),
     Tr::noop("Where colours of two separate colourings see each other, they cannot both be true.")},
    {SueDeCoq, "sue-de-coq", 60, 60, findSueDeCoqs, explainLockedCells, Tr::noop("Sue de Coq"),
     Tr::noop("Cells where a line meets a box, with some more from each, have just as many digits as cells, "
              "and use them all up.")},
    {FinnedJellyfish, "finned-jellyfish", 61, 61, ofSize<findFinnedFish, 4>, explainFish,
     Tr::noop("Finned jellyfish"),
     Tr::noop("A jellyfish with extra places, its fins, still clears the cells that see every fin.")},
    {SashimiJellyfish, "sashimi-jellyfish", 61, 61, ofSize<findSashimiFish, 4>, explainFish,
     Tr::noop("Sashimi jellyfish"),
     Tr::noop(
         "An incomplete jellyfish with extra places, its fins, still clears the cells that see every fin.")},
    {VwxyzWing, "vwxyz-wing", 62, 64, ofSize<findAlsWings, 4>, explainAlmostLocked, Tr::noop("VWXYZ-wing"),
     Tr::noop("A WXYZ-wing with four cells of a house, which have five candidates.")},
    {AlignedPair, "aligned-pair-exclusion", 62, 62, ofSize<findAlignedExclusions, 2>, explainAlignedExclusion,
     Tr::noop("Aligned pair exclusion"),
     Tr::noop(
         "A candidate can go if, whatever a second cell takes, a cell that sees both is left with nothing.")},
    {FrankenFish, "franken-fish", 63, 69, findComplexFish, explainFish, Tr::noop("Franken fish"),
     Tr::noop("A fish that has boxes among its base or its cover.")},
    {UvwxyzWing, "uvwxyz-wing", 66, 66, ofSize<findAlsWings, 5>, explainAlmostLocked, Tr::noop("UVWXYZ-wing"),
     Tr::noop("A WXYZ-wing with five cells of a house, which have six candidates.")},
    {WWing, "w-wing", 71, 71, findWWings, explainChain, Tr::noop("W-wing"),
     Tr::noop("Two cells have the same two candidates and cannot both take the first, so one of them takes "
              "the second.")},
    {XYChain, "xy-chain", 70, 77, findXYChains, explainChain, Tr::noop("XY-chain"),
     Tr::noop("Cells with two candidates each force one another in turn, so one of the two ends holds a "
              "certain digit.")},
    {AlternatingChain,
     "aic",
     70,
     80,
     findAlternatingChains,
     explainChain,
     Tr::noop("Alternating inference chain"),
     Tr::noop("If the first candidate of the chain is false, the last is true, so whatever clashes with "
              "both can go."),
     Needs::Nothing,
     {findGroupedChains, groupedChainRating}},
    {ContinuousLoop,
     "continuous-loop",
     65,
     88,
     findLoops,
     explainChain,
     Tr::noop("Continuous loop"),
     Tr::noop("A chain that closes into a loop is true all one way round or all the other, so whatever "
              "clashes with both can go."),
     Needs::Nothing,
     {findLoopsWithSets, setChainRating}},
    {MutantFish, "mutant-fish", 72, 80, findComplexFish, explainFish, Tr::noop("Mutant fish"),
     Tr::noop("A fish that mixes rows and columns in its base or in its cover.")},
    {TuvwxyzWing, "tuvwxyz-wing", 75, 75, ofSize<findAlsWings, 6>, explainAlmostLocked,
     Tr::noop("TUVWXYZ-wing"),
     Tr::noop("A WXYZ-wing with six cells of a house, which have seven candidates.")},
    {AlignedTriple, "aligned-triple-exclusion", 75, 75, ofSize<findAlignedExclusions, 3>,
     explainAlignedExclusion, Tr::noop("Aligned triple exclusion"),
     Tr::noop("A candidate can go if, whatever two more cells take, a cell that sees all three is left with "
              "nothing.")},
    {Nishio, "nishio", 75, 82, findNishio, explainForcingChain, Tr::noop("Nishio"),
     Tr::noop("Try a digit in a cell and follow that digit alone, until a row, column or box has no place "
              "for it.")},
    {AlsXYWing, "als-xy-wing", 77, 77, findAlsChains, explainAlsChain, Tr::noop("ALS-XY-wing"),
     Tr::noop("A middle set can spare only one of the two digits that join it to two others, so one of those "
              "needs all the rest of its own.")},
    {DeathBlossom, "death-blossom", 78, 79, findDeathBlossoms, explainDeathBlossom, Tr::noop("Death blossom"),
     Tr::noop("Each candidate of a cell takes the spare digit from some set, and all these sets then need "
              "the same digit.")},
    {AlsChain, "als-chain", 79, 85, findAlsChains, explainAlsChain, Tr::noop("ALS chain"),
     Tr::noop("Almost locked sets take the spare digit from one another in turn, so one of the two ends "
              "needs all the rest of its own.")},
    {AlsAlternatingChain, "als-aic", setChainRating, 88, findChainsWithSets, explainChain,
     Tr::noop("Chain through almost locked sets"),
     Tr::noop("An alternating chain may pass through a set with one digit to spare: without one digit, the "
              "set holds each of the others.")},
    {CellForcingChain, "cell-forcing-chain", 80, 90, findCellForcingChains, explainForcingChain,
     Tr::noop("Cell forcing chain"), Tr::noop("What follows from every candidate of a cell is true.")},
    {RegionForcingChain, "region-forcing-chain", 80, 90, findRegionForcingChains, explainForcingChain,
     Tr::noop("Region forcing chain"),
     Tr::noop("What follows from every place of a digit in a row, column or box is true.")},
    {Template, "template", 83, 83, findTemplateSteps, explainTemplate, Tr::noop("Templates"),
     Tr::noop("Of all the ways to lay out one digit over the whole grid, none uses a certain cell, or every "
              "one does.")},
    {Exocet, "exocet", 84, 84, findExocets, explainExocet, Tr::noop("Exocet"),
     Tr::noop("Whichever digits two base cells take must come again in two target cells, which then have no "
              "room for others.")},
    {MultiSectorLockedSet, "msls", 84, 84, findMultiSectorLockedSets, explainLockedCells,
     Tr::noop("Multi-sector locked set"),
     Tr::noop("The cells where some rows cross some columns need every copy of each digit that those lines "
              "can give them.")},
    {DynamicForcingChain,
     "dynamic-forcing-chain",
     85,
     105,
     findDynamicChains,
     explainForcingChain,
     Tr::noop("Dynamic forcing chain"),
     Tr::noop(
         "Follow an assumption, building on all that it has led to, until it fails or every case agrees."),
     Needs::Nothing,
     {findDynamicChainsWithPatterns, patternChainRating}},
    {NestedForcingChain, "nested-forcing-chain", 95, searchRating - 1, findNestedChains, explainForcingChain,
     Tr::noop("Nested forcing chain"),
     Tr::noop(
         "Under one assumption, further chains rule out candidates, until it fails or all its cases agree.")},
    {Search, "search", searchRating, searchRating, nullptr, explainSearch, Tr::noop("Search"),
     Tr::noop("No technique gets further here, so a digit is found by trial and error.")},
}};

static_assert(std::ranges::all_of(allTechniques, [](const TechniqueInfo& info) {
    return &info == &allTechniques[static_cast<std::size_t>(info.technique)];
}));

constexpr std::array<Level, 6> allLevels{{
    {"easy", Tr::noop("Easy"), 0, 15, Tr::noop("Hidden singles are enough.")},
    {"medium", Tr::noop("Medium"), 16, 25,
     Tr::noop("Naked singles and direct patterns, still without pencil marks.")},
    {"hard", Tr::noop("Hard"), 26, 39,
     Tr::noop("Pencil marks: pointing, claiming, pairs, triples and simple fish.")},
    {"expert", Tr::noop("Expert"), 40, 64,
     Tr::noop("Wings, single-digit patterns, unique rectangles and quads.")},
    {"fiendish", Tr::noop("Fiendish"), 65, 79, Tr::noop("Chains.")},
    {"extreme", Tr::noop("Extreme"), 80, searchRating, Tr::noop("Forcing chains, or more.")},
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
