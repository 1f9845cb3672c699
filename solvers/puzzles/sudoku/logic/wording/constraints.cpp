#include "solvers/puzzles/sudoku/logic/wording/step_names.h"
#include "solvers/puzzles/sudoku/model/constraint_kind.h"

#include <algorithm>
#include <map>

namespace puzzlebench::sudoku::logic {
namespace {

/// What follows once the sum of the step's cells is known.
QString whatTheSumShows(const StepNames& names) {
    const Deduction& step = names.step();
    if (!step.placements.empty())
        return Tr::tr("So %1.").arg(names.conclusion());
    QStringList sums;
    Digits used = 0;
    for (const Digits combination : step.combinations) {
        sums.append(names.digits(combination).join(" + "));
        used |= combination;
    }
    const QString ways =
        sums.isEmpty() ? "" : Tr::tr("With their candidates, that can only be %1. ").arg(anyOf(sums));
    if (step.technique == Technique::SumPointing)
        return Tr::
            tr("%1There is no way without %2, so it is in %3, and in no cell that sees all its places. So "
               "%4.")
                .arg(ways, names.ownDigit(), anyOf(names.cells(names.cellsMarked(Mark::Role::Pattern))),
                     names.conclusion());
    if (!sums.isEmpty() && !(used & names.digitsEliminated()))
        return Tr::tr("%1So %2.").arg(ways, names.conclusion());
    return Tr::tr("%1A candidate goes where the other cells could not make up the rest. So %2.")
        .arg(ways, names.conclusion());
}

/// What the kind says of the first few cells that lose digits, or else its rule.
QString reasonsOf(const StepNames& names) {
    constexpr qsizetype mostReasons = 3;
    const Deduction& step = names.step();
    const Constraint& constraint = names.constraint();
    std::map<int, Digits> losses;
    for (const auto [cell, digit] : step.eliminations)
        losses[cell] |= only(digit);
    for (const auto [cell, digit] : step.placements)
        losses[cell] = names.layout().shape().allDigits() ^ only(digit);
    QStringList reasons;
    bool allExplained = true;
    for (const auto& [cell, digits] : losses) {
        const auto explain = constraint.kind().explain;
        const QString reason =
            explain ? explain({names.layout(), constraint, step.options, cell, digits}) : QString();
        allExplained &= !reason.isEmpty();
        if (!reason.isEmpty() && !reasons.contains(reason))
            reasons.append(reason);
    }
    if (reasons.isEmpty())
        return Tr::tr(constraint.kind().sentence) + ' ' +
               Tr::tr("A candidate goes where the other cells of %1 could not be filled to go with it.")
                   .arg(constraint.name());
    const bool complete = allExplained && reasons.size() <= mostReasons;
    return reasons.mid(0, mostReasons).join(' ') +
           (complete ? "" : ' ' + Tr::tr("The other cells follow by the same rule."));
}

} // namespace

Explanation explainConstraint(const StepNames& names) {
    const Deduction& step = names.step();
    const Constraint& constraint = names.constraint();
    const QString name = constraint.name();
    const QString where = Tr::tr("Look at %1.").arg(name);
    if (!step.options.empty())
        return {where, Tr::tr("%1 So %2.").arg(reasonsOf(names), names.conclusion())};
    const QString noun = Tr::tr(constraint.kind().noun);
    const QString cells = allOf(names.cells(step.cells));
    const QString sum = QString::number(step.sum);
    const QString need = step.cells.size() == constraint.cells().size()
                             ? Tr::tr("%1 form a %2 of %3.").arg(cells, noun, sum)
                             : Tr::tr("%1 still needs %2 from %3.").arg(name, sum, cells);
    return {where,
            (constraint.cells().size() == 1 ? Tr::tr("%1 is a %2 by itself.").arg(cells, noun) : need) + ' ' +
                whatTheSumShows(names)};
}

Explanation explainRuleOf45(const StepNames& names) {
    const Deduction& step = names.step();
    const int size = names.layout().shape().size();
    const bool inside = std::ranges::any_of(step.houses, [&](int house) {
        return std::ranges::count(names.layout().housesOf(step.cells.front()), house) > 0;
    });
    const auto total = std::ssize(step.houses) * size * (size + 1) / 2;
    const QString sums = names.constraint().isDistinctSum() ? Tr::tr("cages") : Tr::tr("sums");
    const QString balance = inside
                                ? Tr::tr("The digits placed there, and what the %1 that are open only there "
                                         "still need, come to %2. That leaves %3 for %4.")
                                      .arg(sums)
                                      .arg(total - step.sum)
                                : Tr::tr("The digits placed there, and what all the %1 that are open there "
                                         "still need, come to %2. The extra %3 lies outside, in %4.")
                                      .arg(sums)
                                      .arg(total + step.sum);
    return {Tr::tr("Add up the %1 of %2.").arg(sums, names.houses(step.houses)),
            Tr::tr("The digits of %1 add up to %2. %3 %4")
                .arg(names.houses(step.houses), QString::number(total),
                     balance.arg(step.sum).arg(allOf(names.cells(step.cells))), whatTheSumShows(names))};
}

} // namespace puzzlebench::sudoku::logic
