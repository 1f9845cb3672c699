#include "solvers/puzzles/sudoku/generator/drawing.h"

#include "solvers/puzzles/sudoku/constraints/registry.h"

#include <algorithm>
#include <numeric>

namespace puzzlebench::sudoku {
namespace {

Cells neighboursOf(const Shape& shape, int cell) {
    Cells neighbours;
    if (shape.row(cell) > 0)
        neighbours.push_back(cell - shape.size());
    if (shape.column(cell) > 0)
        neighbours.push_back(cell - 1);
    if (shape.column(cell) < shape.size() - 1)
        neighbours.push_back(cell + 1);
    if (shape.row(cell) < shape.size() - 1)
        neighbours.push_back(cell + shape.size());
    return neighbours;
}

int anyOf(const Cells& cells, Dice& dice) {
    return cells[dice.roll(static_cast<int>(cells.size()))];
}

/// In one piece, and not so long that it would be little more than a row or a column.
bool isShapely(const Shape& shape, const Cells& region) {
    const auto extent = [&](auto line) {
        const auto [first, last] = std::ranges::minmax(region, {}, line);
        return line(last) - line(first) + 1;
    };
    const int longest = std::max(extent([&](int cell) { return shape.row(cell); }),
                                 extent([&](int cell) { return shape.column(cell); }));
    return longest <= (2 * shape.size() + 2) / 3 && piecesOf(shape, region).size() == 1;
}

Digits digitsIn(const Cells& cells, const Solution& solution) {
    Digits digits = 0;
    for (const int cell : cells)
        digits |= only(solution[cell]);
    return digits;
}

} // namespace

std::vector<int> drawRegions(const Layout& layout, const Solution& solution, Dice& dice) {
    const Shape& shape = layout.shape();
    std::vector<int> regionOf(shape.cells());
    std::vector<Cells> cellOfDigit(shape.size(), Cells(shape.size()));
    for (int cell = 0; cell < shape.cells(); ++cell) {
        regionOf[cell] = layout.houses()[layout.housesOf(cell)[2]].number;
        cellOfDigit[regionOf[cell]][solution[cell] - 1] = cell;
    }
    // Two regions exchange the cells that hold one digit, if both keep a good shape.
    for (int attempt = 0; attempt < 60 * shape.cells(); ++attempt) {
        const int cell = dice.roll(shape.cells());
        Cells& giver = cellOfDigit[regionOf[cell]];
        Cells& taker = cellOfDigit[regionOf[anyOf(neighboursOf(shape, cell), dice)]];
        if (&giver == &taker)
            continue;
        const int digit = solution[cell] - 1;
        std::swap(giver[digit], taker[digit]);
        if (isShapely(shape, giver) && isShapely(shape, taker))
            std::swap(regionOf[giver[digit]], regionOf[taker[digit]]);
        else
            std::swap(giver[digit], taker[digit]);
    }
    return regionOf;
}

std::vector<Cage> drawCages(const Shape& shape, const Solution& solution, Dice& dice) {
    // Each cell starts alone, and joins a neighbour's cage if it is alone still when its turn comes.
    Cells order(shape.cells());
    std::iota(order.begin(), order.end(), 0);
    std::vector<int> cageOf = order;
    std::vector<Cells> members;
    for (const int cell : order)
        members.push_back({cell});
    dice.shuffle(order);
    constexpr std::size_t largest = 4;
    for (const int cell : order) {
        Cells hosts = neighboursOf(shape, cell);
        std::erase_if(hosts, [&](int neighbour) {
            const Cells& cage = members[cageOf[neighbour]];
            return cage.size() == largest || (digitsIn(cage, solution) & only(solution[cell]));
        });
        if (members[cageOf[cell]].size() > 1 || hosts.empty())
            continue;
        members[cell].clear();
        cageOf[cell] = cageOf[anyOf(hosts, dice)];
        members[cageOf[cell]].push_back(cell);
    }
    std::erase(members, Cells());
    std::vector<Cage> cages;
    for (Cells& cells : members) {
        std::ranges::sort(cells);
        const auto addDigit = [&](int sum, int cell) { return sum + solution[cell]; };
        cages.push_back({std::accumulate(cells.begin(), cells.end(), 0, addDigit), cells});
    }
    std::ranges::sort(cages, {}, &Cage::cells);
    return cages;
}

} // namespace puzzlebench::sudoku
