#include "solvers/puzzles/tiles/design/painting.h"

namespace puzzlebench::tiles {
namespace {

WrittenSet blankSet(WrittenSet set, const Grid& grid) {
    // Without a rim, grey stands for what is not painted yet.
    Label plain = set.notation == Notation::Numbers ? 0 : 'X';
    if (set.rim)
        plain = *freshLabel(set, {*set.rim, counterpart(set.notation, *set.rim)});
    set.tiles.resize(grid.cells());
    const Arrangement board = inListedOrder(grid);
    for (int cell = 0; cell < grid.cells(); ++cell)
        for (const Side side : sides)
            paintEdge(set, grid, board,
                      {cell, side, grid.isInner(cell, side) ? plain : set.rim.value_or(plain)});
    return set;
}

QJsonObject solvedAsListed(const WrittenSet& set, const Grid& grid, const std::vector<Pin>& pins) {
    return {{"tiles", set.tilesToJson()},
            {"pins", pinsToJson(pins, grid)},
            {"board", arrangementToJson(inListedOrder(grid))},
            {"record", QJsonArray()},
            {"previewSides", false},
            {"moves", QJsonArray()}};
}

} // namespace

void paintEdge(WrittenSet& set, const Grid& grid, const Arrangement& board, const Stroke& stroke) {
    const auto edgeOf = [&](int cell, Side side) -> Label& {
        return set.tiles[board[cell].tile][(side + 4 - board[cell].turns) % 4];
    };
    edgeOf(stroke.cell, stroke.side) = stroke.label;
    if (const int neighbour = grid.neighbour(stroke.cell, stroke.side); neighbour != Grid::outside)
        edgeOf(neighbour, opposite(stroke.side)) =
            set.match == Match::Opposite ? counterpart(set.notation, stroke.label) : stroke.label;
}

std::optional<Label> freshLabel(const WrittenSet& set, const std::vector<Label>& taken) {
    const bool numbers = set.notation == Notation::Numbers;
    const auto isHead = [&](Label label) { return set.match == Match::Same || !isTail(set.notation, label); };
    if (std::ranges::count_if(taken, isHead) >= Palette::mostColours)
        return std::nullopt;
    for (int at = 0; at < (numbers ? Palette::mostColours : freshLetters.size()); ++at)
        if (const Label label = numbers ? at + 1 : freshLetters[at].unicode();
            std::ranges::count(taken, label) == 0)
            return label;
    return std::nullopt;
}

QJsonObject blankBoard(const Tiles& tiles) {
    return solvedAsListed(blankSet(tiles.written(), tiles.grid()), tiles.grid(), {});
}

bool isBlankBoard(const Tiles& tiles) {
    return !tiles.arrangement().empty() &&
           blankSet(tiles.written(), tiles.grid()).tiles == tiles.written().tiles;
}

QJsonObject resizedBoard(const Tiles& tiles, const Grid& grid) {
    const Grid& old = tiles.grid();
    WrittenSet set = blankSet(tiles.written(), grid);
    const Arrangement listed = inListedOrder(grid);
    std::vector<Pin> pins;
    for (const Pin& laid : withPinsKept(tiles.arrangement(), tiles.pins())) {
        if (old.row(laid.cell) >= grid.rows || old.column(laid.cell) >= grid.columns)
            continue;
        const int cell = old.row(laid.cell) * grid.columns + old.column(laid.cell);
        if (std::ranges::count(tiles.pins(), laid) > 0)
            pins.push_back(listed[cell]);
        for (const Side side : sides) {
            const Label label = tiles.palette().label(tiles.faces()[tiles.faceOf(laid)].edges[side]);
            if (old.isInner(laid.cell, side) == grid.isInner(cell, side))
                set.tiles[cell][side] = label;
            else if (!set.rim)
                paintEdge(set, grid, listed, {cell, side, label});
        }
    }
    return solvedAsListed(set, grid, pins);
}

QJsonObject cutUp(const Tiles& tiles, Dice& dice) {
    // Tile k becomes `fates[k].tile`, which takes that many turns to look as it did.
    Arrangement fates = inListedOrder(tiles.grid());
    dice.shuffle(fates);
    WrittenSet set = tiles.written();
    for (std::size_t tile = 0; tile < fates.size(); ++tile) {
        const Labels& before = tiles.written().tiles[tile];
        fates[tile].turns = tiles.rotates() ? dice.roll(4) : 0;
        std::ranges::rotate_copy(before, before.begin() + fates[tile].turns,
                                 set.tiles[fates[tile].tile].begin());
    }
    const auto followed = [&](std::vector<Pin> laid) {
        for (Pin& pin : laid)
            pin = {pin.cell, fates[pin.tile].tile, (pin.turns + fates[pin.tile].turns) % 4};
        return laid;
    };
    return {{"tiles", set.tilesToJson()},
            {"pins", pinsToJson(followed(tiles.pins()), tiles.grid())},
            {"board", arrangementToJson(followed(tiles.arrangement()))},
            {"moves", QJsonArray()}};
}

} // namespace puzzlebench::tiles
