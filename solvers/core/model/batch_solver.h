#pragma once

#include "solvers/core/run/request.h"
#include "solvers/core/run/run_control.h"

#include <QByteArray>
#include <QJsonObject>

#include <span>

namespace puzzlebench {

class Puzzle;

/// What a run finds for one puzzle of a batch.
struct BatchAnswer {
    /// As Outcome::answer. Empty where only a run on the whole puzzle can say all that there is to say.
    QByteArray answer;
    int solutions = 0;
    std::int64_t guesses = 0;
    std::int64_t backtracks = 0;
    /// Its share of the batch's time, by the work that it took.
    double seconds = 0;
};

struct BatchRequest {
    /// Each search ends there.
    int mostSolutions = 2;
    /// Without, the guesses, backtracks and seconds may be left at 0.
    bool withCounters = true;
};

/// For a kind whose users keep millions of puzzles. The commonest ones have a shorthand: a short text that is
/// always valid. They are answered thousands at a time, since a draft would cost more than the answer.
struct BatchSolver {
    /// The method whose answers it gives, which is also the one that `auto` picks.
    QString method;
    std::function<QJsonObject(QByteArrayView)> expand;
    /// Empty where the puzzle has none.
    std::function<QByteArray(const Puzzle&)> shorthandOf;
    /// Whether every shorthand still stands for the same puzzle where these fields are overridden.
    std::function<bool(const QJsonObject&)> ignores;
    std::function<std::vector<BatchAnswer>(std::span<const QByteArray>, const BatchRequest&, RunControl&)>
        solve;

    explicit operator bool() const { return static_cast<bool>(solve); }
    bool serves(const QString& asked) const { return solve && (asked == method || asked == automaticMethod); }
};

} // namespace puzzlebench
