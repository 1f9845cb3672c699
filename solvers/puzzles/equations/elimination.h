#pragma once

#include "solvers/puzzles/equations/comparison.h"

namespace puzzlebench::equations {

/// Gauss-Jordan elimination on the linear equations of a cluster, as its unknowns are put in order. It finds
/// the unknowns that the equations settle together before any one of them does: in a magic square, the fourth
/// corner follows from the other three.
class Elimination {
public:
    Elimination(const std::vector<const Comparison*>& comparisons, const Equations& puzzle, Monitor& monitor);

    /// One that follows from those already placed, or noUnknown.
    int settledUnknown() const;
    /// Where the unknown was settled, returns the equation that gives it from those before.
    std::optional<Comparison> place(int unknown);

private:
    struct Row {
        /// One for each unknown, then the constant.
        std::vector<BigInt> weights;
        /// An unknown, not yet placed, that no other row has.
        int pivot = noUnknown;
    };

    void add(const Linear<BigInt>& sum);
    void cancel(Row& row, const Row& by);
    /// False where all of the row's unknowns are placed.
    bool choosePivot(Row& row);
    bool isOpenIn(const Row& row, int unknown) const {
        return !placed_[unknown] && row.weights[unknown] != 0;
    }

    Monitor& monitor_;
    std::vector<bool> placed_;
    std::vector<Row> rows_;
};

} // namespace puzzlebench::equations
