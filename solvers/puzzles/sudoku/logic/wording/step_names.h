#pragma once

#include "solvers/puzzles/sudoku/logic/wording.h"
#include "solvers/puzzles/sudoku/model/puzzle.h"

namespace puzzlebench::sudoku::logic {

/// "a, b and c".
QString allOf(const QStringList& items);
/// "a, b or c".
QString anyOf(const QStringList& items);
/// With a capital, unless it opens with a cell's name.
QString asSentence(QString text);

/// Names the parts of one step of one puzzle.
class StepNames {
public:
    StepNames(const Sudoku& sudoku, const Deduction& step) : sudoku_(sudoku), step_(step) {}

    const Layout& layout() const { return sudoku_.layout(); }
    const Deduction& step() const { return step_; }
    /// Of a step that rests on one.
    const Constraint& constraint() const { return *layout().valueConstraints()[step_.constraint]; }

    QString cell(int cell) const { return sudoku_.name(u"cell", cell); }
    QString digit(int digit) const { return sudoku_.symbol(digit); }
    QString house(int house) const;
    QStringList cells(const Cells& cells) const;
    QStringList digits(Digits digits) const;
    /// "row 2 and box 3", or "rows 2, 5 and 7".
    QString houses(const std::vector<int>& houses) const;
    /// The boxes or regions that the cells lie in.
    QString blocksOf(const Cells& cells) const;
    /// The lowest of Deduction::digits, for patterns that have just one.
    QString ownDigit() const { return digit(lowest(step_.digits)); }

    Cells cellsMarked(Mark::Role role) const;
    Digits digitsMarked(Mark::Role role) const;
    Digits digitsMarkedIn(const Cells& cells) const;
    Digits digitsEliminated() const;

    /// "r1c1 is 5", or "r1c2 and r1c3 cannot be 7, and r1c5 cannot be 3 or 7".
    QString conclusion() const;
    /// As Wording::result.
    QString result() const;

private:
    std::vector<std::pair<Cells, Digits>> lossesByDigits() const;

    const Sudoku& sudoku_;
    const Deduction& step_;
};

/// The parts of a Wording that differ from step to step.
struct Explanation {
    QString where;
    QString why;
};

Explanation explainHouseSingle(const StepNames& names);
Explanation explainNakedSingle(const StepNames& names);
Explanation explainIntersection(const StepNames& names);
Explanation explainDirectIntersection(const StepNames& names);
Explanation explainNakedSubset(const StepNames& names);
Explanation explainHiddenSubset(const StepNames& names);
Explanation explainFish(const StepNames& names);
Explanation explainBentWing(const StepNames& names);
Explanation explainColouring(const StepNames& names);
Explanation explainMultiColouring(const StepNames& names);
Explanation explainRemotePair(const StepNames& names);
Explanation explainTemplate(const StepNames& names);
Explanation explainExocet(const StepNames& names);
Explanation explainSearch(const StepNames& names);

Explanation explainDeadlyPattern(const StepNames& names);
Explanation explainAvoidableRectangle(const StepNames& names);
Explanation explainBug(const StepNames& names);

Explanation explainAlmostLocked(const StepNames& names);
Explanation explainAlsChain(const StepNames& names);
Explanation explainDeathBlossom(const StepNames& names);
Explanation explainAlignedExclusion(const StepNames& names);
Explanation explainLockedCells(const StepNames& names);

Explanation explainConstraint(const StepNames& names);
Explanation explainRuleOf45(const StepNames& names);

Explanation explainChain(const StepNames& names);
Explanation explainForcingChain(const StepNames& names);

} // namespace puzzlebench::sudoku::logic
