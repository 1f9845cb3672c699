#include "solvers/puzzles/stamps/sheet.h"

namespace puzzlebench::stamps {

std::optional<Cell> cellFor(QChar symbol) {
    switch (symbol.unicode()) {
    case '#':
        return Cell::Stamp;
    case '.':
        return Cell::Gap;
    case 'X':
    case 'x':
        return Cell::Required;
    default:
        return std::nullopt;
    }
}

QStringList Sheet::toRows() const {
    QStringList texts(rows);
    for (int cell = 0; cell < size(); ++cell)
        texts[row(cell)] += static_cast<char>(cells[cell]);
    return texts;
}

Parts::Parts(const Sheet& sheet, std::span<const int> stamps) : partOf(sheet.size(), none) {
    constexpr int unreached = -2;
    for (const int stamp : stamps)
        partOf[stamp] = unreached;
    std::vector<int> part;
    const auto reach = [&](int stamp) {
        if (partOf[stamp] == unreached) {
            partOf[stamp] = static_cast<int>(sizes.size());
            part.push_back(stamp);
        }
    };
    for (const int first : stamps) {
        part.clear();
        reach(first);
        for (std::size_t next = 0; next < part.size();)
            sheet.forNeighbours(part[next++], reach);
        if (!part.empty())
            sizes.push_back(static_cast<int>(part.size()));
    }
}

} // namespace puzzlebench::stamps
