// Grows every piece from one root after another, on several threads where there are many roots.

#include "solvers/core/run/parallel.h"
#include "solvers/puzzles/stamps/piece_search.h"

#include <algorithm>
#include <mutex>

namespace puzzlebench::stamps {
namespace {

constexpr Phrase nowhere{StepKind::DeadEnd, Tr::noop("No part of the sheet can hold such a piece."), 2};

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
                    std::vector<std::int64_t>& tally, Monitor& whole) {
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
        const std::scoped_lock lock(tallying);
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

    std::vector<std::int64_t> tally = search.tally();
    if (done < roots.size()) {
        monitor.beginPhase(search.share(), 1);
        growInParallel(puzzle, roots, done, tally, monitor);
    }
    if (monitor.goal() != Goal::CountBySize)
        return {};
    return {.bySize = {tally.begin(), tally.end()}};
}

} // namespace puzzlebench::stamps
