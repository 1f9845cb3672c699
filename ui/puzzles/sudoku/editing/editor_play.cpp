// What the Play view asks of the Sudoku editor.

#include "ui/puzzles/sudoku/editing/editor.h"

namespace puzzlebench::sudoku {

QString SudokuEditor::goal() const {
    if (!puzzle().ruleset().trimmed().isEmpty())
        return {};
    QStringList sentences{puzzle().shape().hasBoxes() &&
                                  puzzle().draft().fields["regions"].toArray().isEmpty()
                              ? kind().rules
                              : Tr::tr("Fill the grid so that each row and column holds every digit once.")};
    for (const ConstraintKind* rule : puzzle().layout().kinds())
        if (!rule->isSwitch()) // those stand under the grid
            sentences.append(Tr::tr(rule->sentence));
    return sentences.join(' ');
}

std::optional<Playable::Ending> SudokuEditor::ending() const {
    if (std::ranges::count(puzzle().givens(), 0) == 0 || !game_.attempt().isSolved())
        return std::nullopt;
    if (!status().difficulty)
        return Ending{Tr::tr("Solved"), Tr::tr("Every rule holds.")};
    return Ending{Tr::tr("Solved"), Tr::tr("Every rule holds. The hardest step that it needed: %1.")
                                        .arg(Tr::tr(logic::infoOf(status().difficulty->hardest).title))};
}

QJsonObject SudokuEditor::freshFields() const {
    Play play = puzzle().play();
    play.wipe();
    return playFields(puzzle(), play);
}

std::vector<QJsonObject> SudokuEditor::stagesBefore(const Puzzle& position) const {
    const auto& sudoku = static_cast<const Sudoku&>(position);
    Play play = sudoku.play();
    play.wipe();
    std::vector<QJsonObject> stages;
    for (const auto& [cell, struck] : Attempt(sudoku, true).moves()) {
        if (struck != 0 && !game_.has(autoMarksPreference))
            continue; // it would not show
        stages.push_back(
            {{"entries", sudoku.toRows(play.entries)}, {"struck", sudoku.setsToRows(play.struck)}});
        for (const char* blank : {"marks", "corners", "colours"})
            stages.back().insert(blank, QJsonArray());
        for (const char* blank : {"markColours", "lines"})
            stages.back().insert(blank, "");
        if (struck == 0)
            play.entries[cell] = sudoku.play().entries[cell];
        else
            play.struck[cell] |= only(struck);
    }
    return stages;
}

QString SudokuEditor::hintLabel() const {
    static const std::array labels{Tr::noop("Hint"), Tr::noop("Technique"), Tr::noop("Show step"),
                                   Tr::noop("Apply")};
    return Tr::tr(labels.at(static_cast<int>(hints_.stage())));
}

std::vector<Tool> SudokuEditor::moreTools() {
    return {
        {.label = Tr::tr("Show the Next Step at Once\tCtrl+Shift+H"), .use = [this] { hints_.showStep(); }},
        {.label = Tr::tr("Fill In All Marks"),
         .use = [this] { game_.fillInMarks(); },
         .enabled = !game_.has(autoMarksPreference),
         .beginsGroup = true},
        {.label = Tr::tr("Clear Marks"), .use = [this] { game_.clearMarks(); }},
        {.label = Tr::tr("Clear Colours"), .use = [this] { game_.clearColours(); }},
        {.label = Tr::tr("Clear Lines"), .use = [this] { game_.clearLines(); }},
        {.label = showsClock() ? Tr::tr("Hide the Timer") : Tr::tr("Show the Timer"),
         .use = [this] { game_.set(timerPreference, !showsClock(), Tr::tr("switch the timer")); },
         .beginsGroup = true}};
}

Cells SudokuEditor::wrongEntries() const {
    Cells wrong;
    if (!game_.has(checkingPreference) || status().solutions.size() != 1)
        return wrong;
    for (int cell = 0; cell < spots(); ++cell)
        if (const int entry = puzzle().play().entries[cell];
            entry != 0 && puzzle().givens()[cell] == 0 && entry != status().solutions.front()[cell])
            wrong.push_back(cell);
    return wrong;
}

} // namespace puzzlebench::sudoku
