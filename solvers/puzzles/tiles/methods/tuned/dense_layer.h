#pragma once

// A layer of the sweep without a hash table. It is a plain array with a row for each set of tiles, and in it
// a count for every colouring of the open edges:
//
//     row      [ left of the next cell ][ above it ][ the other open edges, oldest first ]
//     scratch  [ right of that cell    ][ under it ][ the other open edges               ]
//     new row  [ right of that cell    ][ the other open edges ][ under it ]
//
// Laying a face leaves the other edges alone, so it adds one run of counts to another. A new row gathers from
// the sets with one tile less, so no two threads write the same row. Outer edges have one value, not one a
// colour.

#include "solvers/counting/large_array.h"
#include "solvers/counting/wide.h"
#include "solvers/puzzles/tiles/model/puzzle.h"

#include <algorithm>
#include <bit>

namespace puzzlebench::tiles {

/// The cells from one end of the filling order.
struct Approach {
    const Tiles& tiles;
    bool fromLast = false;

    int toMiddle() const { return (tiles.grid().cells() + (fromLast ? 0 : 1)) / 2; }
    int cell(int step) const {
        return tiles.grid().cellAt(fromLast ? tiles.grid().cells() - 1 - step : step);
    }
    Side down() const { return seen(tiles.grid().towardsNextLine()); }
    Side across() const { return seen(tiles.grid().towardsNextCell()); }
    Side seen(Side side) const { return fromLast ? opposite(side) : side; }
    bool isPinned(int step) const { return std::ranges::count(tiles.pins(), cell(step), &Pin::cell) > 0; }
    std::size_t values(int step, Side side) const {
        return tiles.grid().isInner(cell(step), side) ? tiles.palette().size() : 1;
    }

    /// The values of each open edge after this many steps, in the order of a row.
    std::vector<std::size_t> openEdges(int steps) const;
    double rowLength(int steps) const;
};

/// For each place in a row after this many steps from the first cell, the place of the colours that fit it in
/// a row of the other cells. Those have the edges across the cut in the other order.
std::vector<std::size_t> partnerPlaces(const Tiles& tiles, int steps);

/// The sets of loose tiles by size. A set's number is as in Design::radix.
class SetIndex {
public:
    struct Set {
        std::uint32_t number = 0;
        /// A bit for each of designs() that it has a copy of.
        std::uint32_t designs = 0;
    };
    struct Digit {
        int design = 0;
        int copies = 0;
        std::uint32_t worth = 0;
    };
    static constexpr double bytesPerSet = 12;

    SetIndex(const Tiles& tiles, int largestSize, Monitor& monitor);

    const std::vector<Digit>& designs() const { return digits_; }
    const std::vector<Set>& ofSize(int size) const { return bySize_[size]; }
    std::size_t rowOf(std::uint32_t number) const { return rows_[number]; }
    std::size_t rowOfComplement(std::uint32_t number) const { return rows_[rows_.size() - 1 - number]; }

private:
    std::vector<Digit> digits_;
    std::vector<std::vector<Set>> bySize_;
    std::vector<std::uint32_t> rows_;
};

/// What laying a tile in one cell does to a layer.
struct DenseStep {
    /// Where a face takes its run from in a row, and where it adds it in the scratch row.
    struct Run {
        std::size_t from = 0;
        std::size_t to = 0;
    };

    /// With a trait, only by the faces that have it.
    DenseStep(const Approach& approach, int at, const SetIndex& sets, const Trait* only = nullptr);

    std::size_t rowLength() const { return rights * others * bottoms; }

    std::size_t rights;
    std::size_t bottoms;
    std::size_t others;
    bool pinned;
    /// By SetIndex::designs; in a pinned cell, just one list.
    std::vector<std::vector<Run>> runs;
    /// A bit for each of those lists that is not empty.
    std::uint32_t designs = 0;
};

/// Shares out the rows of a layer, in parts of about a millisecond.
void forRows(std::size_t rows, std::size_t rowLength, Monitor& monitor,
             const std::function<void(std::size_t first, std::size_t end, Monitor&)>& work);

/// In blocks of a fixed size, which compilers turn into vector instructions.
template <class Count>
void addRun(Count* sums, const Count* terms, std::size_t length) {
    constexpr std::size_t block = 16 / sizeof(Count);
    std::size_t at = 0;
    for (; at + block <= length; at += block) {
        std::array<Count, block> added;
        for (std::size_t lane = 0; lane < block; ++lane)
            added[lane] = sums[at + lane] + terms[at + lane];
        std::copy_n(added.begin(), block, sums + at);
    }
    for (; at < length; ++at)
        sums[at] += terms[at];
}

template <class Count>
class DenseLayer {
public:
    /// The layer before the first step, with room for so many counts.
    explicit DenseLayer(std::size_t room) : counts_(room) { *counts_.data() = 1; }

    /// The size of its sets.
    int loose() const { return loose_; }
    std::size_t rowLength() const { return rowLength_; }
    const Count* row(std::size_t index) const { return counts_.data() + index * rowLength_; }

    /// Becomes the layer that the step leads to from another.
    void follow(const DenseLayer& before, const DenseStep& step, const SetIndex& sets, Monitor& whole) {
        loose_ = before.loose_ + (step.pinned ? 0 : 1);
        rowLength_ = step.rowLength();
        const std::vector<SetIndex::Set>& rows = sets.ofSize(loose_);
        forRows(rows.size(), rowLength_, whole, [&](std::size_t first, std::size_t end, Monitor& monitor) {
            std::vector<Count> scratch(rowLength_);
            for (std::size_t row = first; row < end; ++row)
                before.fillNextRow(step, sets, rows[row], scratch, counts_.data() + row * rowLength_);
            monitor.addStates(static_cast<std::int64_t>((end - first) * rowLength_));
            monitor.work(static_cast<std::int64_t>((end - first) * rowLength_ / 64));
        });
    }

    /// Writes the row that a set has after the step.
    void fillNextRow(const DenseStep& step, const SetIndex& sets, SetIndex::Set set,
                     std::vector<Count>& scratch, Count* next) const {
        const std::size_t others = step.others;
        const std::size_t bottoms = step.bottoms;
        const auto gather = [&](std::uint32_t from, const std::vector<DenseStep::Run>& runs) {
            const Count* const source = row(sets.rowOf(from));
            for (const DenseStep::Run& run : runs)
                addRun(&scratch[run.to], source + run.from, others);
        };
        std::ranges::fill(scratch, 0);
        if (step.pinned)
            gather(set.number, step.runs.front());
        for (std::uint32_t left = step.pinned ? 0 : set.designs & step.designs; left != 0; left &= left - 1) {
            const int design = std::countr_zero(left);
            gather(set.number - sets.designs()[design].worth, step.runs[design]);
        }

        const Count* sum = scratch.data();
        for (std::size_t right = 0; right < step.rights; ++right)
            for (std::size_t bottom = 0; bottom < bottoms; ++bottom) {
                Count* const column = next + right * others * bottoms + bottom;
                for (std::size_t other = 0; other < others; ++other)
                    column[other * bottoms] = *sum++;
            }
    }

private:
    int loose_ = 0;
    std::size_t rowLength_ = 1;
    LargeArray<Count> counts_;
};

} // namespace puzzlebench::tiles
