#pragma once

#include "solvers/core/puzzle.h"
#include "solvers/sudoku/grid.h"

namespace puzzlebench::sudoku {

inline constexpr QStringView standardSymbols = u"123456789ABCDEFGHIJKLMNOP";

class Sudoku : public Puzzle {
public:
    explicit Sudoku(const Fields& fields);

    const Shape& shape() const { return shape_; }
    /// A digit for each cell, 0 for a blank.
    const std::vector<int>& givens() const { return givens_; }
    const std::vector<int>& entries() const { return entries_; }
    bool givensClash() const { return !clashes_.empty(); }

    QChar symbol(int digit) const { return digit == 0 ? QChar('.') : symbols_[digit - 1]; }
    /// 0 for a blank; empty for a character that is no symbol of this grid.
    std::optional<int> digitOf(QChar symbol) const;
    /// A digit for each cell, as the fields `grid` and `entries` hold them.
    QJsonArray toRows(const std::vector<int>& digits) const;

    Board start() const override;
    QStringList rankMethods(Goal goal) const override;
    QString describe(const Board& solution) const override;
    void conclude(Outcome& outcome) const override;
    QString name(QStringView what, Value value) const override;
    QJsonValue formValue(const Field& field) const override;

private:
    std::vector<int> readGrid(const Fields& fields, const QString& name) const;

    Shape shape_;
    QString symbols_;
    std::vector<int> givens_;
    std::vector<int> entries_;
    std::vector<int> clashes_;
};

const Kind& kind();

} // namespace puzzlebench::sudoku
