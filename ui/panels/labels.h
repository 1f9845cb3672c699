#pragma once

#include "solvers/core/base/text.h"

#include <QLabel>

namespace puzzlebench {

/// A wrapping label that shows its text as text, whatever a user has typed into it. `role` picks its look
/// from the style sheet: "heading", "muted", "good", "bad" or none.
QLabel* plainLabel(const QString& text = {}, const char* role = "");

void setRole(QWidget& widget, const char* role);

/// Sets the text, and takes no room while there is none.
void showIfAny(QLabel& label, const QString& text);

/// Lets a label wrap anywhere in a long run of digits.
QString breakable(const QString& text);

} // namespace puzzlebench
