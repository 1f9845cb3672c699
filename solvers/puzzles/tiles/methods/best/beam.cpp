#include "solvers/puzzles/tiles/methods/best/beam.h"

#include "solvers/puzzles/tiles/methods/best/family_tree.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace puzzlebench::tiles {

Beam::Beam(const Tiles& tiles, RunControl& control)
    : tiles_(tiles), sorts_(tiles), shares_(sorts_.all().size()), emptyCensus_{0} {
    const std::span sorts = std::span(sorts_.all()).subspan(1);
    std::uint32_t side = 1;
    double edges = 0;
    double matchingPairs = 0;
    for (const EdgeSorts::Sort& sort : sorts) {
        side = std::max<std::uint32_t>(side, sort.edges + 1);
        edges += sort.edges;
        matchingPairs += 1.0 * sort.edges * sorts_.all()[sort.partner].edges;
    }
    // A mismatch lets in as many more tiles as there are colours, and there are several places to have it.
    mismatchPrice_ = static_cast<float>(1.5 + std::log((edges * edges + 1) / (matchingPairs + 1)));
    mismatchPrice_ = std::min(mismatchPrice_, 7.0F);

    for (int sort = 1; sort < std::ssize(shares_); ++sort) {
        const int partner = sorts_.all()[sort].partner;
        if (partner < sort)
            continue;
        const auto entry = static_cast<std::uint32_t>(emptyCensus_.size());
        emptyCensus_.push_back(partner == sort ? 0 : side * side);
        shares_[partner] = {entry, 1, 1};
        shares_[sort] = {entry, side, partner == sort ? 1 : side};
    }
    tabulateWays(side, control);
}

/// Two squares: for x loose edges of a sort that matches itself, with y more on the board, which cannot meet
/// each other; and for x edges of one sort with y of its partner.
void Beam::tabulateWays(std::uint32_t side, RunControl& control) {
    // An edge may stay single, as a mismatch or on a free rim. Of n edges about `single` √n then do.
    double roots = 1;
    for (const EdgeSorts::Sort& sort : std::span(sorts_.all()).subspan(1))
        roots += std::sqrt(sort.edges);
    const Grid& grid = tiles_.grid();
    const double single =
        std::log(0.45 + (tiles_.rimTakesAll() ? 0 : 2 * (grid.rows + grid.columns) / roots));
    const std::size_t square = std::size_t{side} * side;
    control.requireMemory(static_cast<double>(2 * square * sizeof(float)));
    logWays_.resize(2 * square);
    for (const std::size_t base : {std::size_t{0}, square})
        for (std::size_t x = 0; x < side; ++x) {
            control.work(side);
            float* const row = &logWays_[base + x * side];
            const double logX = std::log(static_cast<double>(x));
            row[0] = static_cast<float>(single * static_cast<double>(x));
            if (base == 0 && x > 1)
                row[0] = static_cast<float>(logOfSum(
                    single + *(row - side), std::log(static_cast<double>(x - 1)) + *(row - side - side)));
            for (std::size_t y = 1; y < side; ++y)
                row[y] = static_cast<float>(
                    x == 0 ? single + row[y - 1] : logOfSum(single + row[y - 1], logX + (row - side)[y - 1]));
        }
}

template <std::size_t Words>
class Beam::Pass {
public:
    Pass(const Beam& beam, Board board, std::span<const int> cells, Dice& dice, RunControl& control)
        : beam_(beam),
          tiles_(beam.tiles_),
          board_(std::move(board)),
          cells_(cells),
          control_(control),
          entries_(beam.emptyCensus_.size()),
          noise_(dice.roll(1 << 30)) {
        liftTiles();
        planStops();
    }

    std::optional<Board> run(std::size_t width) {
        FamilyTree tree;
        for (const Stop& stop : stops_) {
            prepare(stop);
            chooseChildren(stop, width);
            if (children_.empty())
                return std::nullopt;
            bear(stop, tree.addGeneration(children_.size()));
        }
        const std::vector<int> line = tree.lineOf(std::ranges::max_element(now_.worth) - now_.worth.begin());
        for (std::size_t at = 0; at < cells_.size(); ++at)
            board_[cells_[at]] = slotValue(faceAtBit_[line[at]]);
        return board_;
    }

private:
    using TileSet = std::array<std::uint64_t, Words>;
    /// A TileSet for each quarter turn.
    using FaceSet = std::array<std::uint64_t, 4 * Words>;
    static constexpr std::size_t tileBits = 64 * Words;
    static constexpr int fixedEdge = -1;
    static constexpr int noFace = -1;

