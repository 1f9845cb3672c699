#include "solvers/core/run/parallel.h"
#include "solvers/puzzles/sudoku/search/combined_search.h"
#include "solvers/puzzles/sudoku/search/methods.h"

namespace puzzlebench::sudoku {

void solveCombined(const Sudoku& sudoku, Monitor& monitor) {
    SearchTables tables(sudoku.layout());
    CombinedSearch search(tables, sudoku.allowed(), monitor);
    // The order of a list must not depend on the threads.
    if (!monitor.listing())
        search.useThreads(monitor.threads(), [&](int count, const std::function<void(int)>& work) {
            Monitor round({}, {.budget = monitor.budgetLeft()}, {.stop = monitor.stopToken()});
            runParts(round, std::vector(count, 1.0),
                     [&](std::size_t part, int, Monitor&) { work(static_cast<int>(part)); });
        });
    const std::size_t wanted = monitor.goal() == Goal::Answer ? 2 : std::numeric_limits<int>::max();
    while (!search.isFinished()) {
        const std::vector<Solution> solutions = search.takeRound(wanted);
        const Counters& counted = monitor.frame().counters;
        monitor.setShare(std::min(search.share(), 1.0));
        // A guess splits a position in two, and the second half is a backtrack.
        monitor.absorb({.counters = {.guesses = 2 * search.guesses() - counted.guesses,
                                     .backtracks = search.guesses() - counted.backtracks}});
        // Putting a solution on the board takes longer than finding it, so a count only does that with the
        // first.
        const std::size_t shown =
            monitor.listing() ? solutions.size() : std::min<std::size_t>(solutions.size(), 2);
        for (const Solution& solution : std::span(solutions).first(shown))
            showSolution(sudoku, solution, monitor);
        monitor.absorb({.found = solutions.size() - shown});
    }
}

} // namespace puzzlebench::sudoku
