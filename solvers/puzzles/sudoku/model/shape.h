#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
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
constexpr int highest(Digits digits) {
    return static_cast<int>(std::bit_width(digits));
}

/// The size of a grid, whose cells are numbered row by row, and of its boxes. A grid without boxes has boxes
/// of one row, which ask nothing that the rows do not.
struct Shape {
    static constexpr int smallestSize = 4;
    static constexpr int largestSize = 25;

    int boxRows = 3;
    int boxColumns = 3;

    /// The usual boxes for a grid of this size: wider than tall, and as square as can be.
    static constexpr std::optional<Shape> forSize(std::ptrdiff_t size) {
        for (int rows = 5; rows >= 2 && size <= largestSize; --rows)
            if (size % rows == 0 && rows <= size / rows)
                return Shape{rows, static_cast<int>(size / rows)};
        return std::nullopt;
    }

    /// The same, and no boxes for a prime.
    static constexpr Shape usual(int size) { return forSize(size).value_or(Shape{1, size}); }

    constexpr bool hasBoxes() const { return boxRows > 1; }
    constexpr int size() const { return boxRows * boxColumns; }
    constexpr int cells() const { return size() * size(); }
    constexpr Digits allDigits() const { return only(size() + 1) - 1; }

    constexpr bool contains(int row, int column) const {
        return row >= 0 && column >= 0 && row < size() && column < size();
    }
    constexpr int cell(int row, int column) const { return row * size() + column; }
    constexpr int row(int cell) const { return cell / size(); }
    constexpr int column(int cell) const { return cell % size(); }
    constexpr int box(int cell) const { return row(cell) / boxRows * boxRows + column(cell) / boxColumns; }

    bool operator==(const Shape&) const = default;
};

} // namespace puzzlebench::sudoku
