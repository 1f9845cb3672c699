#include "solvers/puzzles/sudoku/search/tuned/box_join.h"

#include "solvers/counting/buckets.h"
#include "solvers/counting/hash_table.h"
#include "solvers/puzzles/sudoku/search/tuned/bands.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace puzzlebench::sudoku::tuned {
namespace {

int cellInBox(int box, int place) {
    return (box / 3 * 3 + place / 3) * 9 + box % 3 * 3 + place % 3;
}

double countFillings(const Marks& marks, int box) {
    std::array<unsigned, 9> digitsAt{};
    for (int place = 0; place < 9; ++place)
        digitsAt[place] = marks.digitsOf(cellInBox(box, place));
    std::array<int, 1 << digitCount> byDigitsUsed{1};
    for (unsigned used = 0; used + 1 < byDigitsUsed.size(); ++used)
        if (byDigitsUsed[used] != 0)
            for (unsigned digits = digitsAt[std::popcount(used)] & ~used; digits != 0; digits &= digits - 1)
                byDigitsUsed[used | (digits & -digits)] += byDigitsUsed[used];
    return byDigitsUsed.back();
}

} // namespace

BoxJoin::BoxJoin(const Marks& marks) : marks_(marks), cost_(std::numeric_limits<double>::infinity()) {
    Bands position(marks);
    if (position.narrow() == Bands::State::Dead) {
        cost_ = 0;
        return;
    }
    marks_ = position.marks();
    for (int box = 0; box < 9; ++box)
        openness_[box] = countFillings(marks_, box);
    if (constexpr double mostFillings = 3e4; std::reduce(openness_.begin(), openness_.end()) > mostFillings)
        return;

    for (int box = 0; box < 9; ++box)
        fillBox(box);
    for (int chute = 0; chute < 6; ++chute)
        findFits(chute / 3, chute % 3);
    for (int chute = 0, settled = 0; settled < 6; chute = (chute + 1) % 6)
        settled = dropUnused(chute / 3, chute % 3) ? 0 : settled + 1;
    for (int box = 0; box < 9; ++box)
        openness_[box] = static_cast<double>(boxes_[box].fillings.size());
    const std::array costs{costAlong(Rows), costAlong(Columns)};
    along_ = costs[Rows] <= costs[Columns] ? Rows : Columns;
    cost_ = costs[along_];
}

void BoxJoin::fillBox(int box) {
    struct Partial {
        unsigned used = 0;
        std::array<std::uint32_t, 2> partitions{};
    };
    // The cells with the fewest marks come first, so that few partial fillings die.
    std::array<std::pair<unsigned, int>, 9> cells;
    for (int place = 0; place < 9; ++place)
        cells[place] = {marks_.digitsOf(cellInBox(box, place)), place};
    std::ranges::sort(cells, {},
                      [](const auto& cell) { return std::pair(std::popcount(cell.first), cell.second); });
    std::vector<Partial> partials(1);
    std::vector<Partial> longer;
    for (const auto& [marked, place] : cells) {
        longer.clear();
        for (const auto& [used, partitions] : partials)
            for (unsigned digits = marked & ~used; digits != 0; digits &= digits - 1) {
                const unsigned digit = digits & -digits;
                longer.push_back({used | digit,
                                  {partitions[Rows] | digit << place / 3 * 9,
                                   partitions[Columns] | digit << place % 3 * 9}});
            }
        std::swap(partials, longer);
    }

    boxes_[box].fillings.resize(partials.size());
    for (const int lines : {Rows, Columns}) {
        std::vector<std::uint32_t>& numbered = boxes_[box].partitions[lines];
        HashTable<std::uint32_t, std::uint16_t> numbers;
        for (std::size_t at = 0; at < partials.size(); ++at) {
            const auto [number, isNew] = numbers.findOrAdd(partials[at].partitions[lines],
                                                           static_cast<std::uint16_t>(numbered.size()));
            if (isNew)
                numbered.push_back(partials[at].partitions[lines]);
            boxes_[box].fillings[at][lines] = number;
        }
    }
}

void BoxJoin::findFits(int lines, int chute) {
    constexpr std::uint32_t everyDigitInEveryLine = (1 << 27) - 1;
    const auto partitionsAt = [&](int place) -> const auto& {
        return boxes_[boxAt(lines, chute, place)].partitions[lines];
    };
    HashTable<std::uint32_t, std::uint16_t> thirds;
    for (const std::uint32_t partition : partitionsAt(2))
        thirds.findOrAdd(partition, static_cast<std::uint16_t>(thirds.size()));
    const std::span<const std::uint32_t> firsts = partitionsAt(0);
    const std::span<const std::uint32_t> seconds = partitionsAt(1);
    for (std::size_t first = 0; first < firsts.size(); ++first)
        for (std::size_t second = 0; second < seconds.size(); ++second)
            if ((firsts[first] & seconds[second]) == 0)
                if (const auto third = thirds.find(everyDigitInEveryLine ^ firsts[first] ^ seconds[second]);
                    third != thirds.end())
                    fits_[lines][chute].push_back({static_cast<std::uint16_t>(first),
                                                   static_cast<std::uint16_t>(second), third->second});
}

