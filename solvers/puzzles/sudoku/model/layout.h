#pragma once

#include "solvers/puzzles/sudoku/model/constraint.h"

#include <bitset>

namespace puzzlebench::sudoku {

/// The rules of a puzzle, indexed by cell, for any size and any constraints. Every method but the tuned one
/// works from this.
class Layout {
public:
    /// The clues must be well formed; see readClues. An InputError refuses those that are too large together.
    Layout(Shape shape, const Clues& clues);
    /// Some of another layout's constraints, which keep their meaning whatever is left out.
    Layout(Shape shape, Constraints constraints);

    const Shape& shape() const { return shape_; }
    bool isPlain() const { return constraints_.empty() && clues_.empty(); }
    bool isPlainNine() const { return shape_ == Shape{3, 3} && isPlain(); }

    /// As the setter made them. A switch is one clue, and any number of constraints.
    const Clues& clues() const { return clues_; }
    Clues cluesOf(const ConstraintKind& kind) const;
    const Constraints& constraints() const { return constraints_; }
    /// In the order in which the clues come.
    const std::vector<const ConstraintKind*>& kinds() const { return kinds_; }
    bool has(const ConstraintKind& kind) const;

    /// The constraints that ask more than that cells differ.
    const std::vector<const Constraint*>& valueConstraints() const { return valueConstraints_; }
    /// Positions in valueConstraints(), rising.
    const std::vector<int>& valueConstraintsAt(int cell) const { return valueConstraintsAt_[cell]; }

    /// The rows, then the columns, then the boxes or regions, then any others. In a grid without boxes or
    /// regions, the rows stand in their place once more.
    const std::vector<House>& houses() const { return houses_; }
    /// Positions in houses(), rising: the cell's row, its column, its box or region, and any others.
    const std::vector<int>& housesOf(int cell) const { return housesOf_[cell]; }
    /// The cell's box or region.
    const House& blockOf(int cell) const { return houses_[housesOf_[cell][2]]; }

    /// The other cells that cannot hold this one's digit, by any rule, in reading order.
    const Cells& peers(int cell) const { return peers_[cell]; }
    /// Those of them that share no house with it.
    const Cells& loosePeers(int cell) const { return loosePeers_[cell]; }
    bool sees(int one, int other) const { return sees_[one][other]; }

private:
    void addHouses();
    void addConstraint(const Constraint& constraint);
    void separate(const Cells& cells);

    Shape shape_;
    Clues clues_;
    Constraints constraints_;
    std::vector<const ConstraintKind*> kinds_;
    std::vector<const Constraint*> valueConstraints_;
    std::vector<std::vector<int>> valueConstraintsAt_;
    std::vector<House> houses_;
    std::vector<std::vector<int>> housesOf_;
    std::vector<Cells> peers_;
    std::vector<Cells> loosePeers_;
    std::vector<std::bitset<Shape::largestSize * Shape::largestSize>> sees_;
};

/// Kept, since building a layout takes longer than solving most puzzles.
const std::shared_ptr<const Layout>& plainNine();

/// "row 2", or the name of the constraint that makes the house.
QString nameOf(const House& house);

} // namespace puzzlebench::sudoku
