#include "solvers/puzzles/sudoku/logic/wording/step_names.h"

#include <utility>

namespace puzzlebench::sudoku::logic {
namespace {

using Reason = Inference::Reason;

QString statement(const Phrasebook& say, const Inference& inference) {
    const QString digit = say.digit(inference.digit);
    if (inference.cells.size() == 1)
        return (inference.holds ? tr("%1 is %2") : tr("%1 is not %2"))
            .arg(say.cell(inference.cells.front()), digit);
    return (inference.holds ? tr("%2 is in %1") : tr("%2 is not in %1"))
        .arg(anyOf(say.cells(inference.cells)), digit);
}

/// What the other end of a strong link comes to, right after the statement that one end is false.
QString otherEnd(const Phrasebook& say, const Inference& inference) {
    if (inference.reason == Reason::LastInCell)
        return tr("it must be %1").arg(say.digit(inference.digit));
    return tr("%1 has its %2 in %3")
        .arg(say.house(inference.house), say.digit(inference.digit), anyOf(say.cells(inference.cells)));
}

QString whyEndsMatter(const Phrasebook& say, const Inference& first, const Inference& last) {
    if (!say.step().placements.empty())
        return tr("That contradicts itself.");
    Inference start = first;
    start.holds = true;
    const QString pattern = first.digit == last.digit
                                ? tr("Thus %1, or %2, which rules it out of any cell that sees both.")
                                : tr("Thus %1, or %2, and whatever clashes with both can go.");
    return pattern.arg(statement(say, start), statement(say, last));
}

/// `digits` are those that the cell loses for this one reason, or the one that it takes.
QString withItsReason(const Phrasebook& say, const Inference& inference, Digits digits) {
    const QString house = inference.house < 0 ? "" : say.house(inference.house);
    QString stated =
        inference.holds
            ? statement(say, inference)
            : tr("%1 is not %2").arg(say.cell(inference.cells.front()), anyOf(say.digits(digits)));
    switch (inference.reason) {
    case Reason::LastInCell:
        return tr("%1 (its last candidate)").arg(stated);
    case Reason::LastInHouse:
        return tr("%1 (the last place in %2)").arg(stated, house);
    case Reason::Confined:
        return tr("%1 (it sees every place left in %2)").arg(stated, house);
    case Reason::NakedPair:
        return tr("%1 (a naked pair in %2)").arg(stated, house);
    case Reason::HiddenPair:
        return tr("%1 (a hidden pair in %2)").arg(stated, house);
    case Reason::CageSum:
        return tr("%1 (by its cage's sum)").arg(stated);
    case Reason::EmptyCell:
        return tr("%1 has no candidate left").arg(say.cell(inference.cells.front()));
    case Reason::EmptyHouse:
        return tr("%1 has no place left for %2").arg(house, say.digit(inference.digit));
    default:
        return stated;
    }
}

bool readAsOne(const Inference& one, const Inference& next) {
    return !one.holds && one.cells == next.cells && one.reason == next.reason && one.house == next.house;
}

/// What a placed digit rules out in its cell and its peers goes without saying, unless it is the point.
QString tellCase(const Phrasebook& say, const Chain& chain) {
    QStringList effects;
    Digits digits = 0;
    for (std::size_t at = 1; at < chain.size(); ++at) {
        const Inference& inference = chain[at];
        const bool last = at + 1 == chain.size();
        if (inference.reason == Reason::Excluded && !last)
            continue;
        digits |= only(inference.digit);
        if (last || !readAsOne(inference, chain[at + 1]))
            effects.append(withItsReason(say, inference, std::exchange(digits, 0)));
    }
    if (effects.size() > 1)
        effects.last() = tr("and %1").arg(effects.last());
    return tr("If %1, then %2.").arg(statement(say, chain.front()), effects.join(", "));
}

QString tellChoice(const Phrasebook& say) {
    const Deduction& step = say.step();
    const Inference& first = step.chains.front().front();
    if (step.houses.empty() && isSingle(step.digits))
        return tr("Either %1, or it is not.").arg(statement(say, first));
    if (step.houses.empty())
        return tr("%1 is %2.").arg(say.cell(first.cells.front()), anyOf(say.digits(step.digits)));
    return tr("%1 has its %2 in %3.")
        .arg(say.houses(step.houses), say.ownDigit(), anyOf(say.cells(step.cells)));
}

} // namespace

Telling tellChain(const Phrasebook& say) {
    const Deduction& step = say.step();
    const Chain& chain = step.chains.front();
    QStringList sentences;
    for (std::size_t at = 0; at < chain.size(); at += 2)
        sentences.append((at == 0 ? tr("If %1, %2.") : tr("Then %1, so %2."))
                             .arg(statement(say, chain[at]), otherEnd(say, chain[at + 1])));
    sentences.append(whyEndsMatter(say, chain.front(), chain.back()));
    sentences.append(tr("So %1.").arg(say.conclusion()));
    const QString where =
        isSingle(step.digits) && !step.houses.empty()
            ? tr("Look at where %1 can go in %2.").arg(say.ownDigit(), say.houses(step.houses))
            : tr("Look at what follows if %1.").arg(statement(say, chain.front()));
    return {where, sentences.join(' ')};
}

Telling tellForcingChain(const Phrasebook& say) {
    const Deduction& step = say.step();
    const Inference& first = step.chains.front().front();
    if (step.chains.size() == 1)
        return {tr("Look at what follows if %1.").arg(statement(say, first)),
                tr("%1 That cannot be. So %2.").arg(tellCase(say, step.chains.front()), say.conclusion())};
    QStringList sentences{tellChoice(say)};
    for (const Chain& chain : step.chains)
        sentences.append(tellCase(say, chain));
    sentences.append(tr("So in every case %1.").arg(say.conclusion()));
    return {step.houses.empty()
                ? tr("Look at what follows from each choice for %1.").arg(say.cell(first.cells.front()))
                : tr("Look at what follows from each place for %1 in %2.")
                      .arg(say.ownDigit(), say.houses(step.houses)),
            sentences.join(' ')};
}

} // namespace puzzlebench::sudoku::logic
