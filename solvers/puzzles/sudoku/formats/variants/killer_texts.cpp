#include "solvers/core/model/draft.h"
#include "solvers/puzzles/sudoku/formats/variants/readers.h"

#include <map>

namespace puzzlebench::sudoku {

Variant readNumberedKiller(const QString& text) {
    QStringList parts = text.split(':');
    if (parts.back().trimmed().isEmpty())
        parts.removeLast();
    const QStringList box = parts.front().split('x');
    Variant variant(qint64{box.front().toInt()} * box.back().toInt());
    const int cells = variant.shape.cells();
    if (box.front() != box.back() || parts.size() != 3 + cells)
        throw InputError(Tr::tr("this killer has %1, and needs one for each of %2 cells, with square boxes")
                             .arg(Tr::tr("%Ln numbers", nullptr, parts.size() - 3))
                             .arg(cells));
    if (!parts[1].isEmpty())
        variant.switchOn(diagonals);
    // A cell's number is 256 times its cage's sum, and then the cage's own number.
    std::map<int, Clue> cages;
    for (int cell = 0; cell < cells; ++cell) {
        const QString word = parts[3 + cell].trimmed();
        if (const QString fault = integerFault(word, 0, 1'000'000); !fault.isEmpty())
            throw InputError(cellNames(variant.shape, {cell}) + ": " + fault);
        const int sum = word.toInt() / 256;
        if (sum == 0)
            continue;
        Clue& cage = cages.try_emplace(word.toInt() % 256, Clue{&killerCages, {}, sum}).first->second;
        if (cage.value != sum)
            throw InputError(Tr::tr("%1 are in one cage, but give it different sums")
                                 .arg(cellNames(variant.shape, {cage.cells.front(), cell})));
        cage.cells.push_back(cell);
    }
    for (const auto& [number, cage] : cages)
        variant.add(cage);
    return variant;
}

Variant readArrowKiller(const QString& text) {
    constexpr QStringView pointers = u"`^'< >,v.";
    constexpr QStringView sums = u"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
    Variant variant(9);
    const Shape& shape = variant.shape;
    if (text.size() != shape.cells())
        throw InputError(Tr::tr("this killer has %1, not 81").arg(Tr::tr("%Ln cells", nullptr, text.size())));
    std::map<int, Cells> cages;
    for (int cell = 0; cell < shape.cells(); ++cell) {
        int anchor = cell;
        for (int steps = 0; !sums.contains(text[anchor]); ++steps) {
            const auto pointer = static_cast<int>(pointers.indexOf(text[anchor]));
            const int row = shape.row(anchor) + pointer / 3 - 1;
            const int column = shape.column(anchor) + pointer % 3 - 1;
            if (pointer < 0 || !shape.contains(row, column) || steps == shape.cells())
                throw InputError(Tr::tr("the arrows from %1 lead to no sum").arg(cellNames(shape, {cell})));
            anchor = shape.cell(row, column);
        }
        cages[anchor].push_back(cell);
    }
    for (const auto& [anchor, cells] : cages)
        if (const auto sum = static_cast<int>(sums.indexOf(text[anchor])); sum > 0 || cells.size() > 1)
            variant.add({&killerCages, cells, sum > 0 ? std::optional(sum) : std::nullopt});
    return variant;
}

} // namespace puzzlebench::sudoku
