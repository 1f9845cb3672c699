// A puzzle with one solution cannot end in a pattern whose digits could be exchanged.

#include "solvers/puzzles/sudoku/logic/finders/finders.h"

#include <algorithm>

namespace puzzlebench::sudoku::logic {
namespace {

/// Four blanks that must not all take a digit of the pair. The roof is those that have other candidates too.
class Rectangle {
public:
    /// The corners go round.
    Rectangle(Hunt& hunt, const std::array<int, 4>& corners)
        : hunt_(hunt), corners_(corners), pair_(hunt.candidates(corners[0])) {}

    void examine() {
        const auto fits = [&](int cell) {
            const bool metBefore = cell < corners_[0] && hunt_.candidates(cell) == pair_;
            return (hunt_.candidates(cell) & pair_) && (hunt_.position().allowed(cell) & pair_) == pair_ &&
                   !metBefore;
        };
        if (!std::ranges::all_of(corners_, fits) || !canExchange())
            return;
        for (const int cell : corners_)
            if (const Digits extra = hunt_.candidates(cell) & ~pair_) {
                roof_.add(cell);
                extras_ |= extra;
            }
        if (typeFits())
            deduce();
    }

private:
    /// Every house and cage that holds a corner holds one of its neighbours too, and so both digits.
    bool canExchange() const {
        const Layout& layout = hunt_.layout();
        for (int at = 0; at < 4; ++at) {
            const int cell = corners_[at];
            const int next = corners_[(at + 1) % 4];
            const int previous = corners_[(at + 3) % 4];
            const auto holdsNeighbour = [&](int house) {
                return hunt_.cellsOf(house).has(next) || hunt_.cellsOf(house).has(previous);
            };
            const Cage* cage = layout.cageOf(cell);
            if (!std::ranges::all_of(layout.housesOf(cell), holdsNeighbour) ||
                (cage && cage != layout.cageOf(next) && cage != layout.cageOf(previous)))
                return false;
        }
        return true;
    }

    bool typeFits() const {
        using enum Technique;
        const int count = roof_.size();
        const bool opposite = count == 2 && roof_.has(corners_[1]) && roof_.has(corners_[3]);
        const bool adjacent = count == 2 && !opposite;
        switch (hunt_.technique()) {
        case UniqueRectangle1:
            return count == 1;
        case UniqueRectangle2:
            return adjacent && isSingle(extras_);
        case UniqueRectangle5:
            return (opposite || count == 3) && isSingle(extras_);
        case UniqueRectangle6:
            return opposite;
        default:
            return adjacent;
        }
    }

    void deduce() {
        using enum Technique;
        switch (hunt_.technique()) {
        case UniqueRectangle1:
            report(showing(), roof_, pair_);
            break;
        case UniqueRectangle2:
        case UniqueRectangle5:
            report(showing(), hunt_.seeing(roof_, lowest(extras_)), extras_);
            break;
        case UniqueRectangle6:
            useConfinedCorners();
            break;
        default:
            for (const int house : hunt_.layout().housesOf(roof_.first()))
                if (hunt_.cellsOf(house).contains(roof_))
                    hunt_.technique() == UniqueRectangle3 ? useSubsets(house) : useConfinedRoof(house);
        }
    }

    /// The roof acts as one cell whose candidates are the extras.
    void useSubsets(int house) {
        auto sets = candidatesIn(hunt_, house);
        for (int place = 0; place < hunt_.size(); ++place)
            if (roof_.has(hunt_.cellAt(house, place)))
                sets[place] = 0;
        for (int others = 1; others <= 3; ++others) {
            const auto tryWith = [&](Places places, Digits digits) {
                if (countOf(digits | extras_) != others + 1)
                    return;
                const CellSet cells = hunt_.cellsAt(house, places);
                Deduction step = showing({house});
                step.rating = infoOf(Technique::UniqueRectangle3).least + others - 1;
                hunt_.mark(step, cells, digits, Mark::Role::Second);
                for (const int digit : eachDigit(digits | extras_))
                    hunt_.eliminate(step, hunt_.seeing(cells | roof_, digit), only(digit));
                hunt_.report(std::move(step));
            };
            forEachChoice(std::span(sets).first(hunt_.size()), others, others + 1, tryWith);
        }
    }

