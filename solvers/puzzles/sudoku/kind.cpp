#include "solvers/puzzles/sudoku/constraints/rule_fields.h"
#include "solvers/puzzles/sudoku/formats/fields.h"
#include "solvers/puzzles/sudoku/formats/formats.h"
#include "solvers/puzzles/sudoku/generator/generator.h"
#include "solvers/puzzles/sudoku/generator/instances.h"
#include "solvers/puzzles/sudoku/logic/method.h"
#include "solvers/puzzles/sudoku/play/commands.h"
#include "solvers/puzzles/sudoku/play/logic_commands.h"
#include "solvers/puzzles/sudoku/problem.h"
#include "solvers/puzzles/sudoku/search/contradiction.h"
#include "solvers/puzzles/sudoku/search/methods.h"
#include "solvers/puzzles/sudoku/search/plain_nine.h"

#include <algorithm>

namespace puzzlebench::sudoku {
namespace {

/// Where the method finds no solution, the rules themselves may be at fault.
auto explained(void (*method)(const Sudoku&, Monitor&)) {
    return [method](const Puzzle& puzzle, Monitor& monitor) -> Finding {
        const auto& sudoku = static_cast<const Sudoku&>(puzzle);
        method(sudoku, monitor);
        if (monitor.frame().found == 0 && !sudoku.givensClash())
            if (const auto contradiction = findContradiction(sudoku.layout(), monitor))
                return {.remark = contradiction->cause};
        return {};
    };
}

std::vector<Method> describeMethods() {
    return {{.name = "fewest",
             .title = Tr::tr("Fewest candidates first"),
             .description = Tr::tr(
                 "Fills the cell with the fewest candidates: with none it goes back, with one it writes it, "
                 "and with several it tries each. It is brute force only where it must guess. One example "
                 "needs no guess at all; another backtracks hundreds of times."),
             .run = runs(fillFewestFirst),
             .watchable = true,
             .searches = true,
             .lists = true,
             .pseudocode = fewestInWords,
             .guess = {.subject = "{1:cell}", .choice = "{2:digit}", .rejected = "{1:digit}"}},
            {.name = "naive",
             .title = Tr::tr("First empty cell"),
             .description =
                 Tr::tr("Fills the cells in reading order, trying each digit that fits. It guesses where "
                        "another cell was forced, so it often takes hundreds of times the steps."),
             .run = runs(fillInReadingOrder),
             .watchable = true,
             .searches = true,
             .lists = true,
             .pseudocode = naiveInWords,
             .guess = {.subject = "{1:cell}", .choice = "{2:digit}", .rejected = "{1:digit}"}},
            logic::method(),
            {.name = "singles",
             .title = Tr::tr("Singles, then guess"),
             .description =
                 Tr::tr("Also places every digit that has one place left in a row, column or box, and "
                        "guesses where it has failed most. Each guess costs more, and far fewer are needed."),
             .run = explained(propagateSingles),
             .searches = true,
             .lists = true},
            {.name = "tuned",
             .title = Tr::tr("Tuned search"),
             .description = Tr::tr(
                 "The fastest for the plain 9 × 9. It works on many positions at once, applies singles, "
                 "pointing and claiming to each, and guesses at the cell that rules out the most."),
             .run = runs(solveTuned),
             .searches = true,
             .lists = true},
            {.name = "combined",
             .title = Tr::tr("Tuned search with learning"),
             .description = Tr::tr(
                 "For any rules. It adds the sums that the rule of 45 gives, and narrows 256 positions at "
                 "once on every core. Where guessing makes no headway, clause learning takes turns with it."),
             .run = explained(solveCombined),
             .searches = true,
             .lists = true},
            {.name = "sat",
             .title = Tr::tr("Clause learning"),
             .description = Tr::tr(
                 "Hands the rules to the SAT solver CaDiCaL, which learns from each dead end. It is slow to "
                 "start, and finds solutions one at a time, but large grids do not daunt it."),
             .run = explained(solveClauses),
             .lists = true}};
}

std::vector<Command> allCommands() {
    std::vector<Command> commands = logic::commands();
    std::ranges::move(setterCommands(), std::back_inserter(commands));
    return commands;
}

Column cluesColumn() {
    return {.label = Tr::tr("Clues"),
            .measure =
                [](const Puzzle& puzzle, RunControl&) {
                    const auto& givens = static_cast<const Sudoku&>(puzzle).givens();
                    return std::vector{
                        static_cast<double>(std::ssize(givens) - std::ranges::count(givens, 0))};
                },
            .measureShorthand =
                [](QByteArrayView text) {
                    return static_cast<double>(text.size() - std::ranges::count(text, '.'));
                }};
}

} // namespace

QStringList Sudoku::rankMethods(Goal goal) const {
    // A second method checks the answer, and guessing alone may hang where the grid is large or the rules are
    // many.
    if (layout().isPlainNine())
        return {"tuned", "singles", "sat", "combined", "fewest", "logic", "naive"};
    if (shape().size() <= 6 ||
        (goal != Goal::Answer && shape().size() <= 9 && layout().valueConstraints().size() < 10))
        return {"combined", "singles", "sat", "fewest", "logic", "naive"};
    return {"combined", "sat", "singles", "fewest", "logic", "naive"};
}

QString Sudoku::refusal(const Method& method) const {
    if (method.name != "tuned" || layout().isPlainNine())
        return {};
    QStringList fields{"box"};
    for (const Field& field : constraintFields())
        fields.append(field.name);
    return Tr::tr("%1: the limit of tuned is the plain 9 × 9 grid").arg(fields.join(", "));
}

const Kind& kind() {
    static const Kind sudoku{
        .id = "sudoku",
        .title = Tr::tr("Sudoku"),
        .heading = Tr::tr("Sudoku"),
        .rules = Tr::tr("Fill the grid so that each row, column and box holds every digit once."),
        .answerLabel = Tr::tr("Answer"),
        .listLabel = Tr::tr("Solutions"),
        .fields = describeFields(),
        .methods = describeMethods(),
        .formats = formats(),
        .problem = problem(),
        .build = builds<Sudoku>,
        .edit = editField,
        .random = randomFields,
        .simplify = smallerInstances,
        .generate = puzzleGenerator(),
        .batch = batchSolver(),
        .commands = allCommands(),
        .columns = {cluesColumn(), logic::ratingColumn(), logic::levelColumn(), logic::hardestColumn()},
        .answerIsSolution = true,
    };
    return sudoku;
}

} // namespace puzzlebench::sudoku
