#pragma once

// Counts the solutions of a position without meeting them. All that matters about a filled box is how it
// shares the digits out among its rows, and among its columns:
//
//     1 2 3      rows     123 | 456 | 789     The three boxes of a band or a stack fit just where no two
//     4 5 6                                   have a digit in the same line. Two partitions that fit leave
//     7 8 9      columns  147 | 258 | 369     one choice for the third.
//
// So each band is tallied by the column partitions of its three boxes. The count is the product of the three
// tallies, summed over the partitions that fit in each stack.

#include "solvers/puzzles/sudoku/search/tuned/marks.h"

#include <vector>

namespace puzzlebench::sudoku::tuned {

class BoxJoin {
public:
    explicit BoxJoin(const Marks& marks);

    /// The steps of count(), each about a nanosecond and at most two bytes. Infinite for a very open
    /// position.
    double cost() const { return cost_; }
    std::int64_t count() const;
    /// Disjoint positions that hold all the solutions, one for each mark of a cell in the most open box.
    std::vector<Marks> split() const;

private:
    enum Lines { Rows, Columns };
    /// A partition's number in its box, by Lines.
    using Filling = std::array<std::uint16_t, 2>;
    /// A partition's number in each box of a band or a stack.
    using Fit = std::array<std::uint16_t, 3>;
    struct Box {
        std::vector<Filling> fillings;
        /// By Lines and number: nine bits for the digits of each line.
        std::array<std::vector<std::uint32_t>, 2> partitions;
    };

    /// The boxes that share these lines form a chute: a band for rows, and a stack for columns.
    static int boxAt(int lines, int chute, int place) {
        return lines == Rows ? 3 * chute + place : 3 * place + chute;
    }

    void fillBox(int box);
    void findFits(int lines, int chute);
    /// Drops the fillings that are in no fit, and the fits that lack a filling. Returns whether it did.
    bool dropUnused(int lines, int chute);
    double costAlong(int lines) const;
    std::vector<std::uint16_t> tally(int chute, const std::array<int, 3>& places) const;

    Marks marks_;
    std::array<double, 9> openness_{};
    std::array<Box, 9> boxes_;
    /// By Lines and chute.
    std::array<std::array<std::vector<Fit>, 3>, 2> fits_;
    /// The chutes of these lines are tallied, which may be the stacks.
    int along_ = Rows;
    double cost_;
};

} // namespace puzzlebench::sudoku::tuned
