#include "solvers/puzzles/sudoku/search/depth_first.h"

#include <algorithm>

namespace puzzlebench::sudoku {

DepthFirst::DepthFirst(Propagator& propagator, Candidates candidates, Pick pick)
    : propagator_(propagator),
      pick_(std::move(pick)),
      cells_(candidates.size()),
      stack_(std::move(candidates)) {
    if (propagator_.settle(stack_))
        guesses_.push_back({0, ~Digits{0}, 1});
}

std::optional<Solution> DepthFirst::next(std::int64_t& nodesLeft, RunControl& control) {
    for (; !guesses_.empty() && nodesLeft > 0; --nodesLeft) {
        control.work(std::ssize(guesses_) + 10);
        const Guess guess = guesses_.back();
        guesses_.pop_back();
        stack_.resize(std::max(stack_.size(), (guesses_.size() + 2) * cells_));
        const std::span position = std::span(stack_).subspan(guesses_.size() * cells_, cells_);
        const bool possible = propagator_.settleWith(position, guess.cell, guess.kept);
        const int cell = possible ? propagator_.chooseCell(position) : noSlot;
        if (cell != noSlot) {
            const Digits digit = pick_ ? pick_(position[cell]) : only(lowest(position[cell]));
            const double part = guess.share / countOf(position[cell]);
            std::ranges::copy(position, position.data() + cells_);
            guesses_.push_back({cell, ~digit, guess.share - part});
            guesses_.push_back({cell, digit, part});
            continue;
        }
        share_ += guess.share;
        if (possible) {
            Solution solution(cells_);
            std::ranges::transform(position, solution.begin(), lowest);
            return solution;
        }
    }
    return std::nullopt;
}

} // namespace puzzlebench::sudoku
