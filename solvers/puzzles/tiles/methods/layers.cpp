// A choice is a face. A state is
//
//     a byte for each lane   the colour that the next cell in that lane must show to the line before
//     one byte               the colour that the next cell must show to the cell before it
//     two bytes, twice       the edges and the tiles of the rim's colour that the rim can still spare
//     two for each design    its copies left
//
// Outer edges ask for anyColour, so boards that differ only there are one state.

#include "solvers/puzzles/tiles/methods/layers.h"

#include "solvers/puzzles/tiles/methods/frame_lookahead.h"
#include "solvers/puzzles/tiles/methods/methods.h"
#include "solvers/puzzles/tiles/methods/turning.h"

#include <algorithm>
#include <map>

namespace puzzlebench::tiles {
namespace {

class CellLayers : public Layers {
public:
    explicit CellLayers(const Tiles& tiles) : tiles_(tiles), grid_(tiles.grid()), fits_(grid_.cells()) {
        const Board start = tiles.start();
        for (int position = 0; position < grid_.cells(); ++position)
            findFits(start, position);
        if (std::ranges::any_of(fits_, [](std::span<const Fit> fits) { return fits.empty(); }))
            fits_.front() = {}; // rather than search up to the cell that nothing fits
    }

    int depth() const override { return grid_.cells(); }

    std::vector<std::uint8_t> start() const override {
        const std::vector<int> stock = tiles_.stock();
        std::vector<std::uint8_t> state(copiesAt(static_cast<int>(stock.size())), anyColour);
        for (int design = 0; design < std::ssize(stock); ++design)
            putNumber(state, copiesAt(design), static_cast<Copies>(stock[design]));
        putNumber(state, spareAt(), spareAtStart());
        return state;
    }

    void addMoves(int layer, StateView state, Moves& moves, Monitor& monitor) const override {
        const int lane = layer % grid_.lineLength();
        const int beside = grid_.lineLength();
        const auto spare = numberIn<RimStock>(state, spareAt());
        for (const Fit& fit : fits_[layer]) {
            if (fit.toLineBefore != state[lane] || fit.toCellBefore != state[beside])
                continue;
            const std::size_t offset = copiesAt(tiles_.faces()[fit.face].design);
            const auto left = numberIn<Copies>(state, offset);
            if (left < fit.copiesTaken || spare.edges < fit.wasted.edges || spare.tiles < fit.wasted.tiles)
                continue;
            const StateBytes next = moves.add({fit.face, layer + 1 == depth()}, state);
            next[lane] = fit.ofNextLine;
            next[beside] = fit.ofNextCell;
            putNumber(next, spareAt(),
                      rimStock(spare.edges - fit.wasted.edges, spare.tiles - fit.wasted.tiles));
            putNumber(next, offset, static_cast<Copies>(left - fit.copiesTaken));
        }
        monitor.work(std::ssize(fits_[layer]) / 64);
    }

    Changes changes(int layer, int choice) const override {
        return {Change{grid_.cellAt(layer), slotValue(choice)}};
    }

    std::function<bool(const Board&)> sieve() const override {
        if (tiles_.counting() != Counting::Essential)
            return {};
        return [this](const Board& board) { return isFirstOfItsTurns(tiles_, board); };
    }

    Lookahead lookahead() const override {
        if (!hasFrame(tiles_))
            return {};
        return std::bind_front(&FrameLookahead::mayFinish, std::make_shared<FrameLookahead>(tiles_));
    }

private:
    using Copies = std::uint16_t;

    struct RimStock {
        std::int16_t edges;
        std::int16_t tiles;
    };
    static RimStock rimStock(std::ptrdiff_t edges, std::ptrdiff_t tiles) {
        return {static_cast<std::int16_t>(edges), static_cast<std::int16_t>(tiles)};
    }

