#pragma once

#include "solvers/puzzles/sudoku/logic/technique.h"
#include "solvers/puzzles/sudoku/model/layout.h"

namespace puzzlebench::sudoku::logic {

struct Candidate {
    int cell = 0;
    int digit = 0;

    auto operator<=>(const Candidate&) const = default;
};

/// A candidate that takes part in a step.
struct Mark {
    enum class Role {
        Pattern, ///< the pattern itself; the first colour or set; in a chain, taken as true
        Second,  ///< the second colour or set; in a chain, taken as false
        Special, ///< a fin, a rectangle's extra digit, the digit that joins two sets, an assumption
    };

    Candidate candidate;
    Role role = Role::Pattern;
};

/// Strong: if `from` is false, `to` is true. Weak: if `from` is true, `to` is false. Where an end is a group
/// of cells, the link touches one of them, and all are marked.
struct Link {
    Candidate from;
    Candidate to;
    bool strong = false;
    /// Among the cases of a forcing chain.
    int branch = 0;
};

/// A node of a proof: the statement that a digit stands in one of some cells (mostly just one), or in none of
/// them. An assumption holds what follows from it, where other assumptions may stand in turn, so a proof is a
/// tree.
struct Inference {
    enum class Reason {
        Assumed,
        Excluded,    ///< by a digit in the same cell or in a peer
        LastInCell,  ///< the cell has no other candidate
        LastInHouse, ///< the house has no other place
        Confined,    ///< the cell sees every place that the house has left
        NakedPair,
        HiddenPair,
        LastInSet,  ///< an almost locked set has lost another digit; `source` is its place in Deduction::sets
        Constraint, ///< no way to keep the constraint has the digit there
        Refuted,    ///< its one consequence is the opposite assumption, which ends in a contradiction
        EmptyCell,  ///< a contradiction: the cell has no candidate
        EmptyHouse, ///< a contradiction: the house has no place for the digit
    };

    Cells cells;
    int digit = 0;
    bool holds = false;
    Reason reason = Reason::Assumed;
    /// The position in the layout of the house or the value constraint that the reason names, if it names
    /// one.
    int source = -1;
    /// Of an assumption, causes before their effects. They hold only under it.
    std::vector<Inference> consequences;
};

/// One step of a solution. It needs no position to be drawn or worded.
struct Deduction {
    Technique technique = Technique::Search;
    Rating rating = 0;
    /// Among steps of one rating, the shortest is the easiest.
    int length = 0;

    std::vector<Candidate> placements;
    /// Without those that a placement brings about by itself.
    std::vector<Candidate> eliminations;

    /// Where the pattern lies, as positions in Layout::houses(): a subset's house, a fish's base lines.
    std::vector<int> houses;
    /// The houses that it acts on: the line that a box points along, a fish's cover lines.
    std::vector<int> covers;
    /// The constraint that it rests on, as a position in Layout::valueConstraints(); of several, the first.
    int constraint = -1;
    /// The cells of the pattern; of a constraint, the empty ones.
    Cells cells;
    /// The digits that the pattern is about.
    Digits digits = 0;
    /// No candidate is marked twice. One that is placed or eliminated may be marked too.
    std::vector<Mark> marks;
    /// In the order of the reasoning.
    std::vector<Link> links;

    /// The assumptions at the root of its proof: one for a chain, and one for each case of a forcing chain.
    std::vector<Inference> cases;
    /// For the wording: almost locked sets in their order, or other parts of the pattern.
    std::vector<Cells> sets;
    /// For the wording: the digit that joins each set to the next, or to a death blossom's stem.
    std::vector<int> joints;
    /// For the wording: which type of rectangle the argument about a loop or a BUG follows.
    int type = 0;
    /// The steps that it is made of, as a dual pattern or a Siamese fish is.
    std::vector<Deduction> parts;
    /// For the wording: what `cells` add up to, and the sets of digits that do so where they are few.
    int sum = 0;
    std::vector<Digits> combinations;
    /// For the wording, where the constraint is no cage: what each cell of the grid could hold before the
    /// step.
    std::vector<Digits> options;
};

} // namespace puzzlebench::sudoku::logic
