// A puzzle with one solution cannot end in a rectangle or a longer loop of two digits, which could be
// exchanged.

#include "solvers/puzzles/sudoku/logic/finders/finders.h"

namespace puzzlebench::sudoku::logic {
namespace {

/// The cells go round. Every house that holds one of them must hold just one of either digit, and no
/// constraint may mind the swap.
bool canExchange(const TechniqueFinder& finder, const Cells& loop, Digits pair) {
    std::array<CellSet, 2> turns;
    for (std::size_t at = 0; at < loop.size(); ++at)
        turns.at(at % 2).add(loop[at]);
    for (const int cell : loop) {
        const auto holdsOneOfEach = [&](int house) {
            return (finder.cellsOf(house) & turns[0]).size() == 1 &&
                   (finder.cellsOf(house) & turns[1]).size() == 1;
        };
        if ((finder.position().allowed(cell) & pair) != pair ||
            !std::ranges::all_of(finder.layout().housesOf(cell), holdsOneOfEach))
            return false;
    }
    return std::ranges::all_of(finder.layout().constraints(), [&](const ConstraintPtr& constraint) {
        return constraint->survivesSwap(loop);
    });
}

/// Blanks that must not all take a digit of the pair, which the first has alone. The roof is those that have
/// other candidates too.
class DeadlyPattern {
public:
    DeadlyPattern(TechniqueFinder& finder, Cells loop)
        : finder_(finder), loop_(std::move(loop)), pair_(finder.candidates(loop_.front())) {
        for (const int cell : loop_)
            if (const Digits extra = finder_.candidates(cell) & ~pair_) {
                roof_.add(cell);
                extras_ |= extra;
            }
    }

    void examine(std::initializer_list<int> types) {
        if (roof_.empty() || !canExchange(finder_, loop_, pair_))
            return;
        for (const int type : types) {
            type_ = type;
            deduce();
        }
    }

    static constexpr int hidden = 7;

private:
    void deduce() {
        const int count = roof_.size();
        const bool adjacent = count == 2 && finder_.houseAround(roof_) >= 0;
        if (type_ == 1 && count == 1)
            report(showing(), roof_, pair_);
        if (((type_ == 2 && adjacent) || (type_ == 5 && !adjacent)) && count > 1 && isSingle(extras_))
            report(showing(), finder_.seeing(roof_, lowest(extras_)), extras_);
        for (const int house : finder_.layout().housesOf(roof_.first()))
            if (adjacent && finder_.cellsOf(house).contains(roof_))
                useHouseOfRoof(house);
        if (type_ == 6 && count == 2 && roof_.has(loop_[1]) && roof_.has(loop_[3]))
            useConfinedCorners();
        if (type_ == hidden && count > 1)
            useOppositeCorner();
    }

    void useHouseOfRoof(int house) {
        if (type_ == 3 && !isSingle(extras_)) {
            useNakedSubsets(house);
            useHiddenSubsets(house);
        }
        for (const int digit : eachDigit(type_ == 4 ? pair_ : 0))
            if (isConfined(house, digit))
                report(showing({house}), roof_, pair_ & ~only(digit));
    }

    /// The roof acts as one cell whose candidates are the extras.
    void useNakedSubsets(int house) {
        auto sets = candidatesIn(finder_, house);
        for (const int place : eachBit(placesOfRoof(house)))
            sets[place] = 0;
        for (int others = 1; others <= 3; ++others) {
            const auto tryWith = [&](Places places, Digits digits) {
                if (countOf(digits | extras_) != others + 1)
                    return;
                const CellSet cells = finder_.cellsAt(house, places);
                Deduction step = showing({house});
                step.rating += others;
                finder_.mark(step, cells, digits, Mark::Role::Second);
                for (const int digit : eachDigit(digits | extras_))
                    finder_.eliminate(step, finder_.seeing(cells | roof_, digit), only(digit));
                finder_.report(std::move(step));
            };
            forEachChoice(std::span(sets).first(finder_.size()), others, others + 1, tryWith);
        }
    }

