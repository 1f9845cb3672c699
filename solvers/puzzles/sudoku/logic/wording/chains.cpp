#include "solvers/puzzles/sudoku/logic/wording/step_names.h"

#include <utility>

namespace puzzlebench::sudoku::logic {
namespace {

using Reason = Inference::Reason;

QString statement(const StepNames& names, const Inference& inference) {
    const QString digit = names.digit(inference.digit);
    if (inference.cells.size() == 1)
        return (inference.holds ? Tr::tr("%1 is %2") : Tr::tr("%1 is not %2"))
            .arg(names.cell(inference.cells.front()), digit);
    return (inference.holds ? Tr::tr("%2 is in %1") : Tr::tr("%2 is not in %1"))
        .arg(anyOf(names.cells(inference.cells)), digit);
}

/// What the other end of a strong link comes to, right after the statement that one end is false.
QString otherEnd(const StepNames& names, const Inference& inference) {
    if (inference.reason == Reason::LastInCell)
        return Tr::tr("it must be %1").arg(names.digit(inference.digit));
    if (inference.reason == Reason::LastInSet)
        return Tr::tr("the set of %1, which has one digit to spare, needs its %2 in %3")
            .arg(allOf(names.cells(names.step().sets[inference.source])), names.digit(inference.digit),
                 anyOf(names.cells(inference.cells)));
    return Tr::tr("%1 has its %2 in %3")
        .arg(names.house(inference.source), names.digit(inference.digit),
             anyOf(names.cells(inference.cells)));
}

QString whyEndsMatter(const StepNames& names, const Inference& first, const Inference& last) {
    if (!names.step().placements.empty())
        return Tr::tr("That contradicts itself.");
    if (names.step().technique == Technique::ContinuousLoop)
        return Tr::tr("That brings us back to the start. Either all these statements hold, or the opposite "
                      "of each does, and whatever clashes with both can go.");
    Inference start = first;
    start.holds = true;
    const QString pattern = first.digit == last.digit
                                ? Tr::tr("Thus %1, or %2, which rules it out of any cell that sees both.")
                                : Tr::tr("Thus %1, or %2, and whatever clashes with both can go.");
    return pattern.arg(statement(names, start), statement(names, last));
}

QString effectsOf(const StepNames& names, const Inference& assumption);

/// `digits` are those that the cell loses for this one reason, or the one that it takes.
QString withItsReason(const StepNames& names, const Inference& inference, Digits digits) {
    const bool namesHouse = inference.source >= 0 && inference.reason != Reason::Constraint;
    const QString house = namesHouse ? names.house(inference.source) : "";
    QString stated =
        inference.holds
            ? statement(names, inference)
            : Tr::tr("%1 is not %2").arg(names.cell(inference.cells.front()), anyOf(names.digits(digits)));
    switch (inference.reason) {
    case Reason::LastInCell:
        return Tr::tr("%1 (its last candidate)").arg(stated);
    case Reason::LastInHouse:
        return Tr::tr("%1 (the last place in %2)").arg(stated, house);
    case Reason::Confined:
        return Tr::tr("%1 (it sees every place left in %2)").arg(stated, house);
    case Reason::NakedPair:
        return Tr::tr("%1 (a naked pair in %2)").arg(stated, house);
    case Reason::HiddenPair:
        return Tr::tr("%1 (a hidden pair in %2)").arg(stated, house);
    case Reason::Constraint:
        return Tr::tr("%1 (%2)").arg(stated, names.layout().valueConstraints()[inference.source]->reason());
    case Reason::Refuted:
        if (inference.consequences.empty())
            return Tr::tr("%1 (by a chain of its own)").arg(stated);
        return Tr::tr("%1 [or else %2]").arg(stated, effectsOf(names, inference.consequences.front()));
    case Reason::EmptyCell:
        return Tr::tr("%1 has no candidate left").arg(names.cell(inference.cells.front()));
    case Reason::EmptyHouse:
        return Tr::tr("%1 has no place left for %2").arg(house, names.digit(inference.digit));
    default:
        return stated;
    }
}

bool readAsOne(const Inference& one, const Inference& next) {
    return !one.holds && one.reason != Reason::Refuted && one.cells == next.cells &&
           one.reason == next.reason && one.source == next.source;
}

/// What a placed digit rules out in its cell and its peers goes without saying, unless it is the point.
QString effectsOf(const StepNames& names, const Inference& assumption) {
    const std::vector<Inference>& chain = assumption.consequences;
    QStringList effects;
    Digits digits = 0;
    for (std::size_t at = 0; at < chain.size(); ++at) {
        const Inference& inference = chain[at];
        const bool last = at + 1 == chain.size();
        if (inference.reason == Reason::Excluded && !last)
            continue;
        digits |= only(inference.digit);
        if (last || !readAsOne(inference, chain[at + 1]))
            effects.append(withItsReason(names, inference, std::exchange(digits, 0)));
    }
    if (effects.size() > 1)
        effects.last() = Tr::tr("and %1").arg(effects.last());
    return effects.join(", ");
}

QString explainCase(const StepNames& names, const Inference& assumption) {
    return Tr::tr("If %1, then %2.").arg(statement(names, assumption), effectsOf(names, assumption));
}

QString explainChoice(const StepNames& names) {
    const Deduction& step = names.step();
    const Inference& first = step.cases.front();
    if (step.houses.empty() && isSingle(step.digits))
        return Tr::tr("Either %1, or it is not.").arg(statement(names, first));
    if (step.houses.empty())
        return Tr::tr("%1 is %2.").arg(names.cell(first.cells.front()), anyOf(names.digits(step.digits)));
    return Tr::tr("%1 has its %2 in %3.")
        .arg(names.houses(step.houses), names.ownDigit(), anyOf(names.cells(step.cells)));
}

} // namespace

QString wordBranch(const Sudoku& sudoku, const Deduction& picture) {
    Inference flat = picture.cases.front();
    for (Inference& effect : flat.consequences)
        effect.consequences.clear();
    return explainCase({sudoku, picture}, flat);
}

Explanation explainChain(const StepNames& names) {
    const Deduction& step = names.step();
    const Inference& first = step.cases.front();
    const std::vector<Inference>& chain = first.consequences;
    QStringList sentences;
    for (std::size_t at = 0; at < chain.size(); at += 2)
        sentences.append(
            (at == 0 ? Tr::tr("If %1, %2.") : Tr::tr("Then %1, so %2."))
                .arg(statement(names, at == 0 ? first : chain[at - 1]), otherEnd(names, chain[at])));
    sentences.append(whyEndsMatter(names, first, chain.back()));
    sentences.append(Tr::tr("So %1.").arg(names.conclusion()));
    const QString where =
        isSingle(step.digits) && !step.houses.empty()
            ? Tr::tr("Look at where %1 can go in %2.").arg(names.ownDigit(), names.houses(step.houses))
            : Tr::tr("Look at what follows if %1.").arg(statement(names, first));
    return {where, sentences.join(' ')};
}

Explanation explainForcingChain(const StepNames& names) {
    const Deduction& step = names.step();
    const Inference& first = step.cases.front();
    if (step.cases.size() == 1)
        return {Tr::tr("Look at what follows if %1.").arg(statement(names, first)),
                Tr::tr("%1 That cannot be. So %2.").arg(explainCase(names, first), names.conclusion())};
    QStringList sentences{explainChoice(names)};
    for (const Inference& assumption : step.cases)
        sentences.append(explainCase(names, assumption));
    sentences.append(Tr::tr("So in every case %1.").arg(names.conclusion()));
    return {step.houses.empty()
                ? Tr::tr("Look at what follows from each choice for %1.").arg(names.cell(first.cells.front()))
                : Tr::tr("Look at what follows from each place for %1 in %2.")
                      .arg(names.ownDigit(), names.houses(step.houses)),
            sentences.join(' ')};
}

} // namespace puzzlebench::sudoku::logic
