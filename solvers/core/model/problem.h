#pragma once

#include "solvers/core/base/dice.h"

#include <QJsonObject>

#include <functional>

namespace puzzlebench {

class Puzzle;

/// A kind of puzzle as a programming problem. Its input is one of the kind's formats, and its output is what
/// `solve` prints for that. The programs and the input's grammar are under resources/problems/ID.
struct Problem {
    struct Test {
        /// For its files: small letters, digits and hyphens.
        QString name;
        QString purpose;
        /// The fields of each case.
        std::vector<QJsonObject> cases;
    };
    struct Tests {
        std::vector<Test> samples;
        std::vector<Test> edgeCases;
        std::vector<Test> largest;
    };

    /// The parts of the statement, in plain text.
    QString task;
    QString input;
    QString output;

    QString format = "judge";
    double seconds = 1;
    int mostCases = 1;
    /// Whether a puzzle that the format holds is within the statement's bounds.
    std::function<bool(const Puzzle&)> allows;
    std::function<Tests(Dice&)> tests;
    /// A case within the bounds. The size goes from 1 to `largestRandom`, and 5 can still be done by hand.
    std::function<QJsonObject(int size, Dice&)> random;
    /// An instance for a worksheet, where those of `random` would not do.
    std::function<QJsonObject(int size, Dice&)> exercise;
    /// Such an instance in words, where its board would hide the numbers or give the answer away.
    std::function<QString(const Puzzle&)> inWords;
    /// Changes that make a failing case smaller or plainer, the boldest first. They must run out. Without
    /// this, it shrinks as any puzzle does.
    std::function<std::vector<QJsonObject>(const Puzzle&)> simplify;

    static constexpr int largestRandom = 10;

    explicit operator bool() const { return static_cast<bool>(tests); }
};

} // namespace puzzlebench
