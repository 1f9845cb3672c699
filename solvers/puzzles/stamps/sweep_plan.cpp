#include "solvers/puzzles/stamps/sweep_plan.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace puzzlebench::stamps {
namespace {

/// A bound on the length of the number of ways to choose at most `chosen` of the stamps.
double bitsToChoose(int stamps, int chosen) {
    if (2 * chosen >= stamps)
        return stamps + 1;
    const double share = std::max(1.0, 1.0 * chosen) / stamps;
    return 1 + stamps * std::min(1.0, share * std::log2(std::numbers::e / share));
}

bool isItsOwnHalfTurn(const Sheet& sheet, const SweepOrder& order) {
    for (int position = 0; position < order.length(); ++position)
        if (sheet.cells[order.cellAt(position)] != sheet.cells[order.cellAt(order.length() - 1 - position)])
            return false;
    return (order.length() + order.width) % 2 == 0;
}

} // namespace

std::size_t Front::states() const {
    // The masks of the lanes so far, by their number of runs and by whether the last lane is taken.
    std::array<std::size_t, catalan.size()> left{1};
    std::array<std::size_t, catalan.size()> taken{};
    for (int lane = 0; (stamps >> lane) != 0; ++lane) {
        const bool mayTake = ((stamps >> lane) & 1) != 0;
        const bool mayLeave = ((required >> lane) & 1) == 0;
        for (int runs = (lane + 1) / 2 + 1; runs >= 0; --runs) {
            const std::size_t begun = runs > 0 ? left[runs - 1] + (lane == kink ? taken[runs - 1] : 0) : 0;
            const std::size_t lengthened = lane == kink ? 0 : taken[runs];
            left[runs] = mayLeave ? left[runs] + taken[runs] : 0;
            taken[runs] = mayTake ? begun + lengthened : 0;
        }
    }
    return std::inner_product(left.begin(), left.end(), catalan.begin(), std::size_t{0}) +
           std::inner_product(taken.begin(), taken.end(), catalan.begin(), std::size_t{0});
}

Cell Front::cellIn(int lane) const {
    if (((stamps >> lane) & 1) == 0)
        return Cell::Gap;
    return ((required >> lane) & 1) != 0 ? Cell::Required : Cell::Stamp;
}

Front Front::past(Cell cell) const {
    const Mask lane = Mask{1} << kink;
    return {cell == Cell::Gap ? stamps & ~lane : stamps | lane,
            cell == Cell::Required ? required | lane : required & ~lane, kink + 1};
}

SweepPlan::SweepPlan(const Stamps& puzzle, Goal goal)
    : sized(puzzle.cut() || goal == Goal::CountBySize), sizes(puzzle.sizesFor(goal)) {
    if (sizes.smallest > sizes.largest)
        return;
    const SweepOrder order(puzzle);
    width = order.width;
    const int stamps = static_cast<int>(puzzle.stamps().size());
    const int legsInLine = (width + Stage::mostLanes - 1) / Stage::mostLanes;
    mostBits = bitsToChoose(stamps, sizes.largest);
    // A narrow sheet leaves little headroom, which the products of very long counts would pass.
    constexpr int longestNarrow = 1000;
    const bool joinFits = width >= Stage::mostLanes || order.length() <= longestNarrow;
    halved = joinFits && !sized && puzzle.required().empty() && isItsOwnHalfTurn(puzzle.sheet(), order);
    const int last = halved ? (order.length() + width) / 2 : order.length();

    Front front;
    int behind = 0;
    auto requiredAhead = std::ssize(puzzle.required());
    for (int position = 0; position < last;) {
        front.kink %= width;
        Stage stage{.before = front, .states = front.states()};
        const int needed = sizes.smallest - (stamps - behind); // even if all the others are taken
        const int end = width * (static_cast<int>(stages.size()) % legsInLine + 1) / legsInLine;
        while (front.kink < end && position < last) {
            const Cell cell = puzzle.sheet().cells[order.cellAt(position++)];
            behind += static_cast<int>((front.stamps >> front.kink) & 1);
            requiredAhead -= cell == Cell::Required ? 1 : 0;
            front = front.past(cell);
            stage.states = std::max(stage.states, front.states());
        }
        stage.after = front;
        if (sized) {
            stage.fewest = std::max(0, needed);
            stage.terms = std::max(1, std::min(behind + 1, sizes.largest) - stage.fewest);
        }
        stage.mostBits = bitsToChoose(behind, sizes.largest);
        if (front.kink == width && requiredAhead == 0)
            stage.endingLanes = lanesBelow(halved ? std::min(width, last - position) : width);
        stages.push_back(stage);
    }
}

double SweepPlan::effort(const Stage& stage) {
    constexpr double overheadOfState = 4;
    constexpr double bitsInWord = 48;
    return static_cast<double>(stage.states) * std::popcount(stage.lanes()) *
           (overheadOfState + stage.terms * (1 + stage.mostBits / bitsInWord));
}

double SweepPlan::effort() const {
    // Joining the halves costs about as much as passing two more lines.
    const double join =
        halved ? 2.0 * width * effort(stages.back()) / std::popcount(stages.back().lanes()) : 0;
    return std::transform_reduce(stages.begin(), stages.end(), join, std::plus(),
                                 [](const Stage& stage) { return effort(stage); });
}

} // namespace puzzlebench::stamps
