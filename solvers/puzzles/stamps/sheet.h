#pragma once

#include <QStringList>

#include <optional>
#include <span>
#include <vector>

namespace puzzlebench::stamps {

enum class Cell : char { Stamp = '#', Gap = '.', Required = 'X' };

/// Empty for a character that stands for no cell.
std::optional<Cell> cellFor(QChar symbol);

/// A rectangle of cells, numbered from 0 row by row.
struct Sheet {
    static constexpr int mostCells = 250'000;

    int rows = 0;
    int columns = 0;
    std::vector<Cell> cells;

    int size() const { return rows * columns; }
    int row(int cell) const { return cell / columns; }
    int column(int cell) const { return cell % columns; }
    bool hasStamp(int cell) const { return cells[cell] != Cell::Gap; }
    bool isRequired(int cell) const { return cells[cell] == Cell::Required; }

    /// Visits the stamps that share an edge with the cell, in reading order.
    template <class Visit>
    void forNeighbours(int cell, Visit visit) const {
        const int across = column(cell);
        if (cell >= columns && hasStamp(cell - columns))
            visit(cell - columns);
        if (across > 0 && hasStamp(cell - 1))
            visit(cell - 1);
        if (across + 1 < columns && hasStamp(cell + 1))
            visit(cell + 1);
        if (cell + columns < size() && hasStamp(cell + columns))
            visit(cell + columns);
    }

    /// As the field `sheet` holds it.
    QStringList toRows() const;
};

/// The parts into which some stamps of a sheet fall.
struct Parts {
    static constexpr int none = -1;

    Parts(const Sheet& sheet, std::span<const int> stamps);

    /// For each cell of the sheet: its part, or none.
    std::vector<int> partOf;
    std::vector<int> sizes;
};

} // namespace puzzlebench::stamps
