#pragma once

// Redelmeier's growth. Every stamp that has touched the piece stands once in one list of candidates:
//
//     [ in the piece, or barred | untried | offered by deeper levels ]
//                               ^ next    ^ end
//
// A level adds each of its untried stamps in turn, and bars it afterwards. Two ways through the search
// therefore differ in some stamp, and no piece is met twice. The levels are a stack of their own, since a
// piece may have 250,000 stamps.

#include "solvers/puzzles/stamps/methods.h"

#include <deque>

namespace puzzlebench::stamps {

/// A stamp to grow from, and how many stamps are joined to it that are no earlier root.
struct Root {
    int stamp = 0;
    int available = 0;
    /// An estimate of the stamps that its search adds; 0 where none was made.
    double additions = 0;
};

double additionsOf(std::span<const Root> roots);

/// Estimates Root::additions, with up to a hundredth of the work that the search will take.
void weighRoots(const Stamps& puzzle, std::span<Root> roots, Monitor& whole);

class PieceSearch {
public:
    PieceSearch(const Stamps& puzzle, Monitor& monitor);

    /// Lets the share done follow the estimates of these roots, which are to come next. The options of a
    /// level differ too much in size for Branching's even shares.
    void paceBy(std::span<const Root> roots);
    double share() const { return shareAfterRoot_; }

    /// Meets every piece that holds the root and no earlier root.
    void growFrom(const Root& root);

    /// Knuth's estimate of what growFrom adds, from one random way down. Each candidate is kept or barred by
    /// the toss of a coin, and stands for as many others as that was unlikely.
    double probe(const Root& root, Dice& dice);

    /// For an earlier root that another search has.
    void exclude(int root) { offered_[root] = true; }

    const std::vector<std::int64_t>& tally() const { return tally_; }

private:
    struct Level {
        Level(Monitor& monitor, std::int64_t from, std::int64_t to)
            : branching(monitor, to - from), first(from), next(from), end(to) {}

        Branching branching;
        std::int64_t first;
        std::int64_t next;
        std::int64_t end;
        bool barredRequired = false;
    };
    struct Target {
        int stamp;
        std::vector<int> distances;
    };

    void plantAt(int root);
    void add(int stamp, bool guessing);
    void offer(int stamp);
    void takeOutLast(Level& level);

    /// Why no piece lies further down this level; null where one may.
    const Phrase* obstacleFor(const Level& level, int available);
    void leave(const Level& level, const Phrase& obstacle);

    /// The monitor of a parallel part has no board.
    void put(int slot, Value value);
    void show(int stamp, Mark mark);

    const Stamps& puzzle_;
    const Sheet& sheet_;
    Monitor& monitor_;
    Sizes sizes_;
    std::deque<Level> levels_;
    std::vector<int> candidates_;
    std::vector<char> offered_;
    std::vector<Target> targets_;
    int size_ = 0;
    int missing_; ///< required stamps that are not in the piece
    std::vector<std::int64_t> tally_;
    double sharePerAddition_ = 0;
    double shareAfterRoot_ = 0;
};

} // namespace puzzlebench::stamps
