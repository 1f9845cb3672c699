// A sample of the search is believed where it meets solutions evenly. Elsewhere Brendan Owen's model stands
// in: the ways to lay the tiles, times the chance that every edge matches. On each track of EdgeSorts, that
// chance is the ways to pick the pairs that touch so that they match, over the ways to pick them at all.

#include "solvers/puzzles/tiles/methods/estimation.h"

#include "solvers/puzzles/tiles/methods/edge_sorts.h"
#include "solvers/puzzles/tiles/methods/methods.h"
#include "solvers/puzzles/tiles/methods/tuned/lookup_search.h"
#include "solvers/puzzles/tiles/model/side_orders.h"

#include <cmath>
#include <map>
#include <numbers>

namespace puzzlebench::tiles {
namespace {

constexpr double logOfNone = -std::numeric_limits<double>::infinity();

/// Of n (n - 1) ... with so many factors.
double logFalling(int n, int factors) {
    double sum = factors > n ? logOfNone : 0;
    for (int factor = 0; factor < std::min(factors, n); ++factor)
        sum += std::log(n - factor);
    return sum;
}

/// Element k is the logarithm of the ways to pick k pairs: from one heap of edges, or one from each of two.
std::vector<double> logPairings(int edges, std::optional<int> partners) {
    std::vector<double> ways{0};
    for (int pairs = 0; pairs < (partners ? std::min(edges, *partners) : edges / 2); ++pairs) {
        const double choices = partners ? 1.0 * (edges - pairs) * (*partners - pairs)
                                        : (edges - 2.0 * pairs) * (edges - 2.0 * pairs - 1) / 2;
        ways.push_back(ways.back() + std::log(choices / (pairs + 1)));
    }
    return ways;
}

std::vector<double> convolved(const std::vector<double>& one, const std::vector<double>& other) {
    std::vector<double> both(one.size() + other.size() - 1, logOfNone);
    for (std::size_t here = 0; here < one.size(); ++here)
        for (std::size_t there = 0; there < other.size(); ++there)
            both[here + there] = logOfSum(both[here + there], one[here] + other[there]);
    return both;
}

class OwensModel {
public:
    explicit OwensModel(const Tiles& tiles)
        : tiles_(tiles), start_(tiles.start()), sorts_(tiles), edges_(sorts_.all().size()) {
        std::ranges::transform(sorts_.all(), edges_.begin(), &EdgeSorts::Sort::edges);
        for (const Pin& pin : tiles.pins())
            for (const Side side : sides)
                if (!isOpenEdge(pin.cell, side))
                    --edges_[sorts_.of(tiles.faceOf(pin), side)];
    }

    double logPictures() {
        double sum = logLayings() + logChanceOfRim();
        for (const auto& [track, pairs] : pairsByTrack())
            sum += logChanceOfMatches(track, pairs);
        return std::isnan(sum) ? logOfNone : sum;
    }

private:
    /// An inner edge that pins do not settle.
    bool isOpenEdge(int cell, Side side) const {
        const int neighbour = tiles_.grid().neighbour(cell, side);
        return neighbour != Grid::outside && (start_[cell] == emptyCell || start_[neighbour] == emptyCell);
    }

    /// A face that lies as the rim asks; none where no tile can.
    std::optional<int> someFaceFor(int cell) const {
        if (start_[cell] != emptyCell)
            return start_[cell] - slotValue(0);
        if (!tiles_.rimTakesAll())
            return 0;
        const std::vector<int> faces = tiles_.facesFor(Board(start_.size()), cell);
        return faces.empty() ? std::nullopt : std::optional(faces.front());
    }

    /// The tiles of the frame keep to the cells that are like them.
    double logLayings() const {
        const Board empty(start_.size());
        std::map<std::vector<int>, int> cellsOfDesigns;
        for (const int cell : tiles_.openCells(0, tiles_.grid().cells())) {
            std::vector<int> faces(tiles_.designs().size());
            const Demand demand = tiles_.rimTakesAll() ? tiles_.demandOn(empty, cell) : Demand();
            for (const Face& face : tiles_.faces())
                faces[face.design] += demand.isMetBy(face) ? 1 : 0;
            ++cellsOfDesigns[faces];
        }
        double sum = 0;
        for (const auto& [faces, cells] : cellsOfDesigns) {
            int copies = 0;
            for (std::size_t design = 0; design < faces.size(); ++design) {
                const int here = faces[design] > 0 ? tiles_.designs()[design].copies() : 0;
                sum += here > 0 ? here * std::log(faces[design]) - logFalling(here, here) : 0;
                copies += here;
            }
            sum += copies == cells ? logFalling(cells, cells) : logOfNone;
        }
        return sum;
    }

