#include "ui/puzzles/sudoku/editing/background_rater.h"

#include "solvers/puzzles/sudoku/search/contradiction.h"
#include "ui/panels/labels.h"

namespace puzzlebench::sudoku {

void BackgroundRater::follow(const std::shared_ptr<const Sudoku>& sudoku, const std::function<void()>& done) {
    // Nobody asked for this work, so it must not keep a core busy for long.
    static constexpr double patience = 20;
    status_ = PuzzleStatus();
    status_.summary = Tr::tr("Rating…");
    job_.start([sudoku](RunControl& control) { return statusOf(*sudoku, control); },
               [this, sudoku, done](PuzzleStatus status) {
                   status_ = std::move(status);
                   if (status_.solutions.empty() && !sudoku->layout().isPlain())
                       seekContradiction(sudoku, done);
                   done();
               },
               [this, done](const Error&) {
                   status_.summary = Tr::tr("Too slow to rate");
                   done();
               },
               {.seconds = patience});
}

void BackgroundRater::seekContradiction(const std::shared_ptr<const Sudoku>& sudoku,
                                        const std::function<void()>& done) {
    job_.start([sudoku](RunControl& control) { return findContradiction(sudoku->layout(), control); },
               [this, done](const std::optional<Contradiction>& found) {
                   if (!found)
                       return;
                   status_.fault = asSentence(found->cause);
                   status_.faults = found->cells;
                   done();
               });
}

} // namespace puzzlebench::sudoku
