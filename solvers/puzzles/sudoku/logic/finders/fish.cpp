// Base lines hold a digit once each. Where as many cover lines take in all its places there, they have it
// nowhere else. Places outside the covers are fins, and then only cells that see every fin lose the digit.

#include "solvers/puzzles/sudoku/logic/finders/finders.h"

#include <algorithm>

namespace puzzlebench::sudoku::logic {
namespace {

enum class FishType { Plain, Finned, Sashimi };

/// The fish of one digit whose bases are all rows, or all columns.
class FishFinder {
public:
    FishFinder(TechniqueFinder& finder, int digit, bool inRows, FishType type)
        : finder_(finder),
          digit_(digit),
          type_(type),
          firstBase_(inRows ? 0 : finder.size()),
          firstCover_(inRows ? finder.size() : 0) {
        for (int line = 0; line < finder.size(); ++line)
            places_[line] = finder.places(firstBase_ + line, digit);
    }

    void find(int lines) {
        // A cell that loses the digit lies in a cover, and shares its box with the fins.
        const Shape& shape = finder_.layout().shape();
        const int mostFinLines = type_ == FishType::Plain ? 0 : std::max(shape.boxRows, shape.boxColumns) - 1;
        const auto tryBases = [&](Places bases, Places reached) {
            const int finLines = countOf(reached) - lines;
            if (finLines < (type_ == FishType::Plain ? 0 : 1) || !finder_.wantsMore())
                return;
            finder_.work(lines);
            bases_ = bases;
            CellSet victims;
            for (const int cover : eachBit(reached))
                victims |= finder_.cellsOf(firstCover_ + cover);
            for (const int base : eachBit(bases))
                victims = victims - finder_.cellsOf(firstBase_ + base);
            chooseFins(reached, reached, finLines, victims & finder_.holders(digit_));
        };
        forEachChoice(std::span(places_).first(finder_.size()), lines, lines + mostFinLines, tryBases);
    }

private:
    /// Takes `count` of the `open` lines out of the covers, as long as some cell would still lose the digit.
    void chooseFins(Places covers, Places open, int count, const CellSet& victims) {
        if (victims.empty())
            return;
        if (count == 0) {
            if (typeOf(covers) == type_)
                report(covers, victims);
            return;
        }
        for (const int line : eachBit(open)) {
            const int house = firstCover_ + line;
            CellSet left = victims - finder_.cellsOf(house);
            for (const int base : eachBit(finder_.places(house, digit_) & bases_))
                left &= finder_.peers(finder_.cellAt(house, base));
            chooseFins(covers ^ 1U << line, open & ~((2U << line) - 1), count - 1, left);
        }
    }

    std::optional<FishType> typeOf(Places covers) const {
        bool finned = false;
        bool thin = false;
        for (const int base : eachBit(bases_)) {
            if (!(places_[base] & covers))
                return std::nullopt;
            finned |= (places_[base] & ~covers) != 0;
            thin |= isSingle(places_[base] & covers);
        }
        if (!finned)
            return FishType::Plain;
        return thin ? FishType::Sashimi : FishType::Finned;
    }

    void report(Places covers, const CellSet& victims) {
        Deduction step{.digits = only(digit_)};
        CellSet body;
        CellSet fins;
        for (const int base : eachBit(bases_)) {
            step.houses.push_back(firstBase_ + base);
            body |= finder_.cellsAt(firstBase_ + base, places_[base] & covers);
            fins |= finder_.cellsAt(firstBase_ + base, places_[base] & ~covers);
        }
        for (const int cover : eachBit(covers))
            step.covers.push_back(firstCover_ + cover);
        step.cells = (body | fins).list();
        finder_.mark(step, body, step.digits);
        finder_.mark(step, fins, step.digits, Mark::Role::Special);
        finder_.eliminate(step, victims, step.digits);
        finder_.report(std::move(step));
    }

    TechniqueFinder& finder_;
    int digit_;
    FishType type_;
    int firstBase_;
    int firstCover_;
    std::array<Places, Shape::largestSize> places_{};
    Places bases_ = 0;
};

void findFishOfType(TechniqueFinder& finder, int lines, FishType type) {
    for (int digit = 1; digit <= finder.size() && finder.wantsMore(); ++digit)
        for (const bool inRows : {true, false})
            FishFinder(finder, digit, inRows, type).find(lines);
}

} // namespace

void findFish(TechniqueFinder& finder, int lines) {
    findFishOfType(finder, lines, FishType::Plain);
}

void findFinnedFish(TechniqueFinder& finder, int lines) {
    findFishOfType(finder, lines, FishType::Finned);
}

void findSashimiFish(TechniqueFinder& finder, int lines) {
    findFishOfType(finder, lines, FishType::Sashimi);
}

} // namespace puzzlebench::sudoku::logic
