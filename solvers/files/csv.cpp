#include "solvers/files/csv.h"

#include <QRegularExpression>

#include <algorithm>

namespace puzzlebench {

QByteArray csvCell(QString text) {
    static const QRegularExpression formula(R"(^(?!-?\d+$)\s*[=+\-@])");
    const auto needsQuotes = [](QChar each) { return QStringView(u"\",;\r\n\t").contains(each); };
    // A spreadsheet would run such a cell as a formula; the apostrophe keeps it text.
    if (!text.isEmpty() && !text.front().isLetterOrNumber() && text.contains(formula))
        text.prepend('\'');
    if (std::ranges::any_of(std::as_const(text), needsQuotes))
        text = '"' + text.replace('"', "\"\"") + '"';
    return text.toUtf8();
}

QStringList csvCells(QStringView row, QChar separator) {
    QStringList cells{QString()};
    bool inQuotes = false;
    for (qsizetype at = 0; at < row.size(); ++at) {
        if (row[at] == separator && !inQuotes)
            cells.append(QString());
        else if (row[at] != '"')
            cells.back() += row[at];
        else if (inQuotes && row.sliced(at + 1).startsWith('"'))
            cells.back() += row[at++];
        else
            inQuotes = !inQuotes;
    }
    for (QString& cell : cells)
        cell = cell.trimmed();
    return cells;
}

} // namespace puzzlebench
