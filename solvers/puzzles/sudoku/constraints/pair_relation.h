#pragma once

#include "solvers/puzzles/sudoku/model/constraint.h"

#include <array>
#include <functional>

namespace puzzlebench::sudoku {

/// The family of rules that ask the same relation of the two digits in each of some pairs of cells.
class PairRelation : public Constraint {
public:
    using Pairs = std::vector<std::pair<int, int>>;

    PairRelation(const ConstraintKind& kind, const Shape& shape, Pairs pairs,
                 const std::function<bool(int first, int second)>& holds);

    std::vector<Cells> differentSets() const override;
    bool restrictsValues() const override;
    bool narrow(Narrower& candidates) const override;
    Cells violations(const std::vector<int>& digits) const override;
    void addClauses(ClauseWriter& clauses) const override;

private:
    Pairs pairs_;
    /// For each digit of a pair's first cell, from 1, the digits that its second may hold.
    std::array<Digits, Shape::largestSize + 1> partners_{};
};

} // namespace puzzlebench::sudoku
