#pragma once

#include "solvers/puzzles/equations/puzzle.h"

namespace puzzlebench::equations {

/// constant + weight × unknown + ..., which is what a word is: SEND is 1000 S + 100 E + 10 N + D.
template <class Number>
struct Linear {
    struct Term {
        int unknown;
        Number weight;
    };
    Number constant{};
    std::vector<Term> terms;
};

/// Two neighbouring sides of an equation, as their difference against 0.
struct Comparison {
    char relation;
    Side difference;
    /// The operands of the difference.
    std::vector<Linear<BigInt>> words;
    /// A positive multiple of the difference, where that is linear.
    std::optional<Linear<BigInt>> linear;
    /// No unknown stands in an exponent, so the last digits of the words settle those of the difference.
    bool polynomial = true;
    /// Those that tell most about the difference come first.
    std::vector<int> unknowns;
};

std::vector<Comparison> comparisonsOf(const Equations& puzzle, Monitor& monitor);

/// Zero for an unknown that has no term.
BigInt weightOf(const Linear<BigInt>& sum, int unknown);

bool isFalseAsWritten(const Comparison& comparison);

} // namespace puzzlebench::equations
