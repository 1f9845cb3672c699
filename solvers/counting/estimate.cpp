#include "solvers/counting/estimate.h"

#include "solvers/core/base/text.h"

#include <algorithm>
#include <cmath>

namespace puzzlebench {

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

QString Estimate::number() const {
    if (basis != Basis::Sampled)
        return QString::number(count);
    const double exponent = std::floor(logarithm - std::log10(0.9995));
    return QString("%1e%2").arg(std::pow(10, logarithm - exponent), 0, 'f', 2).arg(exponent);
}

QString Estimate::trust() const {
    if (basis == Basis::Counted)
        return Tr::tr("exactly");
    if (basis == Basis::AtLeast)
        return Tr::tr("at least; sampling found too few to tell");
    // Where a few samples carry the mean, their spread says little.
    constexpr double widestMargin = 0.5;
    return margin > widestMargin
               ? Tr::tr("roughly; it may be off by a factor of ten or more")
               : Tr::tr("give or take %1% (two standard errors)").arg(std::ceil(100 * margin));
}

QString Estimate::headline() const {
    if (basis == Basis::AtLeast)
        return count == 0 ? Tr::tr("No solution found so far")
                          : Tr::tr("At least %Ln solutions", nullptr, count);
    if (basis == Basis::Counted)
        return count == 0 ? Tr::tr("No solution") : Tr::tr("%Ln solutions", nullptr, count);
    const int zeros = std::max(static_cast<int>(logarithm) - 1, 0);
    const BigInt rounded(
        (QString::number(std::lround(std::pow(10, logarithm - zeros))) + QString(zeros, '0')).toStdString());
    return Tr::tr("About %1 solutions").arg(brief(rounded, 9));
}

Command estimateCommand(std::function<Estimate(const Puzzle&, RunControl&)> estimate) {
    return {.name = "estimate",
            .help = "print about how many solutions there are, and how far to trust that",
            .run = [estimate = std::move(estimate)](const Puzzle& puzzle, const QJsonObject&,
                                                    RunControl& control) -> Command::Result {
                const Estimate found = estimate(puzzle, control);
                const std::array bases{"counted", "sampled", "at least"};
                QJsonObject json{{"answer", found.number()},
                                 {"method", bases.at(static_cast<std::size_t>(found.basis))}};
                if (found.basis == Estimate::Basis::Sampled)
                    json.insert("margin", found.margin);
                return {{found.number() + ' ' + found.trust()}, json};
            },
            .usesChance = true};
}

} // namespace puzzlebench
