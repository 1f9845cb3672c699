#include "solvers/puzzles/sudoku/logic/wording/step_names.h"

namespace puzzlebench::sudoku::logic {
namespace {

QString whyPatternIsAvoided(const StepNames& names) {
    const Deduction& step = names.step();
    const Cells roof = names.cellsMarked(Mark::Role::Special);
    const QString extras = anyOf(names.digits(names.digitsMarked(Mark::Role::Special)));
    const QString lost = anyOf(names.digits(names.digitsEliminated()));
    const QString kept = anyOf(names.digits(step.digits & ~names.digitsEliminated()));
    switch (step.type) {
    case 1:
        return Tr::tr("Only %1 has another candidate.").arg(names.cell(roof.front()));
    case 2:
    case 5:
        return Tr::tr("The only way out is a %1 in %2, which rules it out of any cell that sees them all.")
            .arg(extras, anyOf(names.cells(roof)));
    case 3:
        if (!step.sets.empty())
            return Tr::tr("Hence %1 have room for only one of %2, and in %3 the rest of these must fill %4.")
                .arg(allOf(names.cells(roof)), allOf(names.digits(step.combinations.front())),
                     names.houses(step.houses), allOf(names.cells(step.sets.front())));
        return Tr::tr("Hence %1 is %2. Together with %3, that cell uses up %4 in %5.")
            .arg(anyOf(names.cells(roof)), extras, allOf(names.cells(names.cellsMarked(Mark::Role::Second))),
                 allOf(names.digits(names.digitsMarked(Mark::Role::Special) |
                                    names.digitsMarked(Mark::Role::Second))),
                 names.houses(step.houses));
    case 4:
        return Tr::tr("Of these, %1 has %2 in %3, and %4 in the other one would complete the pattern.")
            .arg(names.houses(step.houses), kept, anyOf(names.cells(roof)), lost);
    case 6:
        return Tr::tr("In %1, %2 fits only these corners. In %3 it would take the opposite corner too, and "
                      "complete the pattern.")
            .arg(names.houses(step.houses), lost, anyOf(names.cells(roof)));
    default:
        return Tr::tr("In %1, %2 fits only these corners. A %3 where those lines meet would put it into both "
                      "neighbouring corners, and complete the pattern.")
            .arg(names.houses(step.houses), kept, lost);
    }
}

QString whatFollowsFromExtras(const StepNames& names) {
    const Deduction& step = names.step();
    if (step.type == 4)
        return Tr::tr(" One of these cells thus takes its extra, and the other the %1 of %2.")
            .arg(anyOf(names.digits(names.digitsMarked(Mark::Role::Pattern))), names.houses(step.houses));
    return step.type == 1 ? QString() : ' ' + whyPatternIsAvoided(names);
}

} // namespace

Explanation explainDeadlyPattern(const StepNames& names) {
    const Deduction& step = names.step();
    const QString pair = allOf(names.digits(step.digits));
    return {Tr::tr("Look at the cells with %1 in %2.").arg(pair, names.blocksOf(step.cells)),
            Tr::tr("If %1 held only %2, the two digits could swap places, and the puzzle would have two "
                   "solutions. %3 So %4.")
                .arg(allOf(names.cells(step.cells)), pair, whyPatternIsAvoided(names), names.conclusion())};
}

Explanation explainAvoidableRectangle(const StepNames& names) {
    const Deduction& step = names.step();
    const QString pair = allOf(names.digits(step.digits));
    return {Tr::tr("Look at where you have entered %1 in %2.").arg(pair, names.blocksOf(step.cells)),
            Tr::tr("None of %1 was given. If they ended with only %2, the two digits could swap places, and "
                   "the puzzle would have two solutions. %3So %4.")
                .arg(allOf(names.cells(step.cells)), pair,
                     step.type == 1 ? QString() : whyPatternIsAvoided(names) + ' ', names.conclusion())};
}

Explanation explainBug(const StepNames& names) {
    QStringList extras;
    for (const Mark& mark : names.step().marks)
        if (mark.role == Mark::Role::Special)
            extras.append(Tr::tr("the %1 in %2")
                              .arg(names.digit(mark.candidate.digit), names.cell(mark.candidate.cell)));
    return {
        names.step().cells.size() == 1 ? Tr::tr("Look for the one cell with more than two candidates.")
                                       : Tr::tr("Look for the few cells with more than two candidates."),
        Tr::tr(
            "Without %1, every empty cell would have two candidates, and every digit two places in each row, "
            "column and box. Such a grid has two solutions or none, but this puzzle has one.%2 So %3.")
            .arg(allOf(extras), whatFollowsFromExtras(names), names.conclusion())};
}

} // namespace puzzlebench::sudoku::logic
