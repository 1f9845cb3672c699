#include "ui/panels/questions.h"

#include <QMessageBox>
#include <QPushButton>

namespace puzzlebench {

std::optional<int> ask(QWidget& parent, const QString& title, const QString& question,
                       const QStringList& answers) {
    QMessageBox box(QMessageBox::Question, title, question, QMessageBox::Cancel, &parent);
    box.setTextFormat(Qt::PlainText);
    QList<QPushButton*> buttons;
    for (const QString& answer : answers)
        buttons.append(box.addButton(answer, QMessageBox::AcceptRole));
    box.setDefaultButton(buttons.front());
    box.exec();
    const qsizetype chosen = buttons.indexOf(box.clickedButton());
    return chosen < 0 ? std::nullopt : std::optional(static_cast<int>(chosen));
}

bool askDespiteRisk(QWidget& parent, const QString& title, const QString& question, const QString& answer) {
    QMessageBox box(QMessageBox::Warning, title, question, QMessageBox::Cancel, &parent);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* risky = box.addButton(answer, QMessageBox::DestructiveRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == risky;
}

} // namespace puzzlebench
