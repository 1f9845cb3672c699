#pragma once

#include "solvers/collection/results.h"

namespace puzzlebench::collection {

struct Heading {
    enum class Type { Number, Puzzle, Game, Played, Figure, Answer, Backtracks, Time };

    Type type = Type::Number;
    QString label;
    /// For a Figure.
    std::shared_ptr<Figures> figures;
    /// Where not empty, a cell's number is a position in this list.
    QByteArrayList names;
};

/// Why a row has nothing in its cells from some column on.
struct Note {
    int column = 0;
    QString text;
    bool isFault = true;
};

/// A collection as columns and cells. A copy is cheap and shares the rows and their results, so a worker
/// takes its own.
class Table {
public:
    static constexpr int numberColumn = 0;
    static constexpr int puzzleColumn = 1;

    Table(std::shared_ptr<const Rows> rows, const std::vector<std::shared_ptr<Figures>>& figures);

    const Kind& kind() const { return rows_->kind(); }
    const Rows& rows() const { return *rows_; }
    const std::vector<Heading>& headings() const { return headings_; }
    int columns() const { return static_cast<int>(headings_.size()); }
    int answerColumn() const { return answerColumn_; }
    Answers& answers() const { return *answers_; }
    Games& games() const { return *games_; }
    /// How many columns from this one on one measurement fills.
    int figuresFrom(int column) const;
    /// What Column::measure gave for this column.
    void setFigures(Row row, int column, std::span<const double> figures) const;
    /// Drops the answers, unless a run by this method was left unfinished. Earlier copies keep the old ones.
    void prepareToSolve(const QString& method);

    /// Times of solving are in nanoseconds, and those of playing in seconds. A count past the range of a
    /// double is infinite.
    std::optional<double> number(Row row, int column) const;
    /// Whether the column has texts to sort and filter by.
    bool hasWords(int column) const;
    QByteArrayView words(Row row, int column) const;
    /// The cell as people read it.
    QString shown(Row row, int column) const;
    std::optional<Note> note(Row row) const;

private:
    std::optional<double> numberIn(const Answer& answer, Heading::Type type) const;
    QString shownAnswer(Row row) const;

    std::shared_ptr<const Rows> rows_;
    std::shared_ptr<Answers> answers_ = std::make_shared<Answers>();
    std::shared_ptr<Games> games_ = std::make_shared<Games>();
    std::vector<Heading> headings_;
    int answerColumn_ = 0;
};

/// "4:07", "1:04:07".
QString clockTime(qint64 seconds);
/// "4.12 µs", "350 ms", "2 s".
QString shownTime(double nanoseconds);

} // namespace puzzlebench::collection
