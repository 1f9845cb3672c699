#include "solvers/puzzles/tiles/methods/tuned/region.h"

#include <bitset>
#include <limits>

namespace puzzlebench::tiles {

/// Each inner edge's field, and the colours that the tiles on both sides of it can give it.
class Region::EdgeFields {
public:
    explicit EdgeFields(const Tiles& tiles)
        : tiles_(tiles),
          fields_(std::size_t{2} * tiles.grid().cells()),
          colours_(fields_.size(), ~Colours()) {
        layout_.add(~0U);
        layout_.add(~0U); // word 0 is the tiles
        const Board start = tiles.start();
        for (int cell = 0; cell < tiles.grid().cells(); ++cell) {
            const std::vector<int> faces = tiles.facesFor(start, cell);
            for (const Side side : sides) {
                if (!tiles.grid().isInner(cell, side))
                    continue;
                if (side == Right || side == Bottom)
                    fields_[tiles_.grid().edgeNumber(cell, side)] = layout_.add(tiles.palette().size());
                Colours shown;
                for (const int face : faces)
                    shown.set(held(face, side));
                colours_[tiles_.grid().edgeNumber(cell, side)] &= shown;
            }
        }
    }

    std::size_t words() const { return layout_.words(); }
    const BitField& of(int cell, Side side) const { return fields_[tiles_.grid().edgeNumber(cell, side)]; }
    Colour held(int face, Side side) const {
        const Colour colour = tiles_.faces()[face].edges[side];
        return side == Top || side == Left ? colour : tiles_.facing(colour);
    }
    bool allows(int cell, int face) const {
        return std::ranges::all_of(sides, [&](Side side) {
            return !tiles_.grid().isInner(cell, side) ||
                   colours_[tiles_.grid().edgeNumber(cell, side)][held(face, side)];
        });
    }

private:
    using Colours = std::bitset<std::numeric_limits<Colour>::max() + 1>;

    const Tiles& tiles_;
    KeyLayout layout_;
    std::vector<BitField> fields_;
    std::vector<Colours> colours_;
};

Region::Region(const Tiles& tiles, std::span<const int> cells, Takes takes)
    : takes_(takes), colours_(tiles.palette().size() + 1) {
    int bit = 0;
    for (const Design& design : tiles.designs()) {
        Word& copies = copiesOfDesign_.emplace_back();
        for (int copy = 0; copy < design.copies(); ++copy)
            copies |= Word{1} << bit++;
    }
    const EdgeFields fields(tiles);
    openEdges_.resize(fields.words());
    for (std::size_t at = 0; at < cells.size(); ++at)
        addStage(tiles, fields, cells[at], cells.first(at));
}

void Region::addStage(const Tiles& tiles, const EdgeFields& fields, int cell, std::span<const int> filled) {
    Stage stage{.moves = std::vector<std::vector<Move>>(colours_ * colours_)};
    for (const Side side : sides) {
        const int neighbour = tiles.grid().neighbour(cell, side);
        if (neighbour == Grid::outside)
            continue;
        const BitField& field = fields.of(cell, side);
        openEdges_[field.word] ^= field.mask << field.shift;
        if (std::ranges::count(filled, neighbour) > 0)
            stage.closes[side == Top ? 0 : 1] = field;
        else
            stage.opens.emplace_back(side, field);
    }
    const Board start = tiles.start();
    std::size_t mostMoves = 0;
    for (const int face : tiles.facesFor(start, cell)) {
        if (!fields.allows(cell, face))
            continue;
        Move move{start[cell] == emptyCell ? copiesOfDesign_[tiles.faces()[face].design] : 0};
        if (start[cell] == emptyCell && move.tiles == 0)
            continue;
        for (const Side side : sides)
            move.edges[side] = fields.held(face, side);
        std::vector<Move>& moves = stage.moves[(move.edges[Top] & stage.closes[0].mask) * colours_ +
                                               (move.edges[Left] & stage.closes[1].mask)];
        moves.push_back(move);
        mostMoves = std::max(mostMoves, moves.size());
        tiles_ |= move.tiles;
    }
    mostFillings_ *= static_cast<double>(mostMoves);
    stages_.push_back(std::move(stage));
}

Region::Key Region::edgesTowards(const Region& other) const {
    Key common = openEdges_;
    std::ranges::transform(common, other.openEdges_, common.begin(), std::bit_and());
    return common;
}

template <class Visit>
void Region::extend(const Stage& stage, std::span<const Word> key, std::span<Word> child, Visit visit) const {
    std::ranges::copy(key, child.begin());
    for (const BitField& field : stage.closes)
        field.put(child, 0);
    for (const Move& move : stage.moves[stage.closes[0].in(key)*colours_ + stage.closes[1].in(key)]) {
        const Word left = move.tiles & ~key[0];
        if (left == 0 && move.tiles != 0)
            continue;
        child[0] = key[0] | (takes_ == Takes::FirstCopies ? left & -left : std::bit_floor(left));
        for (const auto& [side, field] : stage.opens)
            field.put(child, move.edges[side]);
        visit();
    }
}

StateTable Region::tally(Monitor& monitor, double bytesElsewhere) const {
    Key child(keyWords());
    StateTable layer(keyWords(), 1, monitor, bytesElsewhere);
    layer.value(layer.findOrAdd(child))[0] = 1;
    for (const Stage& stage : stages_) {
        StateTable next(keyWords(), 1, monitor, bytesElsewhere + layer.bytes());
        for (std::size_t state = 0; state < layer.size(); ++state) {
            extend(stage, layer.key(state), child,
                   [&] { next.value(next.findOrAdd(child))[0] += layer.value(state)[0]; });
            monitor.work(4);
            if (&stage == &stages_.back()) // which takes most of the time
                monitor.setShare(static_cast<double>(state) / static_cast<double>(layer.size()));
        }
        layer = std::move(next);
    }
    return layer;
}

std::vector<double> Region::sample() const {
    constexpr std::size_t sampleSize = 128;
    Dice dice(0);
    Key child(keyWords());
    std::vector<Key> crowd{child};
    std::vector<double> fillings{1};
    for (const Stage& stage : stages_) {
        std::vector<Key> children;
        for (const Key& key : crowd)
            extend(stage, key, child, [&] { children.push_back(child); });
        fillings.push_back(fillings.back() * static_cast<double>(children.size()) /
                           static_cast<double>(std::max<std::size_t>(crowd.size(), 1)));
        dice.shuffle(children);
        children.resize(std::min(children.size(), sampleSize));
        crowd = std::move(children);
    }
    return fillings;
}

} // namespace puzzlebench::tiles
