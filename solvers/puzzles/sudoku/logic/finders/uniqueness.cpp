// A puzzle with one solution cannot end in a pattern whose digits could be exchanged.

#include "solvers/puzzles/sudoku/logic/finders/finders.h"

#include <algorithm>

namespace puzzlebench::sudoku::logic {
namespace {

/// Four blanks that must not all take a digit of the pair. The roof is those that have other candidates too.
class Rectangle {
public:
    /// The corners go round.
    Rectangle(TechniqueFinder& finder, const std::array<int, 4>& corners)
        : finder_(finder), corners_(corners), pair_(finder.candidates(corners[0])) {}

    void examine() {
        const auto fits = [&](int cell) {
            const bool metBefore = cell < corners_[0] && finder_.candidates(cell) == pair_;
            return (finder_.candidates(cell) & pair_) &&
                   (finder_.position().allowed(cell) & pair_) == pair_ && !metBefore;
        };
        if (!std::ranges::all_of(corners_, fits) || !canExchange())
            return;
        for (const int cell : corners_)
            if (const Digits extra = finder_.candidates(cell) & ~pair_) {
                roof_.add(cell);
                extras_ |= extra;
            }
        if (typeFits())
            deduce();
    }

private:
    /// Every house that holds a corner holds one of its neighbours too, and so both digits, and no constraint
    /// minds the swap.
    bool canExchange() const {
        const Layout& layout = finder_.layout();
        for (int at = 0; at < 4; ++at) {
            const auto holdsNeighbour = [&](int house) {
                return finder_.cellsOf(house).has(corners_[(at + 1) % 4]) ||
                       finder_.cellsOf(house).has(corners_[(at + 3) % 4]);
            };
            if (!std::ranges::all_of(layout.housesOf(corners_[at]), holdsNeighbour))
                return false;
        }
        return std::ranges::all_of(layout.constraints(), [this](const ConstraintPtr& constraint) {
            return constraint->survivesSwap(corners_);
        });
    }

