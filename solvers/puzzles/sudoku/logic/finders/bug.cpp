// A bivalue universal grave has two candidates in every blank, and two places for each in every house. It has
// two solutions or none, so one of the candidates that a position has beyond such a grave is true.

#include "solvers/puzzles/sudoku/logic/finders/finders.h"

namespace puzzlebench::sudoku::logic {
namespace {

class GraveSearch {
public:
    GraveSearch(TechniqueFinder& finder, Cells odd)
        : finder_(finder), odd_(std::move(odd)), extras_(odd_.size()) {
        for (const Places places : finder.allPlaces())
            counts_.push_back(countOf(places));
    }

    /// Tries each way to cut the next cell down to two candidates.
    void cut(std::size_t at) {
        if (at == odd_.size()) {
            if (std::ranges::all_of(counts_, [](int count) { return count == 0 || count == 2; }))
                deduce();
            return;
        }
        const Digits all = finder_.candidates(odd_[at]);
        Digits surplus = 0;
        for (const int digit : eachDigit(all))
            if (std::ranges::all_of(finder_.layout().housesOf(odd_[at]),
                                    [&](int house) { return countIn(house, digit) > 2; }))
                surplus |= only(digit);
        for (Digits extra = surplus; extra != 0; extra = (extra - 1) & surplus) {
            finder_.work(1);
            if (!isPair(all & ~extra))
                continue;
            extras_[at] = extra;
            recount(at, -1);
            cut(at + 1);
            recount(at, 1);
        }
    }

private:
    int& countIn(int house, int digit) { return counts_[house * finder_.size() + digit - 1]; }

    void recount(std::size_t at, int change) {
        for (const int house : finder_.layout().housesOf(odd_[at]))
            for (const int digit : eachDigit(extras_[at]))
                countIn(house, digit) += change;
    }

    void deduce() {
        Deduction step{.rating = infoOf(Technique::Bug).least + 1, .cells = odd_};
        for (std::size_t at = 0; at < odd_.size(); ++at) {
            finder_.mark(step, CellSet::ofOne(odd_[at]), extras_[at], Mark::Role::Special);
            step.digits |= extras_[at];
        }
        const CellSet cells = CellSet::of(odd_);
        const bool plusOne = odd_.size() == 1 && isSingle(step.digits);
        if (plusOne != (finder_.technique() == Technique::BugPlusOne))
            return;
        if (odd_.size() == 1) {
            --step.rating;
            plusOne ? step.placements.push_back({odd_.front(), lowest(step.digits)})
                    : finder_.eliminate(step, cells, ~step.digits);
            report(std::move(step), 1);
            return;
        }
        for (const int house : finder_.layout().housesOf(odd_.front()))
            if (finder_.cellsOf(house).contains(cells)) {
                useSharedDigit(step, house);
                useSubsets(step, house);
            }
        if (isSingle(step.digits)) {
            finder_.eliminate(step, finder_.seeing(cells, lowest(step.digits)), step.digits);
            report(std::move(step), 2);
        }
    }

    /// Two cells that have the only places for a digit, and of which one takes an extra, can hold nothing
    /// else.
    void useSharedDigit(Deduction step, int house) {
        const Digits shared =
            finder_.candidates(odd_.front()) & finder_.candidates(odd_.back()) & ~step.digits;
        if (odd_.size() != 2 || !isSingle(shared))
            return;
        step.houses = {house};
        finder_.mark(step, CellSet::of(odd_), shared);
        for (std::size_t at = 0; at < 2; ++at)
            finder_.eliminate(step, CellSet::ofOne(odd_[at]), ~shared & ~extras_[at]);
        report(std::move(step), 4);
    }

    void useSubsets(const Deduction& grave, int house) {
        const CellSet roof = CellSet::of(odd_);
        auto sets = candidatesIn(finder_, house);
        for (int place = 0; place < finder_.size(); ++place)
            sets[place] = roof.has(finder_.cellAt(house, place)) ? 0 : sets[place];
        for (int others = 1; others <= 4 && !isSingle(grave.digits); ++others)
            forEachChoice(
                std::span(sets).first(finder_.size()), others, others + 1, [&](Places places, Digits digits) {
                    if (countOf(digits | grave.digits) != others + 1)
                        return;
                    const CellSet cells = finder_.cellsAt(house, places);
                    Deduction step = grave;
                    step.rating += others;
                    step.houses = {house};
                    finder_.mark(step, cells, digits, Mark::Role::Second);
                    finder_.eliminate(step, finder_.cellsOf(house) - cells - roof, digits | grave.digits);
                    report(std::move(step), 3);
                });
    }

    void report(Deduction step, int type) {
        step.type = type;
        finder_.report(std::move(step));
    }

    TechniqueFinder& finder_;
    Cells odd_;
    std::vector<Digits> extras_;
    /// For each house and digit, the places that are left.
    std::vector<int> counts_;
};

} // namespace

void findBugs(TechniqueFinder& finder) {
    constexpr std::size_t mostOdd = 6;
    Cells odd;
    for (int cell = 0; cell < finder.cellCount() && finder.position().unique(); ++cell) {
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
    if (!odd.empty() && odd.size() <= mostOdd)
        GraveSearch(finder, odd).cut(0);
}

} // namespace puzzlebench::sudoku::logic
