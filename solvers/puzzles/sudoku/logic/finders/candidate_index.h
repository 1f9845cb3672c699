#pragma once

#include "solvers/puzzles/sudoku/logic/finders/cell_set.h"
#include "solvers/puzzles/sudoku/logic/position.h"

namespace puzzlebench::sudoku::logic {

/// Cells of one house: bit i stands for House::cells[i]. In a row that is the column, and in a column the
/// row.
using Places = std::uint32_t;

/// A position, indexed in the ways that patterns are looked for. Houses are positions in Layout::houses().
class CandidateIndex {
public:
    explicit CandidateIndex(const Position& position);

    /// Call when the position has changed.
    void refresh();

    const Position& position() const { return position_; }
    const Layout& layout() const { return position_.layout(); }
    int size() const { return size_; }
    int cellCount() const { return size_ * size_; }
    int houseCount() const { return static_cast<int>(houses_.size()); }
    House::Type typeOf(int house) const { return layout().houses()[house].type; }
    /// A box, a region or an extra block, as against a line.
    bool isBlock(int house) const;

    Digits candidates(int cell) const { return position_.candidates()[cell]; }
    /// The cells that have the digit as a candidate.
    const CellSet& holders(int digit) const { return holders_[digit - 1]; }
    Places places(int house, int digit) const { return placesIn(house)[digit - 1]; }
    /// For each digit, from 1.
    std::span<const Places> placesIn(int house) const {
        return std::span(places_).subspan(house * size_, size_);
    }

    /// For each house, and within that each digit.
    std::span<const Places> allPlaces() const { return places_; }

    const CellSet& cellsOf(int house) const { return houses_[house]; }
    int cellAt(int house, int place) const { return cells_[house * size_ + place]; }
    CellSet cellsAt(int house, Places places) const;
    /// The first house but `other` that holds all the cells; -1 where there is none.
    int houseAround(const CellSet& cells, int other = -1) const;

    /// Of a blank.
    const CellSet& peers(int cell) const { return peers_[cell]; }
    /// The holders of the digit that see all the cells.
    CellSet seeing(const CellSet& cells, int digit) const;

private:
    const Position& position_;
    int size_;
    std::vector<CellSet> houses_;
    Cells cells_;
    std::vector<CellSet> peers_;
    std::vector<CellSet> holders_;
    std::vector<Places> places_;
};

/// Extends `chosen` by `count` of the `open` sets.
template <class Visit>
void extendChoice(std::span<const std::uint32_t> sets, std::uint32_t open, int count, int widest,
                  const Visit& visit, std::uint32_t chosen, std::uint32_t united) {
    if (count == 0) {
        visit(chosen, united);
        return;
    }
    std::uint32_t fitting = 0;
    for (const int next : eachBit(open))
        fitting |= (countOf(united | sets[next]) <= widest ? 1U : 0U) << next;
    for (int left = countOf(fitting); left >= count; --left) {
        const int next = std::countr_zero(fitting);
        fitting &= fitting - 1;
        extendChoice(sets, fitting, count - 1, widest, visit, chosen | 1U << next, united | sets[next]);
    }
}

/// Calls `visit(chosen, united)` for every choice of `count` sets, none of them empty, whose union has at
/// most `widest` members, those of `united` included. Bit i of `chosen` stands for `sets[i]`.
template <class Visit>
void forEachChoice(std::span<const std::uint32_t> sets, int count, int widest, const Visit& visit,
                   std::uint32_t united = 0) {
    std::uint32_t open = 0;
    for (std::size_t at = 0; at < sets.size(); ++at)
        open |= (sets[at] != 0 ? 1U : 0U) << at;
    extendChoice(sets, open, count, widest, visit, 0, united);
}

/// The candidates of a house's cells, by place.
std::array<Digits, Shape::largestSize> candidatesIn(const CandidateIndex& index, int house);

} // namespace puzzlebench::sudoku::logic
