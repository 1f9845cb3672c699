// Which method is fastest depends on how many partial boards there are, and on how many of them merge.
// For the plain methods, both are estimated as if the colours lay at random. The tuned ones know their size,
// or sample it, which is done only where the puzzle is large enough to repay that.

#include "solvers/puzzles/tiles/methods/methods.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace puzzlebench::tiles {
namespace {

/// Estimates stop here: far past anything that ends, and far short of overflow.
constexpr double endless = 1e30;

/// The chance that two inner edges match.
double chanceOfMatch(const Tiles& tiles) {
    std::vector<double> edges(tiles.palette().size() + 1);
    for (const Face& face : tiles.faces())
        for (const Colour colour : face.edges)
            edges[colour] += tiles.rimTakesAll() && colour == tiles.rim() ? 0 : 1;
    const double all = std::reduce(edges.begin(), edges.end());
    return all == 0 ? 1 : std::inner_product(edges.begin(), edges.end(), edges.begin(), 0.0) / (all * all);
}

/// Element k estimates the ways to fill the first k of these cells.
std::vector<double> partialBoards(const Tiles& tiles, const std::vector<int>& cells) {
    const double match = chanceOfMatch(tiles);
    const auto loose = static_cast<double>(tiles.grid().cells() - std::ssize(tiles.pins()));
    const Board start = tiles.start();
    std::vector<bool> filled(tiles.grid().cells());
    std::vector<double> boards{1};
    for (const int cell : cells) {
        const double shareUsed = static_cast<double>(boards.size() - 1) / loose;
        const Demand demand = tiles.demandOn(start, cell);
        double choices = 0;
        for (const Face& face : tiles.faces())
            if (const int copies = tiles.designs()[face.design].copies(); demand.isMetBy(face))
                choices += 1 - (copies == 1 ? shareUsed : std::pow(shareUsed, copies));
        for (const Side side : sides)
            if (const int neighbour = tiles.grid().neighbour(cell, side);
                neighbour != Grid::outside && filled[neighbour])
                choices *= match;
        filled[cell] = true;
        boards.push_back(std::min(endless, boards.back() * choices));
    }
    return boards;
}

double sumOf(const std::vector<double>& numbers) {
    return std::reduce(numbers.begin(), numbers.end());
}

/// A method whose tables will not fit ends with no answer at all.
double costOf(const Effort& effort) {
    constexpr double comfortableBytes = 1.5e9;
    return effort.nanoseconds * std::pow(std::clamp(effort.bytes / comfortableBytes, 1.0, endless), 3);
}

/// Element k counts the sets of k tiles, each with every colouring of the open edges. More boards must merge.
std::vector<double> roomForStates(const Tiles& tiles) {
    const double borders = std::pow(1 / chanceOfMatch(tiles), tiles.grid().lineLength() + 1);
    std::vector<double> room = tileSetsBySize(tiles);
    for (double& states : room)
        states *= borders;
    return room;
}

/// Colours seldom lie at random: those of a frame, for one, meet only each other. So where a sample has shown
/// that there are more partial boards, the estimates are raised to agree with it.
std::vector<MethodCost> costsOfPlainMethods(const Tiles& tiles, double leastBoards) {
    const Grid& grid = tiles.grid();
    std::vector<double> boards = partialBoards(tiles, tiles.openCells(0, grid.cells()));
    const double raise = std::max(1.0, leastBoards / sumOf(boards));
    for (double& layer : boards)
        layer *= raise;
    const std::vector<double> firstHalves = partialBoards(tiles, tiles.openCells(0, grid.halfway()));
    std::vector<int> secondCells = tiles.openCells(grid.halfway(), grid.cells());
    std::ranges::reverse(secondCells);
    const std::vector<double> secondHalves = partialBoards(tiles, secondCells);

    std::vector<double> states = roomForStates(tiles);
    for (std::size_t placed = 0; placed < states.size(); ++placed)
        states[placed] = std::min(boards[placed], states[placed]);

    // In rough nanoseconds.
    const double perNode = 40 + static_cast<double>(tiles.faces().size());
    constexpr double perTally = 300;
    constexpr double perState = 250;
    const double fillings = raise * (firstHalves.back() + secondHalves.back());
    const double tallies = std::min(fillings, 2 * states[firstHalves.size() - 1]);
    constexpr double bytesPerRecord = 50;
    constexpr double bytesPerKeptState = 25;
    return {
        {"backtrack", perNode * sumOf(boards)},
        {"sweep", costOf({perState * sumOf(states), bytesPerRecord * std::ranges::max(states)}),
         bytesPerKeptState * sumOf(states)},
        {"halves", costOf({perNode * raise * (sumOf(firstHalves) + sumOf(secondHalves)) + perTally * fillings,
                           bytesPerRecord * tallies})}};
}

} // namespace

