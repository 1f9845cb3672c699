#pragma once

#include "solvers/files/text_source.h"

// Sums as they are written on paper: operands one under another, a rule, and the result. A long
// multiplication has its partial products between two rules.
namespace puzzlebench::equations {

struct ColumnLine {
    /// One of + - *, or 0.
    char sign = 0;
    /// With ? for each hidden digit.
    QString word;
    /// Where the word starts and ends in its line.
    qsizetype start = 0;
    qsizetype end = 0;
    qint64 number = 0;
};

struct ColumnSum {
    /// The lines between one rule and the next.
    std::vector<std::vector<ColumnLine>> parts;
    /// With the rules.
    std::size_t lines = 0;

    bool hasSign() const;
    /// Throws an InputError where the sum reads in several ways, or in none.
    QStringList toEquations() const;
};

/// The sum that starts that many lines ahead, if one does. It only peeks.
std::optional<ColumnSum> peekColumnSum(TextSource& source, std::size_t ahead);

} // namespace puzzlebench::equations
