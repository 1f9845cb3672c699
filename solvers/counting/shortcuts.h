#pragma once

#include "solvers/counting/solution_space.h"

namespace puzzlebench {

/// What a puzzle may offer a Browser beyond Method::space, by deriving from this as well.
class Shortcuts {
public:
    /// A puzzle that has every solution of this one among its own, and a few times as many at most.
    struct Superset {
        PuzzlePtr puzzle;
        std::function<bool(const Board&)> isSolution;
    };

    virtual ~Shortcuts() = default;

    /// A list that has searched for this long tries quickSpace. It is at most about what that takes.
    virtual double secondsToQuickSpace() const = 0;
    /// In the order of Method::space, but null where that would cost much more than a count.
    virtual SpacePtr quickSpace(Monitor& monitor) const = 0;
    /// Where there is one, samples are drawn from it, and those that are no solutions are drawn again.
    virtual std::optional<Superset> superset() const = 0;
};

} // namespace puzzlebench
