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

/// A search that gives up early, since there are 23 other orders to try.
class Trial {
public:
    explicit Trial(const Tiles& tiles) : tiles_(tiles), board_(tiles.start()), left_(tiles.stock()) {}

    bool findsSolution() { return !tiles_.pinsClash() && fill(tiles_.openCells(0, tiles_.grid().cells())); }
    bool gaveUp() const { return testsLeft_ < 0; }

private:
    bool fill(std::span<const int> cells) {
        if (cells.empty())
            return true;
        testsLeft_ -= std::ssize(tiles_.faces());
        for (const int face : tiles_.facesFor(board_, cells.front())) {
            int& left = left_[tiles_.faces()[face].design];
            if (left == 0 || gaveUp())
                continue;
            --left;
            board_[cells.front()] = slotValue(face);
            if (fill(cells.subspan(1)))
                return true;
            board_[cells.front()] = emptyCell;
            ++left;
        }
        return false;
    }

    const Tiles& tiles_;
    Board board_;
    std::vector<int> left_;
    std::int64_t testsLeft_ = 2'000'000;
};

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

QString otherSideOrders(const Tiles& tiles) {
    QStringList solved;
    QStringList open;
    for (const SideOrder& order : allSideOrders()) {
        if (order == tiles.written().order || !objectionTo(tiles, order).isEmpty())
            continue;
        const auto reread = changed(tiles, {{"sides", sideLetters(order)}});
        if (Trial trial(*reread); trial.findsSolution())
            solved.append(sideLetters(order));
        else if (trial.gaveUp())
            open.append(sideLetters(order));
    }
    if (solved.isEmpty() && open.isEmpty())
        return {};
    return (solved.isEmpty()
                ? Tr::tr("there is no solution with the sides read as %1, but there may be one if "
                         "sides is set to any of %2")
                : Tr::tr("there is no solution with the sides read as %1, but there is one if "
                         "sides is set to any of %2"))
        .arg(sideLetters(tiles.written().order), (solved.isEmpty() ? open : solved).join(", "));
}

} // namespace puzzlebench::tiles
