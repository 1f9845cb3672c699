#pragma once

#include "solvers/core/step.h"

#include <bit>
#include <optional>

namespace puzzlebench::sudoku {

/// A set of digits: bit d - 1 stands for digit d.
using Digits = std::uint32_t;

constexpr Digits only(int digit) {
    return Digits{1} << (digit - 1);
}
constexpr int lowest(Digits digits) {
    return std::countr_zero(digits) + 1;
}

/// The size of a grid, and how its cells, numbered row by row, fall into houses.
struct Shape {
    static constexpr int largestSize = 25;

    int boxRows = 3;
    int boxColumns = 3;

    /// The usual boxes for a grid of this size: wider than tall, and as square as can be.
    static std::optional<Shape> forSize(qsizetype size);

    int size() const { return boxRows * boxColumns; }
    int cells() const { return size() * size(); }
    Digits allDigits() const { return only(size() + 1) - 1; }

    int row(int cell) const { return cell / size(); }
    int column(int cell) const { return cell % size(); }
    int box(int cell) const { return row(cell) / boxRows * boxRows + column(cell) / boxColumns; }
    /// Houses are numbered rows first, then columns, then boxes.
    std::array<int, 3> housesOf(int cell) const {
        return {row(cell), size() + column(cell), 2 * size() + box(cell)};
    }
    bool sharesHouse(int one, int other) const {
        return row(one) == row(other) || column(one) == column(other) || box(one) == box(other);
    }
};

/// The board has a slot for each cell, holding its digit (0 for none) and where that came from.
enum class Origin { Given, Entry, Forced, Guess };

constexpr Value slotValue(int digit, Origin origin) {
    return digit + 32 * static_cast<int>(origin);
}
constexpr int digitIn(Value slot) {
    return static_cast<int>(slot % 32);
}
constexpr Origin originIn(Value slot) {
    return static_cast<Origin>(slot / 32);
}

/// The cells whose digit stands a second time in one of their houses, in reading order.
std::vector<int> clashingCells(const Shape& shape, const Board& board);

/// The digits that each row, column and box still lacks.
class Unused {
public:
    Unused(const Shape& shape, const Board& board);

    Digits candidates(int cell) const {
        const auto [row, column, box] = houses_[cell];
        return unused_[row] & unused_[column] & unused_[box];
    }
    void take(int cell, int digit) {
        for (const int house : houses_[cell])
            unused_[house] &= ~only(digit);
    }
    void giveBack(int cell, int digit) {
        for (const int house : houses_[cell])
            unused_[house] |= only(digit);
    }

private:
    std::vector<std::array<int, 3>> houses_;
    std::vector<Digits> unused_;
};

} // namespace puzzlebench::sudoku
