#include "solvers/puzzles/sudoku/logic/method.h"

#include "solvers/puzzles/sudoku/logic/planning.h"
#include "solvers/puzzles/sudoku/logic/reason.h"
#include "solvers/puzzles/sudoku/logic/wording.h"
#include "solvers/puzzles/sudoku/search/methods.h"

namespace puzzlebench::sudoku::logic {
namespace {

constexpr const char* logicInWords = Tr::noop("while a cell is empty:\n"
                                              "  take the easiest deduction there is\n"
                                              "  (with none, search for one digit)\n"
                                              "the full grid is the only solution\n"
                                              "with no or several solutions:\n"
                                              "  (search goes on where logic ends)");

// Where these two are watched, their reasons say more.
constexpr Phrase deduced{StepKind::Forced, Tr::noop("Take the easiest deduction."), 2};
constexpr Phrase searched{StepKind::Guess, Tr::noop("Search for one digit."), 3};
constexpr Phrase solvedByLogic{StepKind::Solution, Tr::noop("Every cell is filled: the only solution."), 4};
constexpr Phrase contradiction{StepKind::DeadEnd,
                               Tr::noop("The grid now breaks a rule, so the puzzle has no solution."), 5};
constexpr Phrase fruitless{StepKind::DeadEnd, Tr::noop("Search takes over from here, and finds no solution."),
                           5};
constexpr Phrase ambiguous{
    StepKind::Note,
    Tr::noop("The puzzle has several solutions, so no logic can finish it. Search takes over."), 5};
constexpr Phrase solvedBySearch{StepKind::Solution, Tr::noop("Search finds a solution."), 5};

/// Where logic cannot finish anyway, long chains would cost time and show nothing.
constexpr Rating ceilingWithoutSolution = 44;

class LogicSolver {
public:
    LogicSolver(const Sudoku& sudoku, Monitor& monitor) : sudoku_(sudoku), monitor_(monitor) {}

    Finding run() {
        const std::vector<Solution> solutions =
            findSolutions(sudoku_.layout(), sudoku_.allowed(), 2, monitor_);
        if (solutions.size() != 1) {
            handOver(solutions);
            return {};
        }
        const Difficulty difficulty =
            walk(sudoku_, solutions.front(), monitor_,
                 [&](const Position& position, const Deduction& step) { show(position, step); });
        fill(solutions.front(), Origin::Forced);
        monitor_.solution(solvedByLogic);
        return {
            .facts = {{Tr::tr("Rating"), ratingText(difficulty.rating)},
                      {Tr::tr("Level"), Tr::tr(levelOf(difficulty.rating).title)},
                      {Tr::tr("Hardest step"),
                       difficulty.rating > 0 ? Tr::tr(infoOf(difficulty.hardest).title) : Tr::tr("None")}}};
    }

private:
    void show(const Position& position, const Deduction& step) {
        const bool guess = step.technique == Technique::Search;
        const double cells = sudoku_.shape().cells();
        monitor_.beginPhase((cells - position.blanks()) / cells, 1);
        Branching(monitor_, guess ? 2 : 1).next();
        fill(position.digits(), Origin::Forced); // a pencil-mark grid's settled cells are no givens
        for (const auto [cell, digit] : step.placements)
            monitor_.set(cell, slotValue(digit, guess ? Origin::Guess : Origin::Forced));
        monitor_.stepWithReason(
            guess ? searched : deduced, step.placements.empty() ? noSlot : step.placements.front().cell,
            monitor_.watched() ? std::make_shared<DeductionReason>(position.candidates(), step) : nullptr);
    }

    void fill(const std::vector<int>& digits, Origin origin) {
        for (int cell = 0; cell < std::ssize(digits); ++cell)
            if (digitIn(monitor_.board()[cell]) != digits[cell])
                monitor_.set(cell, slotValue(digits[cell], origin));
    }

    void handOver(const std::vector<Solution>& solutions) {
        Position position(sudoku_.layout(), sudoku_.allowed(), false);
        while (const std::optional<Deduction> step =
                   easiestStep(position, monitor_, ceilingWithoutSolution)) {
            show(position, *step);
            position.apply(*step);
        }
        if (solutions.empty()) {
            monitor_.step(position.isBroken() ? contradiction : fruitless);
            return;
        }
        monitor_.step(ambiguous);
        if (monitor_.goal() != Goal::Answer) {
            propagateSingles(sudoku_, monitor_);
            return;
        }
        for (const Solution& solution : solutions) {
            fill(solution, Origin::Guess);
            monitor_.solution(solvedBySearch);
        }
    }

    const Sudoku& sudoku_;
    Monitor& monitor_;
};

Finding solveByLogic(const Sudoku& sudoku, Monitor& monitor) {
    return LogicSolver(sudoku, monitor).run();
}

std::vector<double> measureRating(const Puzzle& puzzle, RunControl& control) {
    const auto& sudoku = static_cast<const Sudoku&>(puzzle);
    const Assessment assessment = assess(sudoku.layout(), sudoku.allowed(), control);
    if (!assessment.difficulty)
        return {};
    const Rating rating = assessment.difficulty->rating;
    return {rating / 10.0, static_cast<double>(&levelOf(rating) - levels().data()),
            static_cast<double>(assessment.difficulty->hardest)};
}

} // namespace

Method method() {
    return {.name = "logic",
            .title = Tr::tr("Human techniques"),
            .description =
                Tr::tr("Always takes the easiest step that a person could see, from singles to forcing "
                       "chains, and says why it holds. The hardest of them is the puzzle's rating. It "
                       "searches only where no technique gets further."),
            .draws = Draws::Deduction,
            .run = runs(solveByLogic),
            .watchable = true,
            .searches = true,
            .lists = true,
            .pseudocode = logicInWords};
}

Column ratingColumn() {
    return {.label = Tr::tr("Rating"), .decimals = 1, .action = Tr::tr("Rate All"), .measure = measureRating};
}

Column levelColumn() {
    Column column{.label = Tr::tr("Level")};
    for (const Level& level : levels())
        column.names.append(Tr::tr(level.title).toUtf8());
    return column;
}

Column hardestColumn() {
    Column column{.label = Tr::tr("Hardest step")};
    for (const TechniqueInfo& technique : techniques())
        column.names.append(Tr::tr(technique.title).toUtf8());
    return column;
}

Difficulty walk(const Sudoku& sudoku, const Solution& solution, RunControl& control,
                const std::function<void(const Position&, const Deduction&)>& visit,
                const Repertoire& repertoire) {
    Difficulty difficulty;
    Position position(sudoku.layout(), sudoku.allowed(), true);
    for (Planner planner(position, control); position.blanks() > 0;) {
        std::vector<Deduction> steps = planner.nextSteps(difficulty.rating, repertoire);
        if (steps.empty())
            steps.push_back(searchStep(position, solution));
        for (const Deduction& step : steps) {
            visit(position, step);
            difficulty.include(step.technique, step.rating);
            position.apply(step);
        }
    }
    return difficulty;
}

} // namespace puzzlebench::sudoku::logic
