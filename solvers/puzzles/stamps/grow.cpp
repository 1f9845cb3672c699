// Redelmeier's growth. Every stamp that has touched the piece stands once in one list of candidates:
//
//     [ in the piece, or barred | untried | offered by deeper levels ]
//                               ^ next    ^ end
//
// A level adds each of its untried stamps in turn, and bars it afterwards. Two ways through the search
// therefore differ in some stamp, and no piece is met twice. The levels are a stack of their own, since a
// piece may have 250,000 stamps.

#include "solvers/core/model/generator.h"
#include "solvers/core/run/parallel.h"
#include "solvers/puzzles/stamps/methods.h"

#include <algorithm>
#include <deque>
#include <mutex>
#include <numeric>

namespace puzzlebench::stamps {

const char* const growInWords = QT_TR_NOOP("start a piece at each stamp in turn:\n"
                                           "  if it cannot be finished, go back\n"
                                           "  for each candidate that touches it:\n"
                                           "    add it, and grow on from there\n"
                                           "    at the right size, count a piece\n"
                                           "    take it out, and bar it");

namespace {

constexpr Phrase plant{StepKind::Guess, QT_TR_NOOP("Start at {1:stamp}, and grow every piece that holds it."),
                       1};
constexpr Phrase plantRequired{StepKind::Forced,
                               QT_TR_NOOP("Every piece must hold {1:stamp}, so grow from there."), 1};
constexpr Phrase addCandidate{
    StepKind::Guess,
    QT_TR_NOOP("Add {1:stamp}. It touches the piece, so all {2} hold together without a test."), 4};
constexpr Phrase addOnlyCandidate{StepKind::Forced,
                                  QT_TR_NOOP("Add {1:stamp}, the only candidate: {2:stamps}."), 4};
constexpr Phrase grown{StepKind::Solution,
                       QT_TR_NOOP("A piece of {1:stamps}, met for the first and only time."), 5};
constexpr Phrase bar{StepKind::Undo,
                     QT_TR_NOOP("Take {1:stamp} out and bar it, so that no piece is met twice."), 6};
constexpr Phrase hemmedIn{StepKind::DeadEnd,
                          QT_TR_NOOP("Too few stamps are left within reach to finish the piece."), 2};
constexpr Phrase outOfReach{StepKind::DeadEnd,
                            QT_TR_NOOP("A required stamp is too far for the {1:stamps} left to add."), 2};
constexpr Phrase nowhere{StepKind::DeadEnd, QT_TR_NOOP("No part of the sheet can hold such a piece."), 2};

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

/// A stamp to grow from, and how many stamps are joined to it that are no earlier root.
struct Root {
    int stamp = 0;
    int available = 0;
    /// An estimate of the stamps that its search adds; 0 where none was made.
    double additions = 0;
};

double additionsOf(std::span<const Root> roots) {
    return std::transform_reduce(roots.begin(), roots.end(), 0.0, std::plus(), std::mem_fn(&Root::additions));
}

class PieceSearch {
public:
    PieceSearch(const Stamps& puzzle, Monitor& monitor)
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

    /// Lets the share done follow the estimates of these roots, which are to come next. The options of a
    /// level differ too much in size for Branching's even shares.
    void paceBy(std::span<const Root> roots) {
        const double additions = additionsOf(roots);
        sharePerAddition_ = additions > 0 ? 1 / additions : 0;
    }
    double share() const { return shareAfterRoot_; }

    /// Meets every piece that holds the root and no earlier root.
    void growFrom(const Root& root) {
        double share = std::exchange(shareAfterRoot_, shareAfterRoot_ + sharePerAddition_ * root.additions);
        plantAt(root.stamp);
        while (!levels_.empty()) {
            Level& level = levels_.back();
            if (level.next > level.first)
                takeOutLast(level);
            if (const Phrase* obstacle = obstacleFor(level, root.available)) {
                leave(level, *obstacle);
                continue;
            }
            level.branching.next();
            if (sharePerAddition_ > 0) {
                share = std::min(share + sharePerAddition_, shareAfterRoot_);
                monitor_.beginPhase(share, share);
            }
            add(candidates_[level.next++], level.branching.guessing());
            if (size_ < sizes_.largest)
                levels_.emplace_back(monitor_, level.next, std::ssize(candidates_));
        }
    }

    /// Knuth's estimate of what growFrom adds, from one random way down. Each candidate is kept or barred by
    /// the toss of a coin, and stands for as many others as that was unlikely.
    double probe(const Root& root, Dice& dice) {
        constexpr int sides = 64;
        double weight = 1;
        double additions = 0;
        bool ended = false;
        plantAt(root.stamp);
        while (!levels_.empty()) {
            Level& level = levels_.back();
            if (level.next > level.first)
                takeOutLast(level);
            if (ended || obstacleFor(level, root.available)) {
                ended = true;
                levels_.pop_back();
                continue;
            }
            const std::int64_t undecided = root.available - level.next;
            const std::int64_t needed = sides * std::int64_t{sizes_.smallest - size_} / undecided;
            add(candidates_[level.next++], false);
            additions += weight;
            if (size_ == sizes_.largest)
                continue;
            // Pieces that can be finished hold rather more than half of the stamps that they touch.
            const std::int64_t keeping = level.next == level.end ? sides : std::max<std::int64_t>(needed, 36);
            const bool kept = dice.roll(sides) < keeping;
            weight = std::min(weight * sides / static_cast<double>(kept ? keeping : sides - keeping), 1e100);
            if (kept)
                levels_.emplace_back(monitor_, level.next, std::ssize(candidates_));
        }
        return additions;
    }

