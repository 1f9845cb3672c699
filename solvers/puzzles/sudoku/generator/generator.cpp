// A puzzle is dug out of a random full grid, and kept if its rating is the one ordered.

#include "solvers/puzzles/sudoku/generator/generator.h"

#include "solvers/puzzles/sudoku/constraints/registry.h"
#include "solvers/puzzles/sudoku/generator/drawing.h"
#include "solvers/puzzles/sudoku/generator/specification.h"
#include "solvers/puzzles/sudoku/logic/solving.h"

#include <algorithm>

namespace puzzlebench::sudoku {
namespace {

class PuzzleMaker {
public:
    PuzzleMaker(const GeneratorOptions& options, RunControl& control)
        : order_(readOrder(options)), dice_(control.dice()), control_(control) {}

    std::vector<Draft> make() {
        const bool plain = order_.blank->layout().isPlainNine() && !order_.drawsRegions && !order_.drawsCages;
        const int mostTries = plain ? 500'000 : 500'000 / shape().cells();
        while (made_.empty()) {
            if (tries_ >= mostTries)
                throw Stopped(
                    tr("stopped at the limit of %1 tries: such a puzzle is very rare, or there is none")
                        .arg(grouped(tries_)));
            // Some techniques hardly ever make the hardest step. Then it will do that they are on the way.
            allowsHarder_ = tries_ >= mostTries / 100;
            if (plain)
                tryNines();
            else
                tryOne();
        }
        return std::move(made_);
    }

private:
    const Shape& shape() const { return order_.blank->shape(); }
    bool isRated() const { return order_.level || order_.technique; }

    logic::Rating ceiling() const {
        if (order_.level)
            return order_.level->most;
        constexpr logic::Rating beforeChains = 64;
        return allowsHarder_ ? std::max(order_.technique->most, beforeChains) : order_.technique->most;
    }

    logic::Difficulty rate(const Layout& layout, const Candidates& allowed) const {
        return logic::rate(layout, allowed, ceiling(), control_);
    }

    bool fits(const logic::Difficulty& difficulty) const {
        return difficulty.rating <= ceiling() &&
               (!order_.level || difficulty.rating >= order_.level->least) &&
               (!order_.technique || difficulty.used.has(order_.technique->technique));
    }

    /// These come so cheaply that one which is too hard is dropped, and every given of the rest is needed.
    void tryNines() {
        const Layout& layout = order_.blank->layout();
        for (const Dug& dug : digNines(order_.orbits, dice_, control_)) {
            ++tries_;
            const Candidates allowed = dug.allowed(shape(), dug.emptied.size());
            if (!isRated() || fits(rate(layout, allowed)))
                keep(layout, allowed);
        }
    }

    void tryOne() {
        ++tries_;
        Variant variant = order_.blank->layout().variant();
        if (order_.drawsCages)
            variant.cages.clear();
        // One grid lets the regions move only so far, so they go on with another. In a large jigsaw that is
        // too hard to find.
        const int rounds = order_.drawsRegions && shape().size() <= 10 ? 8 : 1;
        Solution solution;
        for (int round = 0; round < rounds; ++round) {
            const Layout before(shape(), variant);
            solution = randomSolution(before, dice_, control_);
            if (order_.drawsRegions)
                variant.regions = drawRegions(before, solution, dice_);
        }
        if (order_.drawsCages)
            variant.cages = drawCages(shape(), solution, dice_);
        const Layout layout(shape(), variant);
        const Dug dug = dig(layout, solution, order_.orbits, dice_, control_);
        const Candidates allowed =
            dug.allowed(shape(), isRated() ? deepestWithinCeiling(layout, dug) : dug.emptied.size());
        if (!isRated() || fits(rate(layout, allowed)))
            keep(layout, allowed);
    }

    /// By bisection: with more givens a puzzle is hardly ever harder.
    std::size_t deepestWithinCeiling(const Layout& layout, const Dug& dug) const {
        const auto isWithin = [&](std::size_t orbits) {
            return rate(layout, dug.allowed(shape(), orbits)).rating <= ceiling();
        };
        std::size_t within = 0;
        for (std::size_t beyond = dug.emptied.size() + 1; beyond - within > 1;) {
            const std::size_t middle = (within + beyond) / 2;
            (isWithin(middle) ? within : beyond) = middle;
        }
        return within;
    }

    void keep(const Layout& layout, const Candidates& allowed) {
        std::vector<int> givens(allowed.size());
        std::ranges::transform(allowed, givens.begin(), [](Digits digits) {
            return std::has_single_bit(digits) ? lowest(digits) : 0;
        });
        QJsonObject& fields = made_.emplace_back(order_.blank->draft()).fields;
        fields.insert("grid", order_.blank->toRows(givens));
        if (order_.drawsRegions)
            fields.insert("regions", regionsToJson(shape(), layout.variant().regions));
        if (order_.drawsCages)
            fields.insert("cages", cagesToJson(shape(), layout.cages()));
    }

    Order order_;
    Dice& dice_;
    RunControl& control_;
    std::vector<Draft> made_;
    int tries_ = 0;
    bool allowsHarder_ = false;
};

} // namespace

Generator puzzleGenerator() {
    return {.settings = orderSettings(),
            .format = "short",
            .make = [](const GeneratorOptions& options, RunControl& control) {
                return PuzzleMaker(options, control).make();
            }};
}

} // namespace puzzlebench::sudoku
