#include "solvers/files/report.h"

#include "solvers/core/solve.h"
#include "solvers/counting/browser.h"
#include "solvers/files/csv.h"

#include <QJsonDocument>

namespace puzzlebench {
namespace {

/// The number of solutions, or `most` where there are at least so many.
BigInt solutionsUpTo(const Report& report, const std::optional<BigInt>& most, const Budget& budget,
                     const std::stop_token& stop) {
    const Puzzle& puzzle = *report.puzzle;
    BigInt solutions = puzzle.kind().lists() ? report.outcome.solutions : 0;
    if (report.outcome.cutShort) {
        Request counting{.goal = Goal::Count, .budget = budget};
        if (most)
            counting.limit = *most * puzzle.weight();
        solutions = solve(puzzle, counting, {.stop = stop}).solutions;
    }
    return std::min(solutions, most.value_or(solutions));
}

/// The solutions that a report is to hold.
class Listing {
public:
    Listing(const Report& report, RunControl& control) : report_(report), control_(control) {
        const std::optional<BigInt> oneMore =
            report.most ? std::optional<BigInt>(*report.most + 1) : std::nullopt;
        const BigInt found = solutionsUpTo(report, oneMore, control.budgetLeft(), control.stopToken());
        size_ = std::min(found, report.most.value_or(found));
        complete_ = size_ == found;
    }

    const BigInt& size() const { return size_; }
    bool isComplete() const { return complete_; }

    std::vector<Fact> summary() const {
        const Kind& kind = report_.puzzle->kind();
        const Outcome& outcome = report_.outcome;
        std::vector<Fact> rows{{Tr::tr("Puzzle"), kind.title},
                               {kind.answerLabel, QString::fromUtf8(outcome.answer)}};
        if (const QString credits = report_.puzzle->credits(); !credits.isEmpty())
            rows.insert(rows.begin() + 1, {Tr::tr("Title"), credits});
        if (const QString conditions = report_.puzzle->conditions(); !conditions.isEmpty())
            rows.push_back({Tr::tr("Conditions"), conditions});
        if (!outcome.remark.isEmpty())
            rows.push_back({Tr::tr("Remark"), outcome.remark});
        rows.insert(rows.end(), outcome.facts.begin(), outcome.facts.end());
        rows.push_back({Tr::tr("Method"), outcome.method});
        if (!complete_)
            rows.push_back({Tr::tr("Listed"), Tr::tr("the first %1 only").arg(toText(size_))});
        return rows;
    }

    /// `visit` gets each solution's number and its line.
    void forEach(const std::function<void(qint64, const QString&)>& visit) const {
        if (size_ == 0)
            return;
        qint64 number = 0;
        const auto take = [&](const Board& board) {
            visit(++number, report_.puzzle->describe(board));
            control_.setShare(static_cast<double>(number) / size_.get_d());
            control_.work();
        };
        Browser(report_.puzzle, {.budget = control_.budgetLeft()})
            .list(1, size_, {.stop = control_.stopToken(), .solution = take});
    }

private:
    const Report& report_;
    RunControl& control_;
    BigInt size_;
    bool complete_ = true;
};

} // namespace

QString tooManySolutions(const Report& report, double bytes, double seconds, RunControl& control) {
    constexpr double bytesAroundLine = 10;
    const Outcome& outcome = report.outcome;
    if (!report.puzzle->kind().lists() || outcome.solutions == 0)
        return {};
    const QString pastLimit =
        Tr::tr("they would take more than the limit of %1 MB").arg(grouped(qRound64(bytes / 1e6)));
    if (outcome.solutions > bytes / bytesAroundLine)
        return Tr::tr("there are %1 solutions, and %2").arg(brief(outcome.solutions), pastLimit);
    const Board first = outcome.metSolution ? outcome.board
                                            : Browser(report.puzzle, {.budget = control.budgetLeft()})
                                                  .page(1, 1, {.stop = control.stopToken()})
                                                  .at(0);
    const auto lineBytes = static_cast<double>(report.puzzle->describe(first).toUtf8().size());
    const BigInt fitting(bytes / (lineBytes + bytesAroundLine));
    try {
        if (solutionsUpTo(report, BigInt(fitting + 1), {.seconds = seconds}, control.stopToken()) <= fitting)
            return {};
    } catch (const Stopped&) {
        if (control.stopToken().stop_requested())
            throw;
        return Tr::tr("the solutions are too many to count within the limit of %1 s").arg(seconds);
    }
    return Tr::tr("there are %1 solutions, and %2")
        .arg(outcome.cutShort ? Tr::tr("more than %1").arg(brief(fitting)) : brief(outcome.solutions),
             pastLimit);
}

QJsonObject toJson(const Puzzle& puzzle, const Outcome& outcome) {
    const Counters& counters = outcome.counters;
    return {{"puzzle", puzzle.kind().id},
            {"answer", QString::fromUtf8(outcome.answer)},
            {"method", outcome.method},
            {"stats", QJsonObject{{"steps", qint64{counters.steps}},
                                  {"guesses", qint64{counters.guesses}},
                                  {"backtracks", qint64{counters.backtracks}},
                                  {"states", qint64{counters.states}},
                                  {"seconds", outcome.seconds}}}};
}

BigInt writeText(const Report& report, const ByteSink& sink, RunControl& control) {
    const Listing listing(report, control);
    for (const Fact& row : listing.summary())
        sink((row.label + ": " + row.value + '\n').toUtf8());
    if (listing.size() > 0)
        sink('\n' + report.puzzle->kind().listLabel.toUtf8() + ":\n");
    listing.forEach([&](qint64, const QString& line) { sink(line.toUtf8() + '\n'); });
    return listing.size();
}

BigInt writeCsv(const Report& report, const ByteSink& sink, RunControl& control) {
    const Listing listing(report, control);
    sink("item,value\r\n");
    for (const Fact& row : listing.summary())
        sink(csvCell(row.label) + ',' + csvCell(row.value) + "\r\n");
    listing.forEach([&](qint64 number, const QString& line) {
        sink(QByteArray::number(number) + ',' + csvCell(line) + "\r\n");
    });
    return listing.size();
}

BigInt writeJson(const Report& report, const ByteSink& sink, RunControl& control) {
    const Listing listing(report, control);
    QJsonObject object = toJson(*report.puzzle, report.outcome);
    object.insert("fields", report.puzzle->draft().fields);
    if (!report.puzzle->kind().lists()) {
        sink(QJsonDocument(object).toJson());
        return 0;
    }
    object.insert("complete", listing.isComplete());
    const QByteArray head = QJsonDocument(object).toJson();
    sink(head.first(head.lastIndexOf('}')).trimmed() + ",\n    \"solutions\": [");
    listing.forEach([&](qint64 number, const QString& line) {
        sink((number == 1 ? "\n        " : ",\n        ") + toJsonText(line));
    });
    sink("\n    ]\n}\n");
    return listing.size();
}

} // namespace puzzlebench
