#include "tests/support/sudoku_rules.h"

#include "solvers/puzzles/sudoku/constraints/registry.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <ranges>
#include <set>

namespace puzzlebench::testing {

using namespace sudoku;

namespace {

using Values = std::vector<int>;

/// A clue on a full grid.
struct Reading {
    const Solution& grid;
    Shape shape;
    const Clues& all;
    const Clue& clue;
    /// The digits on its cells.
    Values on;

    int size() const { return shape.size(); }
    int value() const { return clue.value.value(); }
    int last() const { return static_cast<int>(on.size()) - 1; }
    int sum(int from, int to) const { return std::reduce(on.begin() + from, on.begin() + to); }
    int sum() const { return sum(0, last() + 1); }
    int at(int row, int column) const { return grid[row * size() + column]; }
    int row() const { return clue.cells[0] / size(); }
    int column() const { return clue.cells[0] % size(); }
    bool differ() const { return std::set(on.begin(), on.end()).size() == on.size(); }

    /// -1 for none.
    int blockOf(int cell) const {
        for (int number = 0; number < std::ssize(all); ++number)
            if (all[number].kind->replacesBoxes() && std::ranges::count(all[number].cells, cell) > 0)
                return number;
        return shape.boxRows == 1 ? -1
                                  : cell / size() / shape.boxRows * 100 + cell % size() / shape.boxColumns;
    }

    int placeInBlock(int cell) const {
        int place = 0;
        for (int other = 0; other < cell; ++other)
            place += blockOf(other) == blockOf(cell) ? 1 : 0;
        return place;
    }

    bool has(std::string_view id, const Cells& cells) const {
        return std::ranges::any_of(all, [&](const Clue& other) {
            return other.kind->id == id && std::ranges::is_permutation(other.cells, cells);
        });
    }

    /// For places of the clue that are `apart`, or any two where that is 0.
    bool eachTwo(int apart, const std::function<bool(int, int)>& holds) const {
        for (int later = 0; later <= last(); ++later)
            for (int earlier = 0; earlier < later; ++earlier)
                if ((apart == 0 || later - earlier == apart) && !holds(on[earlier], on[later]))
                    return false;
        return true;
    }

    bool eachPlace(int from, int to, const std::function<bool(int)>& holds) const {
        return std::ranges::all_of(std::views::iota(from, to), holds);
    }

    /// No two cells with one digit are like this.
    bool neverAlike(const std::function<bool(int one, int other)>& related) const {
        return eachPlace(0, shape.cells(), [&](int one) {
            return eachPlace(0, one,
                             [&](int other) { return grid[one] != grid[other] || !related(one, other); });
        });
    }

    int rowsTimesColumnsApart(int one, int other) const {
        return std::abs((one / size() - other / size()) * (one % size() - other % size()));
    }

    bool eachEdge(const std::function<bool(int one, int other)>& holds) const {
        return eachPlace(0, shape.cells(), [&](int cell) {
            return ((cell + 1) % size() == 0 || holds(cell, cell + 1)) &&
                   (cell + size() >= shape.cells() || holds(cell, cell + size()));
        });
    }

    /// No edge without a dot fits one with the value of any dot of this kind, or with the usual value.
    bool allDotsGiven(std::string_view id, int usual, bool (*fits)(int, int, int)) const {
        Values values;
        for (const Clue& other : all)
            if (other.kind->id == id)
                values.push_back(*other.value);
        values.resize(std::max<std::size_t>(values.size(), 1), usual);
        return eachEdge([&](int one, int other) {
            return has("difference", {one, other}) || has("ratio", {one, other}) ||
                   std::ranges::none_of(values, [&](int each) { return fits(grid[one], grid[other], each); });
        });
    }

    bool isExtreme(int sign) const {
        const int cell = clue.cells[0];
        return eachEdge([&](int one, int other) {
            const int neighbour = one + other - cell;
            return (one != cell && other != cell) || has(clue.kind->id, {neighbour}) ||
                   (grid[cell] - grid[neighbour]) * sign > 0;
        });
    }

    bool cycles(int period, const std::function<int(int)>& classOf) const {
        return eachPlace(1, period, [&](int apart) {
            return eachTwo(apart, [&](int one, int other) { return classOf(one) != classOf(other); });
        });
    }

