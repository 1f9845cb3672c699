#pragma once

#include "solvers/puzzles/sudoku/search/sliced/rules.h"
#include "solvers/puzzles/sudoku/search/tuned/lanes.h"

#include <algorithm>
#include <ranges>

namespace puzzlebench::sudoku::sliced {

using tuned::Slice;

inline bool isEmpty(const Slice& slice) {
    return (slice[0] | slice[1] | slice[2] | slice[3]) == 0;
}

/// Slices on the heap, aligned for the widest registers whatever the code that makes them is compiled for.
class SliceBuffer {
public:
    explicit SliceBuffer(std::size_t count) : pairs_(count / 2 + 1) {}
    Slice* data() { return pairs_.front().slices.data(); }

private:
    struct alignas(64) Pair {
        std::array<Slice, 2> slices;
    };
    std::vector<Pair> pairs_;
};

/// One round of every rule on all the lanes. With `FixedSize` 0, the size is read from the rules; the usual
/// size is compiled by itself, since its loops can then be unrolled.
///
/// A lane without a solution is not always emptied, but it comes to be set in `dead` by the time that its
/// cells are settled.
template <int FixedSize>
class alignas(64) Narrowing {
public:
    /// `scratch` has room for a slice for each cell, and for Rules::scratch more. `failures` counts, for each
    /// of the rules' scopes, the busy lanes that it was the first to find dead.
    Narrowing(const Rules& rules, Slice* bits, Slice* scratch, const Slice& busy, std::span<int> failures)
        : blamed_(~busy),
          rules_(rules),
          bits_(bits),
          settled_(scratch),
          scratch_(scratch + rules.cells),
          failures_(failures) {}

    void run() {
        auto failures = failures_.begin();
        for (int cell = 0; cell < rules_.cells; ++cell) {
            review(cell);
            blame(*failures++);
        }
        for (const Cells& house : rules_.houses) {
            narrowHouse(house);
            blame(*failures++);
        }
        for (int cell = 0; cell < rules_.cells; ++cell)
            if (!rules_.loosePeers[cell].empty())
                narrowLoosePeers(cell);
        for (const PairCondition& pair : rules_.pairs) {
            narrowPair(pair);
            blame(*failures++);
        }
        for (const Rules::Set& set : rules_.sets) {
            narrowSet(set);
            blame(*failures++);
        }
        for (const Rules::Sequence& sequence : rules_.sequences) {
            narrowSequence(sequence);
            blame(*failures++);
        }
    }

    Slice dead{};

private:
    using PerDigit = std::array<Slice, FixedSize ? FixedSize : Rules::largestSize>;

    int size() const { return FixedSize ? FixedSize : rules_.size; }
    Slice* digitsOf(int cell) const { return bits_ + cell * size(); }

    template <class Visit>
    void forEachDigit(Visit visit) const {
        if constexpr (FixedSize > 0)
            [&]<int... Digit>(std::integer_sequence<int, Digit...>) {
                (visit(Digit), ...);
            }(std::make_integer_sequence<int, FixedSize>());
        else
            for (int digit = 0; digit < size(); ++digit)
                visit(digit);
    }

    void addDigits(const Cells& cells, PerDigit& any) const {
        for (const int cell : cells)
            forEachDigit([&, own = digitsOf(cell)](int digit) { any[digit] |= own[digit]; });
    }

    void keepDigits(const Cells& cells, const PerDigit& kept) const {
        for (const int cell : cells)
            forEachDigit([&, own = digitsOf(cell)](int digit) { own[digit] &= kept[digit]; });
    }

    void blame(int& failures) {
        const Slice fresh = dead & ~blamed_;
        failures += std::popcount(fresh[0]) + std::popcount(fresh[1]) + std::popcount(fresh[2]) +
                    std::popcount(fresh[3]);
        blamed_ |= dead;
    }

    /// Notes where the cell has at most one digit.
    void review(int cell) {
        Slice once{};
        Slice twice{};
        forEachDigit([&, own = digitsOf(cell)](int digit) {
            twice |= once & own[digit];
            once |= own[digit];
        });
        settled_[cell] = ~twice;
        dead |= ~once;
    }

    /// Keeps the `allowed` digits of a cell, and of those only a `forced` one where it has any.
    void narrowCell(int cell, const PerDigit& allowed, const PerDigit& forced) {
        Slice* const own = digitsOf(cell);
        Slice hasForced{};
        forEachDigit([&](int digit) { hasForced |= own[digit] & forced[digit]; });
        Slice once{};
        Slice twice{};
        forEachDigit([&, settled = settled_[cell]](int digit) {
            const Slice kept = own[digit] & (allowed[digit] | settled) & (forced[digit] | ~hasForced);
            own[digit] = kept;
            twice |= once & kept;
            once |= kept;
        });
        settled_[cell] = ~twice;
        dead |= ~once;
    }

    void narrowHouse(const Cells& house) {
        PerDigit free;
        PerDigit hidden;
        Slice failed{};
        for (int digit = 0; digit < size(); ++digit) {
            Slice once{};
            Slice twice{};
            Slice placed{};
            forEachDigit([&](int place) {
                const Slice& here = digitsOf(house[place])[digit];
                const Slice alone = here & settled_[house[place]];
                twice |= once & here;
                once |= here;
                failed |= placed & alone;
                placed |= alone;
            });
            failed |= ~once;
            free[digit] = ~placed;
            hidden[digit] = ~twice;
        }
        dead |= failed;
        for (const int cell : house)
            narrowCell(cell, free, hidden);
    }

