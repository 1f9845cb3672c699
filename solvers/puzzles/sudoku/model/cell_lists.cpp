#include "solvers/puzzles/sudoku/model/cell_lists.h"

#include "solvers/core/base/text.h"

#include <QRegularExpression>

#include <algorithm>

namespace puzzlebench::sudoku {
namespace {

Cells readCellWord(const Record& record, const QString& word, const Shape& shape) {
    static const QRegularExpression form(R"(^r(\d{1,2})c(\d{1,2})(?:-r(\d{1,2})c(\d{1,2}))?$)",
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = form.match(word);
    const auto number = [&](int part) {
        return match.captured(match.hasCaptured(part) || part < 3 ? part : part - 2).toInt() - 1;
    };
    const int down = number(3) - number(1);
    const int right = number(4) - number(2);
    const int steps = std::max(std::abs(down), std::abs(right));
    if (!shape.contains(number(1), number(2)) || !shape.contains(number(3), number(4)) ||
        (down * right != 0 && std::abs(down) != std::abs(right)))
        record.fail(
            Tr::tr("%1 is neither a cell of this grid, such as r1c2, nor a straight line, such as r1c1-r1c4")
                .arg(quoted(word)));
    Cells cells;
    for (int step = 0; step <= steps; ++step)
        cells.push_back(shape.cell(number(1) + step * down / std::max(steps, 1),
                                   number(2) + step * right / std::max(steps, 1)));
    return cells;
}

} // namespace

Cells readCells(const Record& record, const QJsonValue& places, const Shape& shape) {
    Cells cells;
    for (const QString& word :
         places.toString().replace(',', ' ').simplified().split(' ', Qt::SkipEmptyParts))
        std::ranges::copy(readCellWord(record, word, shape), std::back_inserter(cells));
    for (const QJsonValue place : places.toArray()) {
        const qint64 row = toInteger(place[0]).value_or(0);
        const qint64 column = toInteger(place[1]).value_or(0);
        if (place.toArray().size() != 2 || std::min(row, column) < 1 || std::max(row, column) > shape.size())
            record.fail(Tr::tr("%1 is not a row and a column from 1 to %2")
                            .arg(QString::fromUtf8(toJsonText(place).left(40)))
                            .arg(shape.size()));
        cells.push_back(static_cast<int>((row - 1) * shape.size() + column - 1));
    }
    if (cells.empty())
        record.fail(Tr::tr("it needs \"cells\", such as [[1, 1], [1, 2]] or \"r1c1 r1c2\""));
    return cells;
}

QString writeCells(const Shape& shape, const Cells& cells) {
    QStringList names;
    for (const int cell : cells)
        names.append(cellName(shape.row(cell), shape.column(cell)));
    return names.join(' ');
}

} // namespace puzzlebench::sudoku