    struct Boards {
        std::vector<TileSet> left;
        std::vector<std::uint32_t> census;
        std::vector<std::uint16_t> open;
        std::vector<float> worth;
    };
    /// An edge of a cell, and its place in `open`; or else the sort of the fixed tile's edge that it touches.
    struct Joint {
        Side side = Top;
        int place = fixedEdge;
        int sort = 0;
    };
    struct Stop {
        int cell = 0;
        std::vector<Joint> closed;
        std::vector<Joint> opened;
    };
    /// What laying a face in the present cell does to a census. The steps wrap round.
    struct Move {
        std::array<std::uint32_t, 4> entries{};
        std::array<std::uint32_t, 4> steps{};
    };
    struct Child {
        float worth;
        /// What its tile has added, apart from mismatches.
        float gain;
        std::uint32_t parent;
        std::uint32_t bit;
    };

    static void insert(std::span<std::uint64_t> set, std::size_t bit) {
        set[bit / 64] |= std::uint64_t{1} << bit % 64;
    }

    void liftTiles() {
        std::vector<int> designs;
        for (const int cell : cells_)
            designs.push_back(tiles_.faceIn(std::exchange(board_[cell], emptyCell))->design);
        std::ranges::sort(designs);
        now_ = {.left = {TileSet()}, .census = beam_.emptyCensus_, .worth = {0}};
        for (auto& byColour : showing_)
            byColour.resize(tiles_.palette().size() + 1);
        for (std::size_t tile = 0; tile < designs.size(); ++tile) {
            const Design& design = tiles_.designs()[designs[tile]];
            insert(now_.left[0], tile);
            if (tile > 0 && designs[tile] == designs[tile - 1])
                insert(waiting_, tile);
            for (int turns = 0; turns < design.faces; ++turns) {
                const std::size_t bit = turns * tileBits + tile;
                faceAtBit_[bit] = design.firstFace + turns;
                for (const Side side : sides)
                    insert(showing_[side][tiles_.facing(tiles_.faces()[faceAtBit_[bit]].edges[side])], bit);
            }
            for (const Side side : sides) {
                const Share& share = beam_.shares_[beam_.sorts_.of(design.firstFace, side)];
                now_.census[share.entry] += share.onLooseTile;
            }
        }
    }

    void planStops() {
        std::vector<std::array<int, 4>> placeOf(tiles_.grid().cells(),
                                                {fixedEdge, fixedEdge, fixedEdge, fixedEdge});
        std::vector<int> freePlaces;
        for (const int cell : cells_) {
            Stop& stop = stops_.emplace_back(Stop{.cell = cell});
            std::vector<Side> towardsEmpty;
            for (const Side side : sides) {
                const int neighbour = tiles_.grid().neighbour(cell, side);
                if (neighbour == Grid::outside)
                    continue;
                if (board_[neighbour] != emptyCell) {
                    const int sort =
                        beam_.sorts_.of(static_cast<int>(board_[neighbour] - slotValue(0)), opposite(side));
                    now_.census[beam_.shares_[sort].entry] += beam_.shares_[sort].onBoard;
                    stop.closed.push_back({.side = side, .sort = sort});
                } else if (const int place = placeOf[neighbour][opposite(side)]; place != fixedEdge) {
                    stop.closed.push_back({side, place});
                    freePlaces.push_back(place);
                } else {
                    towardsEmpty.push_back(side);
                }
            }
            for (const Side side : towardsEmpty) {
                if (freePlaces.empty())
                    freePlaces.push_back(static_cast<int>(places_++));
                stop.opened.push_back({side, placeOf[cell][side] = freePlaces.back()});
                freePlaces.pop_back();
            }
        }
        now_.open.resize(places_);
    }

    void prepare(const Stop& stop) {
        allowed_ = {};
        const Demand rim = tiles_.demandOn(Board(board_.size()), stop.cell);
        for (std::size_t bit = 0; bit < faceAtBit_.size(); ++bit) {
            const int face = faceAtBit_[bit];
            if (face == noFace || !rim.isMetBy(tiles_.faces()[face]))
                continue;
            insert(allowed_, bit);
            for (const Side side : sides) {
                const Share& share = beam_.shares_[beam_.sorts_.of(face, side)];
                moves_[bit].entries[side] = share.entry;
                moves_[bit].steps[side] = -share.onLooseTile;
            }
            for (const Joint& joint : stop.opened)
                moves_[bit].steps[joint.side] += beam_.shares_[beam_.sorts_.of(face, joint.side)].onBoard;
        }
        control_.work(tileBits / 16);
    }

