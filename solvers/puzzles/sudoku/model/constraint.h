#pragma once

#include "solvers/puzzles/sudoku/model/cells.h"

#include <QPointF>

#include <memory>
#include <span>
#include <utility>

namespace puzzlebench::sudoku {

class ClauseWriter;
class Constraint;
class Layout;
struct ConstraintKind;

/// Cells that hold every digit once.
struct House {
    /// Regions take the place of the boxes. Extra lines and blocks come on top of both.
    enum class Type { Row, Column, Box, Region, ExtraLine, ExtraBlock };

    Type type = Type::Row;
    int number = 0; ///< among those of its type, from 0
    Cells cells;
    /// Null for a row, a column or a box.
    const Constraint* constraint = nullptr;
};

/// Part of the picture of a constraint. The painter chooses the colours.
struct Graphic {
    enum class Type {
        Shade,         ///< under the cells
        Line,          ///< through the points
        DashedOutline, ///< just inside the cells, with the label in the corner of the first
    };

    Type type = Type::Shade;
    Cells cells;
    /// From the top left corner of the grid, with a cell's side as the unit.
    std::vector<QPointF> points;
    QString label;
};

/// Takes candidates away, and remembers whether it has.
class Narrower {
public:
    explicit Narrower(Candidates& candidates) : candidates_(candidates) {}

    Digits operator[](int cell) const { return candidates_[cell]; }
    /// False where the cell has none of these digits.
    bool keep(int cell, Digits kept) {
        Digits& digits = candidates_[cell];
        changed_ |= (digits & ~kept) != 0;
        digits &= kept;
        return digits != 0;
    }
    bool changed() const { return changed_; }

private:
    std::span<Digits> candidates_;
    bool changed_ = false;
};

/// One rule beyond the rows, columns and boxes: all that the searches, the techniques, the editor and the
/// painter know of it. It never changes, so threads share it freely.
///
/// Wherever a function takes `digits`, they are a digit for each cell of the grid, and 0 for a blank.
class Constraint {
public:
    Constraint(const ConstraintKind& kind, const Shape& shape, Cells cells)
        : kind_(kind), shape_(shape), cells_(std::move(cells)) {}
    virtual ~Constraint() = default;
    Constraint(const Constraint&) = delete;
    Constraint& operator=(const Constraint&) = delete;

    const ConstraintKind& kind() const { return kind_; }
    const Shape& shape() const { return shape_; }
    const Cells& cells() const { return cells_; }
    bool covers(int cell) const;
    /// Its empty cells, in reading order.
    Cells blanks(const std::vector<int>& digits) const;

    // Which cells must differ. The layout makes them peers, which every method and technique then respects.

    virtual std::vector<Cells> differentSets() const { return {}; }
    /// Where its cells are a house.
    virtual std::optional<House::Type> houseType() const { return std::nullopt; }

    // What it asks beyond that.

    /// Whether it asks anything more. If not, the rest of this group is never called.
    virtual bool restrictsValues() const { return true; }
    /// Quickly takes away candidates that cannot keep the rule; false at a contradiction. No cell is without
    /// a candidate. It may leave useless candidates, but not where all its cells but one are settled.
    virtual bool narrow(Narrower& candidates) const = 0;
    /// For each of its blanks, the candidates that a person could rule out. This may take longer than
    /// narrow().
    virtual std::vector<Digits> uselessCandidates(const Layout& layout, const Cells& blanks,
                                                  const std::vector<int>& digits,
                                                  const Candidates& candidates) const;
    /// What the placed digits leave to one of its blanks.
    virtual Digits digitsFor(int cell, const std::vector<int>& digits) const;
    /// The filled cells that keep it from being met, however the blanks are filled.
    virtual Cells violations(const std::vector<int>& digits) const;
    /// The whole rule, with the differences that it asks for.
    virtual void addClauses(ClauseWriter& clauses) const = 0;
    /// What its digits add up to, where the rule says so.
    virtual std::optional<int> knownSum() const { return std::nullopt; }
    /// What its blanks still have to make up of the known sum.
    int sumLeft(const std::vector<int>& digits) const;

    /// The cells of a loop hold two digits in turn. Whether the rule still holds where they change places,
    /// which the uniqueness techniques rely on. Unless a rule knows better, it must have no cell in the loop.
    virtual bool survivesSwap(std::span<const int> loop) const;

    // Its words and its picture.

    /// "the cage of 10 at r1c1".
    virtual QString name() const = 0;
    virtual QString nameInHint() const { return name(); }
    /// Why a cell loses a candidate to it, as in "r1c1 is not 5 (by its cage's sum)".
    virtual QString reason() const;
    /// For a screen reader, of any one of its cells; empty where that would not help.
    virtual QString cellDescription() const { return {}; }
    /// The number that the setter typed for it; 0 for none.
    virtual int number() const { return 0; }
    virtual std::vector<Graphic> graphics() const = 0;

protected:
    /// Whether each of its cells in the loop has a neighbour there that is its own too. A rule that does not
    /// mind the order of its digits then survives the swap.
    bool holdsBothDigits(std::span<const int> loop) const;

private:
    /// What narrow() leaves of the candidates, with the placed digits among them; empty at a contradiction.
    Candidates narrowed(const std::vector<int>& digits, Candidates candidates) const;

    const ConstraintKind& kind_;
    Shape shape_;
    Cells cells_;
};

using ConstraintPtr = std::shared_ptr<const Constraint>;
using Constraints = std::vector<ConstraintPtr>;

} // namespace puzzlebench::sudoku
