// The sweep of sweep.cpp, with every state at an address that is computed instead of looked up.
//
//     frontier   # # . # . # #     A state is the mask of the stamps taken on the frontier, and the rank of
//     runs       -a-   b   -a-     the non-crossing partition that tells which of its runs are joined.
//
//     table      [ block of mask 0 | block of mask 1 | ... ]    a row for each rank
//     row        [ count | count | ... ]                        one for each size, where sizes matter
//     count      [ limb | limb | ... ]                          packed, or one residue, where memory is short
//
// Invariant: a count is the number of ways to take that many stamps behind the frontier so that every part
// reaches the frontier and the runs are joined as the rank says. Rank 0 at the end of a line therefore counts
// the pieces that end in that line.
//
// Passing a cell changes one bit of the mask, and moves ranks in a way that depends only on the number of
// runs and the place among them, so a few small tables serve all blocks. Masks that differ outside a stage of
// a few cells do not meet within it. Each such group goes through the whole stage while it is in the cache,
// and the groups are shared among the threads.

#include "solvers/core/run/parallel.h"
#include "solvers/puzzles/stamps/half_turn.h"

#include <algorithm>
#include <cmath>

namespace puzzlebench::stamps {
namespace {

/// The most states in a group. No count has more addends within a stage, since each state gives at most one.
std::size_t mostInGroup(const SweepPlan& plan) {
    return catalan[plan.mostRuns()] << std::min(plan.width, Stage::mostLanes);
}

/// One stage's work, which all threads share.
struct Crossing {
    const Stage& stage;
    const Partitions& partitions;
    const Arithmetic& arithmetic;
    const RowTable& source;
    const RowTable& target;
    Shape shape;       ///< of the rows within the stage, which are never packed
    std::size_t shift; ///< the words by which a count moves when a taken stamp falls behind the frontier
};

/// Takes one group after another through a stage. Each thread has its own.
class alignas(64) Walker {
public:
    explicit Walker(std::size_t mostWords) : scratch_{Words(mostWords), Words(mostWords)} {}

    /// `outside` is the group's mask in the lanes that the stage leaves alone.
    void walk(const Crossing& crossing, Mask outside, Monitor& monitor) {
        const Stage& stage = crossing.stage;
        const Shape& shape = crossing.shape;
        const bool packs = crossing.target.shape().packed;
        firstLane_ = stage.before.kink;
        placeInScratch(stage.before, stage.lanes(), outside, shape);
        forGroup(stage.before, stage.lanes(), outside, [&](Mask taken) {
            const std::size_t rows = stage.before.statesOf(taken);
            crossing.arithmetic.tidy(block(stage.before, taken), shape, crossing.source.block(taken),
                                     crossing.source.shape(), rows);
            monitor.work(workFor(rows, shape));
        });
        for (Front front = stage.before; front.kink < stage.after.kink;) {
            const Front next = front.past(stage.after.cellIn(front.kink));
            if (next.kink < stage.after.kink || packs)
                placeInScratch(next, stage.lanes(), outside, shape);
            else
                forGroup(next, stage.lanes(), outside,
                         [&](Mask taken) { block(next, taken) = crossing.target.block(taken); });
            forGroup(next, stage.lanes(), outside, [&](Mask taken) {
                const std::size_t rows = next.statesOf(taken);
                fill(crossing, front, taken, block(next, taken), rows);
                if (next.kink == stage.after.kink && packs)
                    crossing.arithmetic.tidy(crossing.target.block(taken), crossing.target.shape(),
                                             block(next, taken), shape, rows);
                if (next.kink == stage.after.kink)
                    topBits_ |= Arithmetic::topBits(block(next, taken), shape, rows);
                monitor.work(workFor(rows, shape));
            });
            front = next;
        }
    }

    Word takeTopBits() { return std::exchange(topBits_, 0); }

private:
    static std::int64_t workFor(std::size_t rows, const Shape& shape) {
        return static_cast<std::int64_t>(1 + rows * shape.words() / 128);
    }

    template <class Visit>
    static void forGroup(const Front& front, Mask lanes, Mask outside, Visit visit) {
        forSubsets(front.optional() & lanes, [&](Mask chosen) { visit(outside | front.required | chosen); });
    }

