#pragma once

#include "solvers/core/model/format.h"
#include "solvers/puzzles/sudoku/model/shape.h"

// What the readers share to turn cells into entries.
namespace puzzlebench::sudoku {

/// A symbol for each cell, as a file has it.
struct GridText {
    QString cells;
    Shape shape;
    /// The file had numbers in place of the letters.
    bool numbered = false;
    /// Where each row stands in the file, or the one line that has them all.
    std::vector<qint64> lines;
    /// A label for each cell, where the file shows the boxes or a jigsaw's regions.
    QString regions;
    /// The cells again, with the player's entries.
    QString position;

    qint64 lineOf(int row) const { return lines[lines.size() == 1 ? 0 : row]; }
    bool isOnOneLine() const { return lines.front() == lines.back(); }
    bool isJigsaw() const;
};

/// As GridText::regions holds these boxes.
QString boxLabels(const Shape& shape);

/// Sets `box` where the labels are those of regular boxes, and `regions` otherwise.
void addRegions(const QString& labels, QJsonObject& fields);

/// The alphabet shows in the cells themselves, or else the entry asks for it.
Entry toEntry(GridText grid);

/// The rows of a field such as `grid`, and of one such as `marks`.
QJsonArray cutIntoRows(const QString& cells, int size);
QJsonArray joinIntoRows(QStringList words, int size);

/// A 9 × 9 with the player's work. Cells are digits or full stops; what a file lacks stays empty.
struct GameText {
    QString givens;
    QString entries;
    /// A word of digits for each cell, which may be empty.
    QStringList candidates;
    QStringList marks;
    QStringList corners;
    QStringList struck;
    QStringList order;
    QString colours;
};

Entry toEntry(const GameText& game, qint64 line);

InputError unevenRow(qsizetype cells, qsizetype usual, qint64 line);

/// Stands in the place of a damaged puzzle.
Entry refusal(const InputError& error);

} // namespace puzzlebench::sudoku
