#pragma once

#include "solvers/puzzles/sudoku/model/constraint.h"

namespace puzzlebench::sudoku {

/// The family of rules that ask only that some cells hold different digits.
class DifferentDigits : public Constraint {
public:
    /// With a house's type, the cells must be as many as the digits, and in reading order.
    DifferentDigits(const ConstraintKind& kind, const Shape& shape, Cells cells,
                    std::optional<House::Type> house)
        : Constraint(kind, shape, std::move(cells)), house_(house) {}

    std::vector<Cells> differentSets() const override { return {cells()}; }
    std::optional<House::Type> houseType() const override { return house_; }
    bool restrictsValues() const override { return false; }
    bool narrow(Narrower& /*candidates*/) const override { return true; }
    void addClauses(ClauseWriter& /*clauses*/) const override {}
    bool survivesSwap(std::span<const int> loop) const override { return holdsBothDigits(loop); }

protected:
    QString firstCell() const { return cellNames(shape(), {cells().front()}); }

private:
    std::optional<House::Type> house_;
};

} // namespace puzzlebench::sudoku
