#include "solvers/puzzles/sudoku/play/clue_review.h"

#include "solvers/puzzles/sudoku/model/constraint_kind.h"
#include "solvers/puzzles/sudoku/search/solutions.h"

#include <algorithm>

namespace puzzlebench::sudoku {
namespace {

/// A few seconds.
constexpr int roundsForOneQuestion = 400;

/// Whether every solution of a layout meets a constraint of another. Each solution that does splits the rest
/// by the first of the constraint's cells in which they differ from it, so only the fillings of those cells
/// are gone through.
std::optional<bool> alwaysMeets(Solver& solver, const Candidates& allowed, const Constraint& constraint) {
    int questionsLeft = 3000;
    for (std::vector<Candidates> open{allowed}; !open.empty();) {
        Candidates candidates = std::move(open.back());
        open.pop_back();
        const auto found =
            questionsLeft-- > 0 ? solver.findWithin(candidates, 1, roundsForOneQuestion) : std::nullopt;
        if (!found)
            return std::nullopt;
        if (found->empty())
            continue;
        if (!constraint.isMetBy(found->front()))
            return false;
        for (const int cell : constraint.cells()) {
            const Digits digit = only(found->front()[cell]);
            if (candidates[cell] != digit)
                open.emplace_back(candidates)[cell] ^= digit;
            candidates[cell] = digit;
        }
    }
    return true;
}

/// Where cells only have to differ, it is enough to ask for each two of them and each digit.
std::optional<bool> alwaysDiffer(Solver& solver, const Layout& layout, const Candidates& allowed,
                                 const Cells& cells) {
    for (const int one : cells)
        for (const int other : cells)
            for (const int digit :
                 eachDigit(one < other && !layout.sees(one, other) ? allowed[one] & allowed[other] : 0)) {
                Candidates equal = allowed;
                equal[one] = equal[other] = only(digit);
                if (const auto found = solver.findWithin(equal, 1, roundsForOneQuestion);
                    !found || !found->empty())
                    return found ? std::optional(false) : std::nullopt;
            }
    return true;
}

std::optional<bool> implies(const Layout& layout, const Layout& other, const Candidates& allowed,
                            RunControl& control) {
    Solver solver(layout, control);
    for (const ConstraintPtr& asked : other.constraints()) {
        const auto isSame = [&](const ConstraintPtr& own) {
            return own->clue() == asked->clue() && own->cells() == asked->cells();
        };
        if (std::ranges::any_of(layout.constraints(), isSame))
            continue;
        std::optional<bool> met = asked->restrictsValues() ? alwaysMeets(solver, allowed, *asked) : true;
        for (const Cells& cells :
             asked->restrictsValues() ? std::vector<Cells>() : asked->conditions().different)
            met = met == true ? alwaysDiffer(solver, layout, allowed, cells) : met;
        if (met != true)
            return met;
    }
    return true;
}

/// Takes away ever smaller stretches of the givens and clues, for as long as the rest has no solution.
class ConflictShrinker {
public:
    ConflictShrinker(const Sudoku& sudoku, RunControl& control) : sudoku_(sudoku), control_(control) {
        for (const Clue& clue : sudoku.layout().clues())
            if (!clue.kind->replacesBoxes())
                kept_.push_back({noSlot, &clue});
        for (int cell = 0; cell < sudoku.shape().cells(); ++cell)
            if (sudoku.allowed()[cell] != sudoku.shape().allDigits())
                kept_.push_back({cell});
    }

    ClueSet shrink() {
        // What plain narrowing refutes is the easiest conflict to see, and the quickest to find.
        if (hasSolution(kept_, 0) == false)
            takeAwayStretches(0);
        const int undecided = takeAwayStretches(roundsForOneQuestion / 10);
        ClueSet conflict{.undecided = undecided};
        for (const auto& [cell, clue] : kept_)
            clue ? conflict.clues.push_back(*clue) : conflict.cells.push_back(cell);
        return conflict;
    }

private:
    struct Item {
        int cell = noSlot;
        const Clue* clue = nullptr;
    };

