#pragma once

#include "solvers/core/model/puzzle.h"

namespace puzzlebench::bottles {

inline constexpr int mostBottles = 10'000'000;

/// The bottle at each place. Both count from 0 here, and from 1 wherever people see them.
using Order = std::vector<int>;

struct Swap {
    int one = 0;
    int other = 0;
};

/// The board: these slots, then two for each place that is shown. Places and bottles count from 1.
enum Slot { SwappedOne, SwappedOther, SwapsCounted, CyclesCounted, FirstPlace };

/// For Method::draws. The cycles of the order.
enum class Draws { Cycles };

class Bottles : public Puzzle {
public:
    explicit Bottles(const Fields& fields);

    const Order& order() const { return order_; }
    int size() const { return static_cast<int>(order_.size()); }
    /// The player's own, in the order made.
    const std::vector<Swap>& swaps() const { return swaps_; }

    /// The board shows every place of a short shelf, and evenly spaced places of a long one.
    int stride() const { return 1 << strideBits_; }
    int placesShown() const { return ((size() - 1) >> strideBits_) + 1; }
    /// Holds the bottle at that place; noSlot where the place is not shown.
    int bottleSlot(int place) const {
        return (place & (stride() - 1)) == 0 ? FirstPlace + 2 * (place >> strideBits_) : noSlot;
    }
    /// Holds the number of the place's cycle, once that has been followed.
    int cycleSlot(int place) const { return bottleSlot(place) == noSlot ? noSlot : bottleSlot(place) + 1; }

    Board start() const override;
    QStringList rankMethods(Goal goal) const override;
    QString describe(const Board& solution) const override;
    void conclude(Outcome& outcome) const override;
    QString name(QStringView what, Value value) const override;
    QJsonValue formValue(const Field& field) const override;

private:
    Order order_;
    std::vector<Swap> swaps_;
    int strideBits_;
};

/// As the fields `order` and `swaps` hold them.
QJsonArray toJson(const Order& order);
QJsonArray toJson(const std::vector<Swap>& swaps);

const Kind& kind();

} // namespace puzzlebench::bottles
