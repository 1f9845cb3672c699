#include "solvers/puzzles/sudoku/logic/wording/step_names.h"
#include "solvers/puzzles/sudoku/model/constraint_kind.h"

namespace puzzlebench::sudoku::logic {
namespace {

/// The techniques are named for cages, so a step of any other constraint goes by the name of its rule.
const ConstraintKind* namingRule(const Sudoku& sudoku, const Deduction& deduction) {
    if (deduction.constraint < 0 || deduction.technique == Technique::RuleOf45)
        return nullptr;
    const Constraint& constraint = StepNames(sudoku, deduction).constraint();
    return constraint.isDistinctSum() ? nullptr : &constraint.kind();
}

} // namespace

Wording word(const Sudoku& sudoku, const Deduction& deduction) {
    const StepNames names(sudoku, deduction);
    const TechniqueInfo& info = infoOf(deduction.technique);
    Explanation explanation = deduction.parts.empty() ? info.explain(names) : Explanation();
    for (const Deduction& part : deduction.parts) {
        const auto [where, why] = info.explain({sudoku, part});
        explanation = {where, (explanation.why + ' ' + asSentence(why)).trimmed()};
    }
    const ConstraintKind* rule = namingRule(sudoku, deduction);
    return {explanation.where, titleOf(sudoku, deduction), Tr::tr(rule ? rule->sentence : info.description),
            asSentence(explanation.why), names.result()};
}

QString titleOf(const Sudoku& sudoku, const Deduction& deduction) {
    const ConstraintKind* rule = namingRule(sudoku, deduction);
    return rule ? asSentence(Tr::tr(rule->title)) : Tr::tr(infoOf(deduction.technique).title);
}

QString resultText(const Sudoku& sudoku, const Deduction& deduction) {
    return StepNames(sudoku, deduction).result();
}

QString ratingText(Rating rating) {
    return QString::number(rating / 10.0, 'f', 1);
}

} // namespace puzzlebench::sudoku::logic
