#include "ui/puzzles/candles/shelves.h"

namespace puzzlebench::candles {

Shelves::Shelves(const Years& around) {
    const int columns = around.last < 10'000 ? 10 : 5; // long numbers need wide cakes
    grid_ = {rows, columns, {width / columns, 92}, 0, {0, 104}};
    const Value aboveFirst = std::max<Value>(0, (around.first - 1) / columns - 1);
    const Value belowLast = std::max<Value>(rows - 1, (around.last - 1) / columns + 1);
    lowerRow_ = belowLast + 1 - (rows - rowsBeforeGap);
    upperRow_ = std::min(aboveFirst, lowerRow_ - rowsBeforeGap);
}

Years Shelves::agesIn(int row) const {
    const Value number = row < rowsBeforeGap ? upperRow_ + row : lowerRow_ + row - rowsBeforeGap;
    return {number * grid_.columns + 1, (number + 1) * grid_.columns};
}

} // namespace puzzlebench::candles
