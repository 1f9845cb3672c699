#pragma once

#include "solvers/puzzles/sudoku/model/shape.h"

#include <bitset>
#include <vector>

namespace puzzlebench::sudoku {

using Cells = std::vector<int>;

/// Cells that hold every digit once.
struct House {
    enum class Type { Row, Column, Box, Region, Diagonal, Window };

    Type type = Type::Row;
    int number = 0; ///< among those of its type, from 0
    Cells cells;
};

/// Cells that hold different digits, which add up to the sum.
struct Cage {
    int sum = 0;
    Cells cells;
};

/// What a puzzle adds to the plain rules.
struct Variant {
    bool diagonals = false;
    bool windoku = false;
    bool antiKing = false;
    bool antiKnight = false;
    /// For a jigsaw, the region of each cell, from 0. Regions take the place of the boxes.
    std::vector<int> regions;
    std::vector<Cage> cages;

    bool isPlain() const {
        return !diagonals && !windoku && !antiKing && !antiKnight && regions.empty() && cages.empty();
    }
};

/// Which cells must differ, for any size and variant. Every method but the tuned one works from this.
class Layout {
public:
    /// The variant must be well formed; see readLayout.
    Layout(Shape shape, Variant variant);

    const Shape& shape() const { return shape_; }
    const Variant& variant() const { return variant_; }
    bool isPlainNine() const { return shape_ == Shape{3, 3} && variant_.isPlain(); }

    /// The rows, then the columns, then the boxes or regions, then the diagonals and the windows.
    const std::vector<House>& houses() const { return houses_; }
    /// Positions in houses(), rising: the cell's row, its column, its box or region, and any others.
    const std::vector<int>& housesOf(int cell) const { return housesOf_[cell]; }
    const std::vector<Cage>& cages() const { return variant_.cages; }
    /// Null outside the cages.
    const Cage* cageOf(int cell) const { return cageOf_[cell] < 0 ? nullptr : &cages()[cageOf_[cell]]; }

    /// The other cells that cannot hold this one's digit, by any rule, in reading order.
    const Cells& peers(int cell) const { return peers_[cell]; }
    /// Those of them that share no house with it: a king's or a knight's move away, or in its cage.
    const Cells& loosePeers(int cell) const { return loosePeers_[cell]; }
    bool sees(int one, int other) const { return sees_[one][other]; }

private:
    void addHouses();
    void addWindows();
    void addMoves(int rows, int columns);
    void separate(const Cells& cells);

    Shape shape_;
    Variant variant_;
    std::vector<House> houses_;
    std::vector<std::vector<int>> housesOf_;
    std::vector<int> cageOf_;
    std::vector<Cells> peers_;
    std::vector<Cells> loosePeers_;
    std::vector<std::bitset<Shape::largestSize * Shape::largestSize>> sees_;
};

/// Whether that many different digits of the set add up to the sum.
bool canSum(Digits digits, int count, int sum);
/// The digits of the set that take part in some such sum.
Digits digitsThatSum(Digits digits, int count, int sum);

} // namespace puzzlebench::sudoku
