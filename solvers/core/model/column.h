#pragma once

#include "solvers/core/run/run_control.h"

#include <QByteArrayView>
#include <QString>

namespace puzzlebench {

class Puzzle;

/// A figure of a puzzle, for the table of a collection.
struct Column {
    QString label;
    int decimals = 0;
    /// Where the figure takes real work, the button that asks for it, as in "Rate All". Otherwise it is
    /// measured as the file is read.
    QString action;
    /// Empty where the puzzle has no such figure.
    std::function<std::optional<double>(const Puzzle&, RunControl&)> measure;
    /// The same for Entry::shorthand, where there is a quicker way than validating it.
    std::function<double(QByteArrayView)> measureShorthand;
};

} // namespace puzzlebench
