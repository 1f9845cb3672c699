// Redelmeier's growth. Every stamp that has touched the piece stands once in one list of candidates:
//
//     [ in the piece, or barred | untried | offered by deeper levels ]
//                               ^ next    ^ end
//
// A level adds each of its untried stamps in turn, and bars it afterwards. Two ways through the search
// therefore differ in some stamp, and no piece is met twice. The levels are a stack of their own, since a
// piece may have 250,000 stamps.

#include "solvers/core/parallel.h"
#include "solvers/stamps/methods.h"

#include <algorithm>
#include <deque>
#include <mutex>

namespace puzzlebench::stamps {
namespace {

constexpr Phrase plant{StepKind::Guess, "Start at {1:stamp}, and grow every piece that holds it."};
constexpr Phrase plantRequired{StepKind::Forced, "Every piece must hold {1:stamp}, so grow from there."};
constexpr Phrase addCandidate{
    StepKind::Guess, "Add {1:stamp}. It touches the piece, so all {2} hold together without a test."};
constexpr Phrase addOnlyCandidate{StepKind::Forced, "Add {1:stamp}, the only candidate: {2:stamps}."};
constexpr Phrase grown{StepKind::Solution, "A piece of {1:stamps}, met for the first and only time."};
constexpr Phrase bar{StepKind::Undo, "Take {1:stamp} out and bar it, so that no piece is met twice."};
constexpr Phrase hemmedIn{StepKind::DeadEnd, "Too few stamps are left within reach to finish the piece."};
constexpr Phrase outOfReach{StepKind::DeadEnd, "A required stamp is too far for the {1:stamps} left to add."};
constexpr Phrase nowhere{StepKind::DeadEnd, "No part of the sheet can hold such a piece."};

/// For each cell, the fewest edges from there to the target.
std::vector<int> distancesTo(const Sheet& sheet, int target) {
    std::vector<int> distances(sheet.size(), sheet.size());
    std::vector<int> reached{target};
    distances[target] = 0;
    for (std::size_t next = 0; next < reached.size();) {
        const int from = reached[next++];
        sheet.forNeighbours(from, [&](int stamp) {
            if (distances[stamp] == sheet.size()) {
                distances[stamp] = distances[from] + 1;
                reached.push_back(stamp);
            }
        });
    }
    return distances;
}

class Grower {
public:
    Grower(const Stamps& puzzle, Monitor& monitor)
        : puzzle_(puzzle),
          sheet_(puzzle.sheet()),
          monitor_(monitor),
          sizes_(puzzle.sizesFor(monitor.goal())),
          offered_(sheet_.size()),
          missing_(static_cast<int>(puzzle.required().size())),
          tally_(sizes_.largest) {
        // A few targets prune nearly as well as all, and each costs a table as large as the sheet.
        constexpr int mostTargets = 8;
        const int stride = missing_ / mostTargets + 1;
        for (int at = missing_ - 1; at > 0 && sizes_.largest < std::ssize(puzzle.stamps()); at -= stride) {
            targets_.push_back({puzzle.required()[at], distancesTo(sheet_, puzzle.required()[at])});
            monitor_.work(sheet_.size());
        }
    }

    /// Meets every piece that holds the root and no earlier root. `available` stamps are joined to it.
    void growFrom(int root, int available) {
        put(puzzle_.anchorSlot(), root);
        candidates_.assign(1, root);
        offered_[root] = true;
        levels_.emplace_back(monitor_, 0, 1);
        while (!levels_.empty()) {
            Level& level = levels_.back();
            if (level.next > level.first)
                takeOutLast(level);
            if (const Phrase* obstacle = obstacleFor(level, available)) {
                leave(level, *obstacle);
                continue;
            }
            level.branching.next();
            add(candidates_[level.next++], level.branching.guessing());
            if (size_ < sizes_.largest)
                levels_.emplace_back(monitor_, level.next, std::ssize(candidates_));
        }
    }

    /// For an earlier root that another grower has.
    void exclude(int root) { offered_[root] = true; }

    const std::vector<long>& tally() const { return tally_; }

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

    void add(int stamp, bool guessing) {
        ++size_;
        missing_ -= sheet_.isRequired(stamp) ? 1 : 0;
        put(stamp, InPiece);
        if (size_ < sizes_.largest)
            sheet_.forNeighbours(stamp, [this](int neighbour) { offer(neighbour); });
        if (size_ == 1)
            monitor_.step(sheet_.isRequired(stamp) ? plantRequired : plant, stamp, {stamp});
        else
            monitor_.step(guessing ? addCandidate : addOnlyCandidate, stamp, {stamp, size_});
        if (missing_ > 0)
            return;
        ++tally_[size_ - 1];
        if (puzzle_.wants(size_))
            monitor_.solution(grown, noSlot, {size_});
    }

    void offer(int stamp) {
        if (offered_[stamp])
            return;
        offered_[stamp] = true;
        candidates_.push_back(stamp);
        show(stamp, Candidate);
    }

    void takeOutLast(Level& level) {
        for (; std::ssize(candidates_) > level.end; candidates_.pop_back()) {
            offered_[candidates_.back()] = false;
            show(candidates_.back(), Unmarked);
        }
        const int stamp = candidates_[level.next - 1];
        --size_;
        level.barredRequired = sheet_.isRequired(stamp);
        missing_ += level.barredRequired ? 1 : 0;
        put(stamp, monitor_.watched() ? Barred : Unmarked);
        monitor_.step(bar, stamp, {stamp});
    }