    /// A face that the rim and the pins allow in a cell: what it shows, and what it asks.
    struct Fit {
        int face;
        Colour toLineBefore;
        Colour toCellBefore;
        Colour ofNextLine;
        Colour ofNextCell;
        Copies copiesTaken;
        RimStock wasted;
    };

    std::size_t spareAt() const { return grid_.lineLength() + 1; }
    std::size_t copiesAt(int design) const { return spareAt() + sizeof(RimStock) + design * sizeof(Copies); }

    std::ptrdiff_t rimEdgesOf(const Edges& edges) const { return std::ranges::count(edges, tiles_.rim()); }
    std::ptrdiff_t rimSidesOf(int cell) const {
        return std::ranges::count_if(
            sides, [&](Side side) { return tiles_.rim() != anyColour && !grid_.isInner(cell, side); });
    }

    /// What is left over where a tile with so many edges of the rim's colour lies in this cell.
    RimStock wastedIn(int cell, std::ptrdiff_t rimEdges) const {
        return rimStock(rimEdges - rimSidesOf(cell), (rimEdges > 0 ? 1 : 0) - (rimSidesOf(cell) > 0 ? 1 : 0));
    }

    /// Every way to lay all tiles wastes the same, so this takes them in their own order.
    RimStock spareAtStart() const {
        RimStock sum{};
        for (int cell = 0; cell < grid_.cells(); ++cell) {
            const RimStock wasted = wastedIn(cell, rimEdgesOf(tiles_.edgesOf(cell)));
            sum = rimStock(sum.edges + wasted.edges, sum.tiles + wasted.tiles);
        }
        return sum;
    }

    void findFits(const Board& start, int position) {
        const int cell = grid_.cellAt(position);
        const bool pinned = start[cell] != emptyCell;
        const Demand demand = tiles_.demandOn(start, cell);
        unsigned innerSides = 0;
        for (const Side side : sides)
            innerSides |= grid_.isInner(cell, side) ? 1U << side : 0;
        const auto [list, isNew] = lists_.try_emplace({demand.mask, demand.wanted, innerSides, start[cell]});
        for (const int index : isNew ? tiles_.facesFor(start, cell) : std::vector<int>()) {
            const Face& face = tiles_.faces()[index];
            const auto shown = [&](Side side) {
                return grid_.isInner(cell, side) ? face.edges[side] : anyColour;
            };
            const auto asked = [&](Side side) {
                return grid_.isInner(cell, side) ? tiles_.facing(face.edges[side]) : anyColour;
            };
            list->second.push_back({index, shown(opposite(grid_.towardsNextLine())),
                                    shown(opposite(grid_.towardsNextCell())), asked(grid_.towardsNextLine()),
                                    asked(grid_.towardsNextCell()), static_cast<Copies>(pinned ? 0 : 1),
                                    wastedIn(cell, rimEdgesOf(face.edges))});
        }
        fits_[position] = list->second;
    }

    const Tiles& tiles_;
    Grid grid_;
    /// Cells in like surroundings share one list, of which a large board would otherwise hold a thousand
    /// copies.
    std::map<std::tuple<std::uint64_t, std::uint64_t, unsigned, Value>, std::vector<Fit>> lists_;
    std::vector<std::span<const Fit>> fits_;
};

} // namespace

LayersPtr cellLayers(const Puzzle& puzzle) {
    return std::make_unique<CellLayers>(static_cast<const Tiles&>(puzzle));
}

Traits Tiles::traits() const {
    Traits result{Tr::tr("Shade by how often a tile lands here"), grid().cells()};
    for (const Design& design : designs()) {
        if (design.copies() == 0)
            continue;
        const Value first = slotValue(design.firstFace);
        const QString label = design.copies() == 1 ? Tr::tr("Tile %1: %2").arg(design.looseTiles.front() + 1)
                                                   : Tr::tr("Any of the %1 tiles %2").arg(design.copies());
        result.choices.push_back({label.arg(name(u"face", first)), first, first + design.faces - 1});
    }
    return result;
}

} // namespace puzzlebench::tiles
