#pragma once

#include <QStringList>

#include <optional>

class QWidget;

namespace puzzlebench {

/// A message box of plain text, with a button for each answer and one to cancel. The first is the default.
/// Returns the position of the answer chosen.
std::optional<int> ask(QWidget& parent, const QString& title, const QString& question,
                       const QStringList& answers);

/// The same with one answer that carries a risk, so that Cancel is the default.
bool askDespiteRisk(QWidget& parent, const QString& title, const QString& question, const QString& answer);

} // namespace puzzlebench
