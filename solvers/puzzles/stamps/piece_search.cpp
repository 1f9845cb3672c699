#include "solvers/puzzles/stamps/piece_search.h"

#include <algorithm>

namespace puzzlebench::stamps {

const char* const growInWords = Tr::noop("start a piece at each stamp in turn:\n"
                                         "  if it cannot be finished, go back\n"
                                         "  for each candidate that touches it:\n"
                                         "    add it, and grow on from there\n"
                                         "    at the right size, count a piece\n"
                                         "    take it out, and bar it");

namespace {

constexpr Phrase plant{StepKind::Guess, Tr::noop("Start at {1:stamp}, and grow every piece that holds it."),
                       1};
constexpr Phrase plantRequired{StepKind::Forced,
                               Tr::noop("Every piece must hold {1:stamp}, so grow from there."), 1};
constexpr Phrase addCandidate{
    StepKind::Guess,
    Tr::noop("Add {1:stamp}. It touches the piece, so all {2} hold together without a test."), 4};
constexpr Phrase addOnlyCandidate{StepKind::Forced,
                                  Tr::noop("Add {1:stamp}, the only candidate: {2:stamps}."), 4};
constexpr Phrase grown{StepKind::Solution,
                       Tr::noop("A piece of {1:stamps}, met for the first and only time."), 5};
constexpr Phrase bar{StepKind::Undo,
                     Tr::noop("Take {1:stamp} out and bar it, so that no piece is met twice."), 6};
constexpr Phrase hemmedIn{StepKind::DeadEnd,
                          Tr::noop("Too few stamps are left within reach to finish the piece."), 2};
constexpr Phrase outOfReach{StepKind::DeadEnd,
                            Tr::noop("A required stamp is too far for the {1:stamps} left to add."), 2};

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

} // namespace

PieceSearch::PieceSearch(const Stamps& puzzle, Monitor& monitor)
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

// The steps are short, so calls to them would take a third of the time.
[[gnu::flatten]] void PieceSearch::growFrom(const Root& root) {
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

void PieceSearch::plantAt(int root) {
    put(puzzle_.anchorSlot(), root);
    candidates_.assign(1, root);
    offered_[root] = true;
    levels_.emplace_back(monitor_, 0, 1);
}

void PieceSearch::add(int stamp, bool guessing) {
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

void PieceSearch::offer(int stamp) {
    if (offered_[stamp])
        return;
    offered_[stamp] = true;
    candidates_.push_back(stamp);
    show(stamp, Candidate);
}

void PieceSearch::takeOutLast(Level& level) {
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

const Phrase* PieceSearch::obstacleFor(const Level& level, int available) {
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

void PieceSearch::leave(const Level& level, const Phrase& obstacle) {
    if (level.next == level.first && (size_ < sizes_.smallest || missing_ > 0))
        monitor_.step(obstacle, noSlot, {sizes_.largest - size_});
    // A root stays barred; the rest are candidates again for the level above.
    if (size_ > 0 && monitor_.watched())
        for (std::int64_t at = level.first; at < level.next; ++at)
            monitor_.set(candidates_[at], Candidate);
    levels_.pop_back();
}

void PieceSearch::put(int slot, Value value) {
    if (!monitor_.board().empty())
        monitor_.set(slot, value);
}

void PieceSearch::show(int stamp, Mark mark) {
    if (monitor_.watched())
        monitor_.set(stamp, mark);
}

} // namespace puzzlebench::stamps
