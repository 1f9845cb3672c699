#pragma once

#include "solvers/core/model/puzzle.h"

namespace puzzlebench::candles {

inline constexpr Value largestTotal = 1'000'000'000'000;

/// The birthdays from one age to another, both included.
struct Years {
    Value first = 0;
    Value last = 0;

    Value length() const { return last - first + 1; }
    BigInt candles() const { return BigInt(first + last) * length() / 2; }
    bool operator==(const Years&) const = default;
};

/// A board holds the years being tried. Both are 0 before the first step.
enum Slot { FirstAge, LastAge, SlotCount };

inline Years yearsOn(const Board& board) {
    return {board[FirstAge], board[LastAge]};
}

class Candles : public Puzzle {
public:
    explicit Candles(const Fields& fields);

    Value total() const { return total_; }
    /// The years that the player tries by hand.
    const Years& trial() const { return trial_; }

    Board start() const override { return Board(SlotCount); }
    QStringList rankMethods(Goal goal) const override;
    QString describe(const Board& solution) const override;
    void conclude(Outcome& outcome) const override;
    QString conditions() const override;

private:
    Value total_;
    Years trial_;
};

const Kind& kind();

} // namespace puzzlebench::candles