    /// For an earlier root that another search has.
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

    void plantAt(int root) {
        put(puzzle_.anchorSlot(), root);
        candidates_.assign(1, root);
        offered_[root] = true;
        levels_.emplace_back(monitor_, 0, 1);
    }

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
    double sharePerAddition_ = 0;
    double shareAfterRoot_ = 0;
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

/// Spends about so many steps on the roots, and more on those that were the larger before. Where the steps do
/// not reach to every root, one stands for those after it.
void estimateRoots(const Stamps& puzzle, std::span<Root> roots, double steps, Monitor& whole) {
    const Observer passingOnStops{.progress = [&](const Frame&) { whole.absorb({}); }};
    Monitor scratch(puzzle.start(), {.goal = whole.goal()}, passingOnStops);
    PieceSearch search(puzzle, scratch);
    Dice dice(0);
    const double before = additionsOf(roots);
    double allowed = 0;
    double estimate = 0;
    for (Root& root : roots) {
        const double evenly = 1 / static_cast<double>(roots.size());
        allowed += steps * (before > 0 ? std::midpoint(evenly, root.additions / before) : evenly);
        double sum = 0;
        for (int probes = 1; static_cast<double>(scratch.frame().counters.steps) < allowed; ++probes) {
            sum += search.probe(root, dice);
            estimate = sum / probes;
            --allowed; // even where it takes no step
        }
        root.additions = estimate;
        search.exclude(root.stamp);
    }
}

/// Spends up to a hundredth of the search on estimating it.
void weighRoots(const Stamps& puzzle, std::span<Root> roots, Monitor& whole) {
    constexpr double mostSteps = 2e6;
    for (double steps = 0, wanted = 2000; wanted > 2 * steps;
         wanted = std::min(additionsOf(roots) / 100, mostSteps)) {
        steps = wanted;
        estimateRoots(puzzle, roots, steps, whole);
    }
}

/// Shares the roots from `first` on among the threads, and adds their pieces to the tally.
void growInParallel(const Stamps& puzzle, std::span<const Root> roots, std::size_t first,
                    std::vector<long>& tally, Monitor& whole) {
    constexpr std::size_t mostParts = 256;
    const std::size_t left = roots.size() - first;
    std::vector<double> sizes(std::min(left, mostParts));
    const auto firstOf = [&](std::size_t part) { return first + left * part / sizes.size(); };
    const auto rootsIn = [&](std::size_t part) {
        return roots.first(firstOf(part + 1)).subspan(firstOf(part));
    };
    for (std::size_t part = 0; part < sizes.size(); ++part)
        sizes[part] = additionsOf(rootsIn(part));
    std::mutex tallying;
    runParts(whole, sizes, [&](std::size_t part, int, Monitor& monitor) {
        PieceSearch search(puzzle, monitor);
        for (const Root& earlier : roots.first(firstOf(part)))
            search.exclude(earlier.stamp);
        search.paceBy(rootsIn(part));
        Branching branching(monitor, std::ssize(rootsIn(part)));
        for (const Root& root : rootsIn(part)) {
            branching.next();
            search.growFrom(root);
        }
        const std::lock_guard lock(tallying);
        std::ranges::transform(tally, search.tally(), tally.begin(), std::plus());
    });
}

} // namespace

Finding growEveryPiece(const Stamps& puzzle, Monitor& monitor) {
    std::vector<Root> roots = rootsOf(puzzle, puzzle.sizesFor(monitor.goal()));
    if (roots.empty())
        monitor.step(nowhere);

    // Other threads have no board, so they join in only once there is a piece to show.
    constexpr std::size_t fewestRootsToShare = 64;
    const bool onlyCounts = !monitor.watched() && !monitor.listing();
    const bool shared = roots.size() >= fewestRootsToShare && onlyCounts;
    if (onlyCounts && !roots.empty())
        weighRoots(puzzle, roots, monitor);
    PieceSearch search(puzzle, monitor);
    search.paceBy(roots);
    std::size_t done = 0;
    for (Branching branching(monitor, std::ssize(roots));
         done < roots.size() && !(shared && monitor.result()); ++done) {
        branching.next();
        search.growFrom(roots[done]);
    }
    for (const Root& root : roots)
        monitor.set(root.stamp, Unmarked);

    std::vector<long> tally = search.tally();
    if (done < roots.size()) {
        monitor.beginPhase(search.share(), 1);
        growInParallel(puzzle, roots, done, tally, monitor);
    }
    if (monitor.goal() != Goal::CountBySize)
        return {};
    return {.bySize = {tally.begin(), tally.end()}};
}

} // namespace puzzlebench::stamps
