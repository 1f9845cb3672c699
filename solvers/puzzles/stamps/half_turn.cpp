// The counts ahead of the middle frontier are those behind it, with the mask and the partition reversed. A
// piece is a way behind and a way ahead whose partitions together join all runs. Testing every pair would
// take the square of a block's rows. Instead the partitions ahead are applied to the whole block, run by run,
// and those that begin alike share their work.
//
// The second half of a sweep has the longer counts, so this saves far more than half of it.

#include "solvers/puzzles/stamps/half_turn.h"

#include "solvers/core/run/parallel.h"
#include "solvers/counting/wide.h"

#include <algorithm>
#include <numeric>

namespace puzzlebench::stamps {
namespace {

Mask reversedMask(Mask taken, int width) {
    Mask reversed = 0;
    for (int lane = 0; lane < width; ++lane)
        reversed |= (taken >> lane & 1) << (width - 1 - lane);
    return reversed;
}

/// Each thread has its own.
class HalfJoiner {
public:
    HalfJoiner(const Middle& middle, std::span<const std::vector<Closing>> closings)
        : middle_(middle),
          closings_(closings),
          limbs_(middle.limbs),
          ahead_(catalan[closings.size() - 1] * limbs_),
          columns_(2 * limbs_ - 1) {
        for (std::size_t runs = 0; runs < closings.size(); ++runs)
            behind_.emplace_back(catalan[runs] * limbs_);
    }

    BigInt piecesWith(Mask taken, Mask reversed, Monitor& monitor) {
        const int runs = middle_.front.runs(taken);
        load(behind_[runs], taken);
        load(ahead_, reversed);
        std::ranges::fill(columns_, 0);
        for (const Closing& step : closings_[runs]) {
            if (step.runs == 1) {
                addProduct(behind_[1].data(), &ahead_[step.reversed * limbs_]);
                continue;
            }
            std::vector<Word>& fewer = behind_[step.runs - 1];
            std::ranges::fill(fewer, 0);
            addRows(fewer.data(), behind_[step.runs].data(),
                    middle_.partitions.moves(step.how, step.runs, step.place), limbs_, 0);
            monitor.work(1 + std::ssize(fewer) / 128);
        }
        BigInt pieces;
        for (std::size_t column = 0; column < columns_.size(); ++column)
            pieces += toBigInt(columns_[column]) << static_cast<int>(column) * middle_.arithmetic.bits;
        return pieces;
    }

private:
    void load(std::vector<Word>& rows, Mask taken) const {
        middle_.arithmetic.tidy(rows.data(), {.limbs = middle_.limbs}, middle_.table.block(taken),
                                middle_.table.shape(), middle_.front.statesOf(taken));
    }

    /// A column takes a product for each limb of each pair of rows; SweepPlan sees that they fit.
    void addProduct(const Word* one, const Word* other) {
        for (std::size_t here = 0; here < limbs_; ++here)
            for (std::size_t there = 0; there < limbs_; ++there)
                columns_[here + there] += Wide{one[here]} * other[there];
    }

    const Middle& middle_;
    std::span<const std::vector<Closing>> closings_;
    std::size_t limbs_;
    /// By the number of runs that are not yet ended.
    std::vector<std::vector<Word>> behind_;
    std::vector<Word> ahead_;
    std::vector<Wide> columns_;
};

} // namespace

BigInt piecesAcross(const Middle& middle, Monitor& monitor) {
    // A mask and its reverse have the same number of pieces.
    std::vector<Mask> masks;
    int mostRuns = 0;
    forSubsets(middle.front.stamps, [&](Mask taken) {
        if (taken != 0 && taken <= reversedMask(taken, middle.width))
            masks.push_back(taken);
        mostRuns = std::max(mostRuns, middle.front.runs(taken));
        monitor.work();
    });
    const std::vector<std::vector<Closing>> closings = listClosings(mostRuns, monitor);
    const std::size_t parts = std::min<std::size_t>(1 + masks.size() / 256, 251);
    std::vector<std::optional<HalfJoiner>> joiners(monitor.threads());
    std::vector<BigInt> pieces(parts);
    runParts(monitor, std::vector(parts, 1.0), [&](std::size_t part, int thread, Monitor& ofPart) {
        if (!joiners[thread])
            joiners[thread].emplace(middle, closings);
        for (std::size_t at = part; at < masks.size(); at += parts) {
            const Mask reversed = reversedMask(masks[at], middle.width);
            pieces[part] +=
                joiners[thread]->piecesWith(masks[at], reversed, ofPart) * (masks[at] == reversed ? 1 : 2);
        }
    });
    return std::accumulate(pieces.begin(), pieces.end(), BigInt());
}

} // namespace puzzlebench::stamps
