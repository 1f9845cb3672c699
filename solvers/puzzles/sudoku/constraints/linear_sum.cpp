#include "solvers/puzzles/sudoku/constraints/linear_sum.h"

#include "solvers/puzzles/sudoku/constraints/sums.h"
#include "solvers/puzzles/sudoku/model/clause_writer.h"

#include <algorithm>
#include <map>

namespace puzzlebench::sudoku {

bool LinearSum::narrow(Narrower& candidates) const {
    // How far the total lies above the least that the cells can make, and below the most.
    int above = total_;
    int below = -total_;
    for (std::size_t at = 0; at < weights_.size(); ++at) {
        const Digits digits = candidates[cells()[at]];
        const int low = weights_[at] * lowest(digits);
        const int high = weights_[at] * highest(digits);
        above -= std::min(low, high);
        below += std::max(low, high);
    }
    if (above < 0 || below < 0)
        return false;
    for (std::size_t at = 0; at < weights_.size(); ++at) {
        const Digits digits = candidates[cells()[at]];
        if (isSettled(digits))
            continue;
        const int weight = weights_[at];
        const int top = std::min(highest(digits), lowest(digits) + (weight > 0 ? above : -below) / weight);
        const int bottom = std::max(lowest(digits), highest(digits) - (weight > 0 ? below : -above) / weight);
        if (!candidates.keep(cells()[at], (only(top + 1) - 1) & ~(only(bottom) - 1)))
            return false;
    }
    return true;
}

/// A variable stands for each total that the cells up to some one may have.
void LinearSum::addClauses(ClauseWriter& clauses) const {
    std::map<int, int> totals{{0, clauses.newVariable()}};
    clauses.add(std::array{totals[0]});
    for (std::size_t at = 0; at < weights_.size(); ++at) {
        std::map<int, int> following;
        for (const auto& [sum, from] : totals)
            for (int digit = 1; digit <= shape().size(); ++digit)
                if (const int choice = clauses.variable(cells()[at], digit)) {
                    int& to = following[sum + weights_[at] * digit];
                    to = to != 0 ? to : clauses.newVariable();
                    clauses.add(std::array{-from, -choice, to});
                }
        totals = std::move(following);
    }
    for (const auto& [sum, reached] : totals)
        if (sum != total_)
            clauses.add(std::array{-reached});
}

std::optional<int> LinearSum::knownSum() const {
    return std::ranges::count(weights_, 1) == std::ssize(weights_) ? std::optional(total_) : std::nullopt;
}

bool DistinctSum::narrow(Narrower& candidates) const {
    Remainder rest{0, 0, total()};
    std::array<int, Shape::largestSize> open{};
    for (const int cell : cells()) {
        if (const Digits digits = candidates[cell]; isSettled(digits)) {
            rest.sum -= lowest(digits);
        } else {
            rest.digits |= digits;
            open[rest.count++] = cell;
        }
    }
    if (rest.count == 0)
        return rest.sum == 0;
    if (!LinearSum::narrow(candidates))
        return false;
    const Digits useful = digitsThatSum(rest.digits, rest.count, rest.sum);
    return std::ranges::all_of(std::span(open).first(rest.count),
                               [&](int cell) { return candidates.keep(cell, useful); });
}

std::vector<Digits> DistinctSum::uselessCandidates(const Layout& layout, const Cells& blanks,
                                                   const std::vector<int>& digits,
                                                   const Candidates& candidates) const {
    return OpenSum(layout, blanks, sumLeft(digits), candidates).useless();
}

DistinctSum::Remainder DistinctSum::remainder(const std::vector<int>& digits) const {
    Remainder rest{shape().allDigits(), static_cast<int>(cells().size()), total()};
    for (const int cell : cells())
        if (const int digit = digits[cell])
            rest = {rest.digits & ~only(digit), rest.count - 1, rest.sum - digit};
    return rest;
}

Digits DistinctSum::digitsFor(int /*cell*/, const std::vector<int>& digits) const {
    const Remainder rest = remainder(digits);
    return digitsThatSum(rest.digits, rest.count, rest.sum);
}

Cells DistinctSum::violations(const std::vector<int>& digits) const {
    Cells filled;
    if (const Remainder rest = remainder(digits); !canSum(rest.digits, rest.count, rest.sum))
        std::ranges::copy_if(cells(), std::back_inserter(filled),
                             [&](int cell) { return digits[cell] != 0; });
    return filled;
}

/// The digits are gone through in order, each used or not. A variable stands for each number of cells
/// and sum that may be left to make up from the later ones.
void DistinctSum::addClauses(ClauseWriter& clauses) const {
    using Rest = std::pair<int, int>;
    std::map<Rest, int> rests{{{static_cast<int>(cells().size()), total()}, clauses.newVariable()}};
    clauses.add(std::array{rests.begin()->second});
    Digits later = shape().allDigits();
    for (int digit = 1; later != 0; ++digit) {
        later ^= only(digit);
        const int used = clauses.newVariable();
        std::vector<int> places = clauses.placesOf(cells(), digit);
        clauses.addAtMostOne(places);
        for (const int place : places)
            clauses.add(std::array{-place, used});
        places.push_back(-used);
        clauses.add(places);

        std::map<Rest, int> following;
        const auto lead = [&](int from, int choice, Rest rest) {
            if (!canSum(later, rest.first, rest.second)) {
                clauses.add(std::array{-from, -choice});
                return;
            }
            int& to = following[rest];
            to = to != 0 ? to : clauses.newVariable();
            clauses.add(std::array{-from, -choice, to});
        };
        for (const auto& [rest, from] : rests) {
            lead(from, -used, rest);
            if (rest.first > 0)
                lead(from, used, {rest.first - 1, rest.second - digit});
            else
                clauses.add(std::array{-from, -used});
        }
        rests = std::move(following);
    }
}

} // namespace puzzlebench::sudoku
