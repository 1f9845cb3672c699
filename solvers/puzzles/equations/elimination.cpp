#include "solvers/puzzles/equations/elimination.h"

#include <algorithm>

namespace puzzlebench::equations {
namespace {

/// Where the comparisons use up every number, their unknowns add up to all of them.
std::optional<Linear<BigInt>> sumOfAllNumbers(const std::vector<const Comparison*>& comparisons,
                                              const Equations& puzzle) {
    std::vector<bool> used(puzzle.unknowns());
    Linear<BigInt> sum;
    for (const Comparison* comparison : comparisons)
        for (const int unknown : comparison->unknowns)
            if (!puzzle.isHidden(unknown) && !used[unknown]) {
                used[unknown] = true;
                sum.constant -= puzzle.lowest() + std::ssize(sum.terms);
                sum.terms.push_back({unknown, 1});
            }
    return std::ssize(sum.terms) == puzzle.highest() - puzzle.lowest() + 1 ? std::optional(sum)
                                                                           : std::nullopt;
}

} // namespace

Elimination::Elimination(const std::vector<const Comparison*>& comparisons, const Equations& puzzle,
                         Monitor& monitor)
    : monitor_(monitor), placed_(puzzle.unknowns()) {
    // Eliminating among very long words would cost more than it saves.
    const auto isShort = [](const Linear<BigInt>::Term& term) { return term.weight.fits_sint_p(); };
    for (const Comparison* comparison : comparisons)
        if (comparison->linear && comparison->relation == '=' &&
            std::ranges::all_of(comparison->linear->terms, isShort))
            add(*comparison->linear);
    if (const auto sum = sumOfAllNumbers(comparisons, puzzle); sum && rows_.size() > 1)
        add(*sum);
}

void Elimination::add(const Linear<BigInt>& sum) {
    Row row{std::vector<BigInt>(placed_.size() + 1)};
    row.weights.back() = sum.constant;
    for (const auto& [unknown, weight] : sum.terms)
        row.weights[unknown] = weight;
    for (const Row& earlier : rows_)
        cancel(row, earlier);
    if (choosePivot(row))
        rows_.push_back(std::move(row));
}

void Elimination::cancel(Row& row, const Row& by) {
    const BigInt factor = row.weights[by.pivot];
    if (factor == 0)
        return;
    BigInt divisor = 0;
    for (std::size_t at = 0; at < row.weights.size(); ++at) {
        row.weights[at] = row.weights[at] * by.weights[by.pivot] - factor * by.weights[at];
        divisor = gcd(divisor, row.weights[at]);
    }
    if (divisor > 1)
        for (BigInt& weight : row.weights)
            weight /= divisor;
    monitor_.work(std::ssize(row.weights));
}

bool Elimination::choosePivot(Row& row) {
    for (row.pivot = 0; row.pivot < std::ssize(placed_); ++row.pivot)
        if (isOpenIn(row, row.pivot)) {
            for (Row& other : rows_)
                if (&other != &row)
                    cancel(other, row);
            return true;
        }
    return false;
}

int Elimination::settledUnknown() const {
    for (const Row& row : rows_) {
        int open = 0;
        for (int unknown = 0; unknown < std::ssize(placed_); ++unknown)
            open += isOpenIn(row, unknown) ? 1 : 0;
        if (open == 1)
            return row.pivot;
    }
    return noUnknown;
}

std::optional<Comparison> Elimination::place(int unknown) {
    placed_[unknown] = true;
    const auto row = std::ranges::find(rows_, unknown, &Row::pivot);
    if (row == rows_.end() || choosePivot(*row))
        return std::nullopt;
    Comparison implied{.relation = '=', .linear = Linear<BigInt>{row->weights.back()}};
    for (int other = 0; other < std::ssize(placed_); ++other)
        if (row->weights[other] != 0) {
            implied.linear->terms.push_back({other, row->weights[other]});
            implied.unknowns.push_back(other);
        }
    rows_.erase(row);
    return implied;
}

} // namespace puzzlebench::equations
