#include "solvers/puzzles/sudoku/formats/text/line_queue.h"

#include "solvers/puzzles/sudoku/formats/text/mark_grid.h"

#include <algorithm>

namespace puzzlebench::sudoku {
namespace {

constexpr std::size_t furthestAhead = 8 * Shape::largestSize;

/// How many blanks the line would be as a row.
qsizetype dashesIn(const TextLine& line) {
    static const QRegularExpression dashes(R"(^[-|\s]+$)");
    return line.look == Look::Border && line.text.contains(dashes) ? readCells(line.text).size() : 0;
}

/// The line's labels, one for each cell.
QStringList labelsIn(const TextLine& line) {
    static const QRegularExpression spaced(R"(^[\s|]*(?:[A-Za-z\d]{1,2}(?:[\s,;|]+|$)){4,25}$)");
    static const QRegularExpression separator(R"([\s,;|]+)");
    static const QRegularExpression packed(R"(^[A-Za-z\d]{4,25}$)");
    if (line.look != Look::Words && line.look != Look::Row)
        return {};
    if (line.text.contains(spaced))
        return line.text.split(separator, Qt::SkipEmptyParts);
    return line.cells.contains(packed) ? line.cells.split(QString(), Qt::SkipEmptyParts) : QStringList();
}

} // namespace

const TextLine* LineQueue::peek(std::size_t distance) {
    while (ahead_.size() <= distance) {
        const auto line =
            !ahead_.empty() && ahead_.back().look == Look::Literal ? std::nullopt : source_.next();
        if (!line)
            return nullptr;
        // One gap stands for any number, which keeps the look-ahead short.
        TextLine next = classify(*line);
        if (next.look != Look::Gap || ahead_.empty() || ahead_.back().look != Look::Gap)
            ahead_.push_back(std::move(next));
    }
    return &ahead_[distance];
}

TextLine LineQueue::take() {
    TextLine line = std::move(ahead_.front());
    ahead_.pop_front();
    return line;
}

GridRows LineQueue::gatherRows(std::size_t distance) {
    GridRows rows;
    bool afterGap = false;
    std::optional<QString> above;
    for (; distance < furthestAhead && peek(distance); ++distance) {
        const TextLine& line = *peek(distance);
        const bool full = rows.count() >= std::max<qsizetype>(rows.width, 3);
        const bool surplusEnds =
            full && line.look != Look::Row && (rows.allFit() || rows.count() > rows.width);
        if (surplusEnds || (line.look != Look::Row && !line.isSpacing()))
            break;
        if (line.look != Look::Row) {
            afterGap |= line.look != Look::Border;
            above = line.look == Look::Border ? line.text : above.value_or(QString());
            continue;
        }
        if (std::exchange(afterGap, false))
            rows.beforeGap = rows.count();
        if (above)
            rows.above.insert(line.number, *std::exchange(above, std::nullopt));
        rows.lines.push_back(line);
        if (rows.count() == 1 || (rows.count() == 3 && line.cells.size() == rows.lines[1].cells.size()))
            rows.width = line.cells.size();
        if (rows.count() > 3 && rows.count() == 2 * rows.width)
            break;
    }
    return rows;
}

std::vector<TextLine> LineQueue::gatherMarks() {
    std::vector<TextLine> rows;
    std::vector<QStringList> words;
    for (std::size_t distance = 0; distance < furthestAhead && rows.size() < 9 && peek(distance);
         ++distance) {
        const TextLine& line = *peek(distance);
        if (line.look != Look::Marks && !line.marks.isEmpty()) {
            rows.push_back(line);
            words.push_back(line.marks);
        } else if (rows.empty() || !line.isSpacing()) {
            break;
        }
    }
    return areMarkRows(words) ? rows : std::vector<TextLine>();
}

std::vector<TextLine> LineQueue::gatherLabels() {
    const qsizetype size = labelsIn(*peek(0)).size();
    std::vector<TextLine> rows;
    QStringList labels;
    bool givens = true;
    for (std::size_t distance = 0; distance < furthestAhead && std::ssize(rows) < size; ++distance) {
        const TextLine* line = peek(distance);
        if (line && line->look == Look::Border)
            continue;
        const QStringList row = line ? labelsIn(*line) : QStringList();
        if (row.size() != size || !Shape::forSize(size))
            return {};
        givens &= line->look == Look::Row && line->cells.size() == size;
        labels += row;
        rows.push_back(*line);
    }
    QStringList distinct = labels;
    distinct.removeDuplicates();
    // Fewer would be a grid with a slip in it, or under a heading.
    qsizetype joined = 0;
    for (qsizetype at = 1; at < labels.size(); ++at)
        joined += labels[at] == labels[at - 1] && !marksBlank(labels[at].front()) ? 1 : 0;
    if (givens || joined < size)
        return {};
    for (qsizetype at = 0; at < labels.size(); ++at) {
        QString& cells = rows[at / size].cells;
        cells.resize(size);
        cells[at % size] = distinct.size() <= size + 1 && labels[at].size() == 1
                               ? labels[at].front()
                               : QChar(static_cast<int>('A' + distinct.indexOf(labels[at])));
    }
    return rows;
}

void LineQueue::findEmptyRows() {
    const TextLine& front = *peek(0);
    const qsizetype size = front.look == Look::Row ? front.cells.size() : dashesIn(front);
    if (front.number <= emptyRowsFoundThrough_ || !Shape::forSize(size))
        return;
    std::vector<std::size_t> dashed;
    qsizetype rows = 0;
    std::size_t distance = 0;
    for (; distance < furthestAhead && peek(distance); ++distance) {
        const TextLine& line = *peek(distance);
        const auto isOtherBlank = [](QChar cell) { return cell != '-' && cell != '0' && marksBlank(cell); };
        if (line.look == Look::Row &&
            (line.cells.size() != size || std::ranges::any_of(line.cells, isOtherBlank) ||
             (size != 16 && line.cells.contains('0'))))
            return;
        if (line.look == Look::Row)
            ++rows;
        else if (dashesIn(line) == size)
            dashed.push_back(distance);
        else if (!line.isSpacing() || (line.look != Look::Border && rows + std::ssize(dashed) >= size))
            break;
    }
    emptyRowsFoundThrough_ = ahead_[distance - 1].number;
    // In a run too long to count, borders would be a far larger share of the lines.
    const bool square = distance == furthestAhead
                            ? 10 * std::ssize(dashed) < rows
                            : (rows + std::ssize(dashed)) % size == 0 && rows % size != 0;
    const bool dashBlanks =
        std::any_of(ahead_.begin(), ahead_.begin() + static_cast<qsizetype>(distance),
                    [](const TextLine& line) { return line.text.contains('-') && line.look == Look::Row; });
    if (!square || !dashBlanks)
        return;
    for (const std::size_t at : dashed) {
        ahead_[at].look = Look::Row;
        ahead_[at].cells = QString(size, '-');
    }
}

} // namespace puzzlebench::sudoku
