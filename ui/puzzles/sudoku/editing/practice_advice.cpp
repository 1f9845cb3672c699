#include "ui/puzzles/sudoku/editing/practice_advice.h"

#include "solvers/puzzles/sudoku/logic/wording.h"

namespace puzzlebench::sudoku {

Advice practiceAdvice(const Exercise& exercise, const MoveVerdict& verdict) {
    using enum MoveVerdict::Kind;
    const Sudoku& sudoku = *exercise.puzzle;
    const logic::TechniqueInfo& info = logic::infoOf(exercise.steps.front().technique);
    const QString title = Tr::tr("Practice: %1").arg(Tr::tr(info.title));
    const auto about = [&](const QString& pattern) {
        return pattern.arg(sudoku.symbol(verdict.about.digit), sudoku.name(u"cell", verdict.about.cell));
    };
    switch (verdict.kind) {
    case Wrong:
        return {.title = title,
                .text = about(Tr::tr("Your move with the %1 in %2 is wrong. Undo it, and look again.")),
                .warns = true};
    case Unrelated:
        return {.title = title,
                .text = about(
                    Tr::tr("Your move with the %1 in %2 is true, but this technique does not give it."))};
    case Partial:
        return {.title = title,
                .text = Tr::tr("Right so far. Candidates that the same pattern still rules out: %1.")
                            .arg(verdict.left)};
    case Done:
        return {.title = Tr::tr("Right: %1").arg(Tr::tr(info.title)),
                .text = explanationOf(sudoku, *verdict.step).text,
                .note = Tr::tr("New puzzle (Ctrl+N) gives the next exercise.")};
    case Untouched:
        break;
    }
    const QString due = exercise.prominence == logic::Prominence::Easiest
                            ? Tr::tr("It is the easiest step here.")
                            : Tr::tr("The basic techniques are stuck here, and this is one way on.");
    const QString task = exercise.steps.front().placements.empty()
                             ? Tr::tr("Find it, and strike out in Marks what it rules out.")
                             : Tr::tr("Find it, and enter its digit.");
    return {.title = title, .text = due + ' ' + task, .note = Tr::tr(info.description)};
}

} // namespace puzzlebench::sudoku
