#pragma once

#include "solvers/puzzles/sudoku/model/layout.h"

namespace puzzlebench::sudoku {

/// Whether that many different digits of the set add up to the sum. Every test of such a sum rests on this
/// one.
bool canSum(Digits digits, int count, int sum);
/// The digits of the set that take part in some such sum.
Digits digitsThatSum(Digits digits, int count, int sum);

int sumOfDigits(Digits digits);
/// The sets of that many of the digits with that sum, or the first `most` of them.
std::vector<Digits> setsThatSum(Digits digits, int count, int sum, std::size_t most);

/// Blanks that must add up to a sum, and differ where they see each other. Where a question would take too
/// long, the answer is the one that rules nothing out.
class OpenSum {
public:
    /// `candidates` has a set for every cell of the grid.
    OpenSum(const Layout& layout, Cells cells, int total, const std::vector<Digits>& candidates);

    /// For each of the cells, the candidates that take part in no way to make the sum.
    std::vector<Digits> useless();
    bool canBeMadeOf(Digits digits);
    /// The sets of digits that make it; none where they are many, or where a digit may repeat.
    std::vector<Digits> combinations();

private:
    bool canMake(const std::vector<Digits>& options);
    bool fill(const std::vector<Digits>& options, std::size_t at, int rest);

    const Layout& layout_;
    Cells cells_;
    int total_;
    std::vector<Digits> options_;
    bool allDiffer_ = true;
    std::vector<Digits> chosen_;
    int triesLeft_ = 0;
};

} // namespace puzzlebench::sudoku
