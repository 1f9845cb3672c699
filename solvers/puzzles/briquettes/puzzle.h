#pragma once

#include "solvers/core/model/puzzle.h"

namespace puzzlebench::briquettes {

enum class Base { Triangle, Square };

/// The board: how many layers are counted, how far the formula's proof has come, then the total in three
/// parts of 18 digits, the lowest first.
enum Slot { CountedSlot, StageSlot, TotalSlot };
inline constexpr int slotCount = TotalSlot + 3;
inline constexpr Value partSize = 1'000'000'000'000'000'000;

BigInt totalOn(const Board& board);

/// For Method::draws. The proof of the formula, in place of the pile.
enum class Draws { ThreeTriangles };

enum class Stage { None, Written, TurnedOnce, TurnedTwice, TopAdded, AllAdded, Multiplied, Divided };

class Briquettes : public Puzzle {
public:
    explicit Briquettes(const Fields& fields);

    Value layers() const { return layers_; }
    Base base() const { return base_; }

    Board start() const override { return Board(slotCount); }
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
/// What the proof's three triangles hold at one place. Its row and its place in the row count from 1.
std::array<Value, 3> inTriangles(Base base, Value layers, Value row, Value place);
/// Of n × (n + 1) × this ÷ 6, the formula for a pile.
Value thirdFactor(Base base, Value layers);

const Kind& kind();

} // namespace puzzlebench::briquettes
