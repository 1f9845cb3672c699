#include "solvers/collection/filter.h"

#include <QRegularExpression>

#include <cmath>

namespace puzzlebench::collection {
namespace {

/// A time comes out in nanoseconds, and needs its unit.
std::optional<double> readAmount(QString digits, const QString& unit, bool isTime) {
    static const QHash<QString, double> units{{"µs", 1e3}, {"μs", 1e3}, {"us", 1e3},
                                              {"ms", 1e6}, {"s", 1e9},  {"min", 60e9}};
    const double amount = digits.remove(',').toDouble();
    if (unit.isEmpty() && (!isTime || amount == 0))
        return amount;
    return isTime && units.contains(unit) ? std::optional(std::round(amount * units[unit])) : std::nullopt;
}

} // namespace

Filter::Filter(const Table& table, int column, const QString& text) : column_(column), text_(text) {
    static const QRegularExpression relation("^[<>=!≤≥≠]");
    const Heading& heading = table.headings()[column];
    const bool isTime = heading.type == Heading::Type::Time;
    const QString typed = text.trimmed();
    if (heading.type == Heading::Type::Played) {
        if (!readClockRange(typed))
            throw InputError(
                Tr::tr("%1: %2 is not a time such as >5:00 or 2:30-10:00").arg(heading.label, quoted(typed)));
        return;
    }
    const bool onlyWords = column == Table::puzzleColumn || !heading.names.isEmpty();
    if (!onlyWords && readRange(typed.toLower(), isTime))
        return;
    if (onlyWords || (table.hasWords(column) && !typed.contains(relation))) {
        part_ = typed;
        return;
    }
    const QString advice = isTime ? Tr::tr("a time with its unit, such as >5 ms, <20 us or 1-2 s")
                                  : Tr::tr("a number or a range, such as 17, >100, <=2, 20-25 or !=1");
    throw InputError(Tr::tr("%1: %2 is not %3").arg(heading.label, quoted(typed), advice));
}

bool Filter::readRange(const QString& text, bool isTime) {
    // A comma groups thousands or is refused, so that "2,5" is not taken for 25.
    static const QString amount = R"(((?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?|\.\d+)\s*(\p{L}*))";
    static const QRegularExpression range(QString(R"(^%1\s*(?:-|–|\.\.)\s*%1$)").arg(amount));
    static const QRegularExpression bound(QString(R"(^(<=|>=|!=|[<>=≤≥≠]?)\s*%1(\+?)$)").arg(amount));
    if (const auto match = range.match(text); match.hasMatch()) {
        const QString unit = match.captured(match.capturedLength(2) > 0 ? 2 : 4);
        const auto from = readAmount(match.captured(1), unit, isTime);
        const auto to = readAmount(match.captured(3), match.captured(4), isTime);
        if (!from || !to)
            return false;
        std::tie(least_, most_) = std::minmax(*from, *to);
        return true;
    }
    const auto match = bound.match(text);
    const auto value = readAmount(match.captured(2), match.captured(3), isTime);
    const bool orMore = match.capturedLength(4) > 0;
    if (!match.hasMatch() || !value || (orMore && match.capturedLength(1) > 0))
        return false;
    const QString relation = orMore ? ">=" : match.captured(1).replace("≤", "<=").replace("≥", ">=");
    if (!relation.startsWith('<'))
        least_ = relation == ">" ? std::nextafter(*value, most_) : *value;
    if (!relation.startsWith('>'))
        most_ = relation == "<" ? std::nextafter(*value, least_) : *value;
    outside_ = relation == "!=" || relation == "≠";
    return true;
}

bool Filter::readClockRange(QString text) {
    static const QRegularExpression time(R"((?:(\d{1,5}):)?(\d{1,5}):(\d\d)(?!\d))");
    if (!text.contains(time))
        return false;
    for (auto match = time.match(text); match.hasMatch(); match = time.match(text))
        text.replace(match.capturedStart(), match.capturedLength(),
                     QString::number((match.captured(1).toInt() * 60 + match.captured(2).toInt()) * 60 +
                                     match.captured(3).toInt()));
    return readRange(text, false);
}

bool Filter::admits(const Table& table, Row row) const {
    if (!part_.isNull())
        return QString::fromUtf8(table.words(row, column_)).contains(part_, Qt::CaseInsensitive);
    const std::optional<double> number = table.number(row, column_);
    return number && (*number >= least_ && *number <= most_) != outside_;
}

} // namespace puzzlebench::collection
