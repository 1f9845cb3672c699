// Each thread works in rounds. A round builds a board from nothing with a Beam, from a random corner, and
// then spends a part of that time on repairing the record. Beams widen from round to round, so that there is
// a good board at once and a better one the longer it runs.

#include "solvers/puzzles/tiles/methods/best/best_board.h"

#include "solvers/core/run/parallel.h"
#include "solvers/puzzles/tiles/methods/best/beam.h"
#include "solvers/puzzles/tiles/methods/best/swaps.h"
#include "solvers/puzzles/tiles/methods/tuned/lookup_search.h"

#include <cmath>
#include <mutex>

namespace puzzlebench::tiles {
namespace {

/// The best board of all threads.
class SharedRecord {
public:
    /// Ends the search on every thread.
    struct Perfect {};

    SharedRecord(const Tiles& tiles, const RecordSink& improved) : tiles_(tiles), improved_(improved) {}

    Board board() const {
        const std::scoped_lock lock(mutex_);
        return board_;
    }

    /// One that is as good takes its place too, so that repairs can wander.
    void offer(const Board& board) {
        const int score = tiles_.matchedEdges(board);
        const std::scoped_lock lock(mutex_);
        if (score >= score_)
            board_ = board;
        if (score > score_ && improved_)
            improved_(board, score);
        score_ = std::max(score_, score);
        if (score_ == tiles_.grid().innerEdges())
            throw Perfect();
    }

private:
    const Tiles& tiles_;
    const RecordSink& improved_;
    mutable std::mutex mutex_;
    Board board_;
    int score_ = -1;
};

class RecordSeeker {
public:
    /// `budget` is that of the whole search, as this thread begins.
    RecordSeeker(const Tiles& tiles, const Beam& beam, SharedRecord& record, Budget budget, int seed,
                 RunControl& control)
        : tiles_(tiles),
          beam_(beam),
          record_(record),
          budget_(std::move(budget)),
          dice_(seed),
          control_(control) {}

    [[noreturn]] void run(bool triesExactSearch) {
        for (double width = 8;;) {
            const double begun = control_.seconds();
            build(width);
            const double took = control_.seconds() - begun;
            if (triesExactSearch)
                triesExactSearch = !searchExactly(took);
            for (const double end = control_.seconds() + took * 0.3; control_.seconds() < end;)
                repair(width);
            width = nextWidth(width, took, control_.seconds() - begun);
        }
    }

private:
    /// Several wide beams find more than one that takes all the time.
    double nextWidth(double width, double secondsToBuild, double secondsForRound) const {
        constexpr double mostBytes = 1.5e9;
        double factor = secondsForRound < 1 ? 2 : 1.4;
        if (budget_.seconds) {
            const double left = *budget_.seconds - budget_.secondsSpent - control_.seconds();
            factor = std::min({3.0, *budget_.seconds / 5 / secondsForRound, 0.85 * left / secondsToBuild});
        }
        const double bytesEach = beam_.bytesPerBoard() * budget_.threads;
        const double room =
            std::min(static_cast<double>(control_.memoryAvailable()) / 2, mostBytes * budget_.threads);
        width = std::max(8.0, std::min(width * factor, room / bytesEach));
        control_.requireMemory(width * bytesEach);
        return width;
    }

    /// Lines along the shorter side, and the last quarter crosswise, which keeps few edges open to the end.
    std::vector<int> randomOrder() {
        const Grid& grid = tiles_.grid();
        const Side down = sides[(grid.towardsNextLine() + grid.leastTurn() * dice_.roll(4)) % 4];
        const Side across = sides[(down + 1 + 2 * dice_.roll(2)) % 4];
        const int lines = grid.cells() / grid.lineLength() - grid.lineLength() / 4 - dice_.roll(2);
        const Board start = tiles_.start();
        std::vector<int> cells;
        for (const FillOrder::Stop& stop : linesThenCrosswise(grid, down, across, lines).stops)
            if (start[stop.cell] == emptyCell)
                cells.push_back(stop.cell);
        // Where the rim's colour also lies inside, the inside might use up what the rim needs.
        if (tiles_.rim() != anyColour && !tiles_.rimTakesAll() && dice_.roll(2) == 0)
            std::ranges::stable_partition(cells, [&](int cell) {
                return !std::ranges::all_of(sides, [&](Side side) { return grid.isInner(cell, side); });
            });
        return cells;
    }