    /// A sample of the parents finds the worth that is just enough, so that few children are made in vain.
    void chooseChildren(const Stop& stop, std::size_t width) {
        constexpr std::size_t sampledParents = 600;
        least_ = -HUGE_VALF;
        mostGain_ = 0;
        if (const std::size_t stride = now_.worth.size() / sampledParents; stride > 1) {
            gatherChildren(stop, stride, width / stride + 1);
            keepBest(width / stride + 1);
        }
        gatherChildren(stop, 1, width);
        if (children_.size() > width + width / 4)
            keepBest(width);
    }

    void gatherChildren(const Stop& stop, std::size_t stride, std::size_t wanted) {
        children_.clear();
        for (std::size_t parent = 0; parent < now_.worth.size(); parent += stride) {
            addChildrenOf(parent, stop);
            if (children_.size() > 2 * wanted)
                keepBest(wanted);
            control_.work();
        }
    }

    void keepBest(std::size_t wanted) {
        if (children_.size() <= wanted)
            return;
        std::ranges::nth_element(children_, children_.begin() + wanted, std::greater(), &Child::worth);
        least_ = children_[wanted].worth;
        children_.resize(wanted);
        // Waiting for the rare larger gain would cost more than it finds.
        std::vector<float> gains;
        for (std::size_t at = 0; at < wanted; at += wanted / 256 + 1)
            gains.push_back(children_[at].gain);
        const auto high = gains.begin() + gains.size() * 9 / 10;
        std::ranges::nth_element(gains, high);
        mostGain_ = *high;
    }

    int sortAt(const Joint& joint, std::size_t parent) const {
        return joint.place == fixedEdge ? joint.sort : now_.open[parent * places_ + joint.place];
    }

    void addChildrenOf(std::size_t parent, const Stop& stop) {
        // The census is changed in place, and put back.
        std::uint32_t* const census = &now_.census[parent * entries_];
        const float* const logWays = beam_.logWays_.data();
        const std::size_t joints = stop.closed.size();
        std::array<const FaceSet*, 4> fitting{};
        std::array<const Share*, 4> shares{};
        float worth = now_.worth[parent];
        for (std::size_t joint = 0; joint < joints; ++joint) {
            const int sort = sortAt(stop.closed[joint], parent);
            fitting[joint] = &showing_[stop.closed[joint].side][beam_.sorts_.all()[sort].colour];
            shares[joint] = &beam_.shares_[sort];
            std::uint32_t& entry = census[shares[joint]->entry];
            worth += logWays[entry - shares[joint]->onBoard] - logWays[entry];
            entry -= shares[joint]->onBoard;
        }
        if (const float spare = (worth + mostGain_ - least_) / beam_.mismatchPrice_; spare >= 0) {
            const auto most = static_cast<std::size_t>(std::min(spare, static_cast<float>(joints)));
            sortByMismatches(now_.left[parent], std::span(fitting).first(joints), most);
            for (std::size_t mismatches = 0; mismatches <= most; ++mismatches)
                addChildren(parent, byMismatches_[mismatches],
                            worth - beam_.mismatchPrice_ * static_cast<float>(mismatches));
        }
        for (std::size_t joint = 0; joint < joints; ++joint)
            census[shares[joint]->entry] += shares[joint]->onBoard;
    }

    void sortByMismatches(const TileSet& left, std::span<const FaceSet* const> fitting, std::size_t most) {
        TileSet offered{};
        for (std::size_t word = 0; word < Words; ++word)
            offered[word] =
                left[word] & ~((left[word] << 1 | (word > 0 ? left[word - 1] >> 63 : 0)) & waiting_[word]);
        FaceSet exact = allowed_;
        for (std::size_t turns = 0; turns < 4; ++turns)
            for (std::size_t word = 0; word < Words; ++word)
                exact[turns * Words + word] &= offered[word];
        std::fill_n(byMismatches_.begin() + 1, most, FaceSet());
        for (const FaceSet* joint : fitting) {
            const FaceSet fits = *joint;
            for (std::size_t count = most; count > 0; --count) {
                const FaceSet fewer = count > 1 ? byMismatches_[count - 1] : exact;
                FaceSet& these = byMismatches_[count];
                for (std::size_t word = 0; word < fits.size(); ++word)
                    these[word] = (these[word] & fits[word]) | (fewer[word] & ~fits[word]);
            }
            for (std::size_t word = 0; word < fits.size(); ++word)
                exact[word] &= fits[word];
        }
        byMismatches_[0] = exact;
    }

