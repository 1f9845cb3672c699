#include "solvers/puzzles/sudoku/logic/wording/step_names.h"

namespace puzzlebench::sudoku::logic {
namespace {

QString describeSet(const StepNames& names, const Cells& cells) {
    const QString digits = allOf(names.digits(names.digitsMarkedIn(cells)));
    return (cells.size() == 1 ? Tr::tr("%1 has only %2") : Tr::tr("%1 have only %2 between them"))
        .arg(allOf(names.cells(cells)), digits);
}

QString letterOf(std::size_t set) {
    return QChar(static_cast<char16_t>(u'A' + set));
}

QString introduceSets(const StepNames& names) {
    QStringList sentences;
    for (const Cells& set : names.step().sets)
        sentences.append(Tr::tr("In set %1, %2.").arg(letterOf(sentences.size()), describeSet(names, set)));
    return sentences.join(' ') + ' ' + Tr::tr("Each has one digit to spare.");
}

} // namespace

Explanation explainAlmostLocked(const StepNames& names) {
    const Deduction& step = names.step();
    const QString why =
        isSingle(step.digits)
            ? Tr::tr("All their places for %1 see each other, so one set goes without %1 and "
                     "needs all its other digits. Either way, %2 is in one of the sets. A cell "
                     "that sees every place for it in both sets therefore cannot hold it.")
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

Explanation explainAlsChain(const StepNames& names) {
    const Deduction& step = names.step();
    QStringList sentences{
        introduceSets(names),
        Tr::tr("Without %1, set A needs all its other digits.").arg(names.digit(step.joints.front()))};
    for (std::size_t at = 0; at < step.joints.size(); ++at)
        sentences.append((at == 0 ? Tr::tr("With %1, it takes that digit from set %2.")
                                  : Tr::tr("That set then holds %1, and takes it from set %2."))
                             .arg(names.digit(step.joints[at]), letterOf(at + 1)));
    sentences.append(Tr::tr("Either way the first set or the last holds %1. So %2.")
                         .arg(allOf(names.digits(names.digitsEliminated())), names.conclusion()));
    return {Tr::tr("Look at the almost locked sets from %1 to %2.")
                .arg(names.cell(step.sets.front().front()), names.cell(step.sets.back().front())),
            sentences.join(' ')};
}

Explanation explainDeathBlossom(const StepNames& names) {
    const Deduction& step = names.step();
    const QString stem = names.cell(step.cells.back());
    QStringList sentences{introduceSets(names)};
    for (std::size_t at = 0; at < step.joints.size(); ++at)
        sentences.append(Tr::tr("If %1 is %2, set %3 loses that digit.")
                             .arg(stem, names.digit(step.joints[at]), letterOf(at)));
    sentences.append(Tr::tr("In every case one of the sets needs its %1. So %2.")
                         .arg(allOf(names.digits(names.digitsEliminated())), names.conclusion()));
    return {Tr::tr("Look at what each candidate of %1 takes from the cells around it.").arg(stem),
            sentences.join(' ')};
}

Explanation explainAlignedExclusion(const StepNames& names) {
    const Deduction& step = names.step();
    const QString cells = allOf(names.cells(step.cells));
    const QString emptied =
        step.sets.front().empty() ? Tr::tr("some cell") : anyOf(names.cells(step.sets.front()));
    return {Tr::tr("Look at %1 together, and at the cells that see them all.").arg(cells),
            Tr::tr("Go through the ways to fill %1. Drop those that repeat a digit where it may not, and "
                   "those that leave nothing for %2. Some candidates are in none of the rest. So %3.")
                .arg(cells, emptied, names.conclusion())};
}

Explanation explainLockedCells(const StepNames& names) {
    const Deduction& step = names.step();
    QStringList supplies;
    for (std::size_t at = 0; at < step.covers.size(); ++at)
        supplies.append(
            Tr::tr("%1 from %2")
                .arg(names.digits(step.combinations[at]).join('/'), names.house(step.covers[at])));
    return {Tr::tr("Count the digits that can go into %1.").arg(allOf(names.cells(step.cells))),
            Tr::tr("The %1 cells %2 can only take %3. A house has each digit once, so that is just %1 digits "
                   "for %1 cells. All are needed, and no other cell of those houses can have the digits "
                   "named for it. So %4.")
                .arg(QString::number(step.cells.size()), allOf(names.cells(step.cells)), allOf(supplies),
                     names.conclusion())};
}

} // namespace puzzlebench::sudoku::logic
