#include "solvers/puzzles/sudoku/logic/wording/step_names.h"

#include <algorithm>

namespace puzzlebench::sudoku::logic {
namespace {

QString lookAt(const StepNames& names) {
    return Tr::tr("Look at %1.").arg(names.houses(names.step().houses));
}

QString lookAtDigit(const StepNames& names) {
    return Tr::tr("Look at where %1 can go in %2.").arg(names.ownDigit(), names.houses(names.step().houses));
}

QString whyRectangleHolds(const StepNames& names) {
    using enum Technique;
    const Deduction& step = names.step();
    const Cells roof = names.cellsMarked(Mark::Role::Special);
    const QString extras = anyOf(names.digits(names.digitsMarked(Mark::Role::Special)));
    switch (step.technique) {
    case UniqueRectangle1:
        return Tr::tr("Only %1 has another candidate.").arg(names.cell(roof.front()));
    case UniqueRectangle3: {
        const Cells others = names.cellsMarked(Mark::Role::Second);
        const Digits subset =
            names.digitsMarked(Mark::Role::Special) | names.digitsMarked(Mark::Role::Second);
        return Tr::tr("Hence %1 is %2. Together with %3, that cell uses up %4 in %5.")
            .arg(anyOf(names.cells(roof)), extras, allOf(names.cells(others)), allOf(names.digits(subset)),
                 names.houses(step.houses));
    }
    case UniqueRectangle4:
        return Tr::tr("Of these, %1 has %2 in %3, and %4 in the other one would complete the pattern.")
            .arg(names.houses(step.houses), anyOf(names.digits(step.digits & ~names.digitsEliminated())),
                 anyOf(names.cells(roof)), anyOf(names.digits(names.digitsEliminated())));
    case UniqueRectangle6:
        return Tr::tr("In %1, %2 fits only these corners. In %3 it would take the opposite corner too, and "
                      "complete the pattern.")
            .arg(names.houses(step.houses), anyOf(names.digits(names.digitsEliminated())),
                 anyOf(names.cells(roof)));
    default:
        return Tr::tr("The only way out is a %1 in %2, which rules it out of any cell that sees them all.")
            .arg(extras, anyOf(names.cells(roof)));
    }
}

QString describeSet(const StepNames& names, const Cells& cells) {
    const QString digits = allOf(names.digits(names.digitsMarkedIn(cells)));
    return (cells.size() == 1 ? Tr::tr("%1 has only %2") : Tr::tr("%1 have only %2 between them"))
        .arg(allOf(names.cells(cells)), digits);
}

} // namespace

Explanation explainHouseSingle(const StepNames& names) {
    const Deduction& step = names.step();
    const QString pattern = step.technique == Technique::LastDigit
                                ? Tr::tr("%1 is the last empty cell of %2, which still lacks %3. So %4.")
                                : Tr::tr("%1 is the only cell of %2 where %3 can still go. So %4.");
    return {lookAt(names), pattern.arg(names.cell(step.cells.front()), names.houses(step.houses),
                                       names.ownDigit(), names.conclusion())};
}

Explanation explainNakedSingle(const StepNames& names) {
    const QString cell = names.cell(names.step().cells.front());
    return {Tr::tr("Look at what can go in %1.").arg(cell),
            Tr::tr("Every digit but %1 is ruled out of %2. So %3.")
                .arg(names.ownDigit(), cell, names.conclusion())};
}

Explanation explainIntersection(const StepNames& names) {
    const Deduction& step = names.step();
    const QString reach =
        step.covers.empty()
            ? Tr::tr("a cell that sees them all cannot have it too")
            : Tr::tr("that is the %1 of %2 too").arg(names.ownDigit(), names.houses(step.covers));
    return {lookAtDigit(names), Tr::tr("In %1, %2 fits only %3. Whichever it takes, %4. So %5.")
                                    .arg(names.houses(step.houses), names.ownDigit(),
                                         anyOf(names.cells(step.cells)), reach, names.conclusion())};
}

Explanation explainDirectIntersection(const StepNames& names) {
    const Deduction& step = names.step();
    return {
        Tr::tr("Look at where %1 can go in %2.")
            .arg(names.ownDigit(), names.houses({step.houses[0], step.covers[1]})),
        Tr::tr("In %1, %2 fits only %3, so it is nowhere else in %4. That rules it out of %5, and leaves it "
               "one place in %6. So %7.")
            .arg(names.houses(step.houses), names.ownDigit(), anyOf(names.cells(step.cells)),
                 names.house(step.covers[0]), allOf(names.cells(names.cellsMarked(Mark::Role::Second))),
                 names.house(step.covers[1]), names.conclusion())};
}

Explanation explainNakedSubset(const StepNames& names) {
    const Deduction& step = names.step();
    return {
        Tr::tr("Look at the candidates in %1.").arg(names.houses(step.houses)),
        Tr::tr("In %1, %2 have only %3 between them, so they use these digits up, and no cell that sees them "
               "%4 can have one. So %5.")
            .arg(names.houses(step.houses), allOf(names.cells(step.cells)), allOf(names.digits(step.digits)),
                 step.cells.size() == 2 ? Tr::tr("both") : Tr::tr("all"), names.conclusion())};
}

Explanation explainHiddenSubset(const StepNames& names) {
    const Deduction& step = names.step();
    QString text =
        Tr::tr("In %1, the digits %2 fit only %3, so they fill these cells.")
            .arg(names.houses(step.houses), allOf(names.digits(step.digits)), allOf(names.cells(step.cells)));
    if (!step.placements.empty())
        text += Tr::tr(" That leaves %1 one place there.").arg(names.digit(step.placements.front().digit));
    return {Tr::tr("Look at where each digit can go in %1.").arg(names.houses(step.houses)),
            Tr::tr("%1 So %2.").arg(text, names.conclusion())};
}

Explanation explainFish(const StepNames& names) {
    const Deduction& step = names.step();
    const Cells fins = names.cellsMarked(Mark::Role::Special);
    const QString need = Tr::tr("%1 each need a %2, and have places for it only in %3")
                             .arg(names.houses(step.houses), names.ownDigit(), names.houses(step.covers));
    if (fins.empty())
        return {lookAtDigit(names),
                Tr::tr("%1. Between them they supply the %2 of each of those lines, which "
                       "leaves none for the other cells there. So %3.")
                    .arg(need, names.ownDigit(), names.conclusion())};
    return {
        lookAtDigit(names),
        Tr::tr("%1, apart from the fin at %2. Either the %3 is in the fin, or they supply the %3 of each of "
               "those lines. Both rule it out of the other cells there that see the whole fin. So %4.")
            .arg(need, allOf(names.cells(fins)), names.ownDigit(), names.conclusion())};
}

Explanation explainBentWing(const StepNames& names) {
    const Deduction& step = names.step();
    const int pivot = step.cells.front();
    const QString shared = anyOf(names.digits(names.digitsEliminated()));
    QString text =
        Tr::tr("%1 is %2.").arg(names.cell(pivot), anyOf(names.digits(names.digitsMarkedIn({pivot}))));
    for (const Link& link : step.links)
        if (!link.strong)
            text += Tr::tr(" If it is %1, then %2 is %3.")
                        .arg(names.digit(link.from.digit), names.cell(link.to.cell), shared);
    const Cells holders = names.cellsMarked(Mark::Role::Special);
    return {Tr::tr("Look at %1, and the cells with two candidates that it sees.").arg(names.cell(pivot)),
            Tr::tr("%1 In every case %2 is %3, which rules it out of any cell that sees them %4. So %5.")
                .arg(text, anyOf(names.cells(holders)), shared,
                     holders.size() == 2 ? Tr::tr("both") : Tr::tr("all"), names.conclusion())};
}

Explanation explainColouring(const StepNames& names) {
    const Link& last = names.step().links.back();
    const QString why =
        last.strong
            ? Tr::tr("A cell that sees one of each cannot have it.")
            : Tr::tr("But %1 and %2 have the same colour and see each other, so that colour is false.")
                  .arg(names.cell(last.from.cell), names.cell(last.to.cell));
    return {
        Tr::tr("Look at where %1 has just two places, beginning at %2.")
            .arg(names.ownDigit(), names.cell(names.step().links.front().from.cell)),
        Tr::tr("Follow the pairs of places for %1, colouring them in turn: it is either in all of %2, or in "
               "all of %3. %4 So %5.")
            .arg(names.ownDigit(), allOf(names.cells(names.cellsMarked(Mark::Role::Pattern))),
                 allOf(names.cells(names.cellsMarked(Mark::Role::Second))), why, names.conclusion())};
}

Explanation explainRectangle(const StepNames& names) {
    const Deduction& step = names.step();
    const QString pair = allOf(names.digits(step.digits));
    return {Tr::tr("Look at the cells with %1 in %2.").arg(pair, names.blocksOf(step.cells)),
            Tr::tr("If %1 held only %2, the two digits could swap places, and the puzzle would have two "
                   "solutions. %3 So %4.")
                .arg(allOf(names.cells(step.cells)), pair, whyRectangleHolds(names), names.conclusion())};
}

Explanation explainBug(const StepNames& names) {
    return {
        Tr::tr("Look for the one cell with more than two candidates."),
        Tr::tr(
            "Without the %1 in %2, every empty cell would have two candidates, and every digit two places in "
            "each row, column and box. Such a grid has two solutions or none, but this puzzle has one. So "
            "%3.")
            .arg(names.ownDigit(), names.cell(names.step().cells.front()), names.conclusion())};
}

Explanation explainAlmostLocked(const StepNames& names) {
    const Deduction& step = names.step();
    const QString why =
        isSingle(step.digits)
            ? Tr::tr("All their places for %1 see each other, so one set goes without %1 and "
                     "needs all its other digits. Either way one of them holds %2, so no cell "
                     "that sees all its places in both sets can.")
                  .arg(names.ownDigit(), allOf(names.digits(names.digitsEliminated())))
            : Tr::tr("Neither %1 nor %2 can be in both sets, as their places see each other. "
                     "Hence each set takes one of the two and all its other digits, and no cell "
                     "that sees all the places of such a digit can have it.")
                  .arg(names.ownDigit(), names.digit(highest(step.digits)));
    return {Tr::tr("Look at %1, and at %2.")
                .arg(allOf(names.cells(step.sets[0])), names.house(step.houses.back())),
            Tr::tr("%1, and %2: each set has one digit to spare. %3 So %4.")
                .arg(describeSet(names, step.sets[0]), describeSet(names, step.sets[1]), why,
                     names.conclusion())};
}

Explanation explainSearch(const StepNames& names) {
    const QString cell = names.cell(names.step().cells.front());
    return {Tr::tr("Look at %1, which has the fewest candidates.").arg(cell),
            Tr::tr("No technique gets further. Trying %1 in %2 to the very end shows that %3.")
                .arg(allOf(names.digits(names.step().digits)), cell, names.conclusion())};
}

} // namespace puzzlebench::sudoku::logic
