#pragma once

#include "solvers/core/model/command.h"

#include <span>

namespace puzzlebench {

/// About how many solutions a puzzle has.
struct Estimate {
    enum class Basis { Counted, Sampled, AtLeast };

    /// From samples whose expected value is the number, each as its decimal logarithm, or minus infinity for
    /// 0. `found` solutions are known to be there, which is all that it says where the samples say less.
    static Estimate ofSamples(std::span<const double> logarithms, std::int64_t found);

    Basis basis = Basis::Counted;
    /// Unless it is sampled.
    std::int64_t count = 0;
    /// Of a sampled one: its decimal logarithm, and twice its standard error as a share of it.
    double logarithm = 0;
    double margin = 0;

    /// "6.67e21", or a count.
    QString number() const;
    /// "exactly", or how far off it may be.
    QString trust() const;
    /// "About 6.7 × 10²¹ solutions", for people.
    QString headline() const;
};

/// The command `estimate`, for a kind to bring along. It takes the run's seed.
Command estimateCommand(std::function<Estimate(const Puzzle&, RunControl&)> estimate);

} // namespace puzzlebench
