#include "solvers/puzzles/tiles/model/side_orders.h"

#include <algorithm>

namespace puzzlebench::tiles {
namespace {

/// Edges that must touch each other in pairs.
class Pairing {
public:
    explicit Pairing(const Tiles& tiles) : tiles_(tiles), surplus_(tiles.palette().size() + 1) {}

    void add(Colour one, Colour other) {
        const Colour outer = tiles_.rimTakesAll() ? tiles_.rim() : anyColour;
        surplus_[one] += one == outer ? 0 : 1;
        surplus_[tiles_.facing(other)] -= other == outer ? 0 : 1;
    }
    int unpaired() const {
        int edges = 0;
        for (const int surplus : surplus_)
            edges += std::abs(surplus);
        return edges;
    }

private:
    const Tiles& tiles_;
    std::vector<int> surplus_;
};

/// Around the frame, each tile's edge before its rim touches the next one's edge after it.
QString objectionToFrame(const Tiles& tiles, const std::vector<Edges>& set) {
    Pairing frame(tiles);
    for (const Edges& edges : set) {
        for (int turns = 0; turns < 4; ++turns) {
            const Edges upright = turned(edges, turns);
            if (upright[Top] != tiles.rim())
                continue;
            if (upright[Bottom] == tiles.rim())
                return Tr::tr("a tile would have the rim on opposite sides");
            frame.add(upright[Left], upright[Right]);
        }
    }
    return frame.unpaired() > 0 ? Tr::tr("the colours along the frame would not pair up") : QString();
}

QString objectionToFixedTiles(const Tiles& tiles, const std::vector<Edges>& set) {
    Pairing across(tiles);
    Pairing down(tiles);
    for (const Edges& edges : set) {
        across.add(edges[Left], edges[Right]);
        down.add(edges[Top], edges[Bottom]);
    }
    // Each line has two ends that need no partner.
    if (across.unpaired() > 2 * tiles.grid().rows)
        return Tr::tr("too many left and right edges would have no partner");
    if (down.unpaired() > 2 * tiles.grid().columns)
        return Tr::tr("too many top and bottom edges would have no partner");
    return {};
}

} // namespace

std::vector<SideOrder> allSideOrders() {
    std::vector<SideOrder> orders;
    SideOrder order = sides;
    for (bool more = true; more; more = std::ranges::next_permutation(order).found)
        orders.push_back(order);
    // The quarter turns from each side to the next, which those of one row share.
    std::ranges::stable_sort(orders, {}, [](const SideOrder& each) {
        const auto turns = [&](int from) { return (each[from + 1] - each[from] + 4) % 4; };
        return std::tuple(turns(0) != turns(1), turns(0), turns(1));
    });
    return orders;
}

Edges edgesReadAs(const Tiles& tiles, int tile, const SideOrder& order) {
    const Edges now = tiles.edgesOf(tile);
    Edges edges{};
    for (std::size_t written = 0; written < order.size(); ++written)
        edges[order[written]] = now[tiles.written().order[written]];
    return edges;
}

QString objectionTo(const Tiles& tiles, const SideOrder& order) {
    std::vector<Edges> set(tiles.grid().cells());
    for (int tile = 0; tile < std::ssize(set); ++tile)
        set[tile] = edgesReadAs(tiles, tile, order);
    if (tiles.rimTakesAll() && tiles.grid().lineLength() > 1)
        return objectionToFrame(tiles, set);
    return tiles.rotates() ? QString() : objectionToFixedTiles(tiles, set);
}

} // namespace puzzlebench::tiles
