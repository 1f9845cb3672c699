#include "solvers/core/solve.h"
#include "ui/puzzles/sudoku/panels/controls.h"
#include "ui/puzzles/sudoku/panels/generator_form.h"
#include "ui/puzzles/sudoku/panels/panels.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QVBoxLayout>

namespace puzzlebench::sudoku {
namespace {

void generateInto(BoardWidget& board, const SeededOptions& seeded) {
    editorOf(board).hints().dismiss();
    const auto* technique =
        logic::findTechnique(seeded.options.settings["technique"].toString().toStdString());
    board.runTask(
        Tr::tr("Generating a puzzle…"),
        [seeded, technique](RunControl& control) {
            const PuzzlePtr puzzle = PuzzleSequence(seeded).next(control);
            return std::pair(puzzle, technique ? makeExercise(static_cast<const Sudoku&>(*puzzle),
                                                              technique->technique, control)
                                               : std::nullopt);
        },
        [&board](const std::pair<PuzzlePtr, std::optional<Exercise>>& made) {
            const auto& [puzzle, exercise] = made;
            board.replace(exercise ? exercise->puzzle : puzzle, Tr::tr("A generated puzzle"));
            if (!exercise)
                return;
            editorOf(board).setMode(exercise->steps.front().placements.empty() ? SudokuEditor::Mode::Marks
                                                                               : SudokuEditor::Mode::Entries);
            editorOf(board).hints().practise(*exercise);
        });
}

} // namespace

void askForNewPuzzle(BoardWidget& board) {
    auto* dialog = new QDialog(&board);
    dialog->setWindowTitle(Tr::tr("New puzzle"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* form = new GeneratorForm(editorOf(board).game().painter().sharedPuzzle());
    auto* buttons = new QDialogButtonBox(dialog);
    buttons->addButton(Tr::tr("Cancel"), QDialogButtonBox::RejectRole);
    buttons->addButton(Tr::tr("Generate"), QDialogButtonBox::AcceptRole)->setDefault(true);
    QObject::connect(
        buttons->addButton(Tr::tr("Empty grid"), QDialogButtonBox::ActionRole), &QPushButton::clicked, dialog,
        [&board, dialog, form] {
            const QJsonObject fields = form->emptyGrid();
            dialog->accept();
            board.setFocus();
            board.workspace().setPlaying(false);
            board.act([&] { board.replace(validate(Draft{&kind(), fields}), Tr::tr("An empty grid")); });
        });
    auto* column = new QVBoxLayout(dialog);
    column->setContentsMargins(18, 16, 18, 14);
    column->setSpacing(14);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addWidget(form);
    column->addWidget(buttons);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, [&board, dialog, form] {
        if (const auto seeded = form->takeOptions()) {
            dialog->accept();
            board.setFocus();
            board.act([&] { generateInto(board, *seeded); });
        }
    });
    dialog->open();
}

} // namespace puzzlebench::sudoku
