#pragma once

#include "solvers/core/model/draft.h"
#include "solvers/puzzles/sudoku/model/grid.h"

namespace puzzlebench::sudoku {

class Sudoku;

/// The entry in a cell, or one digit struck from its marks.
struct HandMove {
    int cell = 0;
    int struck = 0; ///< 0 for an entry

    bool operator==(const HandMove&) const = default;
};

/// The player's own work. No method reads it.
struct Play {
    static constexpr int colourCount = 6;
    static constexpr int highlightPairs = -1;
    static constexpr int noRegion = -1;

    /// A digit for each cell, 0 for a blank.
    std::vector<int> entries;
    /// Pencil marks written by hand.
    Candidates marks;
    /// The digits that the player has ruled out, which automatic marks leave out too.
    Candidates struck;
    /// The order in which entries and struck digits were played. It may lack some, or name others.
    std::vector<HandMove> order;
    /// From 1 for each coloured cell.
    std::vector<int> colours;
    /// A digit, highlightPairs, or 0.
    int highlight = 0;
    qint64 seconds = 0;
    /// Jigsaw regions that are not well formed yet, from 0 for each cell. Usually empty.
    std::vector<int> regionDraft;

    // Where these are not set, the window takes the player's usual choice.
    std::optional<bool> autoMarks;
    std::optional<bool> digitFirst;
    std::optional<bool> timer;
};

std::vector<Field> describePlayFields();
Play readPlay(const Sudoku& sudoku, const Fields& fields);
/// Every Play field. What is blank all over gets its classic value, which keeps files short.
QJsonObject playFields(const Sudoku& sudoku, const Play& play);

} // namespace puzzlebench::sudoku