    /// Fronts that follow each other use the two halves of the scratch in turn.
    Word*& block(const Front& front, Mask taken) {
        return blocks_[front.kink % 2][(taken >> firstLane_) & lanesBelow(Stage::mostLanes)];
    }

    void placeInScratch(const Front& front, Mask lanes, Mask outside, const Shape& shape) {
        Word* free = scratch_[front.kink % 2].data();
        forGroup(front, lanes, outside, [&](Mask taken) {
            block(front, taken) = std::exchange(free, free + front.statesOf(taken) * shape.words());
        });
    }

    /// Fills the block of a mask just past the front from the two blocks that lead to it: the cell behind
    /// the new one was left out, or was taken.
    void fill(const Crossing& crossing, const Front& front, Mask taken, Word* to, std::size_t rows) {
        const Mask lane = Mask{1} << front.kink;
        const bool takes = (taken & lane) != 0;
        const bool besideTaken = (taken & (lane >> 1)) != 0;
        const bool runGoesOn = (taken & (lane << 1)) != 0;
        const std::size_t words = crossing.shape.words();
        const auto add = [&](Mask before, Regroup how, std::size_t shift) {
            const int place = front.runs(taken & (lane - 1));
            addRows(to, block(front, before), crossing.partitions.moves(how, front.runs(before), place),
                    words, shift);
        };

        const bool fromLeftOut = (front.required & lane) == 0;
        const bool beginsRun = takes && !besideTaken;
        if (fromLeftOut && !beginsRun)
            std::copy_n(block(front, taken & ~lane), rows * words, to);
        else
            std::fill_n(to, rows * words, 0);
        if (fromLeftOut && beginsRun)
            add(taken & ~lane, Regroup::Begin, 0);
        if ((front.stamps & lane) != 0)
            add(taken | lane, regroupingOfRunBehind(takes, besideTaken, runGoesOn), crossing.shift);
    }

    static Regroup regroupingOfRunBehind(bool takes, bool besideTaken, bool runGoesOn) {
        if (!takes)
            return runGoesOn ? Regroup::Keep : Regroup::End;
        if (besideTaken)
            return runGoesOn ? Regroup::Join : Regroup::JoinAndEnd;
        return runGoesOn ? Regroup::Split : Regroup::Keep;
    }

    std::array<Words, 2> scratch_;
    std::array<std::array<Word*, 1 << Stage::mostLanes>, 2> blocks_{};
    int firstLane_ = 0;
    Word topBits_ = 0;
};

/// How the tables hold their counts, from the fastest to the smallest.
enum class Storage { Limbs, Packed, Residues };

int wordsFor(const Stage& stage, int bitsInWord) {
    return static_cast<int>(stage.mostBits / bitsInWord) + 1;
}

/// The largest tables that a sweep can come to need.
struct Room {
    Room(const SweepPlan& plan, int bits, Storage held, int threads) : storage(held) {
        for (const Stage& stage : plan.stages) {
            const int limbs = storage == Storage::Residues ? 1 : wordsFor(stage, bits);
            const int words = storage == Storage::Packed ? wordsFor(stage, 64) : limbs;
            const std::size_t states = std::min(mostInGroup(plan), stage.states);
            tableWords = std::max(tableWords, stage.states * stage.terms * words);
            scratchWords = std::max(scratchWords, states * stage.terms * limbs);
        }
        walkers = plan.width > Stage::mostLanes ? threads : 1;
        const double lookUps =
            std::ldexp(2.0 * sizeof(std::uint32_t), plan.width) +
            8.0 * sizeof(Move) * plan.mostRuns() * static_cast<double>(catalan[plan.mostRuns()]);
        bytes = lookUps + 2.0 * sizeof(Word) * static_cast<double>(tableWords + walkers * scratchWords);
    }

    Storage storage;
    std::size_t tableWords = 1;
    std::size_t scratchWords = 1;
    int walkers = 1;
    double bytes = 0;
};

class IndexedSweep {
public:
    IndexedSweep(const Stamps& puzzle, const SweepPlan& plan, const Room& room, Monitor& monitor)
        : puzzle_(puzzle),
          plan_(plan),
          monitor_(monitor),
          packs_(room.storage == Storage::Packed),
          partitions_(plan.mostRuns(), monitor),
          source_(plan.width, room.tableWords),
          target_(plan.width, room.tableWords) {
        for (int walker = 0; walker < room.walkers; ++walker)
            walkers_.emplace_back(room.scratchWords);
    }

