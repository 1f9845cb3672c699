#include "solvers/puzzles/tiles/methods/tuned/search_plan.h"

#include "solvers/core/model/generator.h"
#include "solvers/puzzles/tiles/methods/tuned/anchor.h"

#include <algorithm>
#include <bit>

namespace puzzlebench::tiles {
namespace {

constexpr int patternBits = 4;

/// Of equal tiles, only the one whose turn it is.
std::uint64_t onOffer(std::uint64_t left, std::uint64_t waiting, int towardsWaiting) {
    return left & ~(std::rotl(left, towardsWaiting) & waiting);
}

} // namespace

int SearchPlan::bitsPerEdge(const Tiles& tiles) {
    return static_cast<int>(std::bit_width(static_cast<unsigned>(tiles.palette().size() - 1)));
}

bool SearchPlan::fits(const Tiles& tiles, const FillOrder& order) {
    return tiles.grid().cells() <= mostCells && tiles.palette().size() <= mostColours &&
           order.span * bitsPerEdge(tiles) <= 64;
}

SearchPlan::SearchPlan(const Tiles& tiles, Direction direction)
    : direction_(direction), bits_(bitsPerEdge(tiles)), pinnedInCell_(tiles.grid().cells()) {
    const auto addTile = [&](int tile) {
        tileAtBit_.push_back(tile);
        const std::uint64_t bit = std::uint64_t{1} << (tileAtBit_.size() - 1);
        allTiles_ |= bit;
        return bit;
    };
    for (const Design& design : tiles.designs()) {
        std::uint64_t& equal = looseOfDesign_.emplace_back();
        for (const int tile : design.looseTiles)
            equal |= addTile(tile);
        waiting_ |= equal & (direction == Direction::Forwards ? equal << 1 : equal >> 1);
    }
    for (const Pin& pin : tiles.pins())
        pinnedInCell_[pin.cell] = addTile(pin.tile);
}

SearchPlan SearchPlan::whole(const Tiles& tiles, const FillOrder& order) {
    const AnchoredFaces faces(tiles, order);
    SearchPlan plan(tiles, Direction::Forwards);
    plan.turnsSaved_ = faces.turnsSaved;
    for (std::size_t stop = 0; stop < order.stops.size(); ++stop)
        plan.addStage(tiles, order, order.stops[stop], faces.byStop[stop]);
    plan.setDeadlines();
    return plan;
}

SearchPlan SearchPlan::afterCut(const Tiles& tiles, const FillOrder& order, int cut) {
    const Board start = tiles.start();
    SearchPlan plan(tiles, Direction::Forwards);
    for (const FillOrder::Stop& stop : std::span(order.stops).subspan(cut))
        plan.addStage(tiles, order, stop, tiles.facesFor(start, stop.cell));
    return plan;
}

SearchPlan SearchPlan::beforeCut(const Tiles& tiles, const FillOrder& order, int cut) {
    const Board start = tiles.start();
    SearchPlan plan(tiles, Direction::Backwards);
    for (int stop = cut - 1; stop >= 0; --stop)
        plan.addStage(tiles, order, order.stops[stop], tiles.facesFor(start, order.stops[stop].cell));
    return plan;
}

bool SearchPlan::addGuide(const Tiles& tiles, const FillOrder& order) {
    guide_ = rimGuide(tiles, order, tileAtBit_);
    return isGuided();
}

void SearchPlan::addStage(const Tiles& tiles, const FillOrder& order, const FillOrder::Stop& stop,
                          const std::vector<int>& faces) {
    Stage stage{.position = tiles.grid().positionOf(stop.cell),
                .shift = stop.place * bits_ % 64,
                .byEdges = std::vector<Fitting>(1U << 2 * bits_),
                .rows = {Row()}};
    for (const int face : faces) {
        const Edges& edges = tiles.faces()[face].edges;
        const auto code = [&](Side side, Colour colour) {
            return tiles.grid().isInner(stop.cell, side) ? colour - 1U : 0;
        };
        const auto shown = [&](Side side) { return code(side, edges[side]); };
        const auto asked = [&](Side side) { return code(side, tiles.facing(edges[side])); };
        const unsigned before = shown(opposite(order.across)) | shown(opposite(order.down)) << bits_;
        const unsigned after = asked(order.down) | asked(order.across) << bits_;
        const std::uint64_t pinned = pinnedInCell_[stop.cell];
        addMove(stage, direction_ == Direction::Forwards ? before : after,
                pinned != 0 ? pinned : looseOfDesign_[tiles.faces()[face].design],
                (before ^ after) << patternBits | rimPattern(tiles, edges), face);
    }
    stages_.push_back(std::move(stage));
}

void SearchPlan::addMove(Stage& stage, unsigned edges, std::uint64_t tiles, unsigned move, int face) {
    Fitting* fitting = &stage.byEdges[edges];
    while ((fitting->tiles & tiles) != 0)
        fitting = &stage.rows[fitting->row].more;
    fitting->tiles |= tiles;
    const std::uint32_t row =
        fitting->row != 0 ? fitting->row : static_cast<std::uint32_t>(stage.rows.size());
    fitting->row = row;
    if (row == stage.rows.size())
        stage.rows.emplace_back();
    stage.faces.resize(stage.rows.size());
    for (; tiles != 0; tiles &= tiles - 1) {
        stage.rows[row].moves[std::countr_zero(tiles)] = static_cast<std::uint16_t>(move);
        stage.faces[row][std::countr_zero(tiles)] = static_cast<std::uint8_t>(face);
    }
}

void SearchPlan::setDeadlines() {
    std::uint64_t fitLater = 0;
    for (int stage = stages() - 1; stage >= 0; --stage) {
        stages_[stage].due = ~fitLater;
        for (const Fitting& fitting : stages_[stage].byEdges)
            fitLater |= fitting.tiles;
    }
}

template <class Laid>
std::vector<Laid> SearchPlan::start(std::uint64_t path) const {
    const Stage& first = stages_.front();
    const Fitting& fitting = first.byEdges[std::rotr(path, first.shift) & (first.byEdges.size() - 1)];
    const std::uint64_t untried = fitting.tiles & ~waiting_;
    if (untried == 0)
        return {};
    return {
        Laid{Partial{allTiles_, path, untried, fitting.row, static_cast<std::uint32_t>(guide_.size() - 1)}}};
}

template <bool Guided, bool Last, class Laid>
std::pair<std::size_t, std::size_t> SearchPlan::advanceAs(int stage, std::span<Laid> parents,
                                                          Laid* children) const {
    // Copies, since the compiler must assume that writing a board changes the members.
    const Stage& next = stages_[Last ? stage : stage + 1];
    const Row* const rows = stages_[stage].rows.data();
    const Fitting* const byEdges = next.byEdges.data();
    const GuideState* const guide = guide_.data();
    [[maybe_unused]] const auto* const faces = stages_[stage].faces.data();
    [[maybe_unused]] const int position = stages_[stage].position;
    const int shift = stages_[stage].shift;
    const int nextShift = next.shift;
    const std::uint64_t edgesMask = next.byEdges.size() - 1;
    const std::uint64_t due = stages_[stage].due;
    const std::uint64_t waiting = waiting_;
    const int towardsWaiting = direction_ == Direction::Forwards ? 1 : 63;

    Laid* kept = parents.data();
    Laid* child = children;
    for (const Laid& whole : parents) {
        const Partial& partial = whole; // without a picture, it stays in registers
        Partial parent = partial;
        const Row& row = rows[parent.row];
        const std::uint64_t move = row.moves[std::countr_zero(parent.untried)];
        const std::uint64_t others = parent.untried & (parent.untried - 1);
        const std::uint64_t left = parent.left ^ parent.untried ^ others;
        const std::uint64_t path = parent.path ^ std::rotl(move >> patternBits, shift);
        if constexpr (std::is_same_v<Laid, Traced>) {
            child->picture = whole.picture;
            child->picture[position] = faces[parent.row][std::countr_zero(parent.untried)];
            kept->picture = Picture(whole.picture);
        }
        child->left = left;
        if constexpr (Last) {
            ++child;
        } else {
            const Fitting& fitting = byEdges[std::rotr(path, nextShift) & edgesMask];
            std::uint64_t untried = fitting.tiles & onOffer(left, waiting, towardsWaiting);
            if constexpr (Guided) {
                child->guide = guide[parent.guide].next[move % (1 << patternBits)];
                untried &= guide[child->guide].tiles;
            }
            child->path = path;
            child->untried = untried;
            child->row = fitting.row;
            child += static_cast<int>(untried != 0) & static_cast<int>((left & due) == 0);
        }

        const std::uint64_t rowIsDone = -static_cast<std::uint64_t>(others == 0);
        parent.untried =
            others | (rowIsDone & row.more.tiles & onOffer(parent.left, waiting, towardsWaiting));
        parent.row ^= static_cast<std::uint32_t>(rowIsDone) & (parent.row ^ row.more.row);
        static_cast<Partial&>(*kept) = parent;
        kept += parent.untried != 0;
    }
    return {kept - parents.data(), child - children};
}

template <class Laid>
std::pair<std::size_t, std::size_t> SearchPlan::advance(int stage, std::span<Laid> parents,
                                                        Laid* children) const {
    if (stage + 1 == stages())
        return advanceAs<false, true>(stage, parents, children);
    return guide_.empty() ? advanceAs<false, false>(stage, parents, children)
                          : advanceAs<true, false>(stage, parents, children);
}

template <class Laid>
std::size_t SearchPlan::expand(int stage, std::vector<Laid>& boards) const {
    std::vector<Laid> children;
    std::size_t placements = 0;
    while (!boards.empty()) {
        const std::size_t before = children.size();
        children.resize(before + boards.size());
        placements += boards.size();
        const auto [kept, born] = advance(stage, std::span(boards), &children[before]);
        boards.resize(kept);
        children.resize(before + born);
    }
    boards = std::move(children);
    return placements;
}

Forecast SearchPlan::forecast(std::vector<Partial> boards, std::size_t sampleSize) const {
    Dice dice(0);
    Forecast forecast;
    double weight = 1;
    for (int stage = 0; stage < stages(); ++stage) {
        forecast.boards.push_back(weight * static_cast<double>(boards.size()));
        if (boards.size() > sampleSize) {
            for (std::size_t at = 0; at < sampleSize; ++at)
                std::swap(boards[at], boards[at + dice.roll(static_cast<int>(boards.size() - at))]);
            weight *= static_cast<double>(boards.size()) / static_cast<double>(sampleSize);
            boards.resize(sampleSize);
        }
        forecast.placements += weight * static_cast<double>(expand(stage, boards));
    }
    forecast.boards.push_back(weight * static_cast<double>(boards.size()));
    return forecast;
}

template <class Laid>
Walker<Laid>::Walker(const SearchPlan& plan, std::int64_t mostPlacements)
    : plan_(plan), piles_(plan.stages() + 1), placementsLeft_(mostPlacements) {}

template <class Laid>
void Walker<Laid>::walk(int from, std::span<const Laid> boards, Monitor& monitor, const Sink& sink) {
    Pile& first = piles_[from];
    for (const Laid& board : boards) {
        if (placementsLeft_ < 0)
            return;
        first.boards[first.size++] = board;
        drain(from, batch - 1, monitor, sink);
    }
    for (int stage = from; stage <= plan_.stages(); ++stage)
        drain(stage, 0, monitor, sink);
}

template <class Laid>
void Walker<Laid>::drain(int stage, std::size_t keep, Monitor& monitor, const Sink& sink) {
    Pile& pile = piles_[stage];
    if (stage == plan_.stages() && pile.size > 0)
        sink(std::span(pile.boards).first(std::exchange(pile.size, 0)));
    while (pile.size > keep && placementsLeft_ >= 0) {
        advance(stage, monitor);
        drain(stage + 1, batch - 1, monitor, sink);
    }
}

template <class Laid>
void Walker<Laid>::advance(int stage, Monitor& monitor) {
    Pile& pile = piles_[stage];
    Pile& next = piles_[stage + 1];
    const std::size_t taken = std::min(pile.size, batch);
    pile.size -= taken;
    placementsLeft_ -= static_cast<std::int64_t>(taken);
    const auto [kept, born] =
        plan_.advance(stage, std::span(pile.boards).subspan(pile.size, taken), &next.boards[next.size]);
    pile.size += kept;
    next.size += born;
    monitor.addStates(static_cast<std::int64_t>(taken));
    monitor.work();
}

template std::vector<Partial> SearchPlan::start(std::uint64_t) const;
template std::vector<Traced> SearchPlan::start(std::uint64_t) const;
template std::size_t SearchPlan::expand(int, std::vector<Partial>&) const;
template std::size_t SearchPlan::expand(int, std::vector<Traced>&) const;
template class Walker<Partial>;
template class Walker<Traced>;

} // namespace puzzlebench::tiles
