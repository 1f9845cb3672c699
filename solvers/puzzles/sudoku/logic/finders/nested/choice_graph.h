#pragma once

#include "solvers/puzzles/sudoku/logic/finders/candidate_index.h"
#include "solvers/puzzles/sudoku/logic/finders/nested/candidate_set.h"

namespace puzzlebench::sudoku::logic::nested {

/// Exactly one of its members is true: the candidates of a cell, or a digit's places in a house.
struct Choice {
    CandidateSet members;
    /// -1 for a cell.
    int house = -1;
};

/// What is left of a position under some assumptions.
struct State {
    /// Those that are placed stay alive.
    CandidateSet alive;
    CandidateSet placed;
    /// For each choice, its living members.
    std::vector<std::uint8_t> counts;

    CandidateSet open() const { return alive - placed; }
};

/// A position as nothing but its choices and the candidates that clash. Value constraints play no part.
struct ChoiceGraph {
    /// The position must have no more candidates than a CandidateSet holds.
    explicit ChoiceGraph(const CandidateIndex& index);

    int size() const { return static_cast<int>(candidates.size()); }
    State stateWith(const CandidateSet& alive, const CandidateSet& placed) const;

    std::vector<Candidate> candidates;
    /// For each candidate, those that it rules out.
    std::vector<CandidateSet> clashes;
    std::vector<Choice> choices;
    std::vector<std::vector<int>> choicesOf;
    State start;
};

} // namespace puzzlebench::sudoku::logic::nested
