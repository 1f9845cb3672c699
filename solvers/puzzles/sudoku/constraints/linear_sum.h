#pragma once

#include "solvers/puzzles/sudoku/model/constraint.h"

namespace puzzlebench::sudoku {

/// The family of rules that fix the total of some digits, each times a weight. The digits may repeat.
class LinearSum : public Constraint {
public:
    /// There is a weight for each cell, and none is 0. No cell comes twice.
    LinearSum(const ConstraintKind& kind, const Shape& shape, Cells cells, std::vector<int> weights,
              int total)
        : Constraint(kind, shape, std::move(cells)), weights_(std::move(weights)), total_(total) {}

    /// By bounds: the other cells can give or take only so much.
    bool narrow(Narrower& candidates) const override;
    void addClauses(ClauseWriter& clauses) const override;
    std::optional<int> knownSum() const override;

protected:
    int total() const { return total_; }

private:
    std::vector<int> weights_;
    int total_;
};

/// A plain sum of digits that all differ, which tells much more than the two rules do apart.
class DistinctSum : public LinearSum {
public:
    DistinctSum(const ConstraintKind& kind, const Shape& shape, const Cells& cells, int total)
        : LinearSum(kind, shape, cells, std::vector(cells.size(), 1), total) {}

    std::vector<Cells> differentSets() const override { return {cells()}; }
    bool narrow(Narrower& candidates) const override;
    std::vector<Digits> uselessCandidates(const Layout& layout, const Cells& blanks,
                                          const std::vector<int>& digits,
                                          const Candidates& candidates) const override;
    Digits digitsFor(int cell, const std::vector<int>& digits) const override;
    Cells violations(const std::vector<int>& digits) const override;
    void addClauses(ClauseWriter& clauses) const override;
    std::optional<int> knownSum() const override { return total(); }
    bool survivesSwap(std::span<const int> loop) const override { return holdsBothDigits(loop); }

private:
    /// So many of these digits have to make up the sum.
    struct Remainder {
        Digits digits;
        int count;
        int sum;
    };

    Remainder remainder(const std::vector<int>& digits) const;
};

} // namespace puzzlebench::sudoku
