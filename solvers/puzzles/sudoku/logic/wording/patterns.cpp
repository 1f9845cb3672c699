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
    const QString covers = names.houses(step.covers);
    if (fins.empty())
        return {
            lookAtDigit(names),
            Tr::tr("%1. These %2s are thus all the %2s of %3, and no other cell there can have one. So %4.")
                .arg(need, names.ownDigit(), covers, names.conclusion())};
    return {lookAtDigit(names),
            Tr::tr("%1, apart from the fin at %2. If the fin has no %3, these %3s are all the %3s of %4. Any "
                   "other cell there that sees the whole fin thus loses its %3 either way. So %5.")
                .arg(need, allOf(names.cells(fins)), names.ownDigit(), covers, names.conclusion())};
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

Explanation explainMultiColouring(const StepNames& names) {
    const Deduction& step = names.step();
    const auto all = [&](int colour) { return allOf(names.cells(step.sets[colour])); };
    const Link& clash = step.links.back();
    const QString why =
        step.type == 2
            ? Tr::tr("The first of these four colours sees both the third and the fourth, so it is false.")
            : Tr::tr("As %1 sees %2, the second or the fourth of these colours is true, and a cell that sees "
                     "both cannot have the digit.")
                  .arg(names.cell(clash.from.cell), names.cell(clash.to.cell));
    return {Tr::tr("Colour the pairs of places for %1 twice, from %2 and from %3.")
                .arg(names.ownDigit(), names.cell(clash.from.cell), names.cell(clash.to.cell)),
            Tr::tr("%1 is either in %2, or in %3. It is also either in %4, or in %5. %6 So %7.")
                .arg(names.ownDigit(), all(0), all(1), all(2), all(3), why, names.conclusion())};
}

Explanation explainRemotePair(const StepNames& names) {
    const Deduction& step = names.step();
    const QString pair = allOf(names.digits(step.digits));
    return {Tr::tr("Look at the cells that have only %1.").arg(pair),
            Tr::tr("Cells with only %1 differ where they see each other. Hence %2 take one of these digits, "
                   "and %3 the other. A cell that sees one of each can have neither. So %4.")
                .arg(pair, allOf(names.cells(step.sets[0])), allOf(names.cells(step.sets[1])),
                     names.conclusion())};
}

Explanation explainTemplate(const StepNames& names) {
    const Deduction& step = names.step();
    return {Tr::tr("Look at all the places for %1 together.").arg(names.ownDigit()),
            Tr::tr("Count the ways to put one %1 into each house that lacks it, clear of the cells that "
                   "another digit takes in all its own ways. You come to %2. %3 So %4.")
                .arg(names.ownDigit(), QString::number(step.sum),
                     step.placements.empty() ? Tr::tr("Some places are in none of them.")
                                             : Tr::tr("Some places are in all of them."),
                     names.conclusion())};
}

Explanation explainExocet(const StepNames& names) {
    const Deduction& step = names.step();
    const QString base = allOf(names.cells(step.sets[0]));
    return {
        Tr::tr("Look at %1, and at the other boxes of their band.").arg(base),
        Tr::tr("The base cells %1 hold two of %2. However one of these digits is laid out over the grid, if "
               "it is in the base, then it is in %3 too. These targets thus hold the same two digits. So %4.")
            .arg(base, allOf(names.digits(step.digits)), anyOf(names.cells(step.sets[1])),
                 names.conclusion())};
}

Explanation explainSearch(const StepNames& names) {
    const QString cell = names.cell(names.step().cells.front());
    return {Tr::tr("Look at %1, which has the fewest candidates.").arg(cell),
            Tr::tr("No technique gets further. Trying %1 in %2 to the very end shows that %3.")
                .arg(allOf(names.digits(names.step().digits)), cell, names.conclusion())};
}

} // namespace puzzlebench::sudoku::logic
