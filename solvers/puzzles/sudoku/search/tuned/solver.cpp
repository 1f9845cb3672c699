// The tuned 9 × 9 solver: many depth-first searches, which share the lanes of one set of slices.
//
//     stack of puzzle A   stack of B   stack of C          each turn
//          [top]            [top]        [top]        1. the top positions go to the lanes
//          [   ]            [   ]        [top]        2. all lanes are narrowed at once
//          [   ]                         [   ]        3. each is dropped, counted, or pushed back: as it is,
//                                                        or as the two sides of a guess
//
// Invariant: the positions on a stack are disjoint, and hold all of the puzzle's solutions not yet counted.
// A search gets more lanes the longer it runs, so that one hard puzzle fills them all.

#include "solvers/puzzles/sudoku/search/tuned/solver.h"

#include "solvers/puzzles/sudoku/search/tuned/guessing.h"
#include "solvers/puzzles/sudoku/search/tuned/narrowing.h"

#include <algorithm>
#include <memory>
#include <vector>

namespace puzzlebench::sudoku::tuned {
namespace {

struct Node {
    /// The marks are left to be filled in, since clearing them first would be wasted.
    explicit Node(float ofTree) : share(ofTree) {}

    Marks marks;
    float share;
    /// The second side of a guess, not yet begun.
    bool backtracks = false;
};

struct Running {
    Search* search = nullptr;
    std::vector<Node> stack;
};

struct Lane {
    Running* owner;
    float share;
};

class Scheduler {
public:
    Scheduler(std::span<Search> searches, const Settings& settings)
        : waiting_(searches),
          settings_(settings),
          places_(std::min<std::size_t>(searches.size(), laneCount)) {
        for (Running& place : places_)
            idle_.push_back(&place);
    }

    /// False once every search has ended.
    bool takeTurn() {
        fillLanes();
        if (used_ == 0)
            return false;
        slices_.turn();
        const Verdict& verdict = narrowing_.run(slices_);
        guessing_.run(slices_);
        slices_.turn();
        // Backwards, so that what was on top of a stack is on top again.
        for (int lane = used_ - 1; lane >= 0; --lane)
            collect(lane, verdict);
        return true;
    }

private:
    int lanesFor(const Running& running) const {
        constexpr std::int64_t workForEachLane = 12;
        const std::int64_t earned = settings_.greedy ? laneCount : 1 + running.search->work / workForEachLane;
        const std::int64_t usable = std::min<std::int64_t>(std::ssize(running.stack), laneCount);
        return static_cast<int>(std::min(earned, usable));
    }

    void fillLanes() {
        used_ = 0;
        std::erase_if(running_, [this](Running* running) {
            Search& search = *running->search;
            const bool unfinished = !running->stack.empty() && search.solutions < settings_.limit;
            search.gaveUp = unfinished && search.solutions == 0 && search.work > settings_.patience;
            const bool ended = !unfinished || search.gaveUp;
            if (ended)
                idle_.push_back(running);
            else if (const int lanes = lanesFor(*running); used_ + lanes <= laneCount)
                resume(*running, lanes);
            return ended;
        });
        for (; used_ < laneCount && !waiting_.empty() && !idle_.empty(); waiting_ = waiting_.subspan(1))
            begin(waiting_.front());
    }

    void resume(Running& running, int lanes) {
        for (int taken = 0; taken < lanes; ++taken) {
            const Node& node = running.stack.back();
            running.search->backtracks += node.backtracks ? 1 : 0;
            occupyLane(running, node.marks, node.share);
            running.stack.pop_back();
        }
    }

    void begin(Search& search) {
        Running& running = *running_.emplace_back(idle_.back());
        idle_.pop_back();
        running.search = &search;
        running.stack.clear();
        occupyLane(running, search.marks, 1);
    }

    void occupyLane(Running& owner, const Marks& marks, float share) {
        ++owner.search->work;
        slices_.put(used_, marks);
        lanes_[used_++] = {&owner, share};
    }

    void collect(int lane, const Verdict& verdict) {
        const auto [owner, share] = lanes_[lane];
        if (isSet(verdict.dead, lane)) {
            owner->search->share += share;
            return;
        }
        Node& node = owner->stack.emplace_back(share);
        slices_.get(lane, node.marks);
        if (isSet(verdict.moving, lane))
            return;
        if (isSet(verdict.open, lane)) {
            branch(*owner, lane);
        } else {
            count(*owner->search, node);
            owner->stack.pop_back();
        }
    }

    /// The top of the stack becomes the second side of a guess, under the first.
    void branch(Running& running, int lane) {
        ++running.search->guesses;
        Node& with = running.stack.emplace_back(running.stack.back().share /= 2);
        Node& without = running.stack.end()[-2];
        without.backtracks = true;
        slices_.get(lane, with.marks);
        splitAtGuess(with.marks, without.marks);
    }

    void count(Search& search, const Node& node) const {
        if (search.solutions == settings_.limit)
            return;
        if (++search.solutions == 1)
            search.marks = node.marks;
        search.share += node.share;
        if (settings_.onSolution)
            settings_.onSolution(node.marks);
    }

    Slices slices_;
    Narrowing narrowing_;
    Guessing guessing_;
    std::array<Lane, laneCount> lanes_{};
    int used_ = 0;
    std::span<Search> waiting_;
    const Settings& settings_;
    std::vector<Running> places_; ///< reused, with their stacks' memory
    std::vector<Running*> running_;
    std::vector<Running*> idle_;
};

// The same turn, compiled for each instruction set. Flattening carries the set into all that it calls.

[[gnu::flatten]] bool takePortableTurn(Scheduler& scheduler) {
    return scheduler.takeTurn();
}

#ifdef __x86_64__
[[gnu::flatten, gnu::target("avx2,bmi,bmi2,popcnt")]] bool takeAvx2Turn(Scheduler& scheduler) {
    return scheduler.takeTurn();
}

#endif

} // namespace

InstructionSet fastestInstructionSet() {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"))
        return InstructionSet::Avx2;
#endif
    return InstructionSet::Portable;
}

void solve(std::span<Search> searches, const Settings& settings) {
    auto* takeTurn = takePortableTurn;
#ifdef __x86_64__
    if (settings.instructions == InstructionSet::Avx2)
        takeTurn = takeAvx2Turn;
#endif
    const auto scheduler = std::make_unique<Scheduler>(searches, settings);
    while (takeTurn(*scheduler))
        if (settings.afterTurn)
            settings.afterTurn();
}

} // namespace puzzlebench::sudoku::tuned
