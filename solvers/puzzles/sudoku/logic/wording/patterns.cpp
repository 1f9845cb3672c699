#include "solvers/puzzles/sudoku/logic/wording/step_names.h"

#include <algorithm>

namespace puzzlebench::sudoku::logic {
namespace {

QString lookAt(const Phrasebook& say) {
    return tr("Look at %1.").arg(say.houses(say.step().houses));
}

QString lookAtDigit(const Phrasebook& say) {
    return tr("Look at where %1 can go in %2.").arg(say.ownDigit(), say.houses(say.step().houses));
}

QString whyRectangleHolds(const Phrasebook& say) {
    using enum Technique;
    const Deduction& step = say.step();
    const Cells roof = say.cellsMarked(Mark::Role::Special);
    const QString extras = anyOf(say.digits(say.digitsMarked(Mark::Role::Special)));
    switch (step.technique) {
    case UniqueRectangle1:
        return tr("Only %1 has another candidate.").arg(say.cell(roof.front()));
    case UniqueRectangle3: {
        const Cells others = say.cellsMarked(Mark::Role::Second);
        const Digits subset = say.digitsMarked(Mark::Role::Special) | say.digitsMarked(Mark::Role::Second);
        return tr("Hence %1 is %2. Together with %3, that cell uses up %4 in %5.")
            .arg(anyOf(say.cells(roof)), extras, allOf(say.cells(others)), allOf(say.digits(subset)),
                 say.houses(step.houses));
    }
    case UniqueRectangle4:
        return tr("Of these, %1 has %2 in %3, and %4 in the other one would complete the pattern.")
            .arg(say.houses(step.houses), anyOf(say.digits(step.digits & ~say.digitsEliminated())),
                 anyOf(say.cells(roof)), anyOf(say.digits(say.digitsEliminated())));
    case UniqueRectangle6:
        return tr("In %1, %2 fits only these corners. In %3 it would take the opposite corner too, and "
                  "complete the pattern.")
            .arg(say.houses(step.houses), anyOf(say.digits(say.digitsEliminated())), anyOf(say.cells(roof)));
    default:
        return tr("The only way out is a %1 in %2, which rules it out of any cell that sees them all.")
            .arg(extras, anyOf(say.cells(roof)));
    }
}

QString describeSet(const Phrasebook& say, const Cells& cells) {
    const QString digits = allOf(say.digits(say.digitsMarkedIn(cells)));
    return (cells.size() == 1 ? tr("%1 has only %2") : tr("%1 have only %2 between them"))
        .arg(allOf(say.cells(cells)), digits);
}

} // namespace

Telling tellHouseSingle(const Phrasebook& say) {
    const Deduction& step = say.step();
    const QString pattern = step.technique == Technique::LastDigit
                                ? tr("%1 is the last empty cell of %2, which still lacks %3. So %4.")
                                : tr("%1 is the only cell of %2 where %3 can still go. So %4.");
    return {lookAt(say), pattern.arg(say.cell(step.cells.front()), say.houses(step.houses), say.ownDigit(),
                                     say.conclusion())};
}

Telling tellNakedSingle(const Phrasebook& say) {
    const QString cell = say.cell(say.step().cells.front());
    return {tr("Look at what can go in %1.").arg(cell),
            tr("Every digit but %1 is ruled out of %2. So %3.").arg(say.ownDigit(), cell, say.conclusion())};
}

Telling tellIntersection(const Phrasebook& say) {
    const Deduction& step = say.step();
    const QString reach = step.covers.empty()
                              ? tr("a cell that sees them all cannot have it too")
                              : tr("that is the %1 of %2 too").arg(say.ownDigit(), say.houses(step.covers));
    return {lookAtDigit(say), tr("In %1, %2 fits only %3. Whichever it takes, %4. So %5.")
                                  .arg(say.houses(step.houses), say.ownDigit(), anyOf(say.cells(step.cells)),
                                       reach, say.conclusion())};
}

Telling tellDirectIntersection(const Phrasebook& say) {
    const Deduction& step = say.step();
    return {tr("Look at where %1 can go in %2.")
                .arg(say.ownDigit(), say.houses({step.houses[0], step.covers[1]})),
            tr("In %1, %2 fits only %3, so it is nowhere else in %4. That rules it out of %5, and leaves it "
               "one place in %6. So %7.")
                .arg(say.houses(step.houses), say.ownDigit(), anyOf(say.cells(step.cells)),
                     say.house(step.covers[0]), allOf(say.cells(say.cellsMarked(Mark::Role::Second))),
                     say.house(step.covers[1]), say.conclusion())};
}

Telling tellNakedSubset(const Phrasebook& say) {
    const Deduction& step = say.step();
    return {tr("Look at the candidates in %1.").arg(say.houses(step.houses)),
            tr("In %1, %2 have only %3 between them, so they use these digits up, and no cell that sees them "
               "%4 can have one. So %5.")
                .arg(say.houses(step.houses), allOf(say.cells(step.cells)), allOf(say.digits(step.digits)),
                     step.cells.size() == 2 ? tr("both") : tr("all"), say.conclusion())};
}

Telling tellHiddenSubset(const Phrasebook& say) {
    const Deduction& step = say.step();
    QString text =
        tr("In %1, the digits %2 fit only %3, so they fill these cells.")
            .arg(say.houses(step.houses), allOf(say.digits(step.digits)), allOf(say.cells(step.cells)));
    if (!step.placements.empty())
        text += tr(" That leaves %1 one place there.").arg(say.digit(step.placements.front().digit));
    return {tr("Look at where each digit can go in %1.").arg(say.houses(step.houses)),
            tr("%1 So %2.").arg(text, say.conclusion())};
}

Telling tellFish(const Phrasebook& say) {
    const Deduction& step = say.step();
    const Cells fins = say.cellsMarked(Mark::Role::Special);
    const QString need = tr("%1 each need a %2, and have places for it only in %3")
                             .arg(say.houses(step.houses), say.ownDigit(), say.houses(step.covers));
    if (fins.empty())
        return {lookAtDigit(say), tr("%1. Between them they supply the %2 of each of those lines, which "
                                     "leaves none for the other cells there. So %3.")
                                      .arg(need, say.ownDigit(), say.conclusion())};
    return {lookAtDigit(say),
            tr("%1, apart from the fin at %2. Either the %3 is in the fin, or they supply the %3 of each of "
               "those lines. Both rule it out of the other cells there that see the whole fin. So %4.")
                .arg(need, allOf(say.cells(fins)), say.ownDigit(), say.conclusion())};
}

Telling tellBentWing(const Phrasebook& say) {
    const Deduction& step = say.step();
    const int pivot = step.cells.front();
    const QString shared = anyOf(say.digits(say.digitsEliminated()));
    QString text = tr("%1 is %2.").arg(say.cell(pivot), anyOf(say.digits(say.digitsMarkedIn({pivot}))));
    for (const Link& link : step.links)
        if (!link.strong)
            text += tr(" If it is %1, then %2 is %3.")
                        .arg(say.digit(link.from.digit), say.cell(link.to.cell), shared);
    const Cells holders = say.cellsMarked(Mark::Role::Special);
    return {tr("Look at %1, and the cells with two candidates that it sees.").arg(say.cell(pivot)),
            tr("%1 In every case %2 is %3, which rules it out of any cell that sees them %4. So %5.")
                .arg(text, anyOf(say.cells(holders)), shared, holders.size() == 2 ? tr("both") : tr("all"),
                     say.conclusion())};
}

Telling tellColouring(const Phrasebook& say) {
    const Link& last = say.step().links.back();
    const QString why =
        last.strong ? tr("A cell that sees one of each cannot have it.")
                    : tr("But %1 and %2 have the same colour and see each other, so that colour is false.")
                          .arg(say.cell(last.from.cell), say.cell(last.to.cell));
    return {tr("Look at where %1 has just two places, beginning at %2.")
                .arg(say.ownDigit(), say.cell(say.step().links.front().from.cell)),
            tr("Follow the pairs of places for %1, colouring them in turn: it is either in all of %2, or in "
               "all of %3. %4 So %5.")
                .arg(say.ownDigit(), allOf(say.cells(say.cellsMarked(Mark::Role::Pattern))),
                     allOf(say.cells(say.cellsMarked(Mark::Role::Second))), why, say.conclusion())};
}

Telling tellRectangle(const Phrasebook& say) {
    const Deduction& step = say.step();
    const QString pair = allOf(say.digits(step.digits));
    return {tr("Look at the cells with %1 in %2.").arg(pair, say.blocksOf(step.cells)),
            tr("If %1 held only %2, the two digits could swap places, and the puzzle would have two "
               "solutions. %3 So %4.")
                .arg(allOf(say.cells(step.cells)), pair, whyRectangleHolds(say), say.conclusion())};
}

Telling tellBug(const Phrasebook& say) {
    return {
        tr("Look for the one cell with more than two candidates."),
        tr("Without the %1 in %2, every empty cell would have two candidates, and every digit two places in "
           "each row, column and box. Such a grid has two solutions or none, but this puzzle has one. So %3.")
            .arg(say.ownDigit(), say.cell(say.step().cells.front()), say.conclusion())};
}

Telling tellAlmostLocked(const Phrasebook& say) {
    const Deduction& step = say.step();
    const QString why = isSingle(step.digits)
                            ? tr("All their places for %1 see each other, so one set goes without %1 and "
                                 "needs all its other digits. Either way one of them holds %2, so no cell "
                                 "that sees all its places in both sets can.")
                                  .arg(say.ownDigit(), allOf(say.digits(say.digitsEliminated())))
                            : tr("Neither %1 nor %2 can be in both sets, as their places see each other. "
                                 "Hence each set takes one of the two and all its other digits, and no cell "
                                 "that sees all the places of such a digit can have it.")
                                  .arg(say.ownDigit(), say.digit(highest(step.digits)));
    return {tr("Look at %1, and at %2.").arg(allOf(say.cells(step.sets[0])), say.house(step.houses.back())),
            tr("%1, and %2: each set has one digit to spare. %3 So %4.")
                .arg(describeSet(say, step.sets[0]), describeSet(say, step.sets[1]), why, say.conclusion())};
}

Telling tellSearch(const Phrasebook& say) {
    const QString cell = say.cell(say.step().cells.front());
    return {tr("Look at %1, which has the fewest candidates.").arg(cell),
            tr("No technique gets further. Trying %1 in %2 to the very end shows that %3.")
                .arg(allOf(say.digits(say.step().digits)), cell, say.conclusion())};
}

} // namespace puzzlebench::sudoku::logic
