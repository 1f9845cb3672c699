#pragma once

#include "solvers/puzzles/tiles/methods/tuned/fill_order.h"
#include "solvers/puzzles/tiles/model/puzzle.h"

namespace puzzlebench::tiles {

/// A bit for each side that has the rim's colour, or the one that fits it.
unsigned rimPattern(const Tiles& tiles, const Edges& edges);

/// Where the rim's colour also lies inside the board, a search spends its time on boards whose tiles can no
/// longer supply the rim. So a coarser puzzle, in which all other colours are one, is solved completely
/// first. Its states that can be finished form an automaton, and the search takes no step that leaves it.
struct GuideState {
    /// A bit for each tile that may come next.
    std::uint64_t tiles = 0;
    /// By the rimPattern of the face that is laid. State 0 is the dead end.
    std::array<std::uint32_t, 16> next{};
};

/// Its last state is the start. Empty where it would not help, or would be too large to pay.
/// `tileAtBit` says which tile each bit stands for.
std::vector<GuideState> rimGuide(const Tiles& tiles, const FillOrder& order, std::span<const int> tileAtBit);

} // namespace puzzlebench::tiles
