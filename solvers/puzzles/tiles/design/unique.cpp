// Both searches are greedy: they make the change that leaves the fewest rivals of the solution, until there
// is none, and then take back every change that the later ones have made needless.

#include "solvers/puzzles/tiles/design/unique.h"

#include "solvers/puzzles/tiles/design/assessment.h"
#include "solvers/puzzles/tiles/methods/estimation.h"
#include "solvers/puzzles/tiles/methods/tuned/lookup_search.h"

#include <cmath>

namespace puzzlebench::tiles {
namespace {

/// Solutions other than the one that is to stay.
struct Rivals {
    std::vector<Board> boards;
    /// There are no more than these.
    bool complete = false;
    /// Where they are not complete: the decimal logarithm of what chance would give.
    double expected = 0;

    bool areNone() const { return complete && boards.empty(); }
    /// Lower is better.
    std::pair<bool, double> rank() const {
        return {!complete, complete ? static_cast<double>(boards.size()) : expected};
    }
};

class UniquenessSearch {
public:
    UniquenessSearch(const Tiles& tiles, RunControl& control)
        : tiles_(changed(tiles, {{"legend", QJsonArray()}, {"board", QJsonArray()}, {"count", "pictures"}})),
          grid_(tiles.grid()),
          control_(control) {
        const std::optional<Arrangement> solution = someSolution(tiles, control);
        if (!solution)
            throw Error(Tr::tr("no solution of this set was found, so there is none to keep"));
        solution_ = *solution;
        choosesSolution_ = solution_ != withPinsKept(tiles.arrangement(), tiles.pins());
    }

    Proposal shortest(bool (UniquenessSearch::*grow)(Proposal&, const Rivals&)) {
        constexpr int mostAttempts = 200;
        const Rivals first = rivalsOf({solution_});
        std::optional<Proposal> best;
        for (int attempt = 0; attempt < mostAttempts && !isSpent() && (!best || best->size() > 1);
             ++attempt) {
            Proposal proposal{solution_};
            if (choosesSolution_ && attempt > 0 && !first.boards.empty())
                proposal.solution =
                    tiles_->tilesOn(first.boards[dice_.roll(static_cast<int>(first.boards.size()))]);
            Rivals rivals = rivalsOf(proposal);
            while (!rivals.areNone() && !isSpent() && (!best || proposal.size() <= best->size()) &&
                   (this->*grow)(proposal, rivals))
                rivals = rivalsOf(proposal);
            if (!rivals.areNone())
                continue;
            dropNeedless(proposal, &Proposal::strokes);
            dropNeedless(proposal, &Proposal::pins);
            if (!best || proposal.size() < best->size())
                best = proposal;
            enough_ = workToImprove;
        }
        if (!best)
            throw Error(
                Tr::tr("no way to leave one solution was found within the limit of the search; give the "
                       "set more colours, or a smaller board"));
        return *best;
    }

    /// Where most rivals differ from the solution. Ties and near ties fall by chance.
    bool addPin(Proposal& proposal, const Rivals& rivals) {
        const auto now = applied(proposal);
        const Board solved = now->boardOf(proposal.solution);
        std::optional<std::pair<double, int>> best;
        for (const int cell : now->openCells(0, grid_.cells())) {
            const auto differing = std::ranges::count_if(
                rivals.boards, [&](const Board& rival) { return rival[cell] != solved[cell]; });
            best =
                std::max(best, std::optional(std::pair(
                                   (static_cast<double>(differing) + 0.01) * (100 + dice_.roll(25)), cell)));
        }
        if (best)
            proposal.pins.push_back(proposal.solution[best->second]);
        return best.has_value();
    }

    bool addStroke(Proposal& proposal, const Rivals& rivals) {
        std::vector<Label> labels = applied(proposal)->palette().labels();
        const std::optional<Label> fresh = freshLabel(tiles_->written(), labels);
        if (const std::optional<Label> rim = tiles_->written().rim)
            std::erase_if(labels, [&](Label label) {
                return label == *rim || label == counterpart(tiles_->written().notation, *rim);
            });
        return addBestStroke(proposal, rivals, labels) ||
               (fresh && addBestStroke(proposal, rivals, {*fresh}));
    }

private:
    /// In placements.
    static constexpr std::int64_t workToFind = 1'500'000'000;
    static constexpr std::int64_t workToImprove = 250'000'000;
    static constexpr std::int64_t workToPrepareCell = 1000;
    static constexpr std::size_t mostRivals = 1000;

    bool isSpent() const { return spent_ > enough_; }

    std::shared_ptr<const Tiles> applied(const Proposal& proposal) const {
        return changed(*tiles_, proposal.changesTo(*tiles_));
    }

