#pragma once

#include "solvers/core/model/kind.h"

#include <map>

namespace puzzlebench::judge {

/// A short, complete program in C++ that solves a kind's problem by one of its methods. It lies in
/// resources/problems/ID/METHOD.cpp, where a comment such as `//: 4 5` says that the next line does what
/// those lines of the method's pseudocode say.
struct Listing {
    QString fileName;
    /// Without those comments.
    QStringList lines;
    /// From a line of the pseudocode to one of the program; both count from 1.
    std::map<int, int> lineFor;

    QByteArray source() const { return lines.join('\n').toUtf8() + '\n'; }
    /// The line that takes the step; 0 for none.
    int lineOf(const Step& step) const;
};

/// Empty where the method has no program.
std::optional<Listing> listingOf(const Kind& kind, const Method& method);

} // namespace puzzlebench::judge
