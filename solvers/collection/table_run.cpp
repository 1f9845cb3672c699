#include "solvers/collection/table_run.h"

#include "solvers/collection/pipeline.h"
#include "solvers/core/solve.h"

#include <cmath>

namespace puzzlebench::collection {
namespace {

/// Fills a column of the table in rounds. The "line" of each entry is its row.
class ColumnTask : public Task {
public:
    explicit ColumnTask(const TableRun& run) : run_(run) {}

    void runRounds() {
        constexpr double growth = 8;
        std::vector<Row> pending = rowsToDo();
        run_.progress.total = std::ssize(pending);
        for (double allowance = run_.firstAllowance; !pending.empty(); allowance *= growth) {
            runRound(pending, allowance);
            std::erase_if(pending, [this](Row row) { return isDone(row); });
            run_.progress.allowance = pending.empty() ? 0 : allowance * growth;
        }
    }

    std::vector<Stretch> answerBatch(const Batch& batch, const Budget& budget) final {
        RunControl control(budget, run_.stop);
        const std::vector<Row> rows(batch.lines.begin(), batch.lines.end());
        fillAll(rows, batch.shorthands, control);
        std::vector<Stretch> left;
        for (std::size_t index = 0; index < rows.size(); ++index)
            if (!isDone(rows[index]))
                left.push_back({.leftOver = index});
        run_.progress.done += std::ssize(rows) - std::ssize(left);
        return left;
    }

    Delivery answer(const Entry& entry, const Budget& budget) final {
        const auto row = static_cast<Row>(entry.line);
        const RunControl clock;
        try {
            fill(row, budget);
            ++run_.progress.done;
        } catch (const Stopped&) {
            if (clock.seconds() < *budget.seconds)
                throw;
            putOff(row, *budget.seconds);
        }
        return {};
    }

    Delivery fail(const Entry& entry, const Error& error) final {
        endIfStopped(run_.stop);
        giveUp(static_cast<Row>(entry.line), error);
        ++run_.progress.done;
        return {};
    }

protected:
    const Table& table() const { return run_.table; }
    const std::stop_token& stop() const { return run_.stop; }

private:
    virtual bool isDone(Row row) const = 0;
    virtual void fill(Row row, const Budget& budget) = 0;
    /// It may leave some rows undone.
    virtual void fillAll(std::span<const Row> rows, std::span<const QByteArray> shorthands,
                         RunControl& control) = 0;
    virtual void putOff(Row /*row*/, double /*allowance*/) {}
    virtual void giveUp(Row row, const Error& error) = 0;

    std::vector<Row> rowsToDo() const {
        const Rows& rows = table().rows();
        std::vector<Row> pending;
        std::vector<bool> seen(rows.size());
        const auto consider = [&](Row row) {
            endIfStopped(run_.stop);
            if (!seen[row] && rows.isValid(row) && !isDone(row))
                pending.push_back(row);
            seen[row] = true;
        };
        std::ranges::for_each(run_.first, consider);
        for (Row row = 0; row < rows.size(); ++row)
            consider(row);
        return pending;
    }

    void runRound(std::span<const Row> rows, double allowance) {
        Budget budget = run_.budget;
        budget.seconds = allowance;
        const bool firstRound = run_.progress.allowance == 0;
        Pipeline pipeline(*this, budget, budget.threads,
                          std::clamp<std::size_t>(rows.size() / (4 * budget.threads), 64, 2048));
        for (const Row row : rows) {
            endIfStopped(run_.stop);
            const QByteArrayView text = firstRound ? table().rows().shorthand(row) : QByteArrayView();
            pipeline.add({.draft = {&table().kind()},
                          .line = row,
                          .oneOfMany = true,
                          .shorthand = QByteArray::fromRawData(text.data(), text.size())});
        }
        pipeline.finish();
    }

    const TableRun& run_;
};

double roundedNanoseconds(double seconds) {
    double unit = 1;
    while (seconds * 1e9 >= 1000 * unit)
        unit *= 10;
    return std::round(seconds * 1e9 / unit) * unit;
}

Answer solvedAnswer(QByteArrayView text, int solutions, std::int64_t backtracks, double seconds) {
    return {text, roundedNanoseconds(seconds), backtracks, static_cast<std::uint8_t>(solutions),
            Answer::State::Solved};
}

class SolvingTask : public ColumnTask {
public:
    using ColumnTask::ColumnTask;

    bool takesBatches(const Kind& kind) const override { return kind.batch.serves(answers().method()); }

private:
    Answers& answers() const { return table().answers(); }
    void record(Row row, const Answer& answer) const { answers().record({&row, 1}, {&answer, 1}); }

    bool isDone(Row row) const override { return answers().at(row).isFinal(); }

    void fill(Row row, const Budget& budget) override {
        const Outcome outcome = solve(*table().rows().puzzle(row),
                                      {.method = answers().method(), .budget = budget}, {.stop = stop()});
        const bool searched = table().kind().method(outcome.method).searches;
        const int solutions = outcome.solutions > 1 ? 2 : static_cast<int>(toInt64(outcome.solutions));
        record(row, solvedAnswer(outcome.answer, solutions, searched ? outcome.counters.backtracks : -1,
                                 outcome.seconds));
    }

    void fillAll(std::span<const Row> rows, std::span<const QByteArray> shorthands,
                 RunControl& control) override {
        const std::vector<BatchAnswer> found = table().kind().batch.solve(shorthands, {}, control);
        std::vector<Answer> solved;
        solved.reserve(found.size());
        for (const BatchAnswer& each : found)
            solved.push_back(each.answer.isEmpty()
                                 ? Answer()
                                 : solvedAnswer(each.answer, each.solutions, each.backtracks, each.seconds));
        answers().record(rows, solved);
    }

    void putOff(Row row, double allowance) override {
        record(row, {.nanoseconds = roundedNanoseconds(allowance), .state = Answer::State::Unfinished});
    }

    void giveUp(Row row, const Error& error) override {
        record(row, {.text = error.what(), .state = Answer::State::Failed});
    }
};

class MeasuringTask : public ColumnTask {
public:
    MeasuringTask(const TableRun& run, int column, const std::function<void(Row)>& measured)
        : ColumnTask(run), column_(column), measured_(measured) {}

    bool takesBatches(const Kind& /*kind*/) const override { return !!figures().column().measureShorthand; }

private:
    Figures& figures() const { return *table().headings()[column_].figures; }

    bool isDone(Row row) const override { return figures().isMeasured(row); }

    void fill(Row row, const Budget& budget) override {
        RunControl control(budget, stop());
        table().setFigures(row, column_, figures().column().measure(*table().rows().puzzle(row), control));
        if (measured_)
            measured_(row);
    }

    void fillAll(std::span<const Row> rows, std::span<const QByteArray> shorthands,
                 RunControl& control) override {
        for (std::size_t index = 0; index < rows.size(); ++index) {
            control.work();
            figures().set(rows[index], figures().column().measureShorthand(shorthands[index]));
        }
    }

    void giveUp(Row row, const Error& /*error*/) override { table().setFigures(row, column_, {}); }

    int column_;
    const std::function<void(Row)>& measured_;
};

} // namespace

void TableRun::solve() const {
    SolvingTask(*this).runRounds();
}

void TableRun::measure(int column, const std::function<void(Row)>& measured) const {
    MeasuringTask(*this, column, measured).runRounds();
}

} // namespace puzzlebench::collection
