#pragma once

#include "solvers/puzzles/sudoku/logic/deduction.h"
#include "solvers/puzzles/sudoku/model/grid.h"
#include "solvers/puzzles/sudoku/model/play.h"
#include "solvers/puzzles/sudoku/play/clue_review.h"

#include <QChar>

#include <any>

namespace puzzlebench::sudoku {

/// All that is drawn on a grid besides its digits; the editor's Scene::notes. Any part may be empty.
struct Annotations {
    Candidates marks;
    Candidates corners;
    Candidates colours;
    std::map<Anchor, int> markColours;
    std::vector<HandLine> lines;
    int highlight = 0;
    bool hidesClashes = false;

    /// Where the puzzle's solutions differ from each other.
    Cells differing;
    /// Each digit there gets a colour of its own, where the picture is too small to read.
    bool tintByDigit = false;

    /// Where a hint says to look.
    Cells spotlight;
    /// The step of a hint or of a watched run.
    std::optional<logic::Deduction> step;

    /// Boxed in red.
    Cells faults;
    /// Marks that are wrongly missing.
    std::vector<logic::Candidate> missed;
    /// In red: givens and clues that leave no solution together.
    ClueSet conflict;
    /// In green: those that could go, or that were just added.
    ClueSet ringed;
    /// The marks that would make the puzzle unique.
    Candidates deciding;
    bool solved = false;

    /// Drawn in place of the puzzle's regions.
    std::vector<int> regionDraft;
    /// The clue that the setter has selected, or is drawing.
    std::optional<Clue> selected;
    /// Of a clue that does not stand yet. They hide the cages that they meet.
    Graphics draft;
    /// There is room for clues outside the grid, even where it has none.
    bool ring = false;
};

/// For Advice::draw.
template <class Draw>
std::function<void(std::any&)> onGrid(Draw draw) {
    return [draw = std::move(draw)](std::any& notes) { draw(std::any_cast<Annotations&>(notes)); };
}

/// One of the colours that a player gives to cells. Its sign is drawn too, for those who see no difference.
struct Swatch {
    const char* name;
    QChar sign;
    int series; ///< of Theme::series
};

/// From 1. None is yellow, which is the highlight's.
inline const Swatch& swatch(int colour) {
    static constexpr std::array<Swatch, Play::colourCount> swatches{{{Tr::noop("Green"), u'●', 1},
                                                                     {Tr::noop("Blue"), u'■', 2},
                                                                     {Tr::noop("Red"), u'▲', 0},
                                                                     {Tr::noop("Purple"), u'◆', 5},
                                                                     {Tr::noop("Orange"), u'★', 4},
                                                                     {Tr::noop("Brown"), u'✚', 9},
                                                                     {Tr::noop("Pink"), u'♥', 7},
                                                                     {Tr::noop("Cyan"), u'▼', 6},
                                                                     {Tr::noop("Lime"), u'♣', 8}}};
    return swatches.at(colour - 1);
}

} // namespace puzzlebench::sudoku