std::vector<double> tileSetsBySize(const Tiles& tiles) {
    std::vector<double> sets{1};
    for (const Design& design : tiles.designs()) {
        std::vector<double> more(sets.size() + design.copies());
        for (std::size_t size = 0; size < sets.size(); ++size)
            for (int copies = 0; copies <= design.copies(); ++copies)
                more[size + copies] = std::min(endless, more[size + copies] + sets[size]);
        sets = std::move(more);
    }
    return sets;
}

std::vector<double> sweepStatesBySize(const Tiles& tiles) {
    const std::vector<double> boards = partialBoards(tiles, tiles.openCells(0, tiles.grid().cells()));
    std::vector<double> states = roomForStates(tiles);
    // Some states are much rarer than others, so the room fills only slowly.
    for (std::size_t placed = 0; placed < states.size(); ++placed)
        states[placed] = boards[placed] / std::pow(1 + std::sqrt(boards[placed] / states[placed]), 2);
    return states;
}

std::vector<MethodCost> estimateMethods(const Tiles& tiles) {
    constexpr double toSetUp = 5e5;
    constexpr int mostCellsUnsampled = 12;
    std::vector<MethodCost> costs = costsOfPlainMethods(tiles, 0);
    const bool small = tiles.grid().cells() <= mostCellsUnsampled &&
                       std::ranges::min(costs, {}, &MethodCost::cost).cost < toSetUp;
    constexpr Effort last{.nanoseconds = std::numeric_limits<double>::infinity()};
    const bool sampled = !small;
    const Effort tables = sampled ? tablesEffort(tiles) : last;
    if (sampled)
        costs =
            costsOfPlainMethods(tiles, std::min(tables.nanoseconds / nanosecondsToPlace, endless * endless));
    const bool seamed = sampled && tables.nanoseconds > toSetUp;
    costs.push_back({"tables", toSetUp + costOf(tables)});
    costs.push_back({"seams", toSetUp + costOf(seamed ? seamsEffort(tiles) : last)});
    costs.push_back({"dense", toSetUp + costOf(!small && fitsDenseSweep(tiles) ? denseEffort(tiles) : last)});
    constexpr double worthLineTables = 5e7;
    const double cheapest = std::ranges::min(costs, {}, &MethodCost::cost).cost;
    const bool lined = cheapest > worthLineTables && fitsLineTables(tiles);
    costs.push_back({"lines", toSetUp + costOf(lined ? linesEffort(tiles, cheapest) : last)});
    constexpr double worthAFrameSample = 2e8;
    const bool framed = hasFrame(tiles) &&
                        std::ranges::min(costs, {}, &MethodCost::cost).cost > worthAFrameSample &&
                        fitsRegions(tiles);
    costs.push_back({"frames", toSetUp + costOf(framed ? framesEffort(tiles) : last)});
    // Where none would ever end, the plain forecasts are cut off, and `tables` at least runs out of no
    // memory.
    for (MethodCost& other : costs)
        if (constexpr double hopeless = 1e20; other.cost > hopeless && other.method != "tables")
            other.cost = std::max(other.cost, 2 * costOf(tables));
    std::ranges::stable_sort(costs, {}, &MethodCost::cost);
    return costs;
}

QStringList Tiles::rankMethods(Goal goal) const {
    if (goal == Goal::List || pinsClash()) // which both of these see at once
        return {"sweep", "backtrack"};
    QStringList names;
    for (const MethodCost& estimate : estimateMethods(*this))
        names.append(estimate.method);
    return names + QStringList{"brute"};
}

QString Tiles::refusal(const Method& method) const {
    if ((method.bruteForce || method.name == "halves") && grid_.cells() > mostHalvedCells)
        return Tr::tr("rows and columns: %1 cells are past the limit of %2 for %3; choose another method")
            .arg(grouped(grid_.cells()))
            .arg(mostHalvedCells)
            .arg(method.name);
    if (method.name == "seams" && !hasFewSeams(*this))
        return Tr::tr("tiles: the colourings of the seam are past the limit of 4,194,304 for seams; choose "
                      "another method");
    if (method.name == "dense" && !fitsDenseSweep(*this))
        return Tr::tr(
            "tiles: so many cells, designs or colours are past the limit for dense; choose another method");
    if (method.name == "lines" && !fitsLineTables(*this))
        return Tr::tr("tiles: the set is past the limit for lines, which is 64 cells, 64 colours and "
                      "4,194,304 colourings between two lines; choose another method");
    if (method.name == "frames" && !fitsRegions(*this))
        return Tr::tr("tiles: so many cells, or ways to fill them, are past the limit for frames; choose "
                      "another method");
    return {};
}

} // namespace puzzlebench::tiles
