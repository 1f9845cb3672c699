#pragma once

#include "solvers/puzzles/sudoku/logic/wording.h"
#include "solvers/puzzles/sudoku/model/bits.h"
#include "solvers/puzzles/sudoku/model/puzzle.h"

namespace puzzlebench::sudoku::logic {

/// "a, b and c".
QString allOf(const QStringList& items);
/// "a, b or c".
QString anyOf(const QStringList& items);
/// With a capital, unless it opens with a cell's name.
QString asSentence(QString text);

/// Names the parts of one step of one puzzle.
class Phrasebook {
public:
    Phrasebook(const Sudoku& sudoku, const Deduction& step) : sudoku_(sudoku), step_(step) {}

    const Layout& layout() const { return sudoku_.layout(); }
    const Deduction& step() const { return step_; }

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
struct Telling {
    QString where;
    QString explanation;
};

Telling tellHouseSingle(const Phrasebook& say);
Telling tellNakedSingle(const Phrasebook& say);
Telling tellIntersection(const Phrasebook& say);
Telling tellDirectIntersection(const Phrasebook& say);
Telling tellNakedSubset(const Phrasebook& say);
Telling tellHiddenSubset(const Phrasebook& say);
Telling tellFish(const Phrasebook& say);
Telling tellBentWing(const Phrasebook& say);
Telling tellColouring(const Phrasebook& say);
Telling tellRectangle(const Phrasebook& say);
Telling tellBug(const Phrasebook& say);
Telling tellAlmostLocked(const Phrasebook& say);
Telling tellSearch(const Phrasebook& say);

Telling tellCage(const Phrasebook& say);
Telling tellRuleOf45(const Phrasebook& say);

Telling tellChain(const Phrasebook& say);
Telling tellForcingChain(const Phrasebook& say);

} // namespace puzzlebench::sudoku::logic
