#include "solvers/puzzles/tiles/methods/tuned/large_boards.h"

#include "solvers/core/run/parallel.h"
#include "solvers/counting/state_table.h"
#include "solvers/puzzles/tiles/methods/tuned/anchor.h"
#include "solvers/puzzles/tiles/methods/tuned/lookup_search.h"
#include "solvers/puzzles/tiles/model/side_orders.h"

#include <cmath>
#include <numeric>
#include <set>

namespace puzzlebench::tiles::large {
namespace {

using State = LookupSearch::State;

constexpr std::size_t sampledStates = 128;

double nanosecondsFor(double logPlacements) {
    return 2 * nanosecondsToPlace * std::pow(10, std::min(logPlacements, 280.0));
}

/// No search could prove on a large board what a count of the edges shows at once.
bool isPlainlyImpossible(const Tiles& tiles) {
    return !objectionTo(tiles, tiles.written().order).isEmpty();
}

void walkAll(const LookupSearch& search, const State& from, Monitor& monitor,
             const std::function<void(const State&)>& visit) {
    constexpr std::int64_t plenty = std::numeric_limits<std::int64_t>::max();
    std::int64_t budget = plenty;
    search.walk(from, budget, monitor, [&](const State& leaf) {
        visit(leaf);
        return true;
    });
    monitor.addStates(plenty - budget);
}

/// The board cut in the middle, and the colours that each edge of the cut may have.
struct Cut {
    explicit Cut(const Tiles& tiles)
        : order(lineOrder(tiles.grid())),
          cut(tiles.grid().halfway()),
          first(tiles, order, cut, LookupSearch::Half::BeforeCut),
          second(tiles, order, cut, LookupSearch::Half::AfterCut) {
        const Side up = opposite(order.down);
        for (const FillOrder::Stop& stop : std::span(order.stops).subspan(cut, tiles.grid().lineLength())) {
            std::set<Colour> shown;
            for (const int face : tiles.facesFor(tiles.start(), stop.cell))
                shown.insert(tiles.faces()[face].edges[up]);
            edges.emplace_back(first.placeOf(stop.cell, up), std::vector(shown.begin(), shown.end()));
            colourings *= static_cast<double>(shown.size());
        }
    }

    State startOf(const LookupSearch& half, std::size_t seam) const {
        State state = half.start();
        for (const auto& [place, colours] : edges) {
            state.edges[place] = colours[seam % colours.size()];
            seam /= colours.size();
        }
        return state;
    }

    FillOrder order;
    int cut;
    LookupSearch first;
    LookupSearch second;
    std::vector<std::pair<int, std::vector<Colour>>> edges;
    double colourings = 1;
};

/// First halves are tallied by the tiles that they use, which a second half must leave.
void joinAtSeam(const Cut& cut, std::size_t seam, int threads, Monitor& monitor,
                const std::function<void(Word)>& found) {
    const State stock = cut.startOf(cut.first, seam);
    std::vector<std::uint16_t> copies(stock.left.size() - 1);
    const std::span bytes(reinterpret_cast<const std::uint8_t*>(copies.data()), 2 * copies.size());
    StateTable tallies(StateTable::wordsFor(bytes.size()), 1, monitor, 0, threads);
    walkAll(cut.first, stock, monitor, [&](const State& leaf) {
        std::ranges::transform(std::span(stock.left).first(copies.size()), leaf.left, copies.begin(),
                               std::minus());
        ++tallies.value(tallies.findOrAdd(tallies.keyFrom(bytes)))[0];
    });
    if (tallies.size() == 0)
        return;
    walkAll(cut.second, cut.startOf(cut.second, seam), monitor, [&](const State& leaf) {
        std::copy_n(leaf.left.begin(), copies.size(), copies.begin());
        if (const auto tally = tallies.find(tallies.keyFrom(bytes)))
            found(tallies.value(*tally)[0]);
    });
}

} // namespace

void searchByTables(const Tiles& tiles, Monitor& monitor) {
    constexpr std::size_t fewestParts = 1000;
    constexpr std::size_t mostParts = 16'000;
    if (isPlainlyImpossible(tiles))
        return;
    const LookupSearch search = LookupSearch::usual(tiles, LookupSearch::Turns::OneOfEach);
    std::vector<State> parts{search.start()};
    Dice dice(0);
    // The first few states may have thousands of children each, which would not fit in memory.
    while (!parts.empty() && parts.size() < fewestParts && parts.front().stage < search.stages()) {
        std::vector<State> children = parts;
        const std::size_t all = search.expand(children, mostParts, dice);
        if (all > children.size())
            break;
        parts = std::move(children);
        monitor.addStates(std::ssize(parts));
        monitor.work(std::ssize(parts));
    }
    AnchoredCount count(tiles, search.turnsSaved(), monitor);
    runParts(monitor, std::vector(parts.size(), 1.0), [&](std::size_t part, int thread, Monitor& ofPart) {
        walkAll(search, parts[part], ofPart, [&](const State&) { count.add(1, thread, ofPart); });
    });
    count.finish(monitor);
}

Effort tablesEffort(const Tiles& tiles) {
    if (isPlainlyImpossible(tiles))
        return {};
    const LookupSearch search = LookupSearch::usual(tiles, LookupSearch::Turns::OneOfEach);
    RunControl control;
    Dice dice(0);
    return {nanosecondsFor(search.sample({search.start()}, sampledStates, dice, control).placements)};
}

double seamColourings(const Tiles& tiles) {
    return Cut(tiles).colourings;
}

void joinSeamBySeam(const Tiles& tiles, Monitor& monitor) {
    if (isPlainlyImpossible(tiles))
        return;
    const Cut cut(tiles);
    const auto seams = static_cast<std::size_t>(cut.colourings);
    const std::size_t parts = std::min<std::size_t>(seams, 1009);
    AnchoredCount count(tiles, 1, monitor);
    runParts(monitor, std::vector(parts, 1.0), [&](std::size_t part, int thread, Monitor& ofPart) {
        for (std::size_t seam = part; seam < seams; seam += parts) {
            ofPart.work();
            joinAtSeam(cut, seam, monitor.threads(), ofPart,
                       [&](Word pictures) { count.add(pictures, thread, ofPart); });
        }
    });
    count.finish(monitor);
}

Effort seamsEffort(const Tiles& tiles) {
    constexpr double perSeam = 5000;
    constexpr double perLeaf = 100;
    const Cut cut(tiles);
    if (cut.colourings == 0 || cut.colourings > mostSeams)
        return {std::numeric_limits<double>::infinity()};
    RunControl control;
    Dice dice(0);
    Effort effort{perSeam * cut.colourings};
    for (const LookupSearch* half : {&cut.first, &cut.second}) {
        std::vector<State> states(sampledStates);
        for (State& state : states)
            state = cut.startOf(*half, dice.roll(static_cast<int>(cut.colourings)));
        const LookupSearch::Size size = half->sample(states, sampledStates, dice, control);
        const double leaves = std::pow(10, std::min(size.leaves, 280.0)) / sampledStates;
        effort.nanoseconds +=
            cut.colourings * (nanosecondsFor(size.placements) / sampledStates + perLeaf * leaves);
        effort.bytes = std::max(effort.bytes, leaves * 4 * static_cast<double>(tiles.designs().size()));
    }
    return effort;
}

} // namespace puzzlebench::tiles::large
