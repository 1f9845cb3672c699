#include "solvers/puzzles/sudoku/play/region_draft.h"

#include <algorithm>

namespace puzzlebench::sudoku {

RegionDraft boxesOf(const Shape& shape) {
    RegionDraft boxes(shape.cells());
    for (int cell = 0; cell < shape.cells(); ++cell)
        boxes[cell] = shape.box(cell);
    return boxes;
}

RegionDraft regionsOf(const Layout& layout) {
    RegionDraft regions(layout.shape().cells());
    for (int cell = 0; cell < std::ssize(regions); ++cell)
        regions[cell] = layout.blockOf(cell).number;
    return regions;
}

Cells cellsOf(const RegionDraft& draft, int region) {
    Cells cells;
    for (int cell = 0; cell < std::ssize(draft); ++cell)
        if (draft[cell] == region)
            cells.push_back(cell);
    return cells;
}

bool divideAlike(const RegionDraft& one, const RegionDraft& other) {
    const auto firstOfRegion = [](const RegionDraft& draft) {
        return [&draft](int region) { return std::ranges::find(draft, region) - draft.begin(); };
    };
    return std::ranges::equal(one, other, {}, firstOfRegion(one), firstOfRegion(other));
}

RegionFaults faultsOf(const Shape& shape, const RegionDraft& draft) {
    constexpr int mostNamed = 4;
    RegionFaults faults;
    QStringList sizes;
    for (int region = 0; region < shape.size(); ++region) {
        const Cells cells = cellsOf(draft, region);
        if (!cells.empty() && std::ssize(cells) != shape.size())
            sizes.append(Tr::tr("%1 has %2").arg(regionLetter(region)).arg(cells.size()));
        const std::vector<Cells> pieces = piecesOf(shape, cells);
        if (pieces.size() > 1 && faults.strays.empty())
            faults.message = Tr::tr("No edge joins %1 to the rest of region %2. ")
                                 .arg(cellNames(shape, {pieces.back().front()}), regionLetter(region));
        for (std::size_t piece = 1; piece < pieces.size(); ++piece)
            faults.strays.insert(faults.strays.end(), pieces[piece].begin(), pieces[piece].end());
    }
    if (!sizes.isEmpty())
        faults.message += Tr::tr("A region needs %1 cells, but %2%3 ")
                              .arg(shape.size())
                              .arg(sizes.mid(0, mostNamed).join(", "), sizes.size() > mostNamed ? "…" : ".");
    if (const Cells free = cellsOf(draft, Play::noRegion); !free.empty())
        faults.message +=
            Tr::tr("No region holds %1.")
                .arg(std::ssize(free) > mostNamed ? Tr::tr("%Ln cells", nullptr, std::ssize(free))
                                                  : cellNames(shape, free));
    faults.message = faults.message.trimmed();
    return faults;
}

} // namespace puzzlebench::sudoku
