#include "solvers/puzzles/sudoku/logic/solving.h"

#include "solvers/puzzles/sudoku/logic/finders/finders.h"

#include <set>

namespace puzzlebench::sudoku::logic {

std::optional<Deduction> easiestStep(const Position& position, RunControl& control, Rating ceiling,
                                     Rating reached, const Repertoire& repertoire) {
    if (position.blanks() == 0 || position.isBroken())
        return std::nullopt;
    return TechniqueFinder(position, control).easiest(ceiling, reached, repertoire);
}

Deduction searchStep(const Position& position, const Solution& solution) {
    const auto options = [&](int cell) {
        return position.digits()[cell] == 0 ? countOf(position.candidates()[cell]) : Shape::largestSize + 1;
    };
    int best = 0;
    for (int cell = 1; cell < std::ssize(solution); ++cell)
        if (options(cell) < options(best))
            best = cell;
    return {.technique = Technique::Search,
            .rating = searchRating,
            .placements = {{best, solution[best]}},
            .cells = {best},
            .digits = position.candidates()[best]};
}

std::vector<Deduction> allSteps(const Position& position, Technique technique, RunControl& control) {
    if (position.isBroken())
        return {};
    std::vector<Deduction> steps = TechniqueFinder(position, control).all(technique);
    std::ranges::stable_sort(steps, {},
                             [](const Deduction& step) { return std::pair(step.rating, step.length); });
    std::set<std::pair<std::vector<Candidate>, std::vector<Candidate>>> results;
    std::erase_if(steps, [&](const Deduction& step) {
        return !results.emplace(step.placements, step.eliminations).second;
    });
    return steps;
}

bool isOnScale(Technique technique) {
    return std::ranges::count(stagesOfScale(), technique, &Stage::technique) > 0;
}

std::optional<Position> positionFor(const Layout& layout, const Candidates& allowed, Technique technique,
                                    Prominence prominence, RunControl& control) {
    const TechniqueInfo& info = infoOf(technique);
    const Rating least =
        prominence == Prominence::Easiest ? info.least : std::min(info.least, findLevel("expert")->least);
    TechniqueSet alone;
    alone.add(technique);
    for (Position position(layout, allowed, true); position.blanks() > 0;) {
        const std::optional<Deduction> next =
            easiestStep(position, control, std::max(info.most, findLevel("expert")->most));
        if (next && next->technique == technique)
            return position;
        const Rating most = next && prominence == Prominence::Easiest ? next->rating : info.most;
        if ((!next || next->rating >= least) && easiestStep(position, control, most, most, alone))
            return position;
        if (!next)
            break;
        position.apply(*next);
    }
    return std::nullopt;
}

Difficulty rate(const Layout& layout, const Candidates& allowed, Rating ceiling, RunControl& control) {
    Position position(layout, allowed, true);
    Difficulty difficulty;
    std::optional<TechniqueFinder> finder;
    control.work(layout.shape().cells());
    while (true) {
        // A constraint's last cell ranks between the singles, so there the short cut must wait.
        if (layout.valueConstraints().empty() || difficulty.rating >= infoOf(Technique::HiddenSingle).most)
            fillHiddenSingles(position, ceiling, difficulty);
        if (position.blanks() == 0)
            break;
        if (finder)
            finder->restart();
        else
            finder.emplace(position, control);
        const std::optional<Deduction> step =
            position.isBroken() ? std::nullopt : finder->easiest(ceiling, difficulty.rating, {});
        if (!step) {
            difficulty.include(Technique::Search, searchRating);
            return difficulty;
        }
        difficulty.include(step->technique, step->rating);
        position.apply(*step);
    }
    // The last blank is always the last of its row.
    if (difficulty.rating > 0)
        difficulty.used.add(Technique::LastDigit);
    return difficulty;
}

Assessment assess(const Layout& layout, const Candidates& allowed, RunControl& control, Rating ceiling) {
    Assessment assessment{.solutions = findSolutions(layout, allowed, 2, control)};
    if (assessment.solutions.size() == 1)
        assessment.difficulty = rate(layout, allowed, ceiling, control);
    return assessment;
}

} // namespace puzzlebench::sudoku::logic