    /// The pieces of each size from 1, or of all sizes in one number where they are not told apart. The
    /// share done goes from `from` to `to`. Exact counts are also reported as they are found.
    std::vector<BigInt> count(const Arithmetic& arithmetic, double from, double to) {
        std::vector<BigInt> totals(plan_.sized ? plan_.sizes.largest : 1);
        source_.layOut({}, {});
        *source_.block(0) = 1;
        int limbs = 1;
        const double shareOfEffort = (to - from) / plan_.effort();
        for (const Stage& stage : plan_.stages) {
            const double start = std::exchange(from, from + shareOfEffort * SweepPlan::effort(stage));
            monitor_.beginPhase(start, std::min(from, to));
            const Shape shape{stage.fewest, stage.terms, limbs};
            target_.layOut(stage.after,
                           packs_ ? Shape{stage.fewest, stage.terms, wordsFor(stage, 64), true} : shape);
            cross({stage, partitions_, arithmetic, source_, target_, shape,
                   static_cast<std::size_t>(plan_.sized ? limbs : 0)});
            std::swap(source_, target_);
            if (stage.endingLanes != 0)
                addPieces(stage, arithmetic, limbs, totals);
            limbs += topLimbIsFull(arithmetic) ? 1 : 0;
            monitor_.addStates(static_cast<std::int64_t>(stage.states) * std::popcount(stage.lanes()));
        }
        if (plan_.halved) {
            monitor_.beginPhase(std::min(from, to), to);
            const BigInt across = piecesAcross(
                {source_, plan_.stages.back().after, plan_.width, partitions_, arithmetic, limbs}, monitor_);
            totals.front() += across;
            if (arithmetic.modulus == 0)
                monitor_.addFound(across);
        }
        return totals;
    }

private:
    void cross(const Crossing& crossing) {
        const Front& front = crossing.stage.before;
        const Mask outer = ~crossing.stage.lanes();
        groups_.clear();
        forSubsets(front.optional() & outer,
                   [&](Mask chosen) { groups_.push_back(chosen | (front.required & outer)); });

        constexpr double effortWorthSharing = 200'000;
        if (walkers_.size() == 1 || SweepPlan::effort(crossing.stage) < effortWorthSharing) {
            for (std::size_t group = 0; group < groups_.size(); ++group) {
                monitor_.setShare(static_cast<std::int64_t>(group), std::ssize(groups_));
                walkers_.front().walk(crossing, groups_[group], monitor_);
            }
            return;
        }
        // The largest groups go first, so that the threads end together.
        std::ranges::stable_sort(groups_, std::greater(), [&](Mask group) { return front.runs(group); });
        constexpr std::size_t mostParts = 256;
        const std::size_t groupsInPart = std::max<std::size_t>(1, groups_.size() / mostParts);
        std::vector<double> sizes(groups_.size() / groupsInPart);
        for (std::size_t group = 0; group < groups_.size(); ++group)
            sizes[group / groupsInPart] += static_cast<double>(front.statesOf(groups_[group]));
        runParts(monitor_, sizes, [&](std::size_t part, int thread, Monitor& monitor) {
            for (const Mask group : std::span(groups_).subspan(part * groupsInPart, groupsInPart))
                walkers_[thread].walk(crossing, group, monitor);
        });
    }

    bool topLimbIsFull(const Arithmetic& arithmetic) {
        Word topBits = 0;
        for (Walker& walker : walkers_)
            topBits |= walker.takeTopBits();
        return arithmetic.modulus == 0 && (topBits >> arithmetic.bits) != 0;
    }

