#include "solvers/puzzles/sudoku/logic/planning.h"

#include "solvers/puzzles/sudoku/logic/solving.h"

#include <algorithm>

namespace puzzlebench::sudoku::logic {
namespace {

/// Harder steps are too slow to be sought again and again.
constexpr Rating hardestPlanned = 44;
constexpr std::size_t longestPlan = 120;

/// The same pattern in another position, where it may do less, or nothing.
std::optional<Deduction> findAgain(const Position& position, const Deduction& step, RunControl& control) {
    TechniqueFinder finder(position, control);
    finder.lookOnlyAt(step.constraint);
    const bool byConstraint = step.technique == Technique::Combinations;
    for (Deduction& found : finder.all(step.technique)) {
        const bool samePattern =
            found.houses == step.houses && found.covers == step.covers &&
            (step.technique == Technique::RuleOf45 ? found.cells == step.cells : found.digits == step.digits);
        if (found.rating <= step.rating &&
            (step.placements.empty() ? byConstraint || samePattern : found.placements == step.placements))
            return std::move(found);
    }
    return std::nullopt;
}

/// The steps as they come out from this position; empty unless the last still places its digit.
std::vector<Deduction> replay(Position position, std::span<const Deduction> steps, RunControl& control) {
    std::vector<Deduction> taken;
    for (const Deduction& step : steps)
        if (std::optional<Deduction> found = findAgain(position, step, control)) {
            position.apply(taken.emplace_back(std::move(*found)));
            if (!taken.back().placements.empty())
                return taken;
        }
    return {};
}

} // namespace

Planner::Planner(const Position& position, RunControl& control)
    : control_(control), finder_(position, control) {}

std::vector<Deduction> Planner::nextSteps(Rating reached, const Repertoire& repertoire) {
    const Position& position = finder_.position();
    if (position.blanks() == 0 || position.isBroken())
        return {};
    finder_.restart();
    std::optional<Deduction> step = finder_.easiest(searchRating, reached, repertoire);
    if (!step)
        return {};
    std::vector<Deduction> steps{*step};
    std::vector<Position> before{position};
    while (step && step->placements.empty() && !position.layout().valueConstraints().empty() &&
           steps.size() < longestPlan) {
        before.push_back(before.back());
        before.back().apply(*step);
        step = step->rating <= hardestPlanned
                   ? easiestStep(before.back(), control_, hardestPlanned, 0, repertoire)
                   : std::nullopt;
        if (step)
            steps.push_back(*step);
    }
    if (steps.back().placements.empty())
        return steps;
    for (std::size_t dropped = steps.size() - 1; dropped-- > 0;)
        if (auto rest = replay(before[dropped], std::span(steps).subspan(dropped + 1), control_);
            !rest.empty()) {
            steps.resize(dropped);
            std::ranges::move(rest, std::back_inserter(steps));
        }
    return steps;
}

} // namespace puzzlebench::sudoku::logic
