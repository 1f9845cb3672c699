#pragma once

#include "solvers/core/model/draft.h"

namespace puzzlebench::testing {

/// "document", "recognition", and "PUZZLE-FORMAT" for each text form that is read.
QStringList readerNames();

/// Empty where the draft, once saved, opens as it was.
QString faultInSaving(const Draft& draft);

/// Reads any bytes, and writes each valid puzzle in every form. Returns what went wrong, other than a
/// refusal: a puzzle that would not open once saved, or a message that says nothing.
QString faultInReading(const QString& reader, const QByteArray& bytes);

/// The examples in every form that can hold them.
QByteArrayList examplesInEveryForm();

} // namespace puzzlebench::testing
