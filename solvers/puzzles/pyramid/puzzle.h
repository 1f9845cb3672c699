#pragma once

#include "solvers/core/model/puzzle.h"

namespace puzzlebench::pyramid {

/// Blocks are numbered from 0 row by row, and rows and columns count from 0.
constexpr int blocksIn(int levels) {
    return levels * (levels + 1) / 2;
}

struct Place {
    int row = 0;
    int column = 0;

    static Place of(int block);
    int block() const { return blocksIn(row) + column; }
    /// Whether the other lies somewhere under this one, and so must hold a larger number.
    bool restsOn(Place other) const {
        return other.row > row && other.column >= column && other.column - column <= other.row - row;
    }
};

inline constexpr int noNumber = -1;
/// In a note slot: the block is part of the shape that the sweep is at. The step's first value is its size.
inline constexpr Value inShape = -1;

/// For Method::draws. A block's hook, and the formula.
enum class Draws { Hooks };

/// A board has a slot for each block, with its number or noNumber. Then it has a note slot for each block,
/// with 0, inShape or the length of the block's hook.
class Pyramid : public Puzzle {
public:
    static constexpr int mostLevels = 200;
    static constexpr int mostPinnedLevels = 12;

    explicit Pyramid(const Fields& fields);

    int levels() const { return levels_; }
    int blocks() const { return blocksIn(levels_); }
    int noteSlot(int block) const { return blocks() + block; }
    /// For each block: its number, or noNumber.
    const std::vector<int>& pins() const { return pins_; }
    const std::vector<int>& pinnedBlocks() const { return pinnedBlocks_; }
    /// Why this block's pin allows no stacking, where one look shows it; else empty.
    QString faultOfPin(int block) const;

    /// A number or noNumber for each block, as the field `pins` holds them.
    static QJsonArray toRecords(const std::vector<int>& pins);

    Board start() const override;
    QStringList rankMethods(Goal goal) const override;
    QString refusal(const Method& method) const override;
    QString describe(const Board& solution) const override;
    void conclude(Outcome& outcome) const override;
    QString conditions() const override;
    Traits traits() const override;
    QString name(QStringView what, Value value) const override;

private:
    int levels_;
    std::vector<int> pins_;
    std::vector<int> pinnedBlocks_;
};

const Kind& kind();

} // namespace puzzlebench::pyramid
