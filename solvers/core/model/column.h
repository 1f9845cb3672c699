#pragma once

#include "solvers/core/run/run_control.h"

#include <QByteArrayList>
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
    /// The figure, and those of the next columns where they have no measure of their own. Empty where the
    /// puzzle has no such figures.
    std::function<std::vector<double>(const Puzzle&, RunControl&)> measure;
    /// The same for Entry::shorthand, where there is a quicker way than validating it.
    std::function<double(QByteArrayView)> measureShorthand;
    /// Where not empty, the figure is a position in this list, whose names are shown. They are UTF-8.
    QByteArrayList names;

    bool isQuick() const { return measure && action.isEmpty(); }
};

} // namespace puzzlebench
