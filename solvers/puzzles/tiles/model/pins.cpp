#include "solvers/puzzles/tiles/model/pins.h"

#include "solvers/core/base/text.h"

#include <algorithm>

namespace puzzlebench::tiles {

std::vector<Pin> readPins(const Fields& fields, const Grid& grid) {
    std::vector<Pin> pins;
    for (const Record& record : fields.records("pins", {"row", "column", "tile", "turns"})) {
        const int row = record.integer("row", 1, grid.rows) - 1;
        const int column = record.integer("column", 1, grid.columns) - 1;
        const Pin pin{.cell = row * grid.columns + column,
                      .tile = record.integer("tile", 1, grid.cells()) - 1,
                      .turns = record.has("turns") ? record.integer("turns", 0, 3) : 0};
        if (pin.turns != 0 && !fields.flag("rotate"))
            record.fail(Tr::tr("tiles may not be turned; set turns to 0, or rotate to true"));
        if (std::ranges::count(pins, pin.cell, &Pin::cell) > 0)
            record.fail(Tr::tr("%1 has a pin already").arg(cellName(row, column)));
        if (std::ranges::count(pins, pin.tile, &Pin::tile) > 0)
            record.fail(Tr::tr("tile %1 is pinned already").arg(pin.tile + 1));
        pins.push_back(pin);
    }
    return pins;
}

QJsonArray pinsToJson(const std::vector<Pin>& pins, const Grid& grid) {
    QJsonArray items;
    for (const Pin& pin : pins)
        items.append(QJsonObject{{"row", grid.row(pin.cell) + 1},
                                 {"column", grid.column(pin.cell) + 1},
                                 {"tile", pin.tile + 1},
                                 {"turns", pin.turns}});
    return items;
}

} // namespace puzzlebench::tiles
