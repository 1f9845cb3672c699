#include "solvers/puzzles/sudoku/model/layout.h"

#include <algorithm>

namespace puzzlebench::sudoku {

Layout::Layout(Shape shape, Variant variant)
    : shape_(shape),
      variant_(std::move(variant)),
      housesOf_(shape.cells()),
      cageOf_(shape.cells(), -1),
      peers_(shape.cells()),
      loosePeers_(shape.cells()),
      sees_(shape.cells()) {
    addHouses();
    for (int house = 0; house < std::ssize(houses_); ++house) {
        separate(houses_[house].cells);
        for (const int cell : houses_[house].cells)
            housesOf_[cell].push_back(house);
    }
    const auto sharesHouse = sees_;
    for (int cage = 0; cage < std::ssize(cages()); ++cage) {
        separate(cages()[cage].cells);
        for (const int cell : cages()[cage].cells)
            cageOf_[cell] = cage;
    }
    if (variant_.antiKing)
        addMoves(1, 1);
    if (variant_.antiKnight) {
        addMoves(1, 2);
        addMoves(2, 1);
    }
    for (int cell = 0; cell < shape.cells(); ++cell)
        for (int other = 0; other < shape.cells(); ++other) {
            if (sees(cell, other))
                peers_[cell].push_back(other);
            if (sees(cell, other) && !sharesHouse[cell][other])
                loosePeers_[cell].push_back(other);
        }
}

void Layout::addHouses() {
    using enum House::Type;
    const int size = shape_.size();
    const bool jigsaw = !variant_.regions.empty();
    for (const House::Type type : {Row, Column, jigsaw ? Region : Box})
        for (int number = 0; number < size; ++number)
            houses_.push_back({type, number});
    for (int cell = 0; cell < shape_.cells(); ++cell) {
        houses_[shape_.row(cell)].cells.push_back(cell);
        houses_[size + shape_.column(cell)].cells.push_back(cell);
        houses_[2 * size + (jigsaw ? variant_.regions[cell] : shape_.box(cell))].cells.push_back(cell);
    }
    for (int number = 0; number < 2 && variant_.diagonals; ++number) {
        House& diagonal = houses_.emplace_back(House{Diagonal, number});
        for (int row = 0; row < size; ++row)
            diagonal.cells.push_back(row * size + (number == 0 ? row : size - 1 - row));
    }
    if (variant_.windoku)
        addWindows();
}

/// Windows are as large as boxes, and stand one cell from the rim and from each other.
void Layout::addWindows() {
    const int side = shape_.boxRows;
    for (int number = 0; number < (side - 1) * (side - 1); ++number) {
        const int top = 1 + number / (side - 1) * (side + 1);
        const int left = 1 + number % (side - 1) * (side + 1);
        House& window = houses_.emplace_back(House{House::Type::Window, number});
        for (int at = 0; at < shape_.size(); ++at)
            window.cells.push_back((top + at / side) * shape_.size() + left + at % side);
    }
}

void Layout::addMoves(int rows, int columns) {
    const int size = shape_.size();
    for (int cell = 0; cell < shape_.cells() - rows * size; ++cell)
        for (const int column : {shape_.column(cell) - columns, shape_.column(cell) + columns})
            if (column >= 0 && column < size)
                separate({cell, (shape_.row(cell) + rows) * size + column});
}

void Layout::separate(const Cells& cells) {
    for (const int one : cells)
        for (const int other : cells)
            sees_[one][other] = one != other;
}

bool canSum(Digits digits, int count, int sum) {
    if (count == 0 || std::popcount(digits) < count)
        return count == 0 && sum == 0;
    int least = 0;
    int most = 0;
    Digits low = digits;
    Digits high = digits;
    for (int taken = 0; taken < count; ++taken) {
        least += lowest(low);
        most += highest(high);
        low &= low - 1;
        high ^= only(highest(high));
    }
    if (sum <= least || sum >= most)
        return sum == least || sum == most;
    const int top = highest(digits);
    return canSum(digits ^ only(top), count - 1, sum - top) || canSum(digits ^ only(top), count, sum);
}

Digits digitsThatSum(Digits digits, int count, int sum) {
    Digits useful = 0;
    for (Digits rest = count > 0 ? digits : 0; rest; rest &= rest - 1)
        if (const int digit = lowest(rest); canSum(digits ^ only(digit), count - 1, sum - digit))
            useful |= only(digit);
    return useful;
}

} // namespace puzzlebench::sudoku