    void addChildren(std::size_t parent, FaceSet& faces, float worth) {
        std::uint32_t* const census = &now_.census[parent * entries_];
        const float* const logWays = beam_.logWays_.data();
        // One loop over all the words, since each end of a loop is a branch that cannot be foreseen.
        std::uint64_t words = 0;
#pragma GCC unroll 16
        for (std::size_t word = 0; word < faces.size(); ++word)
            words |= std::uint64_t{faces[word] != 0} << word;
        while (words != 0) {
            const int word = std::countr_zero(words);
            const auto bit = static_cast<std::uint32_t>(64 * word + std::countr_zero(faces[word]));
            faces[word] &= faces[word] - 1;
            words ^= std::uint64_t{faces[word] == 0} << word;

            const Move move = moves_[bit];
            noise_ = noise_ * 1664525 + 1013904223;
            float gain = static_cast<float>(noise_ >> 8) * 1e-9F; // to break ties
#pragma GCC unroll 4
            for (const Side side : sides) {
                std::uint32_t& entry = census[move.entries[side]];
                gain += logWays[entry + move.steps[side]] - logWays[entry];
                entry += move.steps[side];
            }
#pragma GCC unroll 4
            for (const Side side : sides)
                census[move.entries[side]] -= move.steps[side];
            if (worth + gain > least_)
                children_.push_back({worth + gain, gain, static_cast<std::uint32_t>(parent), bit});
        }
    }

    void bear(const Stop& stop, std::span<FamilyTree::Link> links) {
        next_.left.resize(children_.size());
        next_.census.resize(children_.size() * entries_);
        next_.open.resize(children_.size() * places_);
        next_.worth.resize(children_.size());
        // Worths are kept near 0, where a float is finest.
        const float base = children_.front().worth;
        for (std::size_t at = 0; at < children_.size(); ++at) {
            const Child& child = children_[at];
            links[at] = {child.parent, child.bit};
            next_.worth[at] = child.worth - base;
            next_.left[at] = now_.left[child.parent];
            next_.left[at][child.bit % tileBits / 64] ^= std::uint64_t{1} << child.bit % 64;
            std::uint32_t* const census = &next_.census[at * entries_];
            std::copy_n(&now_.census[child.parent * entries_], entries_, census);
            for (const Joint& joint : stop.closed) {
                const Share& share = beam_.shares_[sortAt(joint, child.parent)];
                census[share.entry] -= share.onBoard;
            }
            for (const Side side : sides)
                census[moves_[child.bit].entries[side]] += moves_[child.bit].steps[side];
            std::uint16_t* const open = next_.open.data() + at * places_;
            std::copy_n(now_.open.data() + child.parent * places_, places_, open);
            for (const Joint& joint : stop.opened)
                open[joint.place] =
                    static_cast<std::uint16_t>(beam_.sorts_.of(faceAtBit_[child.bit], joint.side));
            control_.work();
        }
        std::swap(now_, next_);
    }

    const Beam& beam_;
    const Tiles& tiles_;
    Board board_;
    std::span<const int> cells_;
    RunControl& control_;
    std::size_t entries_;
    std::size_t places_ = 0;
    std::uint32_t noise_;

    std::vector<int> faceAtBit_ = std::vector(4 * tileBits, noFace);
    /// Tiles that wait until the equal one before them has left.
    TileSet waiting_{};
    /// By side and colour: the faces that match that colour there.
    std::array<std::vector<FaceSet>, 4> showing_;
    std::vector<Stop> stops_;

    FaceSet allowed_{};
    std::vector<Move> moves_ = std::vector<Move>(4 * tileBits);
    std::array<FaceSet, 5> byMismatches_{};
    float least_ = 0;
    float mostGain_ = 0;
    std::vector<Child> children_;
    Boards now_;
    Boards next_;
};

double Beam::bytesPerBoard() const {
    const Grid& grid = tiles_.grid();
    const double board = (grid.cells() > 256 ? 128 : 32) + 4.0 * static_cast<double>(emptyCensus_.size()) +
                         4.0 * (grid.rows + grid.columns);
    constexpr double childrenAndTree = 64 + FamilyTree::bytesPerMember;
    return 4 * board + childrenAndTree; // two generations, in arrays with room to spare
}

std::optional<Board> Beam::refill(Board board, std::span<const int> cells, std::size_t width, Dice& dice,
                                  RunControl& control) const {
    if (cells.size() <= 64)
        return Pass<1>(*this, std::move(board), cells, dice, control).run(width);
    if (cells.size() <= 256)
        return Pass<4>(*this, std::move(board), cells, dice, control).run(width);
    return Pass<Grid::mostCells / 64>(*this, std::move(board), cells, dice, control).run(width);
}

} // namespace puzzlebench::tiles
