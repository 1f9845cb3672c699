#pragma once

#include <QString>

namespace puzzlebench {

/// Quoted where it must be, and never a formula.
QByteArray csvCell(QString text);

} // namespace puzzlebench
