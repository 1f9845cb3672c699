#include "solvers/puzzles/tiles/design/assessment.h"

#include "solvers/puzzles/tiles/methods/edge_sorts.h"
#include "solvers/puzzles/tiles/methods/tuned/lookup_search.h"
#include "solvers/puzzles/tiles/model/side_orders.h"

#include <cmath>
#include <numbers>

namespace puzzlebench::tiles {
namespace {

bool turnsAsAWhole(const Tiles& tiles) {
    return tiles.rotates() && tiles.pins().empty();
}

} // namespace

Estimate countSolutions(const Tiles& tiles, RunControl& control) {
    return estimateCount(*changed(tiles, {{"count", turnsAsAWhole(tiles) ? "essential" : "pictures"},
                                          {"previewSides", false}}),
                         control);
}

double difficultyOf(const Tiles& tiles, const Estimate& solutions, RunControl& control) {
    constexpr int statesInAll = 200'000;
    const Grid& grid = tiles.grid();
    const LookupSearch search = LookupSearch::usual(tiles);
    Dice dice(0);
    const LookupSearch::Size size =
        search.sample({search.start()}, statesInAll / grid.cells(), dice, control);
    const bool counted =
        solutions.basis == Estimate::Basis::Counted || solutions.basis == Estimate::Basis::AtLeast;
    // A design has the solution that it was made from, whatever chance says.
    const double logSolutions =
        std::max(0.0, counted ? std::log10(static_cast<double>(solutions.count)) : solutions.logarithm);
    const double logPictures = logSolutions + (turnsAsAWhole(tiles) ? std::log10(4.0 / grid.leastTurn()) : 0);
    // The solutions cut the search into one more stretches than there are of them.
    const double stretch =
        size.placements - logOfSum(logPictures * std::numbers::ln10, 0) / std::numbers::ln10;
    return std::max(stretch, std::log10(grid.cells()));
}

QString difficultyInWords(double difficulty) {
    constexpr std::array<std::pair<double, const char*>, 4> levels{{{2, Tr::noop("Easy")},
                                                                    {3, Tr::noop("Medium")},
                                                                    {4.5, Tr::noop("Hard")},
                                                                    {7, Tr::noop("Very hard")}}};
    for (const auto& [below, words] : levels)
        if (difficulty < below)
            return Tr::tr(words);
    return Tr::tr("For computers");
}

std::optional<Arrangement> someSolution(const Tiles& tiles, RunControl& control) {
    Arrangement own = withPinsKept(tiles.arrangement(), tiles.pins());
    if (!own.empty() && tiles.mismatches(tiles.boardOf(own)).empty())
        return own;
    std::optional<Arrangement> found;
    std::int64_t budget = objectionTo(tiles, tiles.written().order).isEmpty() ? 300'000'000 : 0;
    const LookupSearch search = LookupSearch::usual(tiles, LookupSearch::Turns::OneOfEach);
    search.walk(search.start(), budget, control, [&](const LookupSearch::State& leaf) {
        found = tiles.tilesOn(search.boardOf(leaf));
        return false;
    });
    return found;
}

} // namespace puzzlebench::tiles
