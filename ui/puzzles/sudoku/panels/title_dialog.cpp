#include "ui/puzzles/sudoku/panels/controls.h"
#include "ui/puzzles/sudoku/panels/panels.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace puzzlebench::sudoku {

void askForTitle(BoardWidget& board) {
    const Sudoku& sudoku = editorOf(board).game().sudoku();
    auto* dialog = new QDialog(&board);
    dialog->setWindowTitle(Tr::tr("Title and rules"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* title = new QLineEdit(sudoku.draft().fields["title"].toString());
    title->setObjectName("new-title");
    auto* author = new QLineEdit(sudoku.draft().fields["author"].toString());
    author->setObjectName("new-author");
    auto* rules = new QPlainTextEdit(sudoku.ruleset());
    rules->setObjectName("new-ruleset");
    rules->setPlaceholderText(Tr::tr("Left empty, each kind of clue gets its usual sentence."));
    rules->setTabChangesFocus(true);
    rules->setMinimumWidth(rules->fontMetrics().averageCharWidth() * 56);
    auto* drawings = new QCheckBox(Tr::tr("&Keep the drawings that are no clues"));
    drawings->setChecked(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(dialog);
    form->addRow(Tr::tr("&Title"), title);
    form->addRow(Tr::tr("&Author"), author);
    form->addRow(Tr::tr("&Rules"), rules);
    form->addRow(drawings);
    form->addRow(buttons);
    drawings->setHidden(sudoku.drawings().empty());
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, [=, &board] {
        QJsonObject changes{
            {"title", title->text()}, {"author", author->text()}, {"ruleset", rules->toPlainText()}};
        if (!drawings->isChecked())
            changes.insert("drawings", QJsonArray());
        dialog->accept();
        board.setFocus();
        board.act([&] { board.edit(changes, Tr::tr("change the title and the rules")); });
    });
    dialog->open();
}

} // namespace puzzlebench::sudoku
