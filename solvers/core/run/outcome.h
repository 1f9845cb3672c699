#pragma once

#include "solvers/core/run/step.h"

#include <QByteArray>

namespace puzzlebench {

/// A figure shown beside the answer, worded for people.
struct Fact {
    QString label;
    QString value;
};

/// What a method returns beyond the solutions that it reported. One that only counts returns nothing.
struct Finding {
    /// What `solve` prints. Left empty, the answer is the count.
    QByteArray answer;
    std::vector<Fact> facts;
    /// Element k counts the solutions of size k + 1, as far as the method went.
    std::vector<BigInt> bySize;
    /// Goes to standard error, and under the headline.
    QString remark;
};

struct Outcome : Finding {
    /// The answer as the window heads it. Left empty, the window words `answer` itself.
    QString headline;

    BigInt solutions; ///< lines of `list`
    BigInt count;     ///< what `count` prints
    bool answerIsCount = false;
    /// The run ended with enough solutions, so there may be more.
    bool cutShort = false;
    /// The first solution met or the best board, or else the board as the method left it.
    Board board;
    bool metSolution = false;
    std::optional<Value> bestScore;

    QString method;
    Counters counters;
    double seconds = 0;
};

} // namespace puzzlebench
