#include "solvers/puzzles/balls/result_table.h"

namespace puzzlebench::balls {
namespace {

constexpr int toBits(Result result, int parities) {
    return ((result == Win ? 0x10 : 0) | (result != Loss ? 0x01 : 0)) << parities;
}

constexpr Result fromBits(int row, int parities) {
    return static_cast<Result>((row >> (4 + parities) & 1) + (row >> parities & 1) - 1);
}

constexpr int finalRow = [] {
    int row = 0;
    for (const Position& position : everyPositionWith(0))
        row |= toBits(position.verdict(), position.parities());
    return row;
}();

/// What moving into a row is worth, after an even take and after an odd one.
constexpr auto offersOfRow = [] {
    std::array<std::array<std::uint8_t, 2>, 256> offers{};
    for (int row = 0; row < 256; ++row)
        for (const int take : {0, 1})
            for (const Position& position : everyPositionWith(1)) {
                const Result reply = fromBits(row, position.after(take).parities());
                offers[row][take] |= static_cast<std::uint8_t>(toBits(opposite(reply), position.parities()));
            }
    return offers;
}();

} // namespace

ResultTable::ResultTable(std::vector<int> takes, int largestPile) : takes_(std::move(takes)) {
    offers_.reserve(bytesPerSize * (largestPile + 1));
}

void ResultTable::addSize() {
    if (reaches_.size() < takes_.size() && takes_[reaches_.size()] == sizes())
        reaches_.push_back(sizes() % 2 - 2 * sizes());
    const auto end = offers_.cend();
    int row = reaches_.empty() ? finalRow : 0;
    for (const int reach : reaches_)
        row |= end[reach];
    offers_.push_back(offersOfRow[row][0]);
    offers_.push_back(offersOfRow[row][1]);
}

Result ResultTable::result(const Position& position) const {
    // An even take changes only whose move it is, so its offer is the row seen from the other side.
    return opposite(fromBits(offers_[2 * position.left], position.after(0).parities()));
}

int ResultTable::bestTake(const Position& position) const {
    int best = 0;
    for (const int take : takes_)
        if (take <= position.left && opposite(result(position.after(take))) == result(position))
            best = take;
    return best;
}

} // namespace puzzlebench::balls
