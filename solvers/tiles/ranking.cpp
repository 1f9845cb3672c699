// Which method is fastest depends on how many partial boards there are, and on how many of them merge.
// Both are estimated as if the colours lay at random.

#include "solvers/tiles/methods.h"

#include <algorithm>
#include <cmath>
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

/// Element k counts the different sets of k loose tiles.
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
double memoryPenalty(double largestTable) {
    constexpr double comfortable = 3e7;
    const double excess = std::max(1.0, largestTable / comfortable);
    return std::pow(excess, 3);
}

} // namespace

QStringList rankByEstimatedWork(const Tiles& tiles) {
    const Grid& grid = tiles.grid();
    const std::vector<double> boards = partialBoards(tiles, tiles.openCells(0, grid.cells()));
    const std::vector<double> firstHalves = partialBoards(tiles, tiles.openCells(0, grid.halfway()));
    std::vector<int> secondCells = tiles.openCells(grid.halfway(), grid.cells());
    std::ranges::reverse(secondCells);
    const std::vector<double> secondHalves = partialBoards(tiles, secondCells);

    const double borders = std::pow(1 / chanceOfMatch(tiles), grid.lineLength() + 1);
    std::vector<double> states = tileSetsBySize(tiles);
    for (std::size_t placed = 0; placed < states.size(); ++placed)
        states[placed] = std::min(boards[placed], states[placed] * borders);

    // In rough nanoseconds.
    const double perNode = 40 + static_cast<double>(tiles.faces().size());
    constexpr double perTally = 300;
    constexpr double perState = 250;
    const double fillings = firstHalves.back() + secondHalves.back();
    const double tallies = std::min(fillings, 2 * states[firstHalves.size() - 1]);
    std::array<std::pair<double, const char*>, 3> work{
        {{perNode * sumOf(boards), "backtrack"},
         {perState * sumOf(states) * memoryPenalty(std::ranges::max(states)), "sweep"},
         {(perNode * (sumOf(firstHalves) + sumOf(secondHalves)) + perTally * fillings) *
              memoryPenalty(tallies),
          "halves"}}};
    std::ranges::sort(work, {}, [](const auto& method) { return method.first; });
    return {work[0].second, work[1].second, work[2].second};
}

} // namespace puzzlebench::tiles
