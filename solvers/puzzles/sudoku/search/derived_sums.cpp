#include "solvers/puzzles/sudoku/search/derived_sums.h"

#include "solvers/puzzles/sudoku/model/sums.h"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace puzzlebench::sudoku {
namespace {

class SumDeriver {
public:
    explicit SumDeriver(const Layout& layout) : layout_(layout), derived_{layout.shape()} {
        for (const Constraint* constraint : layout.valueConstraints())
            for (const SumCondition& sum : constraint->conditions().sums)
                if (sum.isPlain())
                    pieces_.push_back(&sum);
        std::ranges::stable_sort(pieces_, std::greater(),
                                 [](const SumCondition* sum) { return sum->cells.size(); });
    }

    Conditions derive() {
        const int size = layout_.shape().size();
        if (pieces_.empty())
            return derived_;
        for (int house = 0; house < std::ssize(layout_.houses()); ++house)
            balance({house});
        for (int first = 0; first < 2 * size; ++first)
            for (std::vector lines{first}; (lines.back() + 1) % size != 0;) {
                lines.push_back(lines.back() + 1);
                balance(lines);
            }
        for (int one = 2 * size; one < 3 * size; ++one)
            for (int other = one + 1; other < 3 * size; ++other)
                balance({one, other});
        addUpLongSums();
        return std::move(derived_);
    }

private:
    void addUpLongSums() {
        constexpr std::size_t mostStarts = 40;
        constexpr std::size_t mostKept = 6;
        constexpr std::int64_t leastTightness = 200;
        const int size = layout_.shape().size();
        std::vector<const SumCondition*> loose = pieces_;
        std::erase_if(loose, [](const SumCondition* sum) { return sum->distinct; });
        loose.resize(std::min(loose.size(), mostStarts));
        Conditions found{layout_.shape()};
        for (const SumCondition* first : loose)
            addUpFrom(first, loose, found);
        std::ranges::sort(found.sums, {},
                          [&](const SumCondition& sum) { return std::pair(-tightnessOf(sum, size), sum); });
        found.sums.erase(std::ranges::unique(found.sums).begin(), found.sums.end());
        for (const SumCondition& sum : found.sums | std::views::take(mostKept))
            if (tightnessOf(sum, size) >= leastTightness)
                derived_.sums.push_back(sum);
    }

    /// Takes on one sum after another, each time the one that shares the most boxes with those so far. A box
    /// that they mostly fill is then told by its other cells.
    void addUpFrom(const SumCondition* first, std::vector<const SumCondition*> others,
                   Conditions& found) const {
        const Shape& shape = layout_.shape();
        std::vector<int> covered(shape.cells());
        std::vector<int> inBlock(shape.size());
        int total = 0;
        const auto closeness = [&](const SumCondition* sum) {
            return std::transform_reduce(sum->cells.begin(), sum->cells.end(), 0, std::plus(),
                                         [&](int cell) { return inBlock[layout_.blockOf(cell).number]; });
        };
        for (const SumCondition* next = first; next;
             next = others.empty() ? nullptr : std::ranges::max(others, {}, closeness)) {
            total += next->total;
            for (const int cell : next->cells) {
                covered[cell] = 1;
                ++inBlock[layout_.blockOf(cell).number];
            }
            std::erase_if(others, [&](const SumCondition* sum) {
                return std::ranges::any_of(sum->cells, [&](int cell) { return covered[cell]; });
            });
            const auto filled =
                std::ranges::count_if(inBlock, [&](int count) { return 2 * count > shape.size(); });
            Cells cells(covered.size());
            std::iota(cells.begin(), cells.end(), 0);
            std::vector<int> weights = covered;
            for (const int cell : cells)
                weights[cell] -= 2 * inBlock[layout_.blockOf(cell).number] > shape.size() ? 1 : 0;
            if (next != first && filled > 0 &&
                std::ranges::count(weights, 0) >= shape.cells() - 2 * shape.size())
                found.requireSum(cells, total - static_cast<int>(filled) * sumOfDigits(shape.allDigits()),
                                 weights);
        }
    }

    /// Which of the sums that cross the border are taken away too.
    enum class Crossing { None, MostlyInside, All };

    void balance(const std::vector<int>& houses) {
        std::vector<int> inside(layout_.shape().cells());
        for (const int house : houses)
            for (const int cell : layout_.houses()[house].cells)
                inside[cell] = 1;
        for (const Crossing crossing : {Crossing::None, Crossing::MostlyInside, Crossing::All})
            takeAway(inside, static_cast<int>(houses.size()), crossing);
    }

    void takeAway(const std::vector<int>& inside, int houses, Crossing crossing) {
        std::vector<int> weights = inside;
        int total = houses * sumOfDigits(layout_.shape().allDigits());
        bool any = false;
        for (const SumCondition* piece : pieces_) {
            const auto count = std::ssize(piece->cells);
            const auto within = std::ranges::count(piece->cells, 1, [&](int cell) { return inside[cell]; });
            const std::array least{count, count / 2 + 1, std::ptrdiff_t{1}};
            if (within < least.at(static_cast<std::size_t>(crossing)) ||
                std::ranges::any_of(piece->cells, [&](int cell) { return weights[cell] != inside[cell]; }))
                continue;
            for (const int cell : piece->cells)
                --weights[cell];
            total -= piece->total;
            any = true;
        }
        if (any)
            keepIfSmall(weights, total);
    }

    void keepIfSmall(std::vector<int> weights, int total) {
        constexpr int mostOfOneSign = 5;
        constexpr int mostOfBothSigns = 4;
        Cells cells;
        for (int cell = 0; cell < std::ssize(weights); ++cell)
            if (weights[cell] != 0)
                cells.push_back(cell);
        std::erase(weights, 0);
        const auto seesAll = [&](int cell) {
            return std::ranges::all_of(cells,
                                       [&](int other) { return other == cell || layout_.sees(cell, other); });
        };
        const bool oneSign =
            std::ranges::count(weights, 1) % std::max<std::ptrdiff_t>(std::ssize(weights), 1) == 0;
        if (cells.empty() && total != 0)
            derived_.digits.push_back({0, 0});
        else if (!cells.empty() && (std::ssize(cells) <= (oneSign ? mostOfOneSign : mostOfBothSigns) ||
                                    (oneSign && std::ranges::all_of(cells, seesAll))))
            derived_.requireSum(cells, total, weights);
    }

    const Layout& layout_;
    std::vector<const SumCondition*> pieces_;
    Conditions derived_;
};

} // namespace

std::int64_t tightnessOf(const SumCondition& sum, int size) {
    std::int64_t twiceOff = 2 * std::int64_t{sum.total};
    std::int64_t squares = 0;
    for (const std::int64_t weight : sum.weights) {
        twiceOff -= weight * (size + 1);
        squares += weight * weight;
    }
    return 300 * twiceOff * twiceOff / (squares * (size * size - 1));
}

Conditions derivedSums(const Layout& layout) {
    return SumDeriver(layout).derive();
}

} // namespace puzzlebench::sudoku
