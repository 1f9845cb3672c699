#include "solvers/puzzles/sudoku/logic/wording/step_names.h"

#include <algorithm>

namespace puzzlebench::sudoku::logic {
namespace {

/// What follows once the sum of the step's cells is known.
QString whatTheSumShows(const Phrasebook& say) {
    const Deduction& step = say.step();
    if (!step.placements.empty())
        return tr("So %1.").arg(say.conclusion());
    QStringList sums;
    Digits used = 0;
    for (const Digits combination : step.combinations) {
        sums.append(say.digits(combination).join(" + "));
        used |= combination;
    }
    const QString ways =
        sums.isEmpty() ? "" : tr("With their candidates, that can only be %1. ").arg(anyOf(sums));
    if (step.technique == Technique::CagePointing)
        return tr("%1There is no way without %2, so it is in %3, and in no cell that sees all its places. So "
                  "%4.")
            .arg(ways, say.ownDigit(), anyOf(say.cells(say.cellsMarked(Mark::Role::Pattern))),
                 say.conclusion());
    if (!sums.isEmpty() && !(used & say.digitsEliminated()))
        return tr("%1So %2.").arg(ways, say.conclusion());
    return tr("%1A candidate goes where the other cells could not make up the rest. So %2.")
        .arg(ways, say.conclusion());
}

} // namespace

Telling tellCage(const Phrasebook& say) {
    const Deduction& step = say.step();
    const Cage& cage = *say.layout().cageOf(step.cells.front());
    const QString name = tr("the cage of %1 at %2").arg(cage.sum).arg(say.cell(std::ranges::min(cage.cells)));
    const QString cells = allOf(say.cells(step.cells));
    const QString need = step.cells.size() == cage.cells.size()
                             ? tr("%1 form a cage of %2.").arg(cells).arg(step.sum)
                             : tr("%1 still needs %2 from %3.").arg(name, QString::number(step.sum), cells);
    return {tr("Look at %1.").arg(name),
            (cage.cells.size() == 1 ? tr("%1 is a cage by itself.").arg(cells) : need) + ' ' +
                whatTheSumShows(say)};
}

Telling tellRuleOf45(const Phrasebook& say) {
    const Deduction& step = say.step();
    const int size = say.layout().shape().size();
    const bool inside = std::ranges::any_of(step.houses, [&](int house) {
        return std::ranges::count(say.layout().housesOf(step.cells.front()), house) > 0;
    });
    const auto total = std::ssize(step.houses) * size * (size + 1) / 2;
    const QString balance = inside ? tr("The digits placed there, and what the cages that are open only "
                                        "there still need, come to %1. That leaves %2 for %3.")
                                         .arg(total - step.sum)
                                   : tr("The digits placed there, and what all the cages that are open there "
                                        "still need, come to %1. The extra %2 lies outside, in %3.")
                                         .arg(total + step.sum);
    return {tr("Add up the cages of %1.").arg(say.houses(step.houses)),
            tr("The digits of %1 add up to %2. %3 %4")
                .arg(say.houses(step.houses), QString::number(total),
                     balance.arg(step.sum).arg(allOf(say.cells(step.cells))), whatTheSumShows(say))};
}

} // namespace puzzlebench::sudoku::logic
