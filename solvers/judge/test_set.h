#pragma once

#include "solvers/core/model/puzzle.h"

namespace puzzlebench::judge {

inline constexpr std::uint64_t defaultSeed = 1;
inline constexpr int mostSecretTests = 1000;

/// One input of a problem, with its answer.
struct Test {
    QString name;
    QString purpose;
    bool isSample = false;
    std::vector<PuzzlePtr> cases;
    QByteArray input;
    /// For each case, with its line break.
    QByteArrayList answers;

    QByteArray answer() const { return answers.join(); }
};

/// Throws a UsageError where the kind has none.
const Problem& problemOf(const Kind& kind);

/// Empty where a case is outside the statement's bounds.
QByteArray inputFor(const std::vector<PuzzlePtr>& cases);

/// Gives the test the answers that `solve` prints for its input. Throws a Disagreement where a second method
/// gives others.
void addAnswers(Test& test, RunControl& control);

/// The samples, the edge cases, random tests of rising size, and the largest. They depend on the seed alone.
/// `secretTests` is how many are to follow the samples.
std::vector<Test> makeTests(const Kind& kind, std::uint64_t seed, RunControl& control,
                            std::optional<int> secretTests = {});

} // namespace puzzlebench::judge