    /// Sums rank 0 of every block but the empty one. The stamps on the frontier now count towards the size.
    void addPieces(const Stage& stage, const Arithmetic& arithmetic, int limbs, std::vector<BigInt>& totals) {
        const Front& front = stage.after;
        const Shape& shape = source_.shape();
        const Shape wide{shape.fewest, shape.terms, arithmetic.modulus == 0 ? limbs + 2 : 1};
        const Shape summed{shape.fewest, shape.terms + (plan_.sized ? plan_.width : 0), wide.limbs};
        std::vector<Word> row(wide.words());
        std::vector<Word> sums(summed.words());
        constexpr std::array<Move, 1> oneRow{};
        forSubsets(front.optional() & stage.endingLanes, [&](Mask chosen) {
            const Mask taken = chosen | front.required;
            if (taken == 0)
                return;
            arithmetic.tidy(row.data(), wide, source_.block(taken), shape, 1);
            const int term = plan_.sized ? std::popcount(taken) - 1 : 0;
            addRows(&sums[term * wide.limbs], row.data(), oneRow, row.size(), 0);
            monitor_.work(1 + std::ssize(row) / 128);
        });

        const Shape one{.limbs = wide.limbs};
        const int terms = std::min(summed.terms, static_cast<int>(totals.size()) - shape.fewest);
        for (int term = 0; term < terms; ++term) {
            const int size = shape.fewest + term + 1;
            if (plan_.sized && size < plan_.sizes.smallest)
                continue;
            arithmetic.tidy(row.data(), one, &sums[term * wide.limbs], one, 1);
            const BigInt pieces =
                arithmetic.valueOf(std::span(row).first(wide.limbs)) * (plan_.halved ? 2 : 1);
            totals[size - 1] += pieces;
            if (arithmetic.modulus == 0 && puzzle_.wants(size))
                monitor_.addFound(pieces);
            monitor_.work(1 + wide.limbs / 16);
        }
    }

    const Stamps& puzzle_;
    const SweepPlan& plan_;
    Monitor& monitor_;
    bool packs_;
    Partitions partitions_;
    RowTable source_;
    RowTable target_;
    std::vector<Walker> walkers_;
    std::vector<Mask> groups_;
};

/// Sweeps once for each of some coprime moduli, and joins the residues by the Chinese remainder theorem.
std::vector<BigInt> countByResidues(IndexedSweep& sweep, int bits, double mostBits) {
    const int passes = static_cast<int>(mostBits / (bits - 0.5)) + 1;
    std::vector<BigInt> totals;
    BigInt product = 1;
    Word modulus = (Word{1} << bits) - 1;
    for (int pass = 0; pass < passes; ++pass) {
        BigInt inverse;
        while (mpz_invert(inverse.get_mpz_t(), product.get_mpz_t(), BigInt(modulus).get_mpz_t()) == 0)
            modulus -= 2;
        const auto residues = sweep.count({bits, modulus}, 1.0 * pass / passes, (pass + 1.0) / passes);
        totals.resize(residues.size());
        for (std::size_t at = 0; at < totals.size(); ++at) {
            const BigInt lack = (residues[at] - totals[at]) * inverse % modulus;
            totals[at] += product * ((lack + modulus) % modulus);
        }
        product *= modulus;
    }
    return totals;
}

} // namespace

Finding sweepIndexed(const Stamps& puzzle, Monitor& monitor) {
    const SweepPlan plan(puzzle, monitor.goal());
    if (plan.stages.empty())
        return {};
    // The headroom holds the sum of a group, or of a row from every block.
    const int bits = 63 - std::max(static_cast<int>(std::bit_width(mostInGroup(plan) - 1)), plan.width);
    Room room(plan, bits, Storage::Limbs, monitor.threads());
    for (const Storage smaller : {Storage::Packed, Storage::Residues})
        if (room.bytes > static_cast<double>(monitor.memoryAvailable()))
            room = Room(plan, bits, smaller, monitor.threads());
    const bool exact = room.storage != Storage::Residues;
    monitor.requireMemory(room.bytes,
                          Tr::noop("a narrower sheet needs less, sweep may need less where there are many "
                                   "gaps, and grow needs almost none"));

    IndexedSweep sweep(puzzle, plan, room, monitor);
    std::vector<BigInt> totals =
        exact ? sweep.count({bits}, 0, 1) : countByResidues(sweep, bits, plan.mostBits);
    if (!exact)
        for (int size = 1; size <= std::ssize(totals); ++size)
            if (puzzle.wants(size))
                monitor.addFound(totals[size - 1]);
    if (monitor.goal() != Goal::CountBySize)
        return {};
    return {.bySize = std::move(totals)};
}

} // namespace puzzlebench::stamps