    int takeAwayStretches(int rounds) {
        int undecided = 0;
        for (auto length = std::ssize(kept_); length > 0; length /= 2)
            for (std::ptrdiff_t from = 0; from < std::ssize(kept_);) {
                std::vector<Item> fewer = kept_;
                fewer.erase(fewer.begin() + from, fewer.begin() + std::min(from + length, std::ssize(fewer)));
                const std::optional<bool> solvable = hasSolution(fewer, rounds);
                undecided += !solvable.has_value() && length == 1 ? 1 : 0;
                if (solvable == false)
                    kept_ = std::move(fewer);
                else
                    from += length;
            }
        return undecided;
    }

    std::optional<bool> hasSolution(const std::vector<Item>& items, int rounds) const {
        const Shape& shape = sudoku_.shape();
        Candidates allowed(shape.cells(), shape.allDigits());
        for (const Item& item : items)
            if (!item.clue)
                allowed[item.cell] = sudoku_.allowed()[item.cell];
        Constraints constraints = sudoku_.layout().constraints();
        std::erase_if(constraints, [&](const ConstraintPtr& constraint) {
            return !constraint->kind().replacesBoxes() && std::ranges::none_of(items, [&](const Item& item) {
                return item.clue && (item.clue->kind->isSwitch() ? item.clue->kind == &constraint->kind()
                                                                 : *item.clue == constraint->clue());
            });
        });
        control_.work(std::int64_t{100} * shape.cells());
        const Layout layout(shape, std::move(constraints));
        Solver solver(layout, control_);
        const auto found =
            rounds == 0 ? solver.findBriefly(allowed, 1, 0) : solver.findWithin(allowed, 1, rounds);
        return found ? std::optional(!found->empty()) : std::nullopt;
    }

    const Sudoku& sudoku_;
    RunControl& control_;
    std::vector<Item> kept_;
};

} // namespace

QString ClueSet::names(const Shape& shape) const {
    constexpr std::size_t mostNamed = 6;
    QStringList parts;
    if (!cells.empty())
        parts.append(cellNames(shape, cells));
    for (const Clue& clue : std::span(clues).first(std::min(clues.size(), mostNamed)))
        parts.append(nameOf(shape, clue));
    if (clues.size() > mostNamed)
        parts.append(Tr::tr("and %1 more").arg(clues.size() - mostNamed));
    return parts.join("; ");
}

ClueSet redundantClues(const Sudoku& sudoku, RunControl& control) {
    const Layout& layout = sudoku.layout();
    const Candidates marked = sudoku.marked();
    const auto total = std::ssize(marked) + std::ssize(layout.clues());
    Solver solver(layout, control);
    ClueSet redundant;
    for (int cell = 0; cell < std::ssize(marked); ++cell) {
        if (sudoku.givens()[cell] == 0)
            continue;
        Candidates otherwise = sudoku.allowed();
        otherwise[cell] = marked[cell] & ~only(sudoku.givens()[cell]);
        const auto found = solver.findWithin(otherwise, 1, roundsForOneQuestion);
        redundant.undecided += found ? 0 : 1;
        if (found && found->empty())
            redundant.cells.push_back(cell);
        control.setShare(cell + 1, total);
    }
    for (int at = 0; at < std::ssize(layout.clues()); ++at) {
        const Clue& clue = layout.clues()[at];
        if (clue.kind->replacesBoxes())
            continue;
        Clues others = layout.clues();
        others.erase(others.begin() + at);
        // Without a dot, a negative rule asks more, so it has to be tried in both directions.
        const Layout without(layout.shape(), others);
        std::optional<bool> same = implies(layout, without, sudoku.allowed(), control);
        same = same == true ? implies(without, layout, sudoku.allowed(), control) : same;
        redundant.undecided += same.has_value() ? 0 : 1;
        if (same == true)
            redundant.clues.push_back(clue);
        control.setShare(std::ssize(marked) + at + 1, total);
    }
    return redundant;
}

ClueSet minimalConflict(const Sudoku& sudoku, RunControl& control) {
    return ConflictShrinker(sudoku, control).shrink();
}

} // namespace puzzlebench::sudoku
