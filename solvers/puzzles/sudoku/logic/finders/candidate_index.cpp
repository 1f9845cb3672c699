#include "solvers/puzzles/sudoku/logic/finders/candidate_index.h"

#include <algorithm>

namespace puzzlebench::sudoku::logic {

CandidateIndex::CandidateIndex(const Position& position)
    : position_(position),
      size_(layout().shape().size()),
      peers_(cellCount()),
      holders_(size_),
      places_(layout().houses().size() * size_) {
    houses_.reserve(layout().houses().size());
    cells_.reserve(places_.size());
    for (const House& house : layout().houses()) {
        houses_.push_back(CellSet::of(house.cells));
        cells_.insert(cells_.end(), house.cells.begin(), house.cells.end());
    }
    for (int cell = 0; cell < cellCount(); ++cell)
        if (position.digits()[cell] == 0)
            peers_[cell] = CellSet::of(layout().peers(cell));
    refresh();
}

void CandidateIndex::refresh() {
    std::ranges::fill(holders_, CellSet());
    std::ranges::fill(places_, 0);
    for (int house = 0; house < houseCount(); ++house)
        for (int place = 0; place < size_; ++place) {
            const int cell = cellAt(house, place);
            for (const int bit : eachBit(candidates(cell))) {
                places_[house * size_ + bit] |= 1U << place;
                if (house < size_)
                    holders_[bit].add(cell);
            }
        }
}

bool CandidateIndex::isBlock(int house) const {
    using enum House::Type;
    return typeOf(house) == Box || typeOf(house) == Region || typeOf(house) == ExtraBlock;
}

CellSet CandidateIndex::cellsAt(int house, Places places) const {
    CellSet cells;
    for (const int place : eachBit(places))
        cells.add(cellAt(house, place));
    return cells;
}

int CandidateIndex::houseAround(const CellSet& cells, int other) const {
    for (const int house : layout().housesOf(cells.first()))
        if (house != other && houses_[house].contains(cells))
            return house;
    return -1;
}

CellSet CandidateIndex::seeing(const CellSet& cells, int digit) const {
    CellSet common = holders(digit);
    for (const int cell : cells)
        common &= peers_[cell];
    return common;
}

std::array<Digits, Shape::largestSize> candidatesIn(const CandidateIndex& index, int house) {
    std::array<Digits, Shape::largestSize> sets{};
    for (int place = 0; place < index.size(); ++place)
        sets[place] = index.candidates(index.cellAt(house, place));
    return sets;
}

} // namespace puzzlebench::sudoku::logic
