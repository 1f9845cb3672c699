#pragma once

#include "solvers/core/run/step.h"

#include <deque>

namespace puzzlebench::tracing {

/// What the steps that follow a guess came to, before any further guess.
enum class Ending : std::uint8_t { None, DeadEnd, Solution, NewState, KnownState };

/// A guess with the run of steps that it forces. So is the start of a phase, and the root is the start of the
/// run. The totals are of its whole subtree.
struct Node {
    std::int64_t first = 0; ///< the step that guesses
    std::int64_t last = 0;  ///< the last step before the search moves on from this guess
    std::int64_t guesses = 0;
    std::int64_t solutions = 0;
    /// The step that has settled its position in a game; 0 for none.
    std::int64_t settled = 0;
    Value rejected = 0;                   ///< the step's fifth value; see GuessPatterns
    const char* phase = nullptr;          ///< its title, where it begins one
    std::array<std::int32_t, 3> values{}; ///< the first of the step's, for its label
    std::int32_t run = 0;                 ///< steps after the first, until a guess or an undo
    std::int32_t forced = 0;              ///< of those
    std::int32_t held = 1;                ///< nodes of the subtree that are not forgotten
    Ending ending = Ending::None;
    std::int8_t result = 0; ///< once settled, for the first player
    bool open = true;
    /// It added to a table of states, so it was of use even without a solution.
    bool stored = false;
    /// It stands for several guesses that are forgotten or were never read.
    bool bundle = false;

    std::int64_t endOfRun() const { return first + run; }
    /// Takes in the sibling that comes next.
    void absorb(const Node& next);
    bool operator==(const Node&) const = default;
};

/// The tree of a search, grown from its steps. Nodes lie in the order of their guesses, so a subtree is a
/// range: the first child of node i is i + 1, and its next sibling is i + held.
class SearchTree {
public:
    /// About 22 MB, since the log of steps takes most of what a watched run may.
    static constexpr int defaultNodes = 250'000;

    /// At `mostNodes`, the subtrees in the older half keep only their totals.
    explicit SearchTree(int mostNodes = defaultNodes);

    /// Steps come in order. Where some are missing, one bundle stands for them.
    void add(const Frame& frame);
    /// Brings the totals of the open nodes up to date. Call it between adding and reading.
    void settle();

    std::int64_t steps() const { return counters_.steps; }
    const Node& operator[](int index) const { return nodes_[index]; }
    int size() const { return static_cast<int>(nodes_.size()); }
    std::vector<int> childrenOf(int index) const;
    /// The nodes that are open at that moment, from the root down.
    std::vector<int> pathAt(std::int64_t step) const;

private:
    /// An open node, with the run's totals from before it.
    struct Level {
        int node = 0;
        int depth = 0;
        std::int64_t guesses = 0;
        std::int64_t solutions = 0;
        std::int64_t stored = 0;
    };

    void begin(const Node& node, int depth);
    void update(const Level& level);
    void closeBelow(int depth);
    void extendRun(const Frame& frame);
    void skipTo(const Counters& counters);
    void forgetOlderHalf();

    std::deque<Node> nodes_;
    std::vector<Level> path_;
    Counters counters_;
    std::int64_t solutions_ = 0;
    int mostNodes_;
};

} // namespace puzzlebench::tracing
