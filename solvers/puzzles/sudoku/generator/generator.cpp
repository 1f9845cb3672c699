// A puzzle is dug out of a random full grid, and kept if its rating is the one asked for.

#include "solvers/puzzles/sudoku/generator/generator.h"

#include "solvers/puzzles/sudoku/generator/specification.h"
#include "solvers/puzzles/sudoku/logic/solving.h"

#include <algorithm>

namespace puzzlebench::sudoku {
namespace {

void replaceKind(Clues& clues, const ConstraintKind& kind, const Clues& fresh) {
    std::erase_if(clues, [&](const Clue& clue) { return clue.kind == &kind; });
    clues.insert(clues.end(), fresh.begin(), fresh.end());
}

class PuzzleMaker {
public:
    PuzzleMaker(const GeneratorOptions& options, RunControl& control)
        : wanted_(readSpecification(options)), dice_(control.dice()), control_(control) {}

    std::vector<Draft> make() {
        const bool plain = wanted_.blank->layout().isPlainNine() && wanted_.drawn.empty();
        const int mostTries = plain ? 500'000 : 500'000 / shape().cells();
        while (made_.empty()) {
            if (tries_ >= mostTries)
                throw Stopped(
                    Tr::tr("stopped at the limit of %1 tries: such a puzzle is very rare, or there is none")
                        .arg(grouped(tries_)));
            // Some techniques hardly ever make the hardest step. Then it will do that they are on the way.
            allowsHarder_ = tries_ >= mostTries / 250;
            if (plain)
                tryPlainBatch();
            else
                tryOne();
        }
        return std::move(made_);
    }

private:
    const Shape& shape() const { return wanted_.blank->shape(); }
    bool isRated() const { return wanted_.level || wanted_.technique; }

    logic::Rating ceiling() const {
        if (wanted_.level)
            return wanted_.level->most;
        constexpr logic::Rating beforeChains = 64;
        return allowsHarder_ ? std::max(wanted_.technique->most, beforeChains) : wanted_.technique->most;
    }

    logic::Difficulty rate(const Layout& layout, const Candidates& allowed) const {
        return logic::rate(layout, allowed, ceiling(), control_);
    }

    bool fits(const Layout& layout, const Candidates& allowed) const {
        const bool servesHints = wanted_.technique && !logic::isOnScale(wanted_.technique->technique);
        if (wanted_.level || (wanted_.technique && !servesHints)) {
            const logic::Difficulty difficulty = rate(layout, allowed);
            if (difficulty.rating > ceiling() ||
                (wanted_.level && difficulty.rating < wanted_.level->least) ||
                (wanted_.technique && !servesHints && !difficulty.used.has(wanted_.technique->technique)))
                return false;
        }
        return !servesHints ||
               logic::positionFor(layout, allowed, wanted_.technique->technique,
                                  allowsHarder_ ? logic::Prominence::AfterBasics : logic::Prominence::Easiest,
                                  control_);
    }

    /// These come so cheaply that one which is too hard is dropped, and every given of the rest is needed.
    void tryPlainBatch() {
        const Layout& layout = wanted_.blank->layout();
        for (const DugGrid& dug : digPlainBatch(wanted_.orbits, dice_, control_)) {
            ++tries_;
            const Candidates allowed = dug.allowed(shape(), dug.emptied.size());
            if (fits(layout, allowed))
                keep(layout, allowed);
        }
    }

    void tryOne() {
        ++tries_;
        Clues clues = wanted_.blank->layout().clues();
        // Regions are reshaped, so the old ones must stay until the grid is filled. Others would only be in
        // its way.
        for (const ConstraintKind* kind : wanted_.drawn)
            if (!kind->replacesBoxes())
                replaceKind(clues, *kind, {});
        // One grid lets the regions move only so far, so they go on with another. In a large jigsaw that is
        // too hard to find.
        const bool reshapes = std::ranges::any_of(wanted_.drawn, &ConstraintKind::replacesBoxes);
        Solution solution;
        for (int roundsLeft = reshapes && shape().size() <= 10 ? 8 : 1; roundsLeft-- > 0;) {
            solution = randomSolution(Layout(shape(), clues), dice_, control_);
            for (const ConstraintKind* kind : wanted_.drawn)
                if (kind->replacesBoxes() || roundsLeft == 0)
                    replaceKind(clues, *kind, kind->random.draw(Layout(shape(), clues), solution, dice_));
        }
        const Layout layout(shape(), sortedByKind(clues));
        // A new clue may change what another rule means, as a new region does for a region sum line.
        if (!std::ranges::all_of(layout.constraints(),
                                 [&](const ConstraintPtr& each) { return each->isMetBy(solution); }))
            return;
        const DugGrid dug = dig(layout, solution, wanted_.orbits, dice_, control_);
        const Candidates allowed =
            dug.allowed(shape(), isRated() ? deepestWithinCeiling(layout, dug) : dug.emptied.size());
        if (fits(layout, allowed))
            keep(layout, allowed);
    }

    /// By bisection: with more givens a puzzle is hardly ever harder.
    std::size_t deepestWithinCeiling(const Layout& layout, const DugGrid& dug) const {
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
        QJsonObject& fields = made_.emplace_back(wanted_.blank->draft()).fields;
        fields.insert("grid", wanted_.blank->toRows(givens));
        const QJsonObject rules = wanted_.drawn.empty() ? QJsonObject() : writeClues(shape(), layout.clues());
        for (const QString& name : rules.keys())
            fields.insert(name, rules[name]);
    }

    Specification wanted_;
    Dice& dice_;
    RunControl& control_;
    std::vector<Draft> made_;
    int tries_ = 0;
    bool allowsHarder_ = false;
};

} // namespace

Generator puzzleGenerator() {
    return {.settings = generatorSettings(),
            .format = "short",
            .make = [](const GeneratorOptions& options, RunControl& control) {
                return PuzzleMaker(options, control).make();
            }};
}

} // namespace puzzlebench::sudoku
