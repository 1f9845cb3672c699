// Knuth's sampling of Redelmeier's growth; see piece_search.h. A crowd of pieces grows a stamp at a time, and
// each stands for as many others as its choices were unlikely. After each stamp the crowd is drawn anew, in
// favour of those that promise most, or a few lucky ones would carry the whole estimate.

#include "solvers/puzzles/stamps/puzzle.h"

#include <cmath>

namespace puzzlebench::stamps {
namespace {

struct GrowingPiece {
    /// Those before `next` are in the piece or barred.
    std::vector<int> candidates;
    std::size_t next = 0;
    std::size_t missing = 0; ///< of the required stamps
    double weight = 1;

    int untried() const { return static_cast<int>(candidates.size() - next); }
};

class PieceSampler {
public:
    PieceSampler(const Stamps& puzzle, RunControl& control) : puzzle_(puzzle), control_(control) {}

    /// The decimal logarithm of a number whose expected value is the count.
    double sample(std::size_t crowdSize) {
        const std::vector<int>& required = puzzle_.required();
        const std::span roots = required.empty() ? std::span(puzzle_.stamps()) : std::span(required).first(1);
        std::vector<GrowingPiece> crowd(crowdSize);
        for (GrowingPiece& piece : crowd)
            piece = {.candidates = {roots[control_.dice().roll(static_cast<int>(roots.size()))]},
                     .missing = required.size()};
        double logUnit = std::log10(static_cast<double>(roots.size()) / static_cast<double>(crowdSize));
        double found = 0;
        for (int size = 1; size <= puzzle_.sizesFor(Goal::Count).largest && !crowd.empty(); ++size) {
            for (GrowingPiece& piece : crowd) {
                addOneStamp(piece);
                found += piece.missing == 0 && puzzle_.wants(size) ? piece.weight : 0;
            }
            std::erase_if(crowd, [](const GrowingPiece& piece) { return piece.untried() == 0; });
            const double unit = redraw(crowd, crowdSize);
            logUnit += std::log10(unit);
            found /= unit;
        }
        return logUnit + std::log10(found);
    }

private:
    void addOneStamp(GrowingPiece& piece) {
        const Sheet& sheet = puzzle_.sheet();
        while (piece.untried() > 1 && !sheet.isRequired(piece.candidates[piece.next])) {
            piece.weight *= 2;
            if (control_.dice().roll(2) == 0)
                break;
            ++piece.next;
        }
        const int stamp = piece.candidates[piece.next++];
        piece.missing -= sheet.isRequired(stamp) ? 1 : 0;
        const int least = leastStampOf(piece);
        sheet.forNeighbours(stamp, [&](int neighbour) {
            if (neighbour >= least && std::ranges::count(piece.candidates, neighbour) == 0)
                piece.candidates.push_back(neighbour);
        });
        control_.work(std::ssize(piece.candidates) / 64 + 1);
    }

    /// A guess at the logarithm of the pieces that grow from one, up to a constant. A small piece needs
    /// candidates. One that is to cover most of the sheet needs stamps that are not yet decided.
    double logPromise(const GrowingPiece& piece) const {
        const std::vector<int>& stamps = puzzle_.stamps();
        if (2 * std::int64_t{puzzle_.sizesFor(Goal::Count).largest} < std::ssize(stamps))
            return 0.34 * piece.untried();
        const auto beforeRoot = std::ranges::lower_bound(stamps, leastStampOf(piece)) - stamps.begin();
        return 0.34 * std::min(piece.untried(), 8) - 0.62 * static_cast<double>(piece.next + beforeRoot);
    }

    /// Without a required stamp, a piece is grown only from its first one.
    int leastStampOf(const GrowingPiece& piece) const {
        return puzzle_.required().empty() ? piece.candidates.front() : 0;
    }

    /// Returns the unit of the new weights.
    double redraw(std::vector<GrowingPiece>& crowd, std::size_t crowdSize) {
        if (crowd.empty())
            return 1;
        std::vector<double> promises(crowd.size());
        std::ranges::transform(crowd, promises.begin(),
                               [this](const GrowingPiece& piece) { return logPromise(piece); });
        const double most = std::ranges::max(promises);
        double pitch = 0;
        for (std::size_t at = 0; at < crowd.size(); ++at) {
            promises[at] = std::exp(promises[at] - most);
            pitch += crowd[at].weight * promises[at] / static_cast<double>(crowdSize);
        }
        std::vector<GrowingPiece> drawn;
        double reached = control_.dice().roll(1 << 30) / static_cast<double>(1 << 30);
        for (std::size_t at = 0; at < crowd.size(); ++at) {
            reached += crowd[at].weight * promises[at] / pitch;
            while (std::ssize(drawn) < static_cast<std::ptrdiff_t>(reached))
                drawn.emplace_back(crowd[at]).weight = 1 / promises[at];
        }
        crowd = std::move(drawn);
        return pitch;
    }

    const Stamps& puzzle_;
    RunControl& control_;
};

} // namespace

Estimate Stamps::estimate(RunControl& control) const {
    constexpr int samples = 12;
    constexpr double mostStampsCompared = 2e9;
    const double largest = sizesFor(Goal::Count).largest;
    const double crowdSize = std::min(mostStampsCompared / samples / (largest * (largest + 200)), 4000.0);
    if (stamps().empty() || crowdSize < 1)
        return {.basis = Estimate::Basis::AtLeast};
    std::vector<double> logarithms(samples);
    for (double& logarithm : logarithms)
        logarithm = PieceSampler(*this, control).sample(static_cast<std::size_t>(crowdSize));
    return Estimate::ofSamples(logarithms, 0);
}

} // namespace puzzlebench::stamps
