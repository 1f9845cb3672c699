#include "ui/puzzles/sudoku/editing/background_rater.h"

#include "ui/panels/labels.h"

namespace puzzlebench::sudoku {

void BackgroundRater::follow(const std::shared_ptr<const Sudoku>& sudoku, const std::function<void()>& done) {
    // Nobody asked for this work, so it must not keep a core busy for long.
    static constexpr double patience = 20;
    status_ = PuzzleStatus();
    gaveUp_ = false;
    status_.summary = Tr::tr("Rating…");
    job_.start([sudoku](RunControl& control) { return statusOf(*sudoku, control); },
               [this, done](PuzzleStatus status) {
                   status_ = std::move(status);
                   done();
               },
               [this, done](const Error&) {
                   status_.summary = Tr::tr("Too slow to rate");
                   gaveUp_ = true;
                   done();
               },
               {.seconds = patience});
}

} // namespace puzzlebench::sudoku
