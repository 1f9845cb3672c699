#include "solvers/puzzles/sudoku/constraints/pair_relation.h"

#include "solvers/puzzles/sudoku/model/clause_writer.h"

#include <algorithm>

namespace puzzlebench::sudoku {
namespace {

Cells cellsOfPairs(const Shape& shape, const PairRelation::Pairs& pairs) {
    std::vector<char> paired(shape.cells());
    for (const auto& [first, second] : pairs)
        paired[first] = paired[second] = 1;
    Cells cells;
    for (int cell = 0; cell < shape.cells(); ++cell)
        if (paired[cell])
            cells.push_back(cell);
    return cells;
}

} // namespace

PairRelation::PairRelation(const ConstraintKind& kind, const Shape& shape, Pairs pairs,
                           const std::function<bool(int, int)>& holds)
    : Constraint(kind, shape, cellsOfPairs(shape, pairs)), pairs_(std::move(pairs)) {
    for (int first = 1; first <= shape.size(); ++first)
        for (int second = 1; second <= shape.size(); ++second)
            partners_[first] |= holds(first, second) ? only(second) : 0;
}

std::vector<Cells> PairRelation::differentSets() const {
    for (int digit = 1; digit <= shape().size(); ++digit)
        if (partners_[digit] & only(digit))
            return {};
    std::vector<Cells> sets;
    sets.reserve(pairs_.size());
    for (const auto& [first, second] : pairs_)
        sets.push_back({first, second});
    return sets;
}

bool PairRelation::restrictsValues() const {
    for (int digit = 1; digit <= shape().size(); ++digit)
        if (partners_[digit] != (shape().allDigits() ^ only(digit)))
            return true;
    return false;
}

bool PairRelation::narrow(Narrower& candidates) const {
    for (const auto& [first, second] : pairs_) {
        Digits firsts = 0;
        Digits seconds = 0;
        for (const int digit : eachDigit(candidates[first])) {
            firsts |= partners_[digit] & candidates[second] ? only(digit) : 0;
            seconds |= partners_[digit];
        }
        if (!candidates.keep(first, firsts) || !candidates.keep(second, seconds))
            return false;
    }
    return true;
}

/// Only the pairs at fault, since the pairs may cover the whole grid.
Cells PairRelation::violations(const std::vector<int>& digits) const {
    Pairs broken = pairs_;
    std::erase_if(broken, [&](const std::pair<int, int>& pair) {
        const int first = digits[pair.first];
        const int second = digits[pair.second];
        return first == 0 || second == 0 || (partners_[first] & only(second));
    });
    return cellsOfPairs(shape(), broken);
}

void PairRelation::addClauses(ClauseWriter& clauses) const {
    for (const auto& [first, second] : pairs_)
        for (int digit = 1; digit <= shape().size(); ++digit)
            for (const int barred : eachDigit(shape().allDigits() & ~partners_[digit]))
                if (clauses.variable(first, digit) != 0 && clauses.variable(second, barred) != 0)
                    clauses.add(
                        std::array{-clauses.variable(first, digit), -clauses.variable(second, barred)});
}

} // namespace puzzlebench::sudoku
