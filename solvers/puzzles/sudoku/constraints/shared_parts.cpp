#include "solvers/puzzles/sudoku/constraints/shared_parts.h"

#include "solvers/core/base/text.h"
#include "solvers/puzzles/sudoku/constraints/pictures.h"

namespace puzzlebench::sudoku {

std::pair<int, int> anyDigit(const Shape& shape, const Cells&) {
    return {1, shape.size()};
}

std::pair<int, int> differences(const Shape& shape, const Cells&) {
    return {1, shape.size() - 1};
}

std::pair<int, int> sumsWithRepeats(const Shape& shape, const Cells& cells) {
    const int count = static_cast<int>(cells.size());
    return {count, count * shape.size()};
}

QString refuseTooManyCells(const Shape& shape, const Clue& clue) {
    const Cells cells = withoutRepeats(clue.cells);
    if (std::ssize(cells) <= shape.size())
        return {};
    return Tr::tr("the %1 at %2 has %3 cells, and there are only %4 different digits")
        .arg(Tr::tr(clue.kind->noun), cellNames(shape, cells))
        .arg(cells.size())
        .arg(shape.size());
}

QString refuseValueOutOfRange(const Shape& shape, const Clue& clue) {
    const auto [least, most] = clue.kind->value.range(shape, clue.cells);
    if (!clue.value || (*clue.value >= least && *clue.value <= most))
        return {};
    return Tr::tr("the %1 is from %2 to %3, not %4")
        .arg(Tr::tr(clue.kind->value.noun))
        .arg(least)
        .arg(most)
        .arg(*clue.value);
}

Cells innerCells(const Clue& clue) {
    return {clue.cells.begin() + 1, clue.cells.end() - 1};
}

void stateDifferent(Conditions& rule, const Clue& clue, const ClueContext&) {
    rule.requireDifferent(clue.cells);
}

void stateEqualSums(Conditions& rule, const std::vector<Cells>& groups) {
    // A chain of equations says it all, but two groups that are far apart narrow each other better directly.
    constexpr std::size_t reach = 8;
    for (std::size_t one = 0; one < groups.size(); ++one)
        for (std::size_t other = one + 1; other < groups.size() && other <= one + reach; ++other)
            rule.requireEqualSums(groups[one], groups[other]);
}

Graphics drawShaded(const Shape&, const Clue& clue) {
    return {{.type = Graphic::Type::Shade, .cells = clue.cells, .fill = 0x1E000000}};
}

Graphics dashedCage(const Clue& clue, const QString& pattern) {
    return {{.type = Graphic::Type::DashedOutline,
             .cells = clue.cells,
             .label = clue.value ? pattern.arg(*clue.value) : "",
             .stroke = black}};
}

Graphics withUnusualValue(const Shape& shape, const Clue& clue, Graphics graphics) {
    if (clue.value != clue.kind->value.usual(shape))
        graphics.push_back(disc(centreOf(shape, {clue.cells[0], clue.cells[1]}), 0.3, graphics.front().stroke,
                                noColour, QString::number(*clue.value)));
    return graphics;
}

QString outsideName(const Shape& shape, const Clue& clue, const QString& noun) {
    const QPointF step = directionOf(shape, clue);
    const int first = clue.cells.front();
    QString place = Tr::tr("from %1").arg(cellNames(shape, {first}));
    if (step.y() == 0)
        place =
            (step.x() > 0 ? Tr::tr("left of row %1") : Tr::tr("right of row %1")).arg(shape.row(first) + 1);
    else if (step.x() == 0)
        place = (step.y() > 0 ? Tr::tr("above column %1") : Tr::tr("below column %1"))
                    .arg(shape.column(first) + 1);
    return clue.value ? Tr::tr("the %1 of %2 %3").arg(noun).arg(*clue.value).arg(place)
                      : Tr::tr("the %1 %2").arg(noun, place);
}

} // namespace puzzlebench::sudoku
