#pragma once

#include "solvers/core/model/puzzle.h"

namespace puzzlebench::briquettes {

enum class Base { Triangle, Square };

/// The board: how many layers are counted, then their total in three parts of 18 digits, the lowest first.
enum Slot { CountedSlot = 0, TotalSlot = 1, SlotCount = TotalSlot + 3 };
inline constexpr Value partSize = 1'000'000'000'000'000'000;

BigInt totalOn(const Board& board);

/// For Method::draws. The whole pile at once, and not one layer after another.
enum class Draws { WholePile };

class Briquettes : public Puzzle {
public:
    explicit Briquettes(const Fields& fields);

    Value layers() const { return layers_; }
    Base base() const { return base_; }

    Board start() const override { return Board(SlotCount); }
    QStringList rankMethods(Goal goal) const override;
    QString refusal(const Method& method) const override;
    void conclude(Outcome& outcome) const override;
    QString conditions() const override;

private:
    Value layers_;
    Base base_;
};

/// Layers count from 1, at the top.
BigInt inLayer(Base base, Value layer);
BigInt downToLayer(Base base, Value layer);
/// Of n × (n + 1) × this ÷ 6, the formula for a pile.
Value thirdFactor(Base base, Value layers);

const Kind& kind();

} // namespace puzzlebench::briquettes