    /// The roof has room for one digit of the pair, and for none that it lacks.
    void useHiddenSubsets(int house) {
        std::array<Places, Shape::largestSize> sets{};
        for (const int digit : eachDigit(finder_.layout().shape().allDigits() & ~pair_ & ~extras_))
            sets[digit - 1] = finder_.places(house, digit);
        const Places one = finder_.places(house, lowest(pair_));
        const Places other = finder_.places(house, highest(pair_));
        for (int more = 0; more <= 2 && one != 0 && other != 0; ++more) {
            const auto tryWith = [&](Digits digits, Places places) {
                if (countOf(places) != more + 1)
                    return;
                Deduction step = showing({house});
                step.rating += more;
                step.sets = {finder_.cellsAt(house, places).list()};
                step.combinations = {digits | pair_};
                finder_.mark(step, finder_.cellsAt(house, places), digits | pair_, Mark::Role::Second);
                report(std::move(step), finder_.cellsAt(house, places), ~(digits | pair_));
            };
            forEachChoice(std::span(sets).first(finder_.size()), more, more + 1, tryWith,
                          (one | other) & ~placesOfRoof(house));
        }
    }

    void useConfinedCorners() {
        for (const int digit : eachDigit(pair_))
            for (const int direction : {0, 1}) {
                const int one = finder_.layout().housesOf(loop_[0])[direction];
                const int other = finder_.layout().housesOf(loop_[2])[direction];
                if (isConfined(one, digit) && isConfined(other, digit))
                    report(showing({std::min(one, other), std::max(one, other)}), roof_, only(digit));
            }
    }

    void useOppositeCorner() {
        const std::vector<int>& lines = finder_.layout().housesOf(loop_[2]);
        for (const int digit : eachDigit(pair_))
            if (isConfined(lines[0], digit) && isConfined(lines[1], digit))
                report(showing({lines[0], lines[1]}), CellSet::ofOne(loop_[2]), pair_ & ~only(digit));
    }

    Places placesOfRoof(int house) const {
        Places places = 0;
        for (int place = 0; place < finder_.size(); ++place)
            places |= roof_.has(finder_.cellAt(house, place)) ? 1U << place : 0;
        return places;
    }

    bool isConfined(int house, int digit) const {
        return finder_.places(house, digit) != 0 &&
               CellSet::of(loop_).contains(finder_.cellsOf(house) & finder_.holders(digit));
    }

    Deduction showing(std::vector<int> houses = {}) const {
        constexpr std::array<Rating, 4> byLength{45, 46, 47, 50};
        const CellSet cells = CellSet::of(loop_);
        Deduction step{.rating = byLength.at(std::min<std::size_t>(loop_.size() / 2 - 2, 3)),
                       .houses = std::move(houses),
                       .cells = cells.list(),
                       .digits = pair_,
                       .type = type_};
        finder_.mark(step, cells, pair_);
        finder_.mark(step, roof_, extras_, Mark::Role::Special);
        return step;
    }

    void report(Deduction step, const CellSet& victims, Digits digits) {
        finder_.eliminate(step, victims, digits);
        finder_.report(std::move(step));
    }