bool BoxJoin::dropUnused(int lines, int chute) {
    std::vector<Fit>& fits = fits_[lines][chute];
    std::size_t dropped = 0;
    for (int place = 0; place < 3; ++place) {
        const Box& box = boxes_[boxAt(lines, chute, place)];
        std::vector<char> filled(box.partitions[lines].size());
        for (const Filling& filling : box.fillings)
            filled[filling[lines]] = 1;
        dropped += std::erase_if(fits, [&](const Fit& fit) { return filled[fit[place]] == 0; });
    }
    // The partitions that remain are numbered afresh, which keeps the tallies small.
    for (int place = 0; place < 3; ++place) {
        Box& box = boxes_[boxAt(lines, chute, place)];
        std::vector<int> numbers(box.partitions[lines].size(), -1);
        std::vector<std::uint32_t> kept;
        for (Fit& fit : fits) {
            if (numbers[fit[place]] < 0) {
                numbers[fit[place]] = static_cast<int>(kept.size());
                kept.push_back(box.partitions[lines][fit[place]]);
            }
            fit[place] = static_cast<std::uint16_t>(numbers[fit[place]]);
        }
        box.partitions[lines] = std::move(kept);
        dropped +=
            std::erase_if(box.fillings, [&](const Filling& filling) { return numbers[filling[lines]] < 0; });
        for (Filling& filling : box.fillings)
            filling[lines] = static_cast<std::uint16_t>(numbers[filling[lines]]);
    }
    return dropped > 0;
}

double BoxJoin::costAlong(int lines) const {
    const int across = 1 - lines;
    double cost = 0;
    double products = 1;
    for (int chute = 0; chute < 3; ++chute) {
        std::array<std::vector<double>, 3> fillingsWith;
        double tallies = 1;
        for (int place = 0; place < 3; ++place) {
            const Box& box = boxes_[boxAt(lines, chute, place)];
            fillingsWith[place].resize(box.partitions[lines].size());
            for (const Filling& filling : box.fillings)
                ++fillingsWith[place][filling[lines]];
            tallies *= static_cast<double>(box.partitions[across].size());
        }
        cost += tallies;
        for (const Fit& fit : fits_[lines][chute])
            cost += 2 * fillingsWith[0][fit[0]] * fillingsWith[1][fit[1]] * fillingsWith[2][fit[2]];
        products *= static_cast<double>(fits_[across][chute].size());
    }
    return cost + products;
}

/// The fillings of a chute, by the partitions across it of its boxes in this order. There are at most 1,728.
std::vector<std::uint16_t> BoxJoin::tally(int chute, const std::array<int, 3>& places) const {
    const int across = 1 - along_;
    std::array<Buckets<std::uint32_t>, 3> offsetsWith;
    std::uint32_t size = 1;
    for (int order = 2; order >= 0; --order) {
        const Box& box = boxes_[boxAt(along_, chute, places[order])];
        std::vector<Buckets<std::uint32_t>::Entry> offsets;
        offsets.reserve(box.fillings.size());
        for (const Filling& filling : box.fillings)
            offsets.emplace_back(filling[along_], size * filling[across]);
        offsetsWith[order] = {box.partitions[along_].size(), offsets};
        size *= static_cast<std::uint32_t>(box.partitions[across].size());
    }
    std::vector<std::uint16_t> tallies(size);
    for (const Fit& fit : fits_[along_][chute])
        for (const std::uint32_t first : offsetsWith[0][fit[places[0]]])
            for (const std::uint32_t second : offsetsWith[1][fit[places[1]]])
                for (const std::uint32_t third : offsetsWith[2][fit[places[2]]])
                    ++tallies[first + second + third];
    return tallies;
}

std::int64_t BoxJoin::count() const {
    const int across = 1 - along_;
    const std::array<std::vector<Fit>, 3>& fits = fits_[across];
    std::array places{0, 1, 2};
    std::ranges::sort(places, {}, [&](int place) { return fits[place].size(); });
    const std::array tallies{tally(0, places), tally(1, places), tally(2, places)};
    const auto partitionsOf = [&](int chute, int order) {
        return boxes_[boxAt(along_, chute, places[order])].partitions[across].size();
    };

    std::int64_t solutions = 0;
    for (const Fit& first : fits[places[0]])
        for (const Fit& second : fits[places[1]]) {
            const auto rowOf = [&](int chute) {
                return &tallies[chute][(first[chute] * partitionsOf(chute, 1) + second[chute]) *
                                       partitionsOf(chute, 2)];
            };
            const std::array rows{rowOf(0), rowOf(1), rowOf(2)};
            for (const Fit& third : fits[places[2]])
                solutions += std::int64_t{rows[0][third[0]]} * rows[1][third[1]] * rows[2][third[2]];
        }
    return solutions;
}

std::vector<Marks> BoxJoin::split() const {
    const auto box = static_cast<int>(std::ranges::max_element(openness_) - openness_.begin());
    int cell = cellInBox(box, 0);
    for (int place = 1; place < 9; ++place)
        if (std::popcount(marks_.digitsOf(cellInBox(box, place))) > std::popcount(marks_.digitsOf(cell)))
            cell = cellInBox(box, place);
    Marks without = marks_;
    for (int digit = 0; digit < digitCount; ++digit)
        without.remove(cell, digit);
    std::vector<Marks> parts;
    for (int digit = 0; digit < digitCount; ++digit)
        if (marks_.has(cell, digit))
            parts.emplace_back(without).add(cell, digit);
    return parts;
}

} // namespace puzzlebench::sudoku::tuned
