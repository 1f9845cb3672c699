#include "solvers/puzzles/sudoku/logic/wording/step_names.h"
#include "solvers/puzzles/sudoku/model/constraint_kind.h"

namespace puzzlebench::sudoku::logic {

Wording word(const Sudoku& sudoku, const Deduction& deduction) {
    const StepNames names(sudoku, deduction);
    const TechniqueInfo& info = infoOf(deduction.technique);
    Explanation explanation = deduction.parts.empty() ? info.explain(names) : Explanation();
    for (const Deduction& part : deduction.parts) {
        const auto [where, why] = info.explain({sudoku, part});
        explanation = {where, (explanation.why + ' ' + asSentence(why)).trimmed()};
    }
    Wording wording{explanation.where, Tr::tr(info.title), Tr::tr(info.description),
                    asSentence(explanation.why), names.result()};
    // The techniques are named for cages, so a step of any other constraint goes by the name of its rule.
    if (deduction.constraint >= 0 && deduction.technique != Technique::RuleOf45 &&
        !names.constraint().isDistinctSum()) {
        wording.title = asSentence(Tr::tr(names.constraint().kind().title));
        wording.description = Tr::tr(names.constraint().kind().sentence);
    }
    return wording;
}

QString resultText(const Sudoku& sudoku, const Deduction& deduction) {
    return StepNames(sudoku, deduction).result();
}

QString ratingText(Rating rating) {
    return QString::number(rating / 10.0, 'f', 1);
}

} // namespace puzzlebench::sudoku::logic
