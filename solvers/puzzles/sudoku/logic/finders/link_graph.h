#pragma once

#include "solvers/puzzles/sudoku/logic/finders/almost_locked_set.h"
#include "solvers/puzzles/sudoku/logic/finders/candidate_index.h"

namespace puzzlebench::sudoku::logic {

/// The either-or choices of a position, from which every alternating chain is made. A choice is a strong link
/// with two ends, numbered 2k and 2k + 1, of which one is true: the two candidates of a cell, or the places
/// of a digit in a house, split in two. The cells' come first. Weak links join ends that cannot both be true.
class LinkGraph {
public:
    struct End {
        int digit = 0;
        /// Of the choice; -1 where it is a cell's.
        int house = -1;
        /// The only one of `cells`; -1 for a group.
        int cell = -1;
        /// The almost locked set whose choice it is part of; -1 for any other choice.
        int set = -1;
        /// The first end that says the same. Such ends have the same rivals, but for their partners.
        int twin = 0;
        /// The cells that lose the digit where this end is true.
        CellSet victims;
        /// The digit is in one of these. Several are a group, which lies in a second house too.
        CellSet cells;
    };

    /// Any two digits of one of the `sets` make a choice too.
    explicit LinkGraph(const CandidateIndex& index, std::vector<AlmostLocked> sets = {});

    int size() const { return static_cast<int>(ends_.size()); }
    const End& operator[](int end) const { return ends_[end]; }
    /// The ends that are false where this one is true, other than its partner.
    std::span<const int> rivals(int end) const {
        return std::span(rivals_).subspan(firstRival_[end], firstRival_[end + 1] - firstRival_[end]);
    }
    static int partner(int end) { return end ^ 1; }
    bool isGrouped(int end) const { return ends_[end].cell < 0 || ends_[partner(end)].cell < 0; }

    /// Whether anything follows where one of the two ends is true.
    bool concludes(int one, int other) const;
    /// A chain is given by the end at which it enters each choice: if the first is false, its partner is
    /// true, so the second is false, and so on.
    Deduction deduce(std::span<const int> chain) const;
    /// What that step removes; for a placement, every other digit of that cell.
    std::vector<Candidate> lossesByEnds(std::span<const int> chain) const;
    /// What can go where the last end of the chain is a rival of its first, if need be only outside its
    /// cells.
    std::vector<Candidate> lossesByLoop(std::span<const int> chain, bool outsideOnly) const;

private:
    void addEnd(const CellSet& cells, int digit, int house);
    void addSplits(int house, int digit);
    void addChoicesOfSets();
    void joinRivals();
    void conclude(const End& one, const End& other, Deduction& step) const;

    const CandidateIndex& index_;
    std::vector<AlmostLocked> sets_;
    std::vector<End> ends_;
    std::vector<int> rivals_;
    std::vector<std::size_t> firstRival_;
};

} // namespace puzzlebench::sudoku::logic
