#include "ui/puzzles/tiles/edits.h"

#include "solvers/core/base/errors.h"

#include <algorithm>

namespace puzzlebench::tiles {
namespace {

std::optional<Pin> findPin(const Tiles& tiles, int Pin::* member, int value) {
    const auto found = std::ranges::find(tiles.pins(), value, member);
    return found == tiles.pins().end() ? std::nullopt : std::optional(*found);
}

QJsonObject withPins(const Tiles& tiles, const std::vector<Pin>& pins) {
    QJsonObject changes = relaid(tiles, withPinsKept(ownBoard(tiles), pins));
    changes.insert("pins", pinsToJson(pins, tiles.grid()));
    return changes;
}

int scoreOf(const Tiles& tiles, const Arrangement& board) {
    return board.empty() ? -1 : tiles.matchedEdges(tiles.boardOf(board));
}

} // namespace

Arrangement ownBoard(const Tiles& tiles) {
    return withPinsKept(tiles.arrangement(), tiles.pins());
}

int scoreOf(const Tiles& tiles) {
    return scoreOf(tiles, ownBoard(tiles));
}

std::shared_ptr<const Tiles> atRecord(const Tiles& tiles) {
    const QJsonArray record = tiles.draft().fields["record"].toArray();
    try {
        const auto best = record.isEmpty() ? nullptr : changed(tiles, {{"board", record}});
        return best && scoreOf(*best) > scoreOf(tiles) ? best : nullptr;
    } catch (const InputError&) {
        return nullptr;
    }
}

QJsonObject relaid(const Tiles& tiles, const Arrangement& board) {
    const auto record = atRecord(tiles);
    const Arrangement best = ownBoard(record ? *record : tiles);
    const bool losesGround = scoreOf(tiles, best) > scoreOf(tiles, board);
    return {{"board", arrangementToJson(board)},
            {"record", losesGround ? arrangementToJson(best) : QJsonArray()}};
}

std::optional<Pin> pinInCell(const Tiles& tiles, int cell) {
    return findPin(tiles, &Pin::cell, cell);
}

std::optional<Pin> pinOfTile(const Tiles& tiles, int tile) {
    return findPin(tiles, &Pin::tile, tile);
}

QJsonObject recoloured(const Tiles& tiles, int tile, Side side, Label label) {
    WrittenSet set = tiles.written();
    set.tiles[tile][side] = label;
    return {{"tiles", set.tilesToJson()}};
}

QJsonObject painted(const Tiles& tiles, const Arrangement& board, const Stroke& stroke) {
    WrittenSet set = tiles.written();
    paintEdge(set, tiles.grid(), board, stroke);
    return {{"tiles", set.tilesToJson()}, {"board", arrangementToJson(board)}};
}

QJsonObject pinned(const Tiles& tiles, const Pin& pin) {
    std::vector<Pin> pins = tiles.pins();
    if (const auto before = pinOfTile(tiles, pin.tile)) {
        for (Pin& other : pins)
            if (other.cell == pin.cell || other.tile == pin.tile)
                other.cell = other.tile == pin.tile ? pin.cell : before->cell;
    } else {
        std::erase_if(pins, [&](const Pin& other) { return other.cell == pin.cell; });
        pins.push_back(pin);
    }
    QJsonObject changes = withPins(tiles, pins);
    if (tiles.counting() == Counting::Essential)
        changes.insert("count", "pictures");
    return changes;
}

QJsonObject unpinned(const Tiles& tiles, int tile) {
    std::vector<Pin> pins = tiles.pins();
    std::erase_if(pins, [&](const Pin& pin) { return pin.tile == tile; });
    return withPins(tiles, pins);
}

QJsonObject swapped(const Tiles& tiles, int tile, int cell) {
    Arrangement board = ownBoard(tiles);
    swapInto(board, {cell, tile, std::ranges::find(board, tile, &Pin::tile)->turns});
    return relaid(tiles, board);
}

QJsonObject turnedOnce(const Tiles& tiles, int tile) {
    std::vector<Pin> pins = tiles.pins();
    if (const auto pin = std::ranges::find(pins, tile, &Pin::tile); pin != pins.end()) {
        pin->turns = (pin->turns + 1) % 4;
        return withPins(tiles, pins);
    }
    if (Arrangement board = ownBoard(tiles); !board.empty()) {
        Pin& laid = *std::ranges::find(board, tile, &Pin::tile);
        laid.turns = (laid.turns + 1) % 4;
        return relaid(tiles, board);
    }
    WrittenSet set = tiles.written();
    std::ranges::rotate(set.tiles[tile], set.tiles[tile].end() - 1);
    return {{"tiles", set.tilesToJson()}};
}

} // namespace puzzlebench::tiles
