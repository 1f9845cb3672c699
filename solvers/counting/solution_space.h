#pragma once

#include "solvers/core/model/puzzle.h"

namespace puzzlebench {

/// Every solution of a puzzle, in the order in which one method lists them, without the list. It refers to
/// its puzzle and never changes, so threads share it freely.
class SolutionSpace {
public:
    virtual ~SolutionSpace() = default;

    virtual BigInt size() const = 0;
    /// The solution that comes after `rank` others.
    virtual Board at(BigInt rank, Monitor& monitor) const = 0;
    /// For each cell of Puzzle::traits, the number of solutions in which it has the trait.
    virtual std::vector<BigInt> frequencies(const Trait& trait, Monitor& monitor) const = 0;
};

/// For Method::space, where the space is made from one class of puzzle.
template <class Space, class Concrete>
SpacePtr opens(const Puzzle& puzzle, Monitor& monitor) {
    return std::make_shared<const Space>(static_cast<const Concrete&>(puzzle), monitor);
}

} // namespace puzzlebench