    void narrowLoosePeers(int cell) {
        PerDigit taken{};
        for (const int peer : rules_.loosePeers[cell])
            forEachDigit(
                [&, other = digitsOf(peer)](int digit) { taken[digit] |= other[digit] & settled_[peer]; });
        forEachDigit([&, own = digitsOf(cell)](int digit) { own[digit] &= ~taken[digit]; });
        review(cell);
    }

    void narrowPair(const PairCondition& pair) {
        const Slice* const seconds = digitsOf(pair.second);
        Slice* const firsts = digitsOf(pair.first);
        for (int digit = 0; digit < size(); ++digit) {
            Slice partnered{};
            for (const int partner : eachBit(pair.partners[digit]))
                partnered |= seconds[partner];
            firsts[digit] &= partnered;
        }
        review(pair.first);
    }

    void narrowSet(const Rules::Set& set) {
        PerDigit once;
        PerDigit twice;
        PerDigit needed;
        for (int digit = 0; digit < size(); ++digit) {
            Slice any{};
            Slice several{};
            Slice placed{};
            for (const int cell : set.cells) {
                const Slice& here = digitsOf(cell)[digit];
                several |= any & here;
                any |= here;
                placed |= here & settled_[cell];
            }
            once[digit] = any;
            twice[digit] = several;
            needed[digit] = placed;
        }
        // A digit that a house has nowhere else must stand in the set.
        for (const Rules::Crossing& crossing : set.crossings) {
            PerDigit elsewhere{};
            addDigits(crossing.restOfHouse, elsewhere);
            forEachDigit([&](int digit) { needed[digit] |= ~elsewhere[digit]; });
        }
        PerDigit allowed{};
        PerDigit spared{};
        narrowChoices(set, once, needed, allowed, spared);
        forEachDigit([&](int digit) { needed[digit] = ~spared[digit] & ~twice[digit]; });
        for (const int cell : set.cells)
            narrowCell(cell, allowed, needed);
        // A digit that the set needs, and has only inside a house, leaves the rest of that house.
        for (const Rules::Crossing& crossing : set.crossings) {
            PerDigit kept = spared;
            addDigits(crossing.ownOutside, kept);
            keepDigits(crossing.restOfHouse, kept);
        }
    }

    /// A choice stays where the cells offer all its digits, need no other, and each has one of them.
    /// `allowed` gets the digits that some choice has, and `spared` those that some choice lacks.
    void narrowChoices(const Rules::Set& set, const PerDigit& offered, const PerDigit& needed,
                       PerDigit& allowed, PerDigit& spared) {
        const auto count = static_cast<int>(set.cells.size());
        Slice* bit = bits_ + set.firstBit;
        Slice any{};
        for (const auto& choice : set.choices) {
            Slice& kept = *bit++;
            if (isEmpty(kept))
                continue;
            Slice stays = kept;
            for (int at = 0; at < count; ++at) {
                const Slice* const own = digitsOf(set.cells[at]);
                Slice fits{};
                for (int place = 0; place < count; ++place)
                    fits |= own[choice[place]];
                stays &= fits & offered[choice[at]];
            }
            for (int at = count; at < size(); ++at)
                stays &= ~needed[choice[at]];
            for (int at = 0; at < count; ++at)
                allowed[choice[at]] |= stays;
            for (int at = count; at < size(); ++at)
                spared[choice[at]] |= stays;
            kept = stays;
            any |= stays;
        }
        dead |= ~any;
    }

    void readLabels(const Rules::Layer& layer, Slice* labels) const {
        const Slice* const own = digitsOf(layer.cell);
        forEachDigit([&](int digit) { labels[digit] = own[digit]; });
        for (std::size_t group = 0; group < layer.groups.size(); ++group) {
            Slice any{};
            for (const int digit : eachBit(layer.groups[group]))
                any |= own[digit];
            labels[size() + group] = any;
        }
    }

    void narrowSequence(const Rules::Sequence& sequence) {
        Slice* const reached = scratch_;
        Slice* const leadsOn = reached + sequence.states;
        Slice* const labels = leadsOn + sequence.states;
        std::fill(reached, labels, Slice{});
        reached[0] = leadsOn[sequence.states - 1] = ~Slice{};
        for (const Rules::Layer& layer : sequence.layers) {
            readLabels(layer, labels);
            for (const auto& [from, to, label] : layer.edges)
                reached[to] |= reached[from] & labels[label];
        }
        for (const Rules::Layer& layer : sequence.layers | std::views::reverse) {
            Slice* const used = labels + size() + layer.groups.size();
            std::fill_n(used, size() + layer.groups.size(), Slice{});
            readLabels(layer, labels);
            for (const auto& [from, to, label] : layer.edges) {
                leadsOn[from] |= leadsOn[to] & labels[label];
                used[label] |= leadsOn[to] & reached[from];
            }
            for (std::size_t group = 0; group < layer.groups.size(); ++group)
                for (const int digit : eachBit(layer.groups[group]))
                    used[digit] |= used[size() + group];
            forEachDigit([&, own = digitsOf(layer.cell)](int digit) { own[digit] &= used[digit]; });
            review(layer.cell);
        }
    }

    Slice blamed_;
    const Rules& rules_;
    Slice* bits_;
    /// For each cell, where it had at most one digit when it was last looked at.
    Slice* settled_;
    Slice* scratch_;
    std::span<int> failures_;
};

} // namespace puzzlebench::sudoku::sliced
