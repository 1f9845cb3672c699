#pragma once

#include "solvers/puzzles/sudoku/model/clue.h"
#include "solvers/puzzles/sudoku/model/conditions.h"
#include "solvers/puzzles/sudoku/model/graphic.h"

#include <memory>
#include <span>

namespace puzzlebench::sudoku {

class Constraint;
class Layout;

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

/// A clue with the conditions that it stands for. It never changes, so threads share it freely.
///
/// Wherever a function takes `digits`, they are a digit for each cell of the grid, and 0 for a blank.
class Constraint {
public:
    /// The clue must be well formed.
    Constraint(Clue clue, const ClueContext& context);

    const Clue& clue() const { return clue_; }
    const ConstraintKind& kind() const { return *clue_.kind; }
    const Shape& shape() const { return conditions_.shape; }
    const Conditions& conditions() const { return conditions_; }
    /// Those of its clue, and then any others that it has a say in; each once.
    const Cells& cells() const { return cells_; }
    bool covers(int cell) const;
    /// Its empty cells, in reading order.
    Cells blanks(const std::vector<int>& digits) const;

    /// Where its cells are a house.
    std::optional<House::Type> houseType() const;
    /// Whether it asks more than that cells differ, which the layout sees to by making them peers.
    bool restrictsValues() const { return conditions_.restrictsValues(); }

    /// Whether its ways are tried one by one where plain narrowing shows nothing. Inside a chain, nobody
    /// would.
    enum class Effort { Narrowing, Trying };

    /// For each of its blanks, the candidates that a person could rule out by it.
    std::vector<Digits> uselessCandidates(const Layout& layout, const Cells& blanks,
                                          const std::vector<int>& digits, const Candidates& candidates,
                                          Effort effort = Effort::Trying) const;
    /// What the placed digits leave to one of its blanks. It is exact for the last.
    Digits digitsFor(int cell, const std::vector<int>& digits) const;
    /// The filled cells that keep it from being met, however the blanks are filled.
    Cells violations(const std::vector<int>& digits) const;
    /// Whether a full grid meets it.
    bool isMetBy(const Solution& solution) const;

    /// What its digits add up to, where the rule says just that.
    std::optional<int> knownSum() const;
    /// Whether its digits differ and have a known sum, as in a killer cage.
    bool isDistinctSum() const { return knownSum() && conditions_.sums.front().distinct; }
    /// What its blanks still have to make up of the known sum.
    int sumLeft(const std::vector<int>& digits) const;

    /// The cells of a loop hold two digits in turn. Whether the rule is sure to hold where they change
    /// places, which the uniqueness techniques rely on.
    bool survivesSwap(std::span<const int> loop) const;

    /// "the cage of 10 at r1c1".
    QString name() const;
    /// Why a cell loses a candidate to it, as in "r1c1 is not 5 (by its cage's sum)".
    QString reason() const;
    Graphics graphics() const;

private:
    using Grid = std::array<Digits, Shape::largestSize * Shape::largestSize>;

    /// Sets its own cells of the grid, and narrows them. A blank starts with every digit.
    bool narrowFrom(const std::vector<int>& digits, Grid& grid) const;

    Clue clue_;
    Conditions conditions_;
    Cells cells_;
};

using ConstraintPtr = std::shared_ptr<const Constraint>;
using Constraints = std::vector<ConstraintPtr>;

/// "the thermometer at r1c1"; for a switch, its title.
QString nameOf(const Shape& shape, const Clue& clue);
Graphics graphicsOf(const Shape& shape, const Clue& clue);

} // namespace puzzlebench::sudoku
