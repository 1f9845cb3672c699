#include "ui/puzzles/tiles/edits.h"

#include <algorithm>

namespace puzzlebench::tiles {
namespace {

std::optional<Pin> findPin(const Tiles& tiles, int Pin::* member, int value) {
    const auto found = std::ranges::find(tiles.pins(), value, member);
    return found == tiles.pins().end() ? std::nullopt : std::optional(*found);
}

QJsonObject withPins(const Tiles& tiles, const std::vector<Pin>& pins) {
    return {{"pins", pinsToJson(pins, tiles.grid())}};
}

} // namespace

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

QJsonObject pinned(const Tiles& tiles, int tile, int cell) {
    std::vector<Pin> pins = tiles.pins();
    if (const auto before = pinOfTile(tiles, tile)) {
        for (Pin& pin : pins)
            if (pin.cell == cell || pin.tile == tile)
                pin.cell = pin.tile == tile ? cell : before->cell;
    } else {
        std::erase_if(pins, [&](const Pin& pin) { return pin.cell == cell; });
        pins.push_back({cell, tile});
    }
    return withPins(tiles, pins);
}

QJsonObject unpinned(const Tiles& tiles, int tile) {
    std::vector<Pin> pins = tiles.pins();
    std::erase_if(pins, [&](const Pin& pin) { return pin.tile == tile; });
    return withPins(tiles, pins);
}

QJsonObject turnedOnce(const Tiles& tiles, int tile) {
    std::vector<Pin> pins = tiles.pins();
    if (const auto pin = std::ranges::find(pins, tile, &Pin::tile); pin != pins.end()) {
        pin->turns = (pin->turns + 1) % 4;
        return withPins(tiles, pins);
    }
    WrittenSet set = tiles.written();
    std::ranges::rotate(set.tiles[tile], set.tiles[tile].end() - 1);
    return {{"tiles", set.tilesToJson()}};
}

} // namespace puzzlebench::tiles
