#pragma once

#include <QStringList>

namespace puzzlebench {

/// Quoted where it must be, and never a formula.
QByteArray csvCell(QString text);

/// The cells of a row, without their quotes and the spaces around them.
QStringList csvCells(QStringView row, QChar separator);

} // namespace puzzlebench
