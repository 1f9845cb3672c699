#include "solvers/puzzles/candles/puzzle.h"

namespace puzzlebench::candles {
namespace {

Years readTrial(const Fields& fields) {
    const std::vector<qint64> ends = fields.integers("trial");
    if (ends[0] > ends[1])
        Fields::fail("trial",
                     Tr::tr("the first age, %1, comes after the last, %2").arg(ends[0]).arg(ends[1]));
    return {ends[0], ends[1]};
}

} // namespace

Candles::Candles(const Fields& fields)
    : Puzzle(fields), total_(fields.integer("total")), trial_(readTrial(fields)) {}

QStringList Candles::rankMethods(Goal /*goal*/) const {
    return {"divisors", "lengths", "window"};
}

QString Candles::describe(const Board& solution) const {
    return QString("%1 %2").arg(solution[FirstAge]).arg(solution[LastAge]);
}

void Candles::conclude(Outcome& outcome) const {
    if (outcome.cutShort)
        return;
    if (outcome.solutions == 0) {
        outcome.answer = "none";
        outcome.headline = Tr::tr("No such age");
        outcome.facts.push_back({Tr::tr("Odd divisors above 1"), Tr::tr("none")});
        return;
    }
    constexpr qsizetype longestHeadline = 14;
    const QString ages = QString::fromLatin1(outcome.answer);
    outcome.headline = outcome.solutions == 1 ? grouped(ages) : QString(ages).replace('\n', ", ");
    if (outcome.solutions > 1 && outcome.headline.size() > longestHeadline)
        outcome.headline = Tr::tr("%1 ages").arg(brief(outcome.solutions));
    const Years longest = yearsOn(outcome.board);
    outcome.facts.push_back({Tr::tr("Runs"), brief(outcome.solutions)});
    outcome.facts.push_back({Tr::tr("Longest run"), Tr::tr("%1 years").arg(grouped(longest.length()))});
}

QString Candles::conditions() const {
    return Tr::tr("A run lasts two years or more, and starts at age 1 or later.");
}

} // namespace puzzlebench::candles