    Rivals rivalsOf(const Proposal& proposal, std::size_t most = mostRivals) {
        const auto tiles = applied(proposal);
        const Board solved = tiles->boardOf(proposal.solution);
        std::vector<Board> alike{solved};
        for (int turns = grid_.leastTurn(); tiles->rotates() && tiles->pins().empty() && turns < 4;
             turns += grid_.leastTurn()) {
            Board& image = alike.emplace_back(solved);
            for (const Pin& laid : proposal.solution)
                image[grid_.turnedCell(laid.cell, turns)] =
                    slotValue(tiles->turnedFace(tiles->faceOf(laid), turns));
        }
        const LookupSearch search = LookupSearch::usual(*tiles, LookupSearch::Turns::OneOfEach);
        Rivals rivals;
        // A search that a sample shows to be hopeless is not begun.
        const bool hopeless =
            grid_.cells() > 16 && search.sample({search.start()}, 32, dice_, control_).placements > 7.5;
        const std::int64_t allowed = hopeless ? 0 : 50'000'000;
        std::int64_t budget = allowed;
        rivals.complete = search.walk(search.start(), budget, control_, [&](const LookupSearch::State& leaf) {
            if (Board board = search.boardOf(leaf); std::ranges::count(alike, board) == 0)
                rivals.boards.push_back(std::move(board));
            return rivals.boards.size() <= most;
        });
        if (!rivals.complete)
            rivals.expected = expectedPictures(*tiles);
        spent_ += allowed - budget + (workToPrepareCell + std::ssize(rivals.boards)) * grid_.cells();
        control_.setShare(std::min(spent_, enough_), enough_);
        return rivals;
    }

    /// Each edge that is neither the rim nor recoloured already, in each other colour.
    std::vector<Stroke> strokesAfter(const Proposal& proposal, const std::vector<Label>& labels) const {
        const auto now = applied(proposal);
        std::vector<Stroke> strokes;
        for (const Pin& laid : proposal.solution)
            for (const Side side : sides) {
                const auto isHere = [&](const Stroke& made) {
                    return made.cell == laid.cell && made.side == side;
                };
                const bool isFree = grid_.isInner(laid.cell, side) ? side == Right || side == Bottom
                                                                   : now->rim() == anyColour;
                for (const Label label : labels)
                    if (isFree && std::ranges::none_of(proposal.strokes, isHere) &&
                        label != now->palette().label(now->faces()[now->faceOf(laid)].edges[side]))
                        strokes.push_back({laid.cell, side, label});
            }
        return strokes;
    }

    bool addBestStroke(Proposal& proposal, const Rivals& rivals, const std::vector<Label>& labels) {
        constexpr std::size_t mostTried = 120;
        std::vector<Stroke> strokes = strokesAfter(proposal, labels);
        dice_.shuffle(strokes);
        // Far from the goal, any change that helps is about as good as another.
        strokes.resize(std::min(strokes.size(), rivals.complete ? mostTried : mostTried / 6));
        std::optional<Stroke> best;
        std::pair<bool, double> least = rivals.rank();
        for (const Stroke& stroke : strokes) {
            Proposal tried = proposal;
            tried.strokes.push_back(stroke);
            const auto rank =
                rivalsOf(tried, least.first ? mostRivals : static_cast<std::size_t>(least.second)).rank();
            if (rank < least) {
                least = rank;
                best = stroke;
            }
            if (least == std::pair(false, 0.0) || isSpent())
                break;
        }
        if (best)
            proposal.strokes.push_back(*best);
        return best.has_value();
    }

    template <class Changes>
    void dropNeedless(Proposal& proposal, Changes Proposal::* changes) {
        for (std::size_t at = 0; at < (proposal.*changes).size() && spent_ < workToFind;) {
            Proposal without = proposal;
            (without.*changes).erase((without.*changes).begin() + at);
            if (rivalsOf(without, 0).areNone())
                proposal = without;
            else
                ++at;
        }
    }

    std::shared_ptr<const Tiles> tiles_;
    Grid grid_;
    RunControl& control_;
    Arrangement solution_;
    /// The designer has no solved board that is to stay.
    bool choosesSolution_ = false;
    Dice dice_{0};
    std::int64_t spent_ = 0;
    std::int64_t enough_ = workToFind;
};

} // namespace

QJsonObject Proposal::changesTo(const Tiles& tiles) const {
    WrittenSet set = tiles.written();
    for (const Stroke& stroke : strokes)
        paintEdge(set, tiles.grid(), solution, stroke);
    std::vector<Pin> all = tiles.pins();
    all.insert(all.end(), pins.begin(), pins.end());
    QJsonObject changes{{"tiles", set.tilesToJson()},
                        {"pins", pinsToJson(all, tiles.grid())},
                        {"board", arrangementToJson(solution)}};
    if (!all.empty() && tiles.counting() == Counting::Essential)
        changes.insert("count", "pictures");
    return changes;
}

Proposal fewestRecolourings(const Tiles& tiles, RunControl& control) {
    return UniquenessSearch(tiles, control).shortest(&UniquenessSearch::addStroke);
}

Proposal fewestPins(const Tiles& tiles, RunControl& control) {
    return UniquenessSearch(tiles, control).shortest(&UniquenessSearch::addPin);
}

} // namespace puzzlebench::tiles
