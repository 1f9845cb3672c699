#pragma once

#include "solvers/core/base/dice.h"
#include "solvers/core/model/draft.h"
#include "solvers/puzzles/sudoku/model/constraint.h"

#include <variant>

namespace puzzlebench::sudoku {

// The gestures by which a setter makes constraints.

/// A check box turns the rule on for the whole grid. The field `rules` lists the switches that are on.
struct Switch {
    Constraints (*make)(const Shape&) = nullptr;
    /// Why a grid cannot have the rule, or else empty. Null where every grid can.
    QString (*refusal)(const Shape&) = nullptr;

    bool fits(const Shape& shape) const { return !refusal || refusal(shape).isEmpty(); }
};

/// The setter divides the grid into regions, which take the place of the boxes.
struct Partition {
    /// From the region of each cell, counting from 0.
    Constraints (*make)(const Shape&, const std::vector<int>& regionOf) = nullptr;
};

/// The setter chooses cells, and then types a number.
struct NumberedCells {
    ConstraintPtr (*make)(const Shape&, Cells cells, int number) = nullptr;
    /// Why these cells cannot have the rule, as a sentence, or else empty.
    QString (*refusal)(const Shape&, const Cells&) = nullptr;
    /// The least and the greatest number that they can have.
    std::pair<int, int> (*range)(const Shape&, const Cells&) = nullptr;
    /// For a setter who has not chosen cells yet.
    QString (*instructions)(const Layout&) = nullptr;
    /// %1 is the cells, %2 and %3 are the range, and %4 is what was typed.
    const char* prompt = nullptr;
    const char* outOfRange = nullptr;
};

/// What the constraints of one kind have in common. Its texts are for `tr`.
struct ConstraintKind {
    /// Its entry in `rules` for a switch, and otherwise the name of its own field.
    const char* id = nullptr;
    /// "killer cages".
    const char* title = id;
    /// "cage" and "cages", for a kind that restricts values or is drawn by hand.
    const char* noun = nullptr;
    const char* plural = nullptr;
    /// "12 killer cages", beside an answer. Null where the title says it all.
    QString (*count)(int constraints) = nullptr;

    /// The rule, for a player.
    const char* sentence = nullptr;
    /// One sentence for this kind and the one before it, where a puzzle has both.
    struct Shared {
        const ConstraintKind* with = nullptr;
        const char* sentence = nullptr;
    } shared;
    /// Whether its constraints have a known sum, which some techniques need.
    bool addsUp = false;

    std::variant<Switch, Partition, NumberedCells> gesture;

    /// The field, for a kind that is no switch. A fault in reading is an InputError that names the cells.
    struct OwnField {
        Field (*describe)() = nullptr;
        Constraints (*read)(const Fields&, const Shape&) = nullptr;
        QJsonArray (*write)(const Shape&, const Constraints&) = nullptr;
    } field;

    /// The editor's button, for a kind that is no switch. Ctrl with the key presses it.
    struct Button {
        const char* label = nullptr;
        const char* tip = nullptr;
        char key = 0;
    } button;

    /// How the generator draws new ones. They are drawn around a full grid, so they always have a solution.
    struct Random {
        /// A value of the setting `random`; null where the generator cannot draw the kind.
        const char* id = nullptr;
        Constraints (*draw)(const Layout&, const Solution&, Dice&) = nullptr;
        /// For the form: its row, and the choices of having none and of having new ones.
        const char* label = nullptr;
        const char* without = nullptr;
        const char* fresh = nullptr;
    } random;

    /// Null for a kind with another gesture.
    const Switch* asSwitch() const { return std::get_if<Switch>(&gesture); }
    bool replacesBoxes() const { return std::holds_alternative<Partition>(gesture); }
};

} // namespace puzzlebench::sudoku
