#pragma once

#include "solvers/puzzles/balls/position.h"

#include <cstdint>
#include <vector>

namespace puzzlebench::balls {

/// The result of every position, filled from the empty pile upwards.
///
/// A size's row is one byte, with a bit for each pair of parities in each half:
///
///     7 6 5 4   3 2 1 0
///     wins      does not lose
///
/// The better of two results is then their OR, for all four pairs at once. Each row is also kept as the
/// player who moves into it sees it, after an even take and after an odd one, so that a take costs one load.
class ResultTable {
public:
    static constexpr int bytesPerSize = 2;

    /// The takes must rise.
    ResultTable(std::vector<int> takes, int largestPile);

    int sizes() const { return static_cast<int>(offers_.size()) / 2; }
    void addSize();

    Result result(const Position& position) const;
    /// The largest of the takes that give the best result. The game must not be over.
    int bestTake(const Position& position) const;

private:
    std::vector<int> takes_;
    /// For each take that fits so far: where its offer lies, from the end of `offers_`.
    std::vector<int> reaches_;
    /// At 2 × size + the parity of the take.
    std::vector<std::uint8_t> offers_;
};

} // namespace puzzlebench::balls
