#include "ui/puzzles/sudoku/editing/background_rater.h"

#include "ui/panels/labels.h"

namespace puzzlebench::sudoku {

void BackgroundRater::follow(const std::shared_ptr<const Sudoku>& sudoku, const std::function<void()>& done) {
    status_ = PuzzleStatus();
    gaveUp_ = false;
    status_.summary = Tr::tr("Rating…");
    rateUpTo(logic::infoOf(logic::Technique::NestedForcingChain).least - 1, sudoku, done);
}

void BackgroundRater::rateUpTo(logic::Rating ceiling, const std::shared_ptr<const Sudoku>& sudoku,
                               const std::function<void()>& done) {
    // Nobody asked for this work, so it must not keep a core busy for long.
    static constexpr double patience = 20;
    job_.start([sudoku, ceiling](RunControl& control) { return statusOf(*sudoku, control, ceiling); },
               [this, sudoku, done](PuzzleStatus status) {
                   status_ = std::move(status);
                   if (status_.isPastCeiling)
                       rateUpTo(logic::searchRating, sudoku, done);
                   done();
               },
               [this, done](const Error&) {
                   if (status_.isPastCeiling)
                       return; // what is known still holds
                   status_.summary = Tr::tr("Too slow to rate");
                   gaveUp_ = true;
                   done();
               },
               {.seconds = patience});
}

} // namespace puzzlebench::sudoku
