#include "ui/puzzles/sudoku/editing/background_rater.h"

#include "solvers/puzzles/sudoku/logic/wording.h"
#include "solvers/puzzles/sudoku/search/contradiction.h"
#include "ui/panels/labels.h"

namespace puzzlebench::sudoku {

Appraisal appraise(const Sudoku& sudoku, RunControl& control) {
    Appraisal appraisal{logic::assess(sudoku.layout(), sudoku.allowed(), control)};
    if (!appraisal.difficulty) {
        appraisal.summary = appraisal.solutions.empty() ? tr("No solution") : tr("Several solutions");
        return appraisal;
    }
    const logic::Rating rating = appraisal.difficulty->rating;
    appraisal.summary = QString("%1 · %2").arg(tr(logic::levelOf(rating).title), logic::ratingText(rating));
    return appraisal;
}

void Appraiser::follow(const std::shared_ptr<const Sudoku>& sudoku, const std::function<void()>& done) {
    // Nobody asked for this work, so it must not keep a core busy for long.
    static constexpr double patience = 20;
    appraisal_ = Appraisal();
    appraisal_.summary = tr("Rating…");
    job_.start([sudoku](RunControl& control) { return appraise(*sudoku, control); },
               [this, sudoku, done](Appraisal appraisal) {
                   appraisal_ = std::move(appraisal);
                   if (appraisal_.solutions.empty() && !sudoku->layout().variant().isPlain())
                       seekContradiction(sudoku, done);
                   done();
               },
               [this, done](const Error&) {
                   appraisal_.summary = tr("Too slow to rate");
                   done();
               },
               {.seconds = patience});
}

void Appraiser::seekContradiction(const std::shared_ptr<const Sudoku>& sudoku,
                                  const std::function<void()>& done) {
    job_.start([sudoku](RunControl& control) { return findContradiction(sudoku->layout(), control); },
               [this, done](const std::optional<Contradiction>& found) {
                   if (!found)
                       return;
                   appraisal_.fault = asSentence(found->cause);
                   appraisal_.faults = found->cells;
                   done();
               });
}

} // namespace puzzlebench::sudoku
