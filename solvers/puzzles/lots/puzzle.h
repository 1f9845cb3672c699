#pragma once

#include "solvers/core/model/puzzle.h"
#include "solvers/core/model/roster.h"

namespace puzzlebench::lots {

inline constexpr int mostSeats = 10'000;
inline constexpr int largestQuota = 1'000'000;

/// A slot that no method has filled.
inline constexpr Value undecided = -1;

struct Country {
    int quota = 0;
    /// The number it must send.
    std::optional<int> pin;

    int fewest() const { return pin.value_or(0); }
    int most() const { return pin.value_or(quota); }
};

/// For Method::draws. The table of the ways to fill each number of seats.
enum class Draws { SeatTable };

/// The slots of a board, each `undecided` until it is known:
///
///     a slot for each country            how many it sends
///     seats + 1 slots for each country   the sweep's table, if it is small enough to draw: the ways to fill
///                                        0, 1, 2... seats from this country and those before it
class Lots : public Puzzle {
public:
    explicit Lots(const Fields& fields);

    const Roster& roster() const { return roster_; }
    const std::vector<Country>& countries() const { return countries_; }
    int size() const { return roster_.size(); }
    int seats() const { return seats_; }
    /// Those that the pins leave. Negative where they send too many.
    Value openSeats() const;
    /// Why there is no delegation; empty where there is one.
    QString conflict() const;

    bool tableOnBoard() const { return size() <= 12 && seats_ <= 12; }
    int tableSlot(int country, int filled) const { return size() + country * (seats_ + 1) + filled; }
    /// The country of each seat that is taken on the board.
    std::vector<int> seatedOn(const Board& board) const;

    Board start() const override;
    QStringList rankMethods(Goal goal) const override;
    QString describe(const Board& solution) const override;
    void conclude(Outcome& outcome) const override;
    QString conditions() const override;
    Traits traits() const override;
    QString name(QStringView what, Value value) const override;
    QJsonValue formValue(const Field& field) const override;

private:
    std::vector<Country> countries_;
    Roster roster_;
    int seats_;
};

const Kind& kind();

} // namespace puzzlebench::lots
