// Base lines hold a digit once each. Where as many cover lines take in all its places there, they have it
// nowhere else. Places outside the covers are fins, and then only cells that see every fin lose the digit.

#include "solvers/puzzles/sudoku/logic/finders/finders.h"

#include <algorithm>

namespace puzzlebench::sudoku::logic {
namespace {

enum class Build { Plain, Finned, Sashimi };

/// The fish of one digit whose bases are all rows, or all columns.
class Fisher {
public:
    Fisher(Hunt& hunt, int digit, bool inRows, Build build)
        : hunt_(hunt),
          digit_(digit),
          build_(build),
          firstBase_(inRows ? 0 : hunt.size()),
          firstCover_(inRows ? hunt.size() : 0) {
        for (int line = 0; line < hunt.size(); ++line)
            places_[line] = hunt.places(firstBase_ + line, digit);
    }

    void find(int lines) {
        // A cell that loses the digit lies in a cover, and shares its box with the fins.
        const Shape& shape = hunt_.layout().shape();
        const int mostFinLines = build_ == Build::Plain ? 0 : std::max(shape.boxRows, shape.boxColumns) - 1;
        const auto tryBases = [&](Places bases, Places reached) {
            const int finLines = countOf(reached) - lines;
            if (finLines < (build_ == Build::Plain ? 0 : 1) || !hunt_.wantsMore())
                return;
            hunt_.work(lines);
            bases_ = bases;
            CellSet victims;
            for (const int cover : eachBit(reached))
                victims |= hunt_.cellsOf(firstCover_ + cover);
            for (const int base : eachBit(bases))
                victims = victims - hunt_.cellsOf(firstBase_ + base);
            chooseFins(reached, reached, finLines, victims & hunt_.holders(digit_));
        };
        forEachChoice(std::span(places_).first(hunt_.size()), lines, lines + mostFinLines, tryBases);
    }

private:
    /// Takes `count` of the `open` lines out of the covers, as long as some cell would still lose the digit.
    void chooseFins(Places covers, Places open, int count, const CellSet& victims) {
        if (victims.empty())
            return;
        if (count == 0) {
            if (buildOf(covers) == build_)
                report(covers, victims);
            return;
        }
        for (const int line : eachBit(open)) {
            const int house = firstCover_ + line;
            CellSet left = victims - hunt_.cellsOf(house);
            for (const int base : eachBit(hunt_.places(house, digit_) & bases_))
                left &= hunt_.peers(hunt_.cellAt(house, base));
            chooseFins(covers ^ 1U << line, open & ~((2U << line) - 1), count - 1, left);
        }
    }

    std::optional<Build> buildOf(Places covers) const {
        bool finned = false;
        bool thin = false;
        for (const int base : eachBit(bases_)) {
            if (!(places_[base] & covers))
                return std::nullopt;
            finned |= (places_[base] & ~covers) != 0;
            thin |= isSingle(places_[base] & covers);
        }
        if (!finned)
            return Build::Plain;
        return thin ? Build::Sashimi : Build::Finned;
    }

    void report(Places covers, const CellSet& victims) {
        Deduction step{.digits = only(digit_)};
        CellSet body;
        CellSet fins;
        for (const int base : eachBit(bases_)) {
            step.houses.push_back(firstBase_ + base);
            body |= hunt_.cellsAt(firstBase_ + base, places_[base] & covers);
            fins |= hunt_.cellsAt(firstBase_ + base, places_[base] & ~covers);
        }
        for (const int cover : eachBit(covers))
            step.covers.push_back(firstCover_ + cover);
        step.cells = (body | fins).list();
        hunt_.mark(step, body, step.digits);
        hunt_.mark(step, fins, step.digits, Mark::Role::Special);
        hunt_.eliminate(step, victims, step.digits);
        hunt_.report(std::move(step));
    }

    Hunt& hunt_;
    int digit_;
    Build build_;
    int firstBase_;
    int firstCover_;
    std::array<Places, Shape::largestSize> places_{};
    Places bases_ = 0;
};

void fishFor(Hunt& hunt, int lines, Build build) {
    for (int digit = 1; digit <= hunt.size() && hunt.wantsMore(); ++digit)
        for (const bool inRows : {true, false})
            Fisher(hunt, digit, inRows, build).find(lines);
}

} // namespace

void findFish(Hunt& hunt, int lines) {
    fishFor(hunt, lines, Build::Plain);
}

void findFinnedFish(Hunt& hunt, int lines) {
    fishFor(hunt, lines, Build::Finned);
}

void findSashimiFish(Hunt& hunt, int lines) {
    fishFor(hunt, lines, Build::Sashimi);
}

} // namespace puzzlebench::sudoku::logic
