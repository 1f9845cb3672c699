#pragma once

#include "solvers/puzzles/sudoku/constraints/kinds.h"

#include <array>

namespace puzzlebench::sudoku {

/// A key of f-puzzles' JSON, and the kind that it holds.
struct FpuzzlesKey {
    const char* name;
    const ConstraintKind* kind;
    /// For a key of Rangsk's add-on, which other programs show only by a drawing that goes with it: that
    /// twin's tag, and for a line its colour and width.
    const char* twin = nullptr;
    const char* colour = nullptr;
    double width = 0;
};

inline constexpr auto fpuzzlesKeys = std::to_array<FpuzzlesKey>({
    {"diagonal+", &risingDiagonal},
    {"diagonal-", &fallingDiagonal},
    {"antiknight", &antiKnight},
    {"antiking", &antiKing},
    {"disjointgroups", &disjointGroups},
    {"nonconsecutive", &nonconsecutive},
    {"killercage", &killerCages},
    {"extraregion", &extraRegions},
    {"thermometer", &thermometers},
    {"arrow", &arrows},
    {"littlekillersum", &littleKillers},
    {"sandwichsum", &sandwiches},
    {"difference", &whiteDots},
    {"ratio", &blackDots},
    {"xv", &xvMarks},
    {"odd", &oddCells},
    {"even", &evenCells},
    {"minimum", &minimumCells},
    {"maximum", &maximumCells},
    {"palindrome", &palindromes},
    {"betweenline", &betweenLines},
    {"clone", &clones},
    {"quadruple", &quadruples},
    {"renban", &renbanLines, "Renban", "#F067F0", 0.25},
    {"whispers", &whispers, "German Whispers", "#67F067", 0.1875},
    {"regionsumline", &regionSumLines, "Region Sum Line", "#2ECBFF", 0.15625},
    {"entropicline", &entropicLines, "Entropic Line", "#FFCCAA", 0.15625},
    {"modularline", &modularLines, "Modular Line", "#33BBBB", 0.15625},
    {"nabner", &nabnerLines, "Nabner", "#C9C883", 0.25},
    {"doublearrow", &doubleArrows, "Double Arrow", "#C54B8B", 0.15},
    {"zipperline", &zippers, "Zipper Line", "#CDB1EC", 0.15625},
    {"slowthermometer", &slowThermometers, "Slow Thermometer", "#6495ED", 0.3},
    {"lockout", &lockoutLines, "Lockout", "#AABEEF", 0.2},
    {"xsum", &xSums, "X Sum"},
    {"skyscraper", &skyscrapers, "Skyscraper"},
    {"columnindexer", &columnIndexers, "Column Indexer", "#C77C7C"},
    {"rowindexer", &rowIndexers, "Row Indexer", "#7CC77C"},
    {"boxindexer", &boxIndexers, "Box Indexer", "#7C7CC7"},
});

/// The entries of the key `negative`.
inline constexpr auto fpuzzlesNegatives = std::to_array<FpuzzlesKey>({
    {"ratio", &negativeRatio},
    {"xv", &negativeXv},
    {"difference", &negativeDifference},
});

} // namespace puzzlebench::sudoku
