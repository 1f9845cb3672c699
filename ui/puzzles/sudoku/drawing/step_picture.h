#pragma once

#include "solvers/puzzles/sudoku/logic/deduction.h"
#include "solvers/puzzles/sudoku/model/puzzle.h"
#include "ui/drawing/canvas.h"
#include "ui/puzzles/sudoku/drawing/geometry.h"

namespace puzzlebench::sudoku {

/// A step of logic on the grid that it starts from, in three layers from the bottom up.
class StepPicture {
public:
    StepPicture(Canvas& canvas, const Sudoku& sudoku, const Geometry& geometry, const Board& board,
                const logic::Deduction& step)
        : canvas_(canvas), sudoku_(sudoku), geometry_(geometry), board_(board), step_(step) {}

    /// Takes out the pencil marks that this draws itself, or covers.
    void withhold(Candidates& marks) const;

    /// Tints for the houses and cells.
    void paintGround() const;
    /// The links, and the digits on the grid that rule places out, with lines where no marks tell it.
    void paintReasons(bool marksShow) const;
    void paintCandidates() const;

private:
    /// Where nothing else in its cell matters, a placed digit is drawn at full size.
    bool fillsCell(const logic::Candidate& placed) const;
    void ring(int cell) const;
    void paintOtherDigits(int cell) const;
    void paintBlockers(int digit, bool withLines) const;
    void paintLink(const logic::Link& link) const;
    void paintMark(const logic::Mark& mark) const;
    void paintElimination(const logic::Candidate& gone) const;
    void paintPlacement(const logic::Candidate& placed) const;
    void paintSymbol(const logic::Candidate& candidate, const QColor& colour) const;

    Canvas& canvas_;
    const Sudoku& sudoku_;
    const Geometry& geometry_;
    const Board& board_;
    const logic::Deduction& step_;
};

/// Whether the step can be seen from the digits alone.
bool needsNoMarks(const logic::Deduction& step);
/// What the shapes of the step's picture mean, and on a second line its arrows.
QString legendOf(const logic::Deduction& step);

} // namespace puzzlebench::sudoku
