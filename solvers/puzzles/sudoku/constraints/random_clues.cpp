#include "solvers/puzzles/sudoku/constraints/random_clues.h"

#include <algorithm>

namespace puzzlebench::sudoku {
namespace {

class LineGrower {
public:
    LineGrower(const Layout& layout, const Solution& solution, Dice& dice)
        : shape_(layout.shape()),
          solution_(solution),
          dice_(dice),
          taken_(shape_.cells()),
          crossed_(shape_.cells()) {
        for (const Clue& clue : layout.clues())
            if (clue.kind->gesture == Gesture::Path)
                take(clue.cells);
    }

    Cells grow(const std::function<bool(const std::vector<int>&)>& mayGrow) {
        const int longest = std::min(shape_.size(), 4 + dice_.roll(3));
        Cells path;
        std::vector<int> digits;
        for (Cells next{dice_.roll(shape_.cells())}; std::ssize(path) < longest; next = stepsFrom(path)) {
            std::erase_if(next, [&](int cell) {
                std::vector<int> longer = digits;
                longer.push_back(solution_[cell]);
                return taken_[cell] || std::ranges::count(path, cell) > 0 || !mayGrow(longer);
            });
            if (next.empty())
                break;
            path.push_back(next[dice_.roll(static_cast<int>(next.size()))]);
            digits.push_back(solution_[path.back()]);
        }
        return path;
    }

    void take(const Cells& path) {
        for (std::size_t at = 0; at < path.size(); ++at) {
            taken_[path[at]] = true;
            if (at > 0 && !shareEdge(shape_, path[at - 1], path[at]))
                crossed_[cornerBetween(path[at - 1], path[at])] = true;
        }
    }

private:
    /// As the top left cell of the four around it.
    int cornerBetween(int one, int other) const {
        return shape_.cell(std::min(shape_.row(one), shape_.row(other)),
                           std::min(shape_.column(one), shape_.column(other)));
    }

    /// A line neither crosses another nor turns back sharply, so that it is easy to follow.
    Cells stepsFrom(const Cells& path) const {
        const int last = path.back();
        const QPointF heading =
            path.size() > 1 ? centreOf(shape_, last) - centreOf(shape_, path[path.size() - 2]) : QPointF();
        Cells cells;
        for (int step = 0; step < 9; ++step) {
            const int row = shape_.row(last) + step / 3 - 1;
            const int column = shape_.column(last) + step % 3 - 1;
            if (!shape_.contains(row, column) ||
                heading.y() * (row - shape_.row(last)) + heading.x() * (column - shape_.column(last)) < 0)
                continue;
            if (const int cell = shape_.cell(row, column);
                shareEdge(shape_, last, cell) || !crossed_[cornerBetween(last, cell)])
                cells.push_back(cell);
        }
        return cells;
    }

    Shape shape_;
    const Solution& solution_;
    Dice& dice_;
    std::vector<bool> taken_;
    std::vector<bool> crossed_;
};

} // namespace

Clues randomLines(const ConstraintKind& kind, const Layout& layout, const Solution& solution, Dice& dice,
                  const std::function<bool(const std::vector<int>&)>& mayGrow) {
    const Shape& shape = layout.shape();
    const ClueContext context(shape, layout.clues());
    LineGrower grower(layout, solution, dice);
    Clues lines;
    const int tries = 8 * shape.cells();
    for (int attempt = 0, covered = 0; attempt < tries && 5 * covered < 2 * shape.cells(); ++attempt) {
        // Long lines are the more interesting, so they get the first pick.
        const std::size_t shortest = attempt < tries / 4 ? 4 : 3;
        Clue line{&kind, grower.grow(mayGrow)};
        if (kind.value.usual)
            line.value = kind.value.usual(shape);
        while (line.cells.size() >= shortest && !Constraint(line, context).isMetBy(solution))
            line.cells.pop_back();
        if (line.cells.size() < shortest)
            continue;
        grower.take(line.cells);
        covered += static_cast<int>(line.cells.size());
        lines.push_back(std::move(line));
    }
    return lines;
}

Clues randomEdgeClues(const ConstraintKind& kind, const Layout& layout, const Solution& solution, Dice& dice,
                      const std::function<std::optional<int>(int, int)>& valueOf) {
    Clues clues;
    for (const Cells& edge : allEdges(layout.shape())) {
        const auto value = valueOf(solution[edge[0]], solution[edge[1]]);
        const auto standsThere = [&](const Clue& clue) {
            return clue.kind->gesture == Gesture::Edge && clue.cells == edge;
        };
        if (value && std::ranges::none_of(layout.clues(), standsThere) && dice.roll(3) > 0)
            clues.push_back({&kind, edge, value});
    }
    return clues;
}

std::vector<Cells> allEdges(const Shape& shape) {
    std::vector<Cells> edges;
    for (int cell = 0; cell < shape.cells(); ++cell)
        for (const int neighbour : neighboursOf(shape, cell))
            if (neighbour > cell)
                edges.push_back({cell, neighbour});
    return edges;
}

} // namespace puzzlebench::sudoku
