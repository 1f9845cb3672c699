#pragma once

#include "solvers/puzzles/sudoku/model/cells.h"

#include <array>
#include <span>

namespace puzzlebench::sudoku {

/// Takes the clauses of a puzzle for a SAT solver. A literal is a variable's number, or minus that number for
/// its negation.
class ClauseWriter {
public:
    explicit ClauseWriter(const Shape& shape) : size_(shape.size()), variables_(shape.cells() * size_) {}
    virtual ~ClauseWriter() = default;

    /// True where the cell holds the digit. A digit that is no candidate there has no variable, and gives 0.
    int variable(int cell, int digit) const { return variables_[cell * size_ + digit - 1]; }
    int newVariable() { return ++lastVariable_; }
    /// The variables of a digit in these cells.
    std::vector<int> placesOf(const Cells& cells, int digit) const {
        std::vector<int> places;
        places.reserve(cells.size());
        for (const int cell : cells)
            if (variable(cell, digit) != 0)
                places.push_back(variable(cell, digit));
        return places;
    }

    /// At least one of the literals is true.
    virtual void add(std::span<const int> literals) = 0;
    void addAtMostOne(const std::vector<int>& literals) {
        for (std::size_t one = 0; one < literals.size(); ++one)
            for (std::size_t other = 0; other < one; ++other)
                add(std::array{-literals[one], -literals[other]});
    }

protected:
    int newCandidate(int cell, int digit) { return variables_[cell * size_ + digit - 1] = newVariable(); }
    bool hasVariables() const { return lastVariable_ > 0; }

private:
    int size_;
    std::vector<int> variables_;
    int lastVariable_ = 0;
};

} // namespace puzzlebench::sudoku
