// What one value constraint tells, and what the known sums of several tell together.

#include "solvers/puzzles/sudoku/logic/finders/finders.h"
#include "solvers/puzzles/sudoku/model/sums.h"

#include <numeric>

namespace puzzlebench::sudoku::logic {
namespace {

/// Of innies or outies. More would tell little, and nobody would spot them.
constexpr int mostLeftOver = 4;
/// One cell left over is a digit to place, which a player sees before any list of combinations.
constexpr Rating oneCellOfHouse = 20;
constexpr Rating oneCellOfLines = 23;
constexpr Rating severalCells = 34;
constexpr Rating perCellLeftOver = 5;

/// Calls `visit(constraint, number, blanks)`.
template <class Visit>
void forEachOpenConstraint(TechniqueFinder& finder, const Visit& visit) {
    const auto& constraints = finder.layout().valueConstraints();
    for (int number = 0; number < std::ssize(constraints) && finder.wantsMore(); ++number) {
        if (!finder.looksAt(number))
            continue;
        Cells blanks = constraints[number]->blanks(finder.position().digits());
        finder.work(std::ssize(blanks) * finder.size());
        if (!blanks.empty())
            visit(*constraints[number], number, std::move(blanks));
    }
}

OpenSum sumOf(const TechniqueFinder& finder, const Cells& cells, int total) {
    return {finder.layout(), cells, total, finder.position().candidates()};
}

/// Where the step has one cell and that keeps one digit, places it; else removes the useless candidates.
void reportUseless(TechniqueFinder& finder, Deduction step, const std::vector<Digits>& useless, bool hasSum) {
    for (std::size_t at = 0; at < useless.size(); ++at) {
        const int cell = step.cells[at];
        const Digits kept = finder.candidates(cell) & ~useless[at];
        if (kept == 0)
            return; // the position is wrong
        if (useless.size() == 1 && isSingle(kept))
            step.placements = {{cell, lowest(kept)}};
        else if (useless[at] != 0)
            finder.eliminate(step, CellSet::ofOne(cell), useless[at]);
        step.digits |= kept;
    }
    if (hasSum && !step.eliminations.empty())
        step.combinations = sumOf(finder, step.cells, step.sum).combinations();
    finder.report(std::move(step));
}

void narrowEachConstraint(TechniqueFinder& finder, bool lastCell) {
    const std::vector<int>& digits = finder.position().digits();
    forEachOpenConstraint(finder, [&](const Constraint& constraint, int number, Cells blanks) {
        if ((blanks.size() == 1) != lastCell)
            return;
        const std::vector<Digits> useless =
            constraint.uselessCandidates(finder.layout(), blanks, digits, finder.position().candidates());
        if (!lastCell && std::ranges::count(useless, 0) == std::ssize(useless))
            return;
        const bool hasSum = constraint.knownSum().has_value();
        Candidates options = constraint.isDistinctSum() ? Candidates() : finder.position().candidates();
        for (const int cell : options.empty() ? Cells() : constraint.cells())
            options[cell] |= digits[cell] == 0 ? 0 : only(digits[cell]);
        reportUseless(finder,
                      {.constraint = number,
                       .cells = std::move(blanks),
                       .sum = hasSum ? constraint.sumLeft(digits) : 0,
                       .options = std::move(options)},
                      useless, hasSum);
    });
}

/// The rule of 45, for houses that do not overlap.
class InniesAndOuties {
public:
    explicit InniesAndOuties(TechniqueFinder& finder) : finder_(finder) {
        const auto& constraints = finder.layout().valueConstraints();
        const std::vector<int>& digits = finder.position().digits();
        CellSet counted;
        for (int number = 0; number < std::ssize(constraints); ++number) {
            if (!constraints[number]->knownSum())
                continue;
            firstSum_ = firstSum_ < 0 ? number : firstSum_;
            // Of sums that overlap only the first counts, since a cell must not be added twice.
            const CellSet blanks = CellSet::of(constraints[number]->blanks(digits));
            if (!blanks.empty() && !blanks.meets(counted)) {
                sums_.push_back({blanks, constraints[number]->sumLeft(digits)});
                counted |= blanks;
            }
        }
    }