    bool typeFits() const {
        using enum Technique;
        const int count = roof_.size();
        const bool opposite = count == 2 && roof_.has(corners_[1]) && roof_.has(corners_[3]);
        const bool adjacent = count == 2 && !opposite;
        switch (finder_.technique()) {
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
        switch (finder_.technique()) {
        case UniqueRectangle1:
            report(showing(), roof_, pair_);
            break;
        case UniqueRectangle2:
        case UniqueRectangle5:
            report(showing(), finder_.seeing(roof_, lowest(extras_)), extras_);
            break;
        case UniqueRectangle6:
            useConfinedCorners();
            break;
        default:
            for (const int house : finder_.layout().housesOf(roof_.first()))
                if (finder_.cellsOf(house).contains(roof_))
                    finder_.technique() == UniqueRectangle3 ? useSubsets(house) : useConfinedRoof(house);
        }
    }

    /// The roof acts as one cell whose candidates are the extras.
    void useSubsets(int house) {
        auto sets = candidatesIn(finder_, house);
        for (int place = 0; place < finder_.size(); ++place)
            if (roof_.has(finder_.cellAt(house, place)))
                sets[place] = 0;
        for (int others = 1; others <= 3; ++others) {
            const auto tryWith = [&](Places places, Digits digits) {
                if (countOf(digits | extras_) != others + 1)
                    return;
                const CellSet cells = finder_.cellsAt(house, places);
                Deduction step = showing({house});
                step.rating = infoOf(Technique::UniqueRectangle3).least + others - 1;
                finder_.mark(step, cells, digits, Mark::Role::Second);
                for (const int digit : eachDigit(digits | extras_))
                    finder_.eliminate(step, finder_.seeing(cells | roof_, digit), only(digit));
                finder_.report(std::move(step));
            };
            forEachChoice(std::span(sets).first(finder_.size()), others, others + 1, tryWith);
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
                const int one = finder_.layout().housesOf(corners_[0])[direction];
                const int other = finder_.layout().housesOf(corners_[2])[direction];
                if (isConfined(one, digit) && isConfined(other, digit))
                    report(showing({std::min(one, other), std::max(one, other)}), roof_, only(digit));
            }
    }

    CellSet cells() const { return CellSet::of({corners_.begin(), corners_.end()}); }

    bool isConfined(int house, int digit) const {
        return finder_.places(house, digit) != 0 &&
               cells().contains(finder_.cellsOf(house) & finder_.holders(digit));
    }

    Deduction showing(std::vector<int> houses = {}) const {
        Deduction step{.houses = std::move(houses), .cells = cells().list(), .digits = pair_};
        finder_.mark(step, cells(), pair_);
        finder_.mark(step, roof_, extras_, Mark::Role::Special);
        return step;
    }

    void report(Deduction step, const CellSet& victims, Digits digits) {
        finder_.eliminate(step, victims, digits);
        finder_.report(std::move(step));
    }

    TechniqueFinder& finder_;
    std::array<int, 4> corners_;
    Digits pair_;
    CellSet roof_;
    Digits extras_ = 0;
};

/// Whether, without this candidate, every house has two places for each digit that it lacks.
bool leavesGrave(const TechniqueFinder& finder, Candidate extra) {
    for (int house = 0; house < finder.houseCount(); ++house)
        for (int digit = 1; digit <= finder.size(); ++digit) {
            const bool hasExtra = digit == extra.digit && finder.cellsOf(house).has(extra.cell);
            const int places = countOf(finder.places(house, digit));
            if (hasExtra ? places != 3 : places != 0 && places != 2)
                return false;
        }
    return true;
}

} // namespace

void findUniqueRectangles(TechniqueFinder& finder) {

    if (!finder.position().unique())
        return;
    const int size = finder.size();
    for (int cell = 0; cell < finder.cellCount() && finder.wantsMore(); ++cell) {
        const Digits pair = finder.candidates(cell);
        if (!isPair(pair))
            continue;
        const int row = cell / size;
        const int column = cell % size;
        const auto othersIn = [&](int line, int crossing) {
            return eachBit((finder.places(line, lowest(pair)) | finder.places(line, highest(pair))) &
                           ~(1U << crossing));
        };
        for (const int farColumn : othersIn(row, column))
            for (const int farRow : othersIn(size + column, row))
                Rectangle(finder,
                          {cell, row * size + farColumn, farRow * size + farColumn, farRow * size + column})
                    .examine();
    }
}

void findBugPlusOne(TechniqueFinder& finder) {
    if (!finder.position().unique())
        return;
    Cells odd;
    for (int cell = 0; cell < finder.cellCount(); ++cell) {
        const Digits digits = finder.candidates(cell);
        if (digits == 0)
            continue;
        // Taking the other candidate in every cell keeps the houses right, but no other rule.
        const auto competes = [&](int peer) { return (finder.candidates(peer) & digits) != 0; };
        if (!finder.layout().valueConstraintsAt(cell).empty() ||
            std::ranges::any_of(finder.layout().loosePeers(cell), competes))
            return;
        if (!isPair(digits))
            odd.push_back(cell);
    }
    if (odd.size() != 1 || countOf(finder.candidates(odd.front())) != 3)
        return;
    const int cell = odd.front();
    for (const int digit : eachDigit(finder.candidates(cell)))
        if (leavesGrave(finder, {cell, digit})) {
            const int row = finder.layout().housesOf(cell).front();
            Deduction step{
                .placements = {{cell, digit}}, .houses = {row}, .cells = odd, .digits = only(digit)};
            addMark(step, {cell, digit}, Mark::Role::Special);
            finder.mark(step, finder.cellsOf(row), step.digits);
            finder.report(std::move(step));
        }
}

} // namespace puzzlebench::sudoku::logic
