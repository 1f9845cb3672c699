#pragma once

#include "solvers/core/model/draft.h"
#include "solvers/puzzles/sudoku/model/grid.h"

#include <map>

namespace puzzlebench::sudoku {

class Sudoku;

/// The entry in a cell, or one digit struck from its marks.
struct HandMove {
    int cell = 0;
    int struck = 0; ///< 0 for an entry

    bool operator==(const HandMove&) const = default;
};

/// A cell, or the place of one digit's pencil mark in it.
struct Anchor {
    int cell = 0;
    int digit = 0; ///< 0 for the whole cell

    auto operator<=>(const Anchor&) const = default;
};

/// A line that the player has drawn, as to trace a chain.
struct HandLine {
    Anchor from;
    Anchor to;
    int colour = 1;
    bool dashed = false;

    bool operator==(const HandLine&) const = default;
};

/// The player's own work. No method reads it.
struct Play {
    static constexpr int colourCount = 9;
    static constexpr int highlightPairs = -1;
    static constexpr int noRegion = -1;

    /// A digit for each cell, 0 for a blank.
    std::vector<int> entries;
    /// Pencil marks written by hand.
    Candidates marks;
    /// Corner marks: where a digit may go in its box, say. They never rule a digit out.
    Candidates corners;
    /// The digits that the player has ruled out, which automatic marks leave out too.
    Candidates struck;
    /// The order in which entries and struck digits were played. It may lack some, or name others.
    std::vector<HandMove> order;
    /// A set for each cell, in which colours count from 1 as digits do.
    Candidates colours;
    std::map<Anchor, int> markColours;
    std::vector<HandLine> lines;
    /// A digit, highlightPairs, or 0.
    int highlight = 0;
    /// Jigsaw regions that are not well formed yet, from 0 for each cell. Usually empty.
    std::vector<int> regionDraft;

    // Where these are not set, the window takes the player's usual choice.
    std::optional<bool> autoMarks;
    std::optional<bool> digitFirst;
    std::optional<bool> timer;
    std::optional<bool> showClashes;
    std::optional<bool> checkEntries;

    /// Takes away all that the player has written and drawn.
    void wipe();
};

/// The fields of the player's choices, which outlast a puzzle.
inline constexpr std::array preferenceFields{"autoMarks", "digitFirst", "timer", "showClashes",
                                             "checkEntries"};

std::vector<Field> describePlayFields();
Play readPlay(const Sudoku& sudoku, const Fields& fields);
/// Every Play field but the time. What is blank all over gets its classic value, which keeps files short.
QJsonObject playFields(const Sudoku& sudoku, const Play& play);

} // namespace puzzlebench::sudoku