    /// Where the rim's colour lies inside the board too. The edges that it takes are no longer to be paired.
    double logChanceOfRim() {
        if (tiles_.rim() == anyColour || tiles_.rimTakesAll())
            return 0;
        std::map<int, int> needed;
        for (const int cell : tiles_.openCells(0, tiles_.grid().cells()))
            for (const Side side : sides)
                needed[sorts_.all()[sorts_.of(0, side)].track] += tiles_.grid().isInner(cell, side) ? 0 : 1;
        double sum = 0;
        for (const auto& [track, outer] : needed) {
            const int all = edgesOn(track);
            int ofRim = 0;
            for (std::size_t sort = 1; sort < edges_.size(); ++sort)
                if (sorts_.all()[sort].track == track && sorts_.all()[sort].colour == tiles_.rim())
                    ofRim = std::exchange(edges_[sort], std::max(0, edges_[sort] - outer));
            sum += logFalling(ofRim, outer) - logFalling(all, outer);
        }
        return sum;
    }

    /// Each pair of tracks goes by the lower of the two.
    std::map<int, int> pairsByTrack() const {
        std::map<int, int> pairs;
        for (int cell = 0; cell < tiles_.grid().cells(); ++cell)
            if (const std::optional<int> face = someFaceFor(cell))
                for (const Side side : {Right, Bottom}) {
                    const EdgeSorts::Sort& sort = sorts_.all()[sorts_.of(*face, side)];
                    pairs[std::min(sort.track, sort.partnerTrack)] += isOpenEdge(cell, side) ? 1 : 0;
                }
        return pairs;
    }

    int edgesOn(int track) const {
        int edges = 0;
        for (std::size_t sort = 1; sort < edges_.size(); ++sort)
            edges += sorts_.all()[sort].track == track ? edges_[sort] : 0;
        return edges;
    }

    double logChanceOfMatches(int track, std::size_t pairs) const {
        std::vector<double> matching{0};
        int partnerTrack = track;
        for (int number = 1; number < std::ssize(edges_); ++number) {
            const EdgeSorts::Sort& sort = sorts_.all()[number];
            if (sort.track != track || (sort.partnerTrack == track && sort.partner < number))
                continue;
            partnerTrack = sort.partnerTrack;
            const auto partners = sort.partner == number ? std::nullopt : std::optional(edges_[sort.partner]);
            matching = convolved(matching, logPairings(edges_[number], partners));
        }
        const std::vector<double> any = logPairings(
            edgesOn(track), partnerTrack == track ? std::nullopt : std::optional(edgesOn(partnerTrack)));
        return pairs < matching.size() ? matching[pairs] - any[pairs] : logOfNone;
    }

    const Tiles& tiles_;
    Board start_;
    EdgeSorts sorts_;
    /// By sort, those that may still be paired.
    std::vector<int> edges_;
};

double secondsToCount(const Tiles& tiles) {
    const MethodCost cheapest = estimateMethods(tiles).front();
    const bool oneThread = QStringList{"backtrack", "halves", "sweep"}.contains(cheapest.method);
    return cheapest.cost / 1e9 / (oneThread ? 1 : defaultThreads());
}

} // namespace

double expectedPictures(const Tiles& tiles) {
    return OwensModel(tiles).logPictures() / std::numbers::ln10;
}

Estimate Tiles::estimate(RunControl& control) const {
    constexpr int samples = 12;
    constexpr int statesInAll = 150'000;
    const double modelled = expectedPictures(*this);
    if (std::isinf(modelled) || pinsClash() || !objectionTo(*this, written_.order).isEmpty())
        return {};
    const double logWeight =
        counting_ == Counting::Essential ? std::log10(grid_.leastTurn() / 4.0) : decimalLog(weight());
    const LookupSearch search = LookupSearch::usual(*this);
    const std::size_t states = statesInAll / grid_.cells() / (1 + grid_.cells() / 256);
    std::vector<double> logarithms(samples);
    for (double& logarithm : logarithms)
        logarithm = search.sample({search.start()}, states, control.dice(), control).leaves + logWeight;
    Estimate found = Estimate::ofSamples(logarithms, 0);
    // A sample that has met a solution knows better than a model which expects none.
    if (!found.isClose() && (found.basis != Estimate::Basis::Sampled || modelled + logWeight > 0))
        found = {.basis = Estimate::Basis::Modelled, .logarithm = modelled + logWeight};
    found.seconds = secondsToCount(*this);
    return found;
}

} // namespace puzzlebench::tiles