    void build(double width) {
        const Board record = record_.board();
        Board board = refill(record, randomOrder(), width).value_or(record);
        for (const int cell : mismatchedCells(board))
            if (const Swap swap = bestSwap(tiles_, board, cell, control_); swap.gain > 0)
                for (const int end : {0, 1})
                    board[swap.cells[end]] = slotValue(swap.faces[end]);
        record_.offer(board);
    }

    /// Lays a part of the record anew: the end of an order of filling, or a patch around a mismatch together
    /// with some mismatched tiles from elsewhere.
    void repair(double width) {
        constexpr double patchWidth = 1000;
        const Grid& grid = tiles_.grid();
        const Board board = record_.board();
        const std::vector<int> mismatched = mismatchedCells(board);
        std::vector<int> cells = randomOrder();
        control_.work(grid.cells());
        if (mismatched.empty())
            return;
        const auto isMismatched = [&](int cell) { return mismatchesAt(tiles_, board, cell) > 0; };
        if (dice_.roll(2) == 0) {
            cells.erase(cells.begin(),
                        cells.end() - 1 - dice_.roll(static_cast<int>(cells.size() * 3 / 5) + 1));
            if (4 * std::ranges::count_if(cells, isMismatched) < 3 * std::ssize(mismatched))
                return;
            width /= 4;
        } else {
            const int centre = mismatched[dice_.roll(static_cast<int>(mismatched.size()))];
            const std::array reach{1 + dice_.roll(3), 1 + dice_.roll(3)};
            std::erase_if(cells, [&](int cell) {
                const bool near = std::abs(grid.row(cell) - grid.row(centre)) <= reach[0] &&
                                  std::abs(grid.column(cell) - grid.column(centre)) <= reach[1];
                const bool drawn = isMismatched(cell) && dice_.roll(static_cast<int>(mismatched.size())) < 12;
                return !near && !drawn;
            });
            width = std::min(width, patchWidth);
        }
        if (const auto repaired = refill(board, cells, width))
            record_.offer(*repaired);
    }

    /// A set that has a solution within reach of backtracking gets it. Returns whether that is settled.
    bool searchExactly(double seconds) {
        constexpr double placementsInSecond = 5e7;
        if (!exact_) {
            exact_.emplace(LookupSearch::usual(tiles_, LookupSearch::Turns::OneOfEach));
            const LookupSearch::Size size = exact_->sample({exact_->start()}, 64, dice_, control_);
            logPlacements_ = size.placements - std::max(0.0, size.leaves);
        }
        auto budget = static_cast<std::int64_t>(seconds * placementsInSecond);
        if (std::log10(static_cast<double>(budget)) + 1.5 < logPlacements_)
            return false;
        return exact_->walk(exact_->start(), budget, control_, [&](const LookupSearch::State& leaf) {
            record_.offer(exact_->boardOf(leaf));
            return true;
        });
    }

    std::optional<Board> refill(const Board& board, std::span<const int> cells, double width) {
        return beam_.refill(board, cells, static_cast<std::size_t>(width) + 1, dice_, control_);
    }

    std::vector<int> mismatchedCells(const Board& board) const {
        std::vector<int> cells = tiles_.openCells(0, tiles_.grid().cells());
        std::erase_if(cells, [&](int cell) { return mismatchesAt(tiles_, board, cell) == 0; });
        return cells;
    }

    const Tiles& tiles_;
    const Beam& beam_;
    SharedRecord& record_;
    Budget budget_;
    Dice dice_;
    RunControl& control_;
    std::optional<LookupSearch> exact_;
    /// Until the exact search meets its first solution, or ends.
    double logPlacements_ = 0;
};

} // namespace

Board findBestBoard(const Tiles& tiles, RunControl& control, const RecordSink& improved) {
    SharedRecord record(tiles, improved);
    try {
        record.offer(firstFullBoard(tiles));
        if (std::ssize(tiles.pins()) == tiles.grid().cells())
            return record.board();
        const Beam beam(tiles, control);
        const Budget budget = control.budgetLeft();
        const int seed = control.dice().roll(1 << 30);
        Monitor whole({}, {.budget = budget}, {.stop = control.stopToken()});
        runParts(whole, std::vector(budget.threads, 1.0), [&](std::size_t part, int, Monitor& ofPart) {
            RecordSeeker(tiles, beam, record, budget, seed + static_cast<int>(part), ofPart).run(part == 0);
        });
    } catch (const SharedRecord::Perfect&) {
        return record.board();
    } catch (const MemoryLimit&) {
        throw;
    } catch (const Stopped&) {
        return record.board();
    }
    return record.board();
}

} // namespace puzzlebench::tiles
