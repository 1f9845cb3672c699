#pragma once

#include "solvers/puzzles/sudoku/model/layout.h"

namespace puzzlebench::sudoku::sliced {

/// The rules of a grid as flat tables over the bits of a position:
///
///     [r1c1: 1 2 ... 9] [r1c2: 1 2 ... 9] ... [r9c9] [first set: its choices] [second set] ...
///
/// A bit is set while its cell may hold its digit, or while a set of different digits may be that choice.
struct Rules {
    static constexpr int largestSize = 16;

    /// A cell or a set, of whose bits exactly one is to stay.
    struct Variable {
        int first;
        int count;
    };

    /// Where the cells of a set meet a house.
    struct Crossing {
        Cells ownOutside;
        Cells restOfHouse;
    };

    struct Set {
        Cells cells;
        /// For each choice, all the digits from 0: first those that it has, and then the others.
        std::vector<std::array<std::uint8_t, largestSize>> choices;
        std::vector<Crossing> crossings;
        int firstBit = 0;
    };

    /// One cell of an automaton. An edge has a digit from 0, or else one of the groups, which are numbered
    /// after them.
    struct Layer {
        struct Edge {
            int from;
            int to;
            int label;
        };

        int cell;
        std::vector<Digits> groups;
        std::vector<Edge> edges;
    };

    struct Sequence {
        int states;
        std::vector<Layer> layers;
    };

    /// Whether a turn would be quick enough to pay.
    static bool suit(const Layout& layout, const Conditions& conditions);

    Rules(const Layout& layout, const Conditions& conditions);

    std::vector<std::uint64_t> positionOf(const Candidates& candidates) const;
    Solution solutionOf(std::span<const std::uint64_t> position) const;

    int size;
    int cells;
    int bits;
    /// Of a position.
    int words = 0;
    std::vector<Variable> variables;
    std::vector<Cells> houses;
    std::vector<Cells> loosePeers;
    /// Each in both directions.
    std::vector<PairCondition> pairs;
    std::vector<Set> sets;
    std::vector<Sequence> sequences;
    /// The cells of each cell, house, pair, set and sequence, in that order: where a failure is blamed.
    std::vector<Cells> scopes;
    /// The most slices that a sequence needs for its states and its labels.
    int scratch = 0;
};

} // namespace puzzlebench::sudoku::sliced
