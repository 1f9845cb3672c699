#include "solvers/puzzles/sudoku/logic/solving.h"

#include "solvers/puzzles/sudoku/logic/finders/finders.h"

namespace puzzlebench::sudoku::logic {
namespace {

TechniqueFinder::Work workOf(RunControl& control) {
    return [&control](std::int64_t units) { control.work(units); };
}

} // namespace

std::optional<Deduction> easiestStep(const Position& position, RunControl& control, Rating ceiling,
                                     Rating reached) {
    if (position.blanks() == 0 || position.isBroken())
        return std::nullopt;
    return TechniqueFinder(position, workOf(control)).easiest(ceiling, reached);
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
    return position.isBroken() ? std::vector<Deduction>()
                               : TechniqueFinder(position, workOf(control)).all(technique);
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
            finder.emplace(position, workOf(control));
        const std::optional<Deduction> step =
            position.isBroken() ? std::nullopt : finder->easiest(ceiling, difficulty.rating);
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

Assessment assess(const Layout& layout, const Candidates& allowed, RunControl& control) {
    Assessment assessment{.solutions = findSolutions(layout, allowed, 2, control)};
    if (assessment.solutions.size() == 1)
        assessment.difficulty = rate(layout, allowed, searchRating, control);
    return assessment;
}

} // namespace puzzlebench::sudoku::logic
