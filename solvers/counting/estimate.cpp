#include "solvers/counting/estimate.h"

#include "solvers/core/solve.h"

#include <algorithm>
#include <cmath>

namespace puzzlebench {

Estimate Estimate::exactly(const BigInt& count) {
    return fitsInt64(count) ? Estimate{.count = toInt64(count)}
                            : Estimate{.basis = Basis::Rounded, .logarithm = decimalLog(count)};
}

Estimate Estimate::ofSamples(std::span<const double> logarithms, std::int64_t found) {
    const Estimate known{.basis = Basis::AtLeast, .count = found};
    const double largest = std::ranges::max(logarithms);
    if (!std::isfinite(largest))
        return known;
    // In units of the largest, since the numbers may be past the range of a double.
    const auto samples = static_cast<double>(logarithms.size());
    double mean = 0;
    for (const double sample : logarithms)
        mean += std::pow(10, sample - largest) / samples;
    double squares = 0;
    for (const double sample : logarithms)
        squares += std::pow(std::pow(10, sample - largest) - mean, 2);
    const Estimate sampled{.basis = Basis::Sampled,
                           .logarithm = largest + std::log10(mean),
                           .margin = 2 * std::sqrt(squares / std::max(samples - 1, 1.0) / samples) / mean};
    return std::pow(10, sampled.logarithm) < static_cast<double>(found) ? known : sampled;
}

bool Estimate::isClose() const {
    // Where a few samples carry the mean, their spread says little.
    constexpr double widestMargin = 0.5;
    return basis == Basis::Sampled && margin <= widestMargin;
}

QString Estimate::number() const {
    if (basis == Basis::Counted || basis == Basis::AtLeast)
        return QString::number(count);
    const double exponent = std::floor(logarithm - std::log10(0.9995));
    return QString("%1e%2").arg(std::pow(10, logarithm - exponent), 0, 'f', 2).arg(std::llround(exponent));
}

QString Estimate::trust() const {
    if (basis == Basis::Counted)
        return Tr::tr("exactly");
    if (basis == Basis::AtLeast)
        return Tr::tr("at least; sampling found too few to tell");
    if (basis == Basis::Rounded)
        return Tr::tr("rounded from the exact count");
    if (basis == Basis::Modelled)
        return Tr::tr("if the colours lie at random; a set that was cut from a solved board has "
                      "that solution as well");
    return isClose() ? Tr::tr("give or take %1% (two standard errors)").arg(std::ceil(100 * margin))
                     : Tr::tr("roughly; it may be off by a factor of ten or more");
}

QString Estimate::headline() const {
    if (basis == Basis::AtLeast)
        return count == 0 ? Tr::tr("No solution found so far")
                          : Tr::tr("At least %Ln solutions", nullptr, count);
    if (basis == Basis::Counted)
        return count == 0 ? Tr::tr("No solution") : Tr::tr("%Ln solutions", nullptr, count);
    return logarithm < 0 ? Tr::tr("Probably no chance solution")
                         : Tr::tr("About %1 solutions").arg(roughNumber(logarithm));
}

QString Estimate::duration() const {
    if (seconds <= 0)
        return {};
    const double years = seconds / (365.0 * 24 * 60 * 60);
    return Tr::tr("a full count would take %1")
        .arg(years < 2 ? roughTime(seconds) : Tr::tr("about %1 years").arg(roughNumber(std::log10(years))));
}

Estimate estimateCount(const Puzzle& puzzle, RunControl& control) {
    const auto* estimator = dynamic_cast<const Estimator*>(&puzzle);
    Request request{.goal = Goal::Count, .budget = control.budgetLeft()};
    Budget& budget = request.budget;
    if (estimator) // with half of a short time limit left for the estimate
        budget.seconds = std::min(budget.secondsSpent + 1, budget.seconds.value_or(HUGE_VAL) / 2);
    const double begun = control.seconds();
    double secondsAtThisPace = 0;
    const auto notePace = [&](const Frame& frame) {
        if (frame.counters.share > 0)
            secondsAtThisPace = std::min((control.seconds() - begun) / frame.counters.share, 1e300);
    };
    try {
        return Estimate::exactly(
            solve(puzzle, request, {.stop = control.stopToken(), .progress = notePace}).count);
    } catch (const Stopped&) {
        if (!estimator || control.stopToken().stop_requested())
            throw;
    }
    Estimate estimate = estimator->estimate(control);
    if (estimate.seconds == 0)
        estimate.seconds = secondsAtThisPace;
    return estimate;
}

QString roughNumber(double logarithm) {
    const int zeros = std::max(static_cast<int>(logarithm) - 1, 0);
    const BigInt rounded(
        (QString::number(std::lround(std::pow(10, logarithm - zeros))) + QString(zeros, '0')).toStdString());
    return brief(rounded, 9);
}

Command estimateCommand(std::function<Estimate(const Puzzle&, RunControl&)> estimate) {
    return {.name = "estimate",
            .help = "print about how many solutions there are, and how far to trust that",
            .run = [estimate = std::move(estimate)](const Puzzle& puzzle, const QJsonObject&,
                                                    RunControl& control) -> Command::Result {
                const Estimate found = estimate(puzzle, control);
                const std::array bases{"counted", "sampled", "at least", "counted", "modelled"};
                QJsonObject json{{"answer", found.number()},
                                 {"method", bases.at(static_cast<std::size_t>(found.basis))}};
                if (found.basis == Estimate::Basis::Sampled)
                    json.insert("margin", found.margin);
                if (found.seconds > 0)
                    json.insert("secondsToCount", found.seconds);
                const QString duration = found.seconds > 0 ? "; " + found.duration() : "";
                return {{found.number() + ' ' + found.trust() + duration}, json};
            },
            .usesChance = true};
}

} // namespace puzzlebench
