#include "solvers/puzzles/sudoku/formats/text/grid_rows.h"

#include "solvers/puzzles/sudoku/model/shape.h"

#include <algorithm>
#include <span>

namespace puzzlebench::sudoku {
namespace {

bool isCounting(QStringView labels) {
    constexpr std::array<QStringView, 4> orders{u"123456789ABCDEFGHIJKLMNOP", u"0123456789ABCDEFGHIJKLMNO",
                                                u"ABCDEFGHIJKLMNOPQRSTUVWXY", u"ABCDEFGHJ"};
    return Shape::forSize(labels.size()) && std::ranges::any_of(orders, [&](QStringView order) {
               return order.startsWith(labels, Qt::CaseInsensitive);
           });
}

bool allHave(std::span<const TextLine> rows, qsizetype cells) {
    return std::ranges::all_of(rows, [cells](const TextLine& row) { return row.cells.size() == cells; });
}

bool beginWithLabels(std::span<const TextLine> rows) {
    QString firstCells;
    for (const TextLine& row : rows)
        firstCells += row.cells.left(1);
    return allHave(rows, std::ssize(rows) + 1) && isCounting(firstCells);
}

} // namespace

bool GridRows::allFit() const {
    return allHave(std::span(lines).subspan(isCounting(lines.front().cells) ? 1 : 0), width);
}

bool GridRows::areSmallPuzzles() const {
    const auto isSmall = [](const TextLine& row) {
        return row.cells.size() == 16 && std::ranges::all_of(row.cells, [](QChar cell) {
                   return marksBlank(cell) || (cell >= '1' && cell <= '4');
               });
    };
    const auto repeatsDigit = [](const TextLine& row) {
        return std::ranges::any_of(QStringView(u"1234"),
                                   [&](QChar digit) { return row.cells.count(digit) > 1; });
    };
    return std::ranges::all_of(lines, isSmall) &&
           (count() % 16 != 0 || std::ranges::any_of(lines, repeatsDigit));
}

void GridRows::dropTrailingColumn() {
    if (count() != 9 || width != 10 || !std::ranges::all_of(lines, &TextLine::endsInSeparator))
        return;
    --width;
    for (TextLine& row : lines)
        row.cells.chop(1);
}

void GridRows::dropLabels() {
    const auto below = std::span(lines).subspan(1);
    const qsizetype size = std::ssize(below);
    const QString& heading = lines.front().cells;
    if (beginWithLabels(below) ? heading.size() <= size + 1 && isCounting(heading.right(size))
                               : allHave(below, size) && heading.size() == size && isCounting(heading)) {
        lines.erase(lines.begin());
        beforeGap = std::max<qsizetype>(beforeGap - 1, 0);
    }
    if (!beginWithLabels(lines))
        return;
    width = count();
    for (TextLine& row : lines)
        row.cells.remove(0, 1);
}

QString GridRows::takeLayoutBeside() {
    const qsizetype size = width / 2;
    if (width % 2 != 0 || count() < size || !allHave(std::span(lines).first(size), width))
        return {};
    for (const qsizetype start : {size, qsizetype{0}}) {
        QString layout;
        for (const TextLine& row : std::span(lines).first(size))
            layout += row.cells.sliced(start, size);
        if (!isLayout(layout))
            continue;
        lines.resize(size);
        for (TextLine& row : lines)
            row.cells.remove(start, size);
        width = size;
        return layout;
    }
    return {};
}

} // namespace puzzlebench::sudoku
