#include "solvers/puzzles/tiles/design/painting.h"

namespace puzzlebench::tiles {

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
    const Grid& grid = tiles.grid();
    WrittenSet set = tiles.written();
    // Without a rim, grey stands for what is not painted yet.
    Label plain = set.notation == Notation::Numbers ? 0 : 'X';
    if (set.rim)
        plain = *freshLabel(set, {*set.rim, counterpart(set.notation, *set.rim)});
    const Arrangement board = inListedOrder(grid);
    for (int cell = 0; cell < grid.cells(); ++cell)
        for (const Side side : sides)
            paintEdge(set, grid, board,
                      {cell, side, grid.isInner(cell, side) ? plain : set.rim.value_or(plain)});
    return {{"tiles", set.tilesToJson()},
            {"pins", QJsonArray()},
            {"board", arrangementToJson(board)},
            {"previewSides", false}, {"moves", QJsonArray()}};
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
            {"board", arrangementToJson(followed(tiles.arrangement()))}, {"moves", QJsonArray()}};
}

} // namespace puzzlebench::tiles
