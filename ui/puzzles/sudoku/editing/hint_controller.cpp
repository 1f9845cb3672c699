#include "ui/puzzles/sudoku/editing/hint_controller.h"

#include "solvers/puzzles/sudoku/logic/proof.h"
#include "solvers/puzzles/sudoku/logic/wording.h"
#include "ui/puzzles/sudoku/drawing/step_picture.h"
#include "ui/puzzles/sudoku/editing/practice_advice.h"
#include "ui/puzzles/sudoku/editing/repertoire.h"

#include <QRegularExpression>

namespace puzzlebench::sudoku {
namespace {

Advice noSolutionAdvice() {
    return {
        .title = Tr::tr("No solution"),
        .text = Tr::tr(
            "The puzzle itself has no solution, whatever you enter. In the workbench, Givens can mend it."),
        .warns = true};
}

/// The cells that the sentence names; where it names none, the houses of the step.
Cells whereToLook(const Sudoku& sudoku, const logic::Deduction& step, const QString& sentence) {
    static const QRegularExpression betweenWords(R"(\W+)");
    const QStringList words = sentence.split(betweenWords);
    const Layout& layout = sudoku.layout();
    Cells cells;
    for (int cell = 0; cell < layout.shape().cells(); ++cell)
        if (words.contains(sudoku.name(u"cell", cell)))
            cells.push_back(cell);
    if (!cells.empty())
        return cells;
    if (step.houses.empty())
        return step.cells;
    for (const int house : step.houses)
        std::ranges::copy(layout.houses()[house].cells, std::back_inserter(cells));
    std::ranges::sort(cells);
    cells.erase(std::ranges::unique(cells).begin(), cells.end());
    return cells;
}

} // namespace

Advice explanationOf(const Sudoku& sudoku, const logic::Deduction& step) {
    const logic::Wording wording = logic::word(sudoku, step);
    // A long argument is easier to follow on the board with each sentence on a line of its own.
    QString text = wording.explanation;
    if (step.technique == logic::Technique::NestedForcingChain) {
        text.clear();
        for (const logic::Branch& branch : logic::branchesOf(sudoku.layout(), step))
            text += branch.depth == 0 ? logic::wordBranch(sudoku, branch.picture) + ' ' : "";
        text += Tr::tr("So %1.").arg(wording.result);
    }
    text.replace(" + ", "\u00a0+\u00a0");
    if (text.count(". ") > 1)
        text.replace(". ", ".\n");
    if (step.technique >= logic::Technique::Nishio)
        text.replace("), ", "),\n");
    if (step.cases.size() > 1)
        text.replace("\nIf ", "\n\nIf ").replace("\nSo ", "\n\nSo ");
    return {.title = QString("%1\u00a0·\u00a0%2").arg(wording.title, logic::ratingText(step.rating)),
            .text = text};
}

void HintController::puzzleChanged(bool problemChanged) {
    const Attempt attempt = game_.attempt();
    const std::pair position(attempt.board(), attempt.candidates());
    if (problemChanged)
        exercise_.reset();
    if (std::exchange(position_, position) == position && !problemChanged)
        return;
    dismiss();
    if (!exercise_)
        return;
    const MoveVerdict verdict = judgeMoves(*exercise_, attempt);
    advice_ = practiceAdvice(*exercise_, verdict);
    if (verdict.kind != MoveVerdict::Kind::Done)
        return;
    if (verdict.step->placements.empty())
        advice_->draw = onGrid([step = *verdict.step](Annotations& annotations) { annotations.step = step; });
    exercise_.reset();
}

void HintController::practise(Exercise exercise) {
    exercise_ = std::move(exercise);
    give(practiceAdvice(*exercise_, {}));
}

void HintController::dismiss() {
    advice_.reset();
    stage_ = Stage::None;
    if (std::exchange(seeking_, false))
        game_.host().stopTask();
}

void HintController::advance() {
    if (stage_ == Stage::None)
        seekHint(Stage::Where);
    else if (stage_ == Stage::Step)
        apply(logic::Deduction(hint_.deduction));
    else
        show(stage_ == Stage::Where ? Stage::Which : Stage::Step);
}

void HintController::showStep() {
    if (stage_ == Stage::None)
        seekHint(Stage::Step);
    else
        show(Stage::Step);
}

void HintController::consult(const QString& doing, std::function<Advice(const Sudoku&, RunControl&)> work) {
    dismiss();
    seeking_ = true;
    game_.host().runTask(
        doing,
        [work = std::move(work), sudoku = game_.painter().sharedPuzzle()](RunControl& control) {
            return work(*sudoku, control);
        },
        [this](Advice advice) {
            seeking_ = false;
            give(std::move(advice));
        });
}

void HintController::give(Advice advice) {
    advice_ = std::move(advice);
    game_.host().showHandWork();
}

HintController::Mistake HintController::seekMistake(const Sudoku& sudoku, std::vector<HandMove> moves,
                                                    RunControl& control) {
    const std::optional<int> first = firstMistake(sudoku, moves, control);
    const bool solvable = !first || first > 0 || !firstMistake(sudoku, {}, control);
    return {std::move(moves), first, solvable};
}

void HintController::findMistake() {
    dismiss();
    seeking_ = true;
    game_.host().runTask(
        Tr::tr("Looking for a mistake…"),
        [sudoku = game_.painter().sharedPuzzle(), moves = game_.attempt().moves()](RunControl& control) {
            return seekMistake(*sudoku, moves, control);
        },
        [this](const Mistake& mistake) { tell(mistake); });
}

void HintController::seekHint(Stage stage) {
    using Verdict = logic::Hint::Verdict;
    dismiss();
    seeking_ = true;
    const Attempt attempt = game_.attempt();
    logic::TechniqueSet repertoire =
        attempt.marksAreComplete() ? withoutDirect(chosenTechniques()) : chosenTechniques();
    if (exercise_ && judgeMoves(*exercise_, attempt).kind == MoveVerdict::Kind::Untouched) {
        repertoire = {};
        repertoire.add(exercise_->steps.front().technique);
    }
    game_.host().runTask(
        Tr::tr("Looking for the easiest step…"),
        [sudoku = game_.painter().sharedPuzzle(), moves = attempt.moves(), marks = attempt.candidates(),
         repertoire](RunControl& control) {
            const Mistake mistake = seekMistake(*sudoku, moves, control);
            return std::pair(mistake, mistake.first ? logic::Hint()
                                                    : logic::hintFor(*sudoku, sudoku->play().entries, marks,
                                                                     control, repertoire));
        },
        [this, stage](const std::pair<Mistake, logic::Hint>& found) {
            seeking_ = false;
            hint_ = found.second;
            if (found.first.first)
                tell(found.first);
            else if (hint_.verdict == Verdict::Step)
                show(stage);
            else if (hint_.verdict == Verdict::Solved)
                advice_ = {.title = Tr::tr("Solved"),
                           .text = Tr::tr("The grid is full, and every rule holds.")};
            else
                advice_ = {
                    .title = Tr::tr("Several solutions"),
                    .text = Tr::tr(
                        "The puzzle has more than one solution, and logic gets no further from here.")};
        });
}

void HintController::show(Stage stage) {
    const logic::Deduction& step = hint_.deduction;
    const logic::Wording wording = logic::word(game_.sudoku(), step);
    advice_ = explanationOf(game_.sudoku(), step);
    stage_ = stage;
    if (stage == Stage::Where)
        advice_ = {.title = Tr::tr("Where to look"), .text = wording.where};
    else if (stage == Stage::Which)
        advice_ = {.title = advice_->title, .text = wording.where, .note = wording.description};

    advice_->draw = onGrid(
        [this, stage, where = whereToLook(game_.sudoku(), step, wording.where)](Annotations& annotations) {
            const logic::Deduction& shown = hint_.deduction;
            if (!needsNoMarks(shown)) {
                annotations.marks = hint_.candidates;
                annotations.corners.clear();
            }
            if (stage != Stage::Step) {
                annotations.spotlight = where;
                return;
            }
            annotations = {.marks = annotations.marks,
                           .step = shown}; // the player's colours would drown the step's
        });
    if (stage == Stage::Step && !step.cases.empty())
        advice_->actions = {
            {.label = Tr::tr("Open the proof"), .use = [this] { openProof(hint_.deduction); }}};
    if (stage == Stage::Step && step.cases.size() > 1)
        showCase(0);
    game_.host().showHandWork();
}

void HintController::showCase(int number) {
    const logic::Deduction& step = hint_.deduction;
    const int cases = static_cast<int>(step.cases.size());
    std::vector<logic::Branch> branches = logic::branchesOf(game_.sudoku().layout(), step);
    std::erase_if(branches, [](const logic::Branch& branch) { return branch.depth > 0; });
    advice_->draw =
        onGrid([marks = hint_.candidates, shown = number == 0 ? step : branches[number - 1].picture](
                   Annotations& annotations) { annotations = {.marks = marks, .step = shown}; });
    advice_->note = number == 0 ? "" : Tr::tr("The board shows case %1 of %2.").arg(number).arg(cases);
    advice_->actions = {
        {.label = number == cases ? Tr::tr("Draw all cases") : Tr::tr("Draw case %1 alone").arg(number + 1),
         .use = [this, next = (number + 1) % (cases + 1)] { showCase(next); }},
        advice_->actions.back()};
    game_.host().showHandWork();
}

void HintController::apply(const logic::Deduction& step) {
    // What a step strikes out must stay in sight, or the next hint would rest on something unseen.
    const bool turnsOnMarks = !needsNoMarks(step) && !game_.attempt().marksAreComplete();
    Attempt attempt = game_.attempt();
    if (!needsNoMarks(step) || attempt.marksAreComplete())
        for (const auto& [cell, digit] : step.eliminations)
            attempt.strike(cell, digit);
    for (const auto& [cell, digit] : step.placements)
        attempt.enter(cell, digit);
    Play play = attempt.play();
    if (turnsOnMarks)
        play.autoMarks = true;
    game_.chooseNone();
    if (!step.placements.empty())
        game_.host().setCursorSpot(step.placements.front().cell);
    dismiss();
    game_.commit(play, Tr::tr("apply a hint"));
}

void HintController::tell(const Mistake& mistake) {
    seeking_ = false;
    if (!mistake.puzzleSolvable) {
        advice_ = noSolutionAdvice();
    } else if (!mistake.first) {
        advice_ = {.title = Tr::tr("No mistake"),
                   .text = mistake.moves.empty()
                               ? Tr::tr("You have not entered or struck out anything yet.")
                               : Tr::tr("All that you have entered or struck out so far is right.")};
    } else {
        const Sudoku& sudoku = game_.sudoku();
        const std::vector<HandMove> since(mistake.moves.begin() + *mistake.first, mistake.moves.end());
        const HandMove wrong = since.front();
        game_.chooseNone();
        game_.host().setCursorSpot(wrong.cell);
        const QString cell = sudoku.name(u"cell", wrong.cell);
        advice_ = {
            .title = Tr::tr("Your first mistake"),
            .text = wrong.struck == 0
                        ? Tr::tr("%1 is not %2.").arg(cell, sudoku.symbol(sudoku.play().entries[wrong.cell]))
                        : Tr::tr("%1 is missing from the marks of %2, and it is the true digit there.")
                              .arg(sudoku.symbol(wrong.struck), cell),
            .warns = true,
            .actions = {{.label = Tr::tr("Take it back"), .use = [this, wrong] { takeBack({&wrong, 1}); }}},
            .draw = onGrid([wrong](Annotations& annotations) {
                annotations.faults.push_back(wrong.cell);
                if (wrong.struck == 0)
                    return;
                annotations.missed.push_back({wrong.cell, wrong.struck});
                annotations.corners.clear(); // they move the marks
                annotations.colours.clear();
            })};
        if (since.size() > 1) {
            advice_->note = Tr::tr("You have made %1 since then, which may be wrong because of it.")
                                .arg(Tr::tr("%Ln moves", nullptr, std::ssize(since) - 1));
            advice_->actions.push_back(
                {.label = Tr::tr("Take all back"), .use = [this, since] { takeBack(since); }});
        }
    }
    game_.host().showHandWork();
}

void HintController::takeBack(std::span<const HandMove> moves) {
    Attempt attempt = game_.attempt();
    for (const HandMove& move : moves)
        attempt.takeBack(move);
    dismiss();
    game_.commit(attempt.play(), Tr::tr("take back a mistake"));
}

} // namespace puzzlebench::sudoku