    bool isListed(int first, int second) const {
        return !eachPlace(0, static_cast<int>(clue.numbers.size() / 2), [&](int pair) {
            return clue.numbers[2 * pair] != first || clue.numbers[2 * pair + 1] != second;
        });
    }
};

bool differsBy(int one, int other, int difference) {
    return std::abs(one - other) == difference;
}

bool hasRatio(int one, int other, int ratio) {
    return std::max(one, other) == std::min(one, other) * ratio;
}

bool keepsArrow(const Reading& r) {
    std::string number;
    for (int place = 0; place < r.value(); ++place)
        number += std::to_string(r.on[place]);
    return std::stoi(number) == r.sum(r.value(), r.last() + 1);
}

bool keepsSandwich(const Reading& r) {
    const auto [from, to] = std::minmax(
        {std::ranges::min_element(r.on) - r.on.begin(), std::ranges::max_element(r.on) - r.on.begin()});
    return r.sum(static_cast<int>(from) + 1, static_cast<int>(to)) == r.value();
}

bool keepsRegionSums(const Reading& r) {
    Values sums;
    for (int place = 0; place <= r.last(); ++place) {
        if (place == 0 || r.blockOf(r.clue.cells[place]) != r.blockOf(r.clue.cells[place - 1]))
            sums.push_back(0);
        sums.back() += r.on[place];
    }
    return std::ranges::count(sums, sums[0]) == std::ssize(sums);
}

bool keepsSkyscraper(const Reading& r) {
    return r.value() == std::ranges::count_if(std::views::iota(0, r.size()), [&](int place) {
               return r.eachPlace(0, place, [&](int before) { return r.on[before] < r.on[place]; });
           });
}

bool keepsSameValues(const Reading& r) {
    const int length = (r.last() + 1) / r.value();
    return r.eachPlace(1, r.value(), [&](int group) {
        return std::is_permutation(r.on.begin(), r.on.begin() + length, r.on.begin() + group * length);
    });
}

bool keepsBoxIndexer(const Reading& r) {
    const int cell = r.clue.cells[0];
    return r.eachPlace(0, r.shape.cells(), [&](int other) {
        return r.blockOf(other) != r.blockOf(cell) || r.placeInBlock(other) + 1 != r.on[0] ||
               r.grid[other] == r.placeInBlock(cell) + 1;
    });
}

bool keepsWindows(const Reading& r) {
    const auto windowOf = [&, side = r.shape.boxRows + 1](int cell) {
        const int row = cell / r.size();
        const int column = cell % r.size();
        return row % side != 0 && column % side != 0 ? row / side * 100 + column / side : -1 - cell;
    };
    return r.neverAlike([&](int one, int other) { return windowOf(one) == windowOf(other); });
}

bool keepsDiagonal(const Reading& r, bool rising) {
    const auto liesOn = [&](int cell) {
        return cell / r.size() == (rising ? r.size() - 1 - cell % r.size() : cell % r.size());
    };
    return r.neverAlike([&](int one, int other) { return liesOn(one) && liesOn(other); });
}

bool keepsWeightedSum(const Reading& r) {
    return r.value() == (r.clue.numbers.empty()
                             ? r.sum()
                             : std::inner_product(r.on.begin(), r.on.end(), r.clue.numbers.begin(), 0));
}

bool isBetweenEnds(const Reading& r, int place) {
    return (r.on[place] - r.on[0]) * (r.on[place] - r.on.back()) < 0;
}

bool isOutsideEnds(const Reading& r, int place) {
    return (r.on[place] - r.on[0]) * (r.on[place] - r.on.back()) > 0;
}

int thirdOf(int digit, int size) {
    const int outer = size % 3 == 2 ? size / 3 + 1 : size / 3;
    return digit <= outer ? 0 : 1 + int{digit > size - outer};
}

using Statements = std::map<std::string_view, bool (*)(const Reading&)>;

Statements switchStatements() {
    return {
        {"diagonals", [](const Reading& r) { return keepsDiagonal(r, true) && keepsDiagonal(r, false); }},
        {"rising-diagonal", [](const Reading& r) { return keepsDiagonal(r, true); }},
        {"falling-diagonal", [](const Reading& r) { return keepsDiagonal(r, false); }},
        {"windoku", keepsWindows},
        {"anti-king",
         [](const Reading& r) {
             return r.neverAlike([&](int a, int b) { return r.rowsTimesColumnsApart(a, b) == 1; });
         }},
        {"anti-knight",
         [](const Reading& r) {
             return r.neverAlike([&](int a, int b) { return r.rowsTimesColumnsApart(a, b) == 2; });
         }},
        {"disjoint-groups",
         [](const Reading& r) {
             return r.neverAlike([&](int a, int b) { return r.placeInBlock(a) == r.placeInBlock(b); });
         }},
        {"nonconsecutive", [](const Reading& r) { return r.allDotsGiven("", 1, differsBy); }},
        {"negative-difference", [](const Reading& r) { return r.allDotsGiven("difference", 1, differsBy); }},
        {"negative-ratio", [](const Reading& r) { return r.allDotsGiven("ratio", 2, hasRatio); }},
        {"negative-xv",
         [](const Reading& r) {
             return r.eachEdge([&](int a, int b) {
                 return r.has("xv", {a, b}) || (r.grid[a] + r.grid[b] != 5 && r.grid[a] + r.grid[b] != 10);
             });
         }},
    };
}

Statements lineStatements() {
    return {
        {"thermometer", [](const Reading& r) { return r.eachTwo(1, std::less()); }},
        {"slow-thermometer", [](const Reading& r) { return r.eachTwo(1, std::less_equal()); }},
        {"arrow", keepsArrow},
        {"double-arrow", [](const Reading& r) { return r.on[0] + r.on.back() == r.sum(1, r.last()); }},
        {"whisper",
         [](const Reading& r) {
             return r.eachTwo(1, [&](int a, int b) { return std::abs(a - b) >= r.value(); });
         }},
        {"renban",
         [](const Reading& r) {
             return r.differ() && std::ranges::max(r.on) - std::ranges::min(r.on) == r.last();
         }},
        {"nabner",
         [](const Reading& r) { return r.eachTwo(0, [](int a, int b) { return std::abs(a - b) >= 2; }); }},
        {"region-sum-line", keepsRegionSums},
        {"palindrome", [](const Reading& r) { return std::equal(r.on.begin(), r.on.end(), r.on.rbegin()); }},
        {"between-line",
         [](const Reading& r) {
             return r.eachPlace(1, r.last(), [&](int place) { return isBetweenEnds(r, place); });
         }},
        {"lockout-line",
         [](const Reading& r) {
             return std::abs(r.on[0] - r.on.back()) >= r.value() &&
                    r.eachPlace(1, r.last(), [&](int place) { return isOutsideEnds(r, place); });
         }},
        {"entropic-line",
         [](const Reading& r) { return r.cycles(3, [&](int digit) { return thirdOf(digit, r.size()); }); }},
        {"modular-line",
         [](const Reading& r) { return r.cycles(r.value(), [&](int digit) { return digit % r.value(); }); }},
        {"zipper",
         [](const Reading& r) {
             const int total = r.last() % 2 == 0 ? r.on[r.last() / 2] : r.on[0] + r.on.back();
             return r.eachPlace(0, (r.last() + 1) / 2,
                                [&](int place) { return r.on[place] + r.on[r.last() - place] == total; });
         }},
        {"clone", [](const Reading& r) { return r.eachTwo((r.last() + 1) / 2, std::equal_to()); }},
        {"same-values", keepsSameValues},
        {"relation",
         [](const Reading& r) { return r.eachTwo(1, [&](int a, int b) { return r.isListed(a, b); }); }},
        {"relation-group",
         [](const Reading& r) { return r.eachTwo(0, [&](int a, int b) { return r.isListed(a, b); }); }},
    };
}

Statements otherStatements() {
    return {
        {"regions", [](const Reading& r) { return r.differ(); }},
        {"region", [](const Reading& r) { return r.differ(); }},
        {"extra-region", [](const Reading& r) { return r.differ(); }},
        {"cages", [](const Reading& r) { return r.differ() && r.clue.value.value_or(r.sum()) == r.sum(); }},
        {"sum", keepsWeightedSum},
        {"digital-root", [](const Reading& r) { return r.differ() && 1 + (r.sum() - 1) % 9 == r.value(); }},
        {"difference", [](const Reading& r) { return differsBy(r.on[0], r.on[1], r.value()); }},
        {"ratio", [](const Reading& r) { return hasRatio(r.on[0], r.on[1], r.value()); }},
        {"xv", [](const Reading& r) { return r.sum() == r.value(); }},
        {"greater-than", [](const Reading& r) { return r.on[0] > r.on[1]; }},
        {"odd", [](const Reading& r) { return r.on[0] % 2 == 1; }},
        {"even", [](const Reading& r) { return r.on[0] % 2 == 0; }},
        {"maximum", [](const Reading& r) { return r.isExtreme(1); }},
        {"minimum", [](const Reading& r) { return r.isExtreme(-1); }},
        {"quadruple",
         [](const Reading& r) {
             return std::ranges::all_of(r.clue.numbers, [&](int digit) {
                 return std::ranges::count(r.on, digit) >= std::ranges::count(r.clue.numbers, digit);
             });
         }},
        {"column-indexer", [](const Reading& r) { return r.at(r.row(), r.on[0] - 1) == r.column() + 1; }},
        {"row-indexer", [](const Reading& r) { return r.at(r.on[0] - 1, r.column()) == r.row() + 1; }},
        {"box-indexer", keepsBoxIndexer},
        {"little-killer", [](const Reading& r) { return r.sum() == r.value(); }},
        {"sandwich", keepsSandwich},
        {"x-sum", [](const Reading& r) { return r.sum(0, r.on[0]) == r.value(); }},
        {"skyscraper", keepsSkyscraper},
        {"numbered-room", [](const Reading& r) { return r.on[r.on[0] - 1] == r.value(); }},
    };
}

Cells randomWalk(const Shape& shape, int length, Dice& dice) {
    Cells cells{dice.roll(shape.cells())};
    for (int tries = 0; tries < 50 && std::ssize(cells) < length; ++tries) {
        const int row = shape.row(cells.back()) + dice.roll(3) - 1;
        const int column = shape.column(cells.back()) + dice.roll(3) - 1;
        if (shape.contains(row, column) && std::ranges::count(cells, shape.cell(row, column)) == 0)
            cells.push_back(shape.cell(row, column));
    }
    return cells;
}

/// They may not suit the gesture; those are drawn again.
Cells randomCells(const ConstraintKind& kind, const Shape& shape, Dice& dice) {
    const int cell = dice.roll(shape.cells());
    if (kind.gesture == Gesture::Cell)
        return {cell};
    if (kind.gesture == Gesture::Corner)
        return {cell, cell + 1, cell + shape.size(), cell + shape.size() + 1};
    if (!kind.isOutside())
        return randomWalk(
            shape, kind.standsForBox ? shape.size() : 2 + dice.roll(kind.gesture == Gesture::Edge ? 1 : 4),
            dice);
    const int down = dice.roll(3) - 1;
    const int right = dice.roll(3) - 1;
    return down == 0 && right == 0 ? Cells{cell}
                                   : rayFrom(shape, shape.row(cell), shape.column(cell), down, right);
}

Values randomNumbers(const Clue& clue, const Shape& shape, Dice& dice) {
    using enum ConstraintKind::Numbers;
    Values numbers;
    if (clue.kind->numbers == Weights && dice.roll(2) == 0)
        std::ranges::generate_n(std::back_inserter(numbers), std::ssize(clue.cells),
                                [&] { return dice.roll(5) - 2; });
    if (clue.kind->numbers == SomeDigits || clue.kind->numbers == Pairs)
        std::ranges::generate_n(std::back_inserter(numbers),
                                clue.kind->numbers == Pairs ? 2 * shape.cells() : 1 + dice.roll(4),
                                [&] { return 1 + dice.roll(shape.size()); });
    return numbers;
}

} // namespace

QString ruleBrokenBy(const Solution& grid, const Shape& shape, const Clues& clues) {
    static const Statements statements = [] {
        Statements all = switchStatements();
        all.merge(lineStatements());
        all.merge(otherStatements());
        return all;
    }();
    const Clue none;
    const Reading whole{grid, shape, clues, none};
    const auto shareHouse = [&](int one, int other) {
        return whole.rowsTimesColumnsApart(one, other) == 0 ||
               (whole.blockOf(one) >= 0 && whole.blockOf(one) == whole.blockOf(other));
    };
    if (!whole.neverAlike(shareHouse))
        return "house";
    for (const Clue& clue : clues) {
        Reading reading{grid, shape, clues, clue};
        for (const int cell : clue.cells)
            reading.on.push_back(grid[cell]);
        if (!statements.at(clue.kind->id)(reading))
            return clue.kind->id;
    }
    return {};
}

Clue randomClue(const ConstraintKind& kind, const Shape& shape, Dice& dice) {
    while (true) {
        Clue clue{&kind, randomCells(kind, shape, dice)};
        if (std::ranges::max(clue.cells) >= shape.cells() || std::ssize(clue.cells) < kind.leastCells)
            continue;
        clue.numbers = randomNumbers(clue, shape, dice);
        if (kind.value.noun && !(kind.value.optional && dice.roll(4) == 0)) {
            const auto [least, most] = kind.value.range(shape, clue.cells);
            clue.value = kind.value.usual && dice.roll(2) == 0 ? kind.value.usual(shape)
                                                               : least + dice.roll(most - least + 1);
        }
        clue = normalised(shape, clue);
        if (faultOf(shape, clue).isEmpty())
            return clue;
    }
}

Clue randomClueIn(const Solution& grid, const ConstraintKind& kind, const Shape& shape, Clues others,
                  Dice& dice) {
    others.emplace_back();
    for (int tries = 0; tries < 100'000; ++tries) {
        others.back() = randomClue(kind, shape, dice);
        if (ruleBrokenBy(grid, shape, others).isEmpty())
            return others.back();
    }
    throw std::runtime_error(std::string("the grid has no place for ") + kind.id);
}

} // namespace puzzlebench::testing