    /// Why no piece lies further down this level; null where one may.
    const Phrase* obstacleFor(const Level& level, int available) {
        const std::int64_t barred = level.next - size_;
        if (level.next == level.end || available - barred < sizes_.smallest)
            return &hemmedIn;
        if (missing_ == 0)
            return nullptr;
        const int room = sizes_.largest - size_;
        const auto untried = std::span(candidates_).subspan(level.next, level.end - level.next);
        const auto tooFar = [&](const Target& target) {
            return monitor_.board()[target.stamp] != InPiece &&
                   std::ranges::none_of(untried, [&](int stamp) { return target.distances[stamp] < room; });
        };
        monitor_.work(std::ssize(untried) / 16);
        return level.barredRequired || missing_ > room || std::ranges::any_of(targets_, tooFar) ? &outOfReach
                                                                                                : nullptr;
    }

    void leave(const Level& level, const Phrase& obstacle) {
        if (level.next == level.first && (size_ < sizes_.smallest || missing_ > 0))
            monitor_.step(obstacle, noSlot, {sizes_.largest - size_});
        // A root stays barred; the rest are candidates again for the level above.
        if (size_ > 0 && monitor_.watched())
            for (std::int64_t at = level.first; at < level.next; ++at)
                monitor_.set(candidates_[at], Candidate);
        levels_.pop_back();
    }

    /// The monitor of a parallel part has no board.
    void put(int slot, Value value) {
        if (!monitor_.board().empty())
            monitor_.set(slot, value);
    }

    void show(int stamp, Mark mark) {
        if (monitor_.watched())
            monitor_.set(stamp, mark);
    }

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
    std::vector<long> tally_;
};

/// A stamp to grow from, and how many stamps are joined to it that are no earlier root.
struct Root {
    int stamp = 0;
    int available = 0;
};

/// Empty where no part of the sheet can hold a piece.
std::vector<Root> rootsOf(const Stamps& puzzle, const Sizes& sizes) {
    const std::vector<int>& required = puzzle.required();
    Parts parts(puzzle.sheet(), puzzle.stamps());
    const auto tornOff = [&](int stamp) { return parts.partOf[stamp] != parts.partOf[required.front()]; };
    std::vector<Root> roots;
    if (sizes.smallest > sizes.largest || std::ranges::any_of(required, tornOff))
        return roots;
    for (const int stamp : required.empty() ? std::span(puzzle.stamps()) : std::span(required).first(1))
        if (const int available = parts.sizes[parts.partOf[stamp]]--; available >= sizes.smallest)
            roots.push_back({stamp, available});
    return roots;
}

/// Shares the roots from `first` on among the threads, and adds their pieces to the tally.
void growInParallel(const Stamps& puzzle, std::span<const Root> roots, std::size_t first,
                    std::vector<long>& tally, Monitor& whole) {
    constexpr std::size_t mostParts = 256;
    const std::size_t left = roots.size() - first;
    const std::vector<double> sizes(std::min(left, mostParts), 1);
    std::mutex tallying;
    whole.beginPhase(static_cast<double>(first) / static_cast<double>(roots.size()), 1);
    runParts(whole, sizes, [&](std::size_t part, int, Monitor& monitor) {
        const std::size_t from = first + left * part / sizes.size();
        const std::size_t to = first + left * (part + 1) / sizes.size();
        Grower grower(puzzle, monitor);
        for (const Root& earlier : roots.first(from))
            grower.exclude(earlier.stamp);
        Branching branching(monitor, static_cast<std::int64_t>(to - from));
        for (const Root& root : roots.subspan(from, to - from)) {
            branching.next();
            grower.growFrom(root.stamp, root.available);
        }
        const std::lock_guard lock(tallying);
        std::ranges::transform(tally, grower.tally(), tally.begin(), std::plus());
    });
}

} // namespace

Finding growEveryPiece(const Stamps& puzzle, Monitor& monitor) {
    const std::vector<Root> roots = rootsOf(puzzle, puzzle.sizesFor(monitor.goal()));
    if (roots.empty())
        monitor.step(nowhere);

    // Other threads have no board, so they join in only once there is a piece to show.
    constexpr std::size_t fewestRootsToShare = 64;
    const bool shared = roots.size() >= fewestRootsToShare && !monitor.watched() && !monitor.listing();
    Grower grower(puzzle, monitor);
    std::size_t done = 0;
    for (Branching branching(monitor, std::ssize(roots));
         done < roots.size() && !(shared && monitor.firstSolution()); ++done) {
        branching.next();
        grower.growFrom(roots[done].stamp, roots[done].available);
    }
    for (const Root& root : roots)
        monitor.set(root.stamp, Unmarked);

    std::vector<long> tally = grower.tally();
    if (done < roots.size())
        growInParallel(puzzle, roots, done, tally, monitor);
    if (monitor.goal() != Goal::CountBySize)
        return {};
    return {.bySize = {tally.begin(), tally.end()}};
}

} // namespace puzzlebench::stamps
