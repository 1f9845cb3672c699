#pragma once

#include "solvers/collection/rows.h"

#include <atomic>
#include <limits>
#include <mutex>
#include <unordered_map>

namespace puzzlebench::collection {

/// What became of solving one row.
struct Answer {
    enum class State : std::uint8_t {
        Waiting,
        Unfinished, ///< put off after `nanoseconds`
        Failed,
        Solved,
    };

    /// What `solve` prints, or why it failed.
    QByteArrayView text;
    /// Whole, and of three significant digits, so that a filter compares what is shown.
    double nanoseconds = 0;
    /// Negative where the method does not search.
    std::int64_t backtracks = -1;
    /// For a kind that seeks one solution: 0, 1, or 2 for several.
    std::uint8_t solutions = 0;
    State state = State::Waiting;

    bool isFinal() const { return state == State::Failed || state == State::Solved; }
};

/// One method's answers. Workers fill them in while other threads read.
class Answers {
public:
    explicit Answers(QString method = automaticMethod) : method_(std::move(method)) {}

    const QString& method() const { return method_; }
    /// Its text lasts as long as this object.
    Answer at(Row row) const;
    /// Copies the texts. A final answer is never replaced.
    void record(std::span<const Row> rows, std::span<const Answer> answers);
    Row count(Answer::State state) const;

private:
    /// Pages are made as they are needed, so no thread holds the lock for long.
    static constexpr std::size_t pageSize = 4096;

    QString method_;
    mutable std::mutex mutex_;
    std::vector<std::vector<Answer>> pages_;
    ByteStore texts_;
    std::array<Row, 4> counts_{};
};

/// One of Kind::columns, for every row. Any thread may set and read a figure.
class Figures {
public:
    explicit Figures(const Column& column) : column_(column) {}

    const Column& column() const { return column_; }
    /// Only before other threads see it.
    void growTo(Row rows);

    bool isMeasured(Row row) const { return values_[row] != unmeasured; }
    bool isEmpty() const { return empty_; }
    std::optional<double> at(Row row) const;
    /// Rounds to the column's decimals. Empty where the puzzle has no such figure.
    void set(Row row, std::optional<double> figure);

private:
    static constexpr double unmeasured = -std::numeric_limits<double>::infinity();
    static constexpr double lacking = std::numeric_limits<double>::infinity();

    const Column& column_;
    std::deque<std::atomic<double>> values_;
    std::atomic<bool> empty_ = true;
};

/// How far the player has come with one row.
struct Game {
    qint64 seconds = 0;
    bool solved = false;

    bool operator==(const Game&) const = default;
};

/// Of the rows that have been played. Any thread may set and read them.
class Games {
public:
    std::optional<Game> at(Row row) const;
    void set(Row row, const std::optional<Game>& game);
    bool isEmpty() const;

private:
    mutable std::mutex mutex_;
    std::unordered_map<Row, Game> games_;
};

} // namespace puzzlebench::collection
