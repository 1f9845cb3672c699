#pragma once

#include "solvers/core/base/errors.h"
#include "solvers/puzzles/sudoku/constraints/kinds.h"

#include <QJsonObject>

namespace puzzlebench::sudoku {

/// A puzzle as another tool's reader puts it together. Every fault is an InputError without a line.
struct Variant {
    /// With the usual boxes.
    explicit Variant(qint64 size);

    void setGiven(int cell, qint64 digit);
    /// Takes the place of the boxes. A cell in no region has -1.
    void setRegions(const std::vector<int>& regionOf);
    /// A line that is too short to ask anything is only drawn.
    void add(Clue clue);
    void switchOn(const ConstraintKind& kind);
    void draw(const Graphic& drawing);
    /// Two neighbours must not have any of these values, such as these differences.
    void forbid(const Cells& edge, const std::vector<int>& values, bool (*marked)(int, int, int));

    /// Switches stand in for the clues that add up to them, such as a windoku's four windows.
    QJsonObject fields() const;

    Shape shape;
    std::vector<int> givens;
    Candidates allowed;
    Clues clues;
    Graphics drawings;
    QString title;
    QString author;
    QString ruleset;
    QJsonObject extras;
};

[[noreturn]] void refuseUnknownRule(const QString& name);

/// The rules in words, for a puzzle whose setter has written none.
QString describeRules(const Shape& shape, const Clues& clues);

/// The pairs of digits that stand in a relation, as Clue::numbers holds them.
std::vector<int> pairsWhere(const Shape& shape, const Conditions::Relation& holds);

} // namespace puzzlebench::sudoku
