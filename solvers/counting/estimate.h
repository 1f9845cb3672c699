#pragma once

#include "solvers/core/base/big_int.h"
#include "solvers/core/model/command.h"

#include <span>

namespace puzzlebench {

/// About how many solutions a puzzle has.
struct Estimate {
    enum class Basis {
        Counted,
        Sampled,
        AtLeast,
        Rounded,  ///< counted, but too large for `count`
        Modelled, ///< what a random puzzle like this one would have
    };

    static Estimate exactly(const BigInt& count);

    /// From samples whose expected value is the number, each as its decimal logarithm, or minus infinity for
    /// 0. `found` solutions are known to be there, which is all that it says where the samples say less.
    static Estimate ofSamples(std::span<const double> logarithms, std::int64_t found);

    Basis basis = Basis::Counted;
    /// Where it is Counted or AtLeast.
    std::int64_t count = 0;
    /// Otherwise, its decimal logarithm.
    double logarithm = 0;
    /// Of a sampled one: twice its standard error, as a share of it.
    double margin = 0;
    /// What counting them all would take; 0 where that is not known.
    double seconds = 0;

    bool isExact() const { return basis == Basis::Counted || basis == Basis::Rounded; }
    /// Sampled, and so evenly that the margin means something.
    bool isClose() const;

    /// "6.67e21", or a count.
    QString number() const;
    /// "exactly", or how far off it may be.
    QString trust() const;
    /// "About 6.7 × 10²¹ solutions", for people.
    QString headline() const;
    /// "a full count would take about 3 min"; empty where that is not known.
    QString duration() const;
};

/// What a puzzle derives from where counting its solutions may take too long.
class Estimator {
public:
    virtual ~Estimator() = default;

    /// Of what `count` prints, with a fixed amount of work.
    virtual Estimate estimate(RunControl& control) const = 0;
};

/// Counts where that takes a moment, or where the puzzle is no Estimator. Otherwise it estimates.
Estimate estimateCount(const Puzzle& puzzle, RunControl& control);

/// "1,200", or "1.2 × 10⁴⁵": two digits of the number that has this decimal logarithm.
QString roughNumber(double logarithm);

/// The command `estimate`. A kind may bring one that has its own way to estimate. It takes the run's seed.
Command estimateCommand(std::function<Estimate(const Puzzle&, RunControl&)> estimate);

} // namespace puzzlebench