    void useConfinedRoof(int house) {
        for (const int digit : eachDigit(pair_))
            if (isConfined(house, digit))
                report(showing({house}), roof_, pair_ & ~only(digit));
    }

    void useConfinedCorners() {
        for (const int digit : eachDigit(pair_))
            for (const int direction : {0, 1}) {
                const int one = hunt_.layout().housesOf(corners_[0])[direction];
                const int other = hunt_.layout().housesOf(corners_[2])[direction];
                if (isConfined(one, digit) && isConfined(other, digit))
                    report(showing({std::min(one, other), std::max(one, other)}), roof_, only(digit));
            }
    }

    CellSet cells() const { return CellSet::of({corners_.begin(), corners_.end()}); }

    bool isConfined(int house, int digit) const {
        return hunt_.places(house, digit) != 0 &&
               cells().contains(hunt_.cellsOf(house) & hunt_.holders(digit));
    }

    Deduction showing(std::vector<int> houses = {}) const {
        Deduction step{.houses = std::move(houses), .cells = cells().list(), .digits = pair_};
        hunt_.mark(step, cells(), pair_);
        hunt_.mark(step, roof_, extras_, Mark::Role::Special);
        return step;
    }

    void report(Deduction step, const CellSet& victims, Digits digits) {
        hunt_.eliminate(step, victims, digits);
        hunt_.report(std::move(step));
    }

    Hunt& hunt_;
    std::array<int, 4> corners_;
    Digits pair_;
    CellSet roof_;
    Digits extras_ = 0;
};

/// Whether, without this candidate, every house has two places for each digit that it lacks.
bool leavesGrave(const Hunt& hunt, Candidate extra) {
    for (int house = 0; house < hunt.houseCount(); ++house)
        for (int digit = 1; digit <= hunt.size(); ++digit) {
            const bool hasExtra = digit == extra.digit && hunt.cellsOf(house).has(extra.cell);
            const int places = countOf(hunt.places(house, digit));
            if (hasExtra ? places != 3 : places != 0 && places != 2)
                return false;
        }
    return true;
}

} // namespace

void findUniqueRectangles(Hunt& hunt) {
    const Variant& variant = hunt.layout().variant();
    if (!hunt.position().unique() || variant.antiKing || variant.antiKnight)
        return;
    const int size = hunt.size();
    for (int cell = 0; cell < hunt.cellCount() && hunt.wantsMore(); ++cell) {
        const Digits pair = hunt.candidates(cell);
        if (!isPair(pair))
            continue;
        const int row = cell / size;
        const int column = cell % size;
        const auto othersIn = [&](int line, int crossing) {
            return eachBit((hunt.places(line, lowest(pair)) | hunt.places(line, highest(pair))) &
                           ~(1U << crossing));
        };
        for (const int farColumn : othersIn(row, column))
            for (const int farRow : othersIn(size + column, row))
                Rectangle(hunt,
                          {cell, row * size + farColumn, farRow * size + farColumn, farRow * size + column})
                    .examine();
    }
}

void findBugPlusOne(Hunt& hunt) {
    if (!hunt.position().unique())
        return;
    Cells odd;
    for (int cell = 0; cell < hunt.cellCount(); ++cell) {
        const Digits digits = hunt.candidates(cell);
        if (digits == 0)
            continue;
        // Taking the other candidate in every cell keeps the houses right, but no other rule.
        const auto competes = [&](int peer) { return (hunt.candidates(peer) & digits) != 0; };
        if (hunt.layout().cageOf(cell) || std::ranges::any_of(hunt.layout().loosePeers(cell), competes))
            return;
        if (!isPair(digits))
            odd.push_back(cell);
    }
    if (odd.size() != 1 || countOf(hunt.candidates(odd.front())) != 3)
        return;
    const int cell = odd.front();
    for (const int digit : eachDigit(hunt.candidates(cell)))
        if (leavesGrave(hunt, {cell, digit})) {
            const int row = hunt.layout().housesOf(cell).front();
            Deduction step{
                .placements = {{cell, digit}}, .houses = {row}, .cells = odd, .digits = only(digit)};
            addMark(step, {cell, digit}, Mark::Role::Special);
            hunt.mark(step, hunt.cellsOf(row), step.digits);
            hunt.report(std::move(step));
        }
}

} // namespace puzzlebench::sudoku::logic
