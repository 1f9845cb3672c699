#pragma once

#include "solvers/collection/table.h"

namespace puzzlebench::collection {

/// A condition on one column, as the user types it: "17", ">100", "<=2.5", "20-25", "2+", "!=1", "> 5 ms", or
/// for a column of words any part of them.
class Filter {
public:
    /// Throws an InputError that says what to write.
    Filter(const Table& table, int column, const QString& text);

    int column() const { return column_; }
    const QString& text() const { return text_; }
    /// An empty cell meets no condition.
    bool admits(const Table& table, Row row) const;

private:
    bool readRange(const QString& text, bool isTime);
    bool readClockRange(QString text);

    int column_;
    QString text_;
    QString part_;
    double least_ = -std::numeric_limits<double>::infinity();
    double most_ = std::numeric_limits<double>::infinity();
    bool outside_ = false;
};

} // namespace puzzlebench::collection
