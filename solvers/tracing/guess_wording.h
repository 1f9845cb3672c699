#pragma once

#include "solvers/core/model/puzzle.h"
#include "solvers/tracing/search_tree.h"

namespace puzzlebench::tracing {

/// A guess in a few characters: what is decided, such as "r1c2", and how, such as "4".
struct GuessLabel {
    QString subject; ///< may be empty
    QString choice;

    QString whole() const { return subject.isEmpty() ? choice : subject + " = " + choice; }
};

/// Words a method's guesses by Method::guess.
class GuessWording {
public:
    GuessWording(PuzzlePtr puzzle, const QString& method);

    /// False for a method whose steps do not branch.
    bool isKnown() const { return *patterns_.choice != '\0'; }
    bool isGame() const { return patterns_.isGame; }
    bool tellsRejected() const { return *patterns_.rejected != '\0'; }
    GuessLabel operator()(const Node& node) const;
    /// The candidates that were ruled out where this guess was made.
    QStringList rejectedBeside(const Node& node) const;

private:
    PuzzlePtr puzzle_;
    GuessPatterns patterns_;
};

} // namespace puzzlebench::tracing
