#pragma once

#include "solvers/core/base/dice.h"
#include "solvers/puzzles/sudoku/model/constraint.h"

#include <QStringList>

namespace puzzlebench::sudoku {

/// How a setter makes a clue, which also says what its cells are.
enum class Gesture {
    Switch,    ///< a check box turns the rule on for the whole grid
    Partition, ///< the grid is divided into regions, which take the place of the boxes
    Cell,      ///< one cell
    Area,      ///< any cells, in reading order
    Path,      ///< cells in the order in which they are drawn
    Edge,      ///< two cells that share an edge
    Corner,    ///< the four cells around a corner, in reading order
    Side,      ///< a place outside the grid; its row or column, read from there
    Diagonal,  ///< a place outside the grid; a diagonal, read from there
};

/// A cell that a constraint takes candidates from, for putting the reason into words.
struct Loss {
    const Layout& layout;
    const Constraint& constraint;
    /// For each of the constraint's cells; a filled one has its digit. The rest of the grid is not set.
    const Candidates& candidates;
    int cell;
    Digits digits;

    const Clue& clue() const { return constraint.clue(); }
};

/// One rule: all that files, searches, hints, the generator and the editor know of it. Its texts are for
/// `tr`.
struct ConstraintKind {
    /// Its name in a file.
    const char* id = nullptr;
    /// "killer cages".
    const char* title = id;
    /// "cage", for a kind that is no switch.
    const char* noun = nullptr;
    /// "12 killer cages", beside an answer. Null where the title says it all.
    QString (*count)(int clues) = nullptr;
    /// The rule, for a player.
    const char* sentence = nullptr;
    /// One sentence for this kind and the one before it, where a puzzle has both.
    struct Shared {
        const ConstraintKind* with = nullptr;
        const char* sentence = nullptr;
    } shared;
    /// Further words that a setter may search for.
    const char* synonyms = nullptr;

    Gesture gesture = Gesture::Switch;
    /// Of an area or a path.
    int leastCells = 1;
    /// Whether an edge means something else from its other side.
    bool directed = false;
    /// Whether a path is no line, but groups of cells that are drawn one after another.
    bool groups = false;

    /// Clue::value.
    struct Value {
        /// "sum". Null for a kind without a value.
        const char* noun = nullptr;
        /// The least and the greatest that make sense on these cells.
        std::pair<int, int> (*range)(const Shape&, const Cells&) = nullptr;
        /// What a clue has unless it says otherwise.
        int (*usual)(const Shape&) = nullptr;
        bool optional = false;
    } value;

    /// Clue::numbers.
    enum class Numbers { None, SomeDigits, Weights, Pairs } numbers = Numbers::None;

    /// Why the clue cannot stand, beyond what its gesture asks; or else empty. In lower case, as an error's
    /// cause. Null where every such clue can.
    QString (*refusal)(const Shape&, const Clue&) = nullptr;
    /// For a switch: the clues that it stands for, each of which becomes a constraint.
    Clues (*expand)(const ClueContext&) = nullptr;
    /// Says what one clue asks.
    void (*state)(Conditions&, const Clue&, const ClueContext&) = nullptr;
    /// The type of house that a clue is, where it has as many cells as there are digits.
    std::optional<House::Type> house;
    /// Whether its clues count as the boxes of a grid that has none.
    bool standsForBox = false;
    /// Whether its clues are plain sums, which some techniques need.
    bool addsUp = false;

    /// Null for a rule that is not drawn.
    Graphics (*draw)(const Shape&, const Clue&) = nullptr;
    /// For a switch without a picture: what stands for it in the palette.
    const char* sign = nullptr;
    /// A letter that tells its lines from others on paper, where there is no colour.
    char letter = 0;

    /// In place of "the NOUN at r1c1".
    QString (*name)(const Shape&, const Clue&) = nullptr;
    /// Why a cell loses digits, as one sentence in a player's words. Empty where there is no short reason.
    QString (*explain)(const Loss&) = nullptr;
    /// The ways to meet a clue within the candidates, at most `most` of them.
    QStringList (*combinations)(const Layout&, const Constraint&, const Candidates&, int most) = nullptr;

    /// How the generator draws new ones. They are drawn around a full grid, so they always have a solution.
    struct Random {
        /// A value of the setting `random`, which kinds may share; null where the generator cannot draw it.
        const char* id = nullptr;
        Clues (*draw)(const Layout&, const Solution&, Dice&) = nullptr;
    } random;

    bool isSwitch() const { return gesture == Gesture::Switch; }
    bool replacesBoxes() const { return gesture == Gesture::Partition; }
    bool isOutside() const { return gesture == Gesture::Side || gesture == Gesture::Diagonal; }
    /// For a switch.
    bool fits(const Shape& shape) const { return !refusal || refusal(shape, {this}).isEmpty(); }
};

} // namespace puzzlebench::sudoku
