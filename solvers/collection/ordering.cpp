#include "solvers/collection/ordering.h"

#include "solvers/collection/progress.h"

namespace puzzlebench::collection {
namespace {

/// Taken once, since a cell that changed in the middle of a sort would break its order.
struct SortKey {
    double number = 0;
    /// Settles texts, and counts that a double cannot tell apart.
    QByteArrayView words;
    Row row = 0;
    bool isNumber = false;
};

std::partial_ordering compareKeys(const SortKey& one, const SortKey& other) {
    if (one.isNumber != other.isNumber)
        return other.isNumber <=> one.isNumber;
    if (one.number != other.number)
        return one.number <=> other.number;
    if (one.isNumber && one.words.size() != other.words.size())
        return one.words.size() <=> other.words.size();
    return one.words.isEmpty() ? std::partial_ordering::equivalent : one.words.compare(other.words) <=> 0;
}

void sortRows(std::vector<Row>& rows, const Table& table, const Query& query, const std::stop_token& stop) {
    std::vector<SortKey> keys;
    std::vector<Row> blanks;
    keys.reserve(rows.size());
    for (const Row row : rows) {
        endIfStopped(stop);
        const std::optional<double> number = table.number(row, query.sortColumn);
        const QByteArrayView words = table.words(row, query.sortColumn);
        if (number || (!words.isEmpty() && table.rows().isValid(row)))
            keys.push_back({number.value_or(0), words, row, number.has_value()});
        else
            blanks.push_back(row);
    }
    std::ranges::sort(keys, [&](const SortKey& one, const SortKey& other) {
        endIfStopped(stop);
        const std::partial_ordering order = compareKeys(one, other);
        return std::is_eq(order) ? one.row < other.row : std::is_lt(order) != query.descending;
    });
    std::ranges::copy(blanks, std::ranges::transform(keys, rows.begin(), &SortKey::row).out);
}

} // namespace

bool Query::followsResults(const Table& table) const {
    const auto isResult = [&](int column) {
        const auto& figures = table.headings()[column].figures;
        return figures ? !figures->column().isQuick() : column >= table.answerColumn();
    };
    return isResult(sortColumn) || std::ranges::any_of(filters, isResult, &Filter::column);
}

std::vector<Row> arrange(const Table& table, const Query& query, const std::stop_token& stop) {
    std::vector<Row> shown;
    for (Row row = 0; row < table.rows().size(); ++row) {
        endIfStopped(stop);
        const auto admits = [&](const Filter& filter) { return filter.admits(table, row); };
        if (!(query.onlyInvalid && table.rows().isValid(row)) && std::ranges::all_of(query.filters, admits))
            shown.push_back(row);
    }
    if (query.sortColumn != Table::numberColumn)
        sortRows(shown, table, query, stop);
    else if (query.descending)
        std::ranges::reverse(shown);
    return shown;
}

} // namespace puzzlebench::collection
