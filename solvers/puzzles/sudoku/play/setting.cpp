#include "solvers/puzzles/sudoku/play/setting.h"

#include "solvers/puzzles/sudoku/search/solutions.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace puzzlebench::sudoku {
namespace {

/// Which candidates one solution has shown, and which a second one.
class Witnesses {
public:
    explicit Witnesses(const Shape& shape)
        : once(shape.cells()), twice(shape.cells()), size_(shape.size()), firsts_(shape.cells() * size_) {}

    void add(const Solution& solution) {
        const auto shared = std::make_shared<const Solution>(solution);
        for (int cell = 0; cell < std::ssize(solution); ++cell) {
            const Digits digit = only(solution[cell]);
            std::shared_ptr<const Solution>& first = firsts_[cell * size_ + solution[cell] - 1];
            if (!first)
                first = shared;
            else if (!(twice[cell] & digit) && *first != solution)
                twice[cell] |= digit;
            once[cell] |= digit;
        }
    }

    Candidates once;
    Candidates twice;

private:
    int size_;
    std::vector<std::shared_ptr<const Solution>> firsts_;
};

/// Adds givens from one solution until no other is left, and then takes back those that later ones made
/// needless.
class GivenAdder {
public:
    GivenAdder(Solver& solver, const Candidates& allowed) : solver_(solver), allowed_(allowed) {}

    Cells cellsFor(const Solution& target) {
        constexpr int sampled = 40;
        Cells added;
        for (Solver::Solutions others; (others = solver_.find(with(target, added), sampled)).size() > 1;) {
            std::vector<int> ruledOut(target.size());
            for (const Solution& other : others)
                for (std::size_t cell = 0; cell < target.size(); ++cell)
                    ruledOut[cell] += other[cell] != target[cell] ? 1 : 0;
            added.push_back(static_cast<int>(std::ranges::max_element(ruledOut) - ruledOut.begin()));
        }
        for (const int cell : Cells(added)) {
            Cells fewer = added;
            std::erase(fewer, cell);
            Candidates otherwise = with(target, fewer);
            otherwise[cell] &= ~only(target[cell]);
            if (const auto found = solver_.findWithin(otherwise, 1, roundsToSpare); found && found->empty())
                added = std::move(fewer);
        }
        return added;
    }

private:
    static constexpr int roundsToSpare = 20;

    Candidates with(const Solution& target, const Cells& cells) const {
        Candidates candidates = allowed_;
        for (const int cell : cells)
            candidates[cell] = only(target[cell]);
        return candidates;
    }

    Solver& solver_;
    const Candidates& allowed_;
};

} // namespace

TrueCandidates trueCandidates(const Sudoku& sudoku, int witnesses, RunControl& control) {
    // Where the solutions are few, meeting them all is quicker than asking for each candidate.
    constexpr int few = 50;
    Solver solver(sudoku.layout(), control);
    Witnesses seen(sudoku.shape());
    Candidates open = sudoku.allowed();
    const Solver::Solutions first = solver.find(open, few);
    for (const Solution& solution : first)
        seen.add(solution);
    const Candidates& enough = witnesses == 1 ? seen.once : seen.twice;
    for (int cell = 0; cell < std::ssize(open) && std::ssize(first) == few; ++cell) {
        for (const int digit : eachDigit(open[cell])) {
            if (enough[cell] & only(digit))
                continue;
            Candidates trial = open;
            trial[cell] = only(digit);
            // Each solution also answers for a digit of every other cell.
            for (const Solution& solution : solver.find(trial, witnesses))
                seen.add(solution);
            open[cell] &= seen.once[cell] | ~only(digit);
        }
        control.setShare(cell + 1, std::ssize(open));
    }
    TrueCandidates found{seen.once, Candidates(open.size())};
    for (int cell = 0; cell < std::ssize(open) && witnesses > 1 && first.size() > 1; ++cell)
        found.deciding[cell] = seen.once[cell] & ~seen.twice[cell];
    return found;
}

std::optional<std::vector<int>> givensForUniqueness(const Sudoku& sudoku, RunControl& control) {
    constexpr int listed = 2000;
    Solver solver(sudoku.layout(), control);
    Solver::Solutions solutions =
        solver.findWithin(sudoku.allowed(), listed, 100).value_or(Solver::Solutions());
    if (solutions.empty())
        solutions = solver.find(sudoku.allowed(), 1);
    if (solutions.empty())
        return std::nullopt;
    // A solution with a digit that few others share is the quickest to single out.
    const int size = sudoku.shape().size();
    std::vector<int> sharing(sudoku.shape().cells() * size);
    for (const Solution& solution : solutions)
        for (int cell = 0; cell < std::ssize(solution); ++cell)
            ++sharing[cell * size + solution[cell] - 1];
    std::multimap<int, const Solution*> byRarity;
    for (const Solution& solution : solutions) {
        int rarest = listed;
        for (int cell = 0; cell < std::ssize(solution); ++cell)
            rarest = std::min(rarest, sharing[cell * size + solution[cell] - 1]);
        byRarity.emplace(rarest, &solution);
    }
    const int mostTargets = size > 9 ? 1 : 6;
    std::vector<int> best;
    int tried = 0;
    for (const auto& [rarity, target] : byRarity | std::views::take(mostTargets)) {
        std::vector<int> givens = sudoku.givens();
        for (const int cell : GivenAdder(solver, sudoku.allowed()).cellsFor(*target))
            givens[cell] = (*target)[cell];
        if (std::ranges::count(givens, 0) > std::ranges::count(best, 0) || best.empty())
            best = std::move(givens);
        control.setShare(++tried, mostTargets);
    }
    return best;
}

std::vector<bool> Sudoku::differingSlots(RunControl& control) const {
    std::vector<bool> differs;
    for (const Digits digits : trueCandidates(*this, 1, control).possible)
        differs.push_back(std::popcount(digits) > 1);
    return differs;
}

} // namespace puzzlebench::sudoku