    TechniqueFinder& finder_;
    Cells loop_;
    Digits pair_;
    CellSet roof_;
    Digits extras_ = 0;
    int type_ = 0;
};

/// A loop goes along rows and columns by turns. Its roof has two cells at most, or else just one extra digit.
void extendLoop(TechniqueFinder& finder, Cells& loop, int roof, Digits extras) {
    constexpr std::size_t longest = 18;
    const int size = finder.size();
    const Digits pair = finder.candidates(loop.front());
    const bool alongRow = loop.size() % 2 == 1;
    finder.work(size);
    if (!alongRow && loop.back() % size == loop.front() % size) {
        if (loop.size() > 4)
            DeadlyPattern(finder, loop).examine({1, 2, 5, 3, 4});
        return;
    }
    const int line = alongRow ? loop.back() / size : size + loop.back() % size;
    for (const int place : eachBit(finder.places(line, lowest(pair)) & finder.places(line, highest(pair)))) {
        const int next = finder.cellAt(line, place);
        const Digits extra = finder.candidates(next) & ~pair;
        const auto isCrossed = [&](int cell) { return (alongRow ? cell % size : cell / size) == place; };
        if ((extra == 0 && next < loop.front()) || (extra != 0 && roof >= 2 && !isSingle(extras | extra)) ||
            loop.size() == longest || std::any_of(loop.begin() + 1, loop.end(), isCrossed) ||
            next == loop.front())
            continue;
        loop.push_back(next);
        extendLoop(finder, loop, roof + (extra != 0 ? 1 : 0), extras | extra);
        loop.pop_back();
    }
}

/// The corners go round from a blank, and the opposite one is filled.
void tryAvoidable(TechniqueFinder& finder, const Cells& corners) {
    const std::vector<int>& digits = finder.position().digits();
    const int own = digits[corners[2]];
    const int next = digits[corners[1]];
    const int last = digits[corners[3]];
    if (next == 0 || next == own || (last != 0 && last != next) ||
        !(finder.candidates(corners[0]) & only(own)) || !canExchange(finder, corners, only(own) | only(next)))
        return;
    Deduction step{
        .cells = CellSet::of(corners).list(), .digits = only(own) | only(next), .type = last == 0 ? 2 : 1};
    const Digits extra = finder.candidates(corners[0]) & ~only(own);
    if (last != 0) {
        step.eliminations = {{corners[0], own}};
    } else if (isSingle(extra) && finder.candidates(corners[3]) == (extra | only(next))) {
        const CellSet roof = CellSet::of({corners[0], corners[3]});
        finder.mark(step, roof, extra, Mark::Role::Special);
        finder.mark(step, roof, step.digits);
        finder.eliminate(step, finder.seeing(roof, lowest(extra)), extra);
    }
    finder.report(std::move(step));
}

} // namespace

void findUniqueRectangles(TechniqueFinder& finder) {
    const int size = finder.size();
    const int type = 1 + static_cast<int>(finder.technique()) - static_cast<int>(Technique::UniqueRectangle1);
    static_assert(static_cast<int>(Technique::HiddenRectangle) -
                      static_cast<int>(Technique::UniqueRectangle1) + 1 ==
                  DeadlyPattern::hidden);
    for (int cell = 0; cell < finder.cellCount() && finder.position().unique() && finder.wantsMore();
         ++cell) {
        const Digits pair = finder.candidates(cell);
        if (!isPair(pair))
            continue;
        const int row = cell / size;
        const int column = cell % size;
        const auto fits = [&](int corner) {
            const Digits digits = finder.candidates(corner);
            const bool metBefore = corner < cell && digits == pair && type != DeadlyPattern::hidden;
            return (finder.onScale() ? (digits & pair) == pair : (digits & pair) != 0) && !metBefore;
        };
        const auto othersIn = [&](int line, int crossing) {
            return eachBit((finder.places(line, lowest(pair)) | finder.places(line, highest(pair))) &
                           ~(1U << crossing));
        };
        for (const int farColumn : othersIn(row, column))
            for (const int farRow : othersIn(size + column, row))
                if (const std::array corners{cell, row * size + farColumn, farRow * size + farColumn,
                                             farRow * size + column};
                    std::ranges::all_of(corners, fits))
                    DeadlyPattern(finder, {corners.begin(), corners.end()}).examine({type});
    }
}

void findUniqueLoops(TechniqueFinder& finder) {
    for (int cell = 0; cell < finder.cellCount() && finder.position().unique() && finder.wantsMore(); ++cell)
        if (Cells loop{cell}; isPair(finder.candidates(cell)))
            extendLoop(finder, loop, 0, 0);
}

void findAvoidableRectangles(TechniqueFinder& finder) {
    const int size = finder.size();
    const Position& position = finder.position();
    for (int blank = 0; blank < finder.cellCount() && position.unique() && finder.wantsMore(); ++blank)
        for (int opposite = 0; opposite < finder.cellCount() && position.digits()[blank] == 0; ++opposite) {
            const int inRow = blank - blank % size + opposite % size;
            const int inColumn = opposite - opposite % size + blank % size;
            if (position.digits()[opposite] == 0 || inRow == blank || inColumn == blank)
                continue;
            tryAvoidable(finder, {blank, inRow, opposite, inColumn});
            tryAvoidable(finder, {blank, inColumn, opposite, inRow});
        }
}

} // namespace puzzlebench::sudoku::logic