    bool hasSums() const { return firstSum_ >= 0; }

    void balance(const std::vector<int>& houses) {
        Part innies;
        for (const int house : houses) {
            innies.total += finder_.size() * (finder_.size() + 1) / 2;
            for (const int cell : finder_.layout().houses()[house].cells) {
                innies.total -= finder_.position().digits()[cell];
                if (finder_.position().digits()[cell] == 0)
                    innies.cells.add(cell);
            }
        }
        const Part whole = innies;
        Part reaching;
        for (const Part& sum : sums_) {
            if (whole.cells.contains(sum.cells))
                innies = {innies.cells - sum.cells, innies.total - sum.total};
            else if (whole.cells.meets(sum.cells))
                reaching = {reaching.cells | sum.cells, reaching.total + sum.total};
        }
        finder_.work(std::ssize(sums_) + finder_.cellCount());
        if (innies.cells == whole.cells && houses.size() == 1 && reaching.cells.empty())
            return; // no sum has a say
        report(innies, houses);
        if (reaching.cells.contains(innies.cells))
            report({reaching.cells - innies.cells, reaching.total - innies.total}, houses);
    }

private:
    struct Part {
        CellSet cells;
        int total = 0;
    };

    void report(const Part& part, const std::vector<int>& houses) {
        const int count = part.cells.size();
        const Rating ofOneCell = houses.size() == 1 ? oneCellOfHouse : oneCellOfLines;
        const Rating rating = count == 1 ? ofOneCell : severalCells + perCellLeftOver * (count - 2);
        if (count == 0 || count > mostLeftOver || !finder_.wants(rating))
            return;
        const Cells cells = part.cells.list();
        reportUseless(
            finder_,
            {.rating = rating, .houses = houses, .constraint = firstSum_, .cells = cells, .sum = part.total},
            sumOf(finder_, cells, part.total).useless(), true);
    }

    TechniqueFinder& finder_;
    std::vector<Part> sums_;
    int firstSum_ = -1;
};

} // namespace

void findLastInConstraints(TechniqueFinder& finder) {
    narrowEachConstraint(finder, true);
}

void findCombinations(TechniqueFinder& finder) {
    narrowEachConstraint(finder, false);
}

void findSumPointing(TechniqueFinder& finder) {
    forEachOpenConstraint(finder, [&](const Constraint& constraint, int number, const Cells& blanks) {
        if (!constraint.knownSum())
            return;
        const int total = constraint.sumLeft(finder.position().digits());
        OpenSum sum = sumOf(finder, blanks, total);
        const CellSet cells = CellSet::of(blanks);
        for (int digit = 1; digit <= finder.size() && finder.wantsMore(); ++digit) {
            const CellSet places = cells & finder.holders(digit);
            const CellSet victims = finder.seeing(places, digit);
            if (places.empty() || victims.empty() || sum.canBeMadeOf(~only(digit)))
                continue;
            Deduction step{.constraint = number,
                           .cells = blanks,
                           .digits = only(digit),
                           .sum = total,
                           .combinations = sum.combinations()};
            finder.mark(step, places, step.digits);
            finder.eliminate(step, victims, step.digits);
            finder.report(std::move(step));
        }
    });
}

void findInniesAndOuties(TechniqueFinder& finder) {
    InniesAndOuties sums(finder);
    if (!sums.hasSums())
        return;
    for (int house = 0; house < finder.houseCount(); ++house)
        sums.balance({house});
    // Then rows, and columns, that lie side by side.
    for (int count = 2; count < finder.size() && finder.wantsMore(); ++count)
        for (int first = 0; first < 2 * finder.size(); ++first)
            if (first % finder.size() + count <= finder.size()) {
                std::vector<int> lines(count);
                std::iota(lines.begin(), lines.end(), first);
                sums.balance(lines);
            }
}

} // namespace puzzlebench::sudoku::logic
