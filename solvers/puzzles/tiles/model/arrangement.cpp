#include "solvers/puzzles/tiles/model/arrangement.h"

#include "solvers/core/base/text.h"

#include <algorithm>

namespace puzzlebench::tiles {

Arrangement readArrangement(const Fields& fields, const Grid& grid) {
    const QJsonArray items = fields.list("board");
    fields.list("record"); // a list, and no more need hold, since edits of the set may outdate it
    if (!items.isEmpty() && items.size() != grid.cells())
        Fields::fail("board", Tr::tr("it lays %1, and there are %2; lay them all, or set it to []")
                                  .arg(Tr::tr("%Ln tiles", nullptr, items.size()), grouped(grid.cells())));
    Arrangement arrangement;
    std::vector<bool> laid(grid.cells());
    for (int cell = 0; cell < items.size(); ++cell) {
        const auto refuseIf = [&](const QString& fault) {
            if (!fault.isEmpty())
                Fields::fail("board", cellName(grid.row(cell), grid.column(cell)) + ": " + fault);
        };
        const QJsonArray pair = items[cell].toArray();
        if (pair.size() != 2)
            refuseIf(
                Tr::tr("%1 is not a tile's number and its turns, such as [7, 0]").arg(mention(items[cell])));
        refuseIf(integerFault(pair[0], 1, grid.cells()));
        refuseIf(integerFault(pair[1], 0, 3));
        const Pin pin{cell, static_cast<int>(*toInteger(pair[0])) - 1, static_cast<int>(*toInteger(pair[1]))};
        if (pin.turns != 0 && !fields.flag("rotate"))
            refuseIf(Tr::tr("tiles may not be turned; set rotate to true, or board to []"));
        if (laid[pin.tile])
            refuseIf(Tr::tr("tile %1 is laid already").arg(pin.tile + 1));
        laid[pin.tile] = true;
        arrangement.push_back(pin);
    }
    return arrangement;
}

QJsonArray arrangementToJson(const Arrangement& arrangement) {
    QJsonArray items;
    for (const Pin& laid : arrangement)
        items.append(QJsonArray{laid.tile + 1, laid.turns});
    return items;
}

Arrangement inListedOrder(const Grid& grid) {
    Arrangement arrangement(grid.cells());
    for (int cell = 0; cell < grid.cells(); ++cell)
        arrangement[cell] = {cell, cell};
    return arrangement;
}

void swapInto(Arrangement& arrangement, const Pin& moved) {
    Pin& left = *std::ranges::find(arrangement, moved.tile, &Pin::tile);
    left = {left.cell, arrangement[moved.cell].tile, arrangement[moved.cell].turns};
    arrangement[moved.cell] = moved;
}

Arrangement withPinsKept(Arrangement arrangement, const std::vector<Pin>& pins) {
    if (!arrangement.empty())
        for (const Pin& pin : pins)
            swapInto(arrangement, pin);
    return arrangement;
}

} // namespace puzzlebench::tiles
