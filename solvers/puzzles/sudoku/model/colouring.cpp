#include "solvers/puzzles/sudoku/model/colouring.h"

#include "solvers/core/base/text.h"

#include <QRegularExpression>

#include <algorithm>

namespace puzzlebench::sudoku {
namespace {

constexpr QStringView colourLetters = u"ABCDEFGHI";
static_assert(colourLetters.size() == Play::colourCount);

/// 0 where the text is not one of the letters.
int colourNamed(QStringView letter) {
    return letter.size() == 1 ? static_cast<int>(colourLetters.indexOf(letter, 0, Qt::CaseInsensitive)) + 1
                              : 0;
}

QString inColour(const QString& place, int colour) {
    return place + ':' + colourLetters[colour - 1];
}

} // namespace

std::optional<Anchor> readAnchor(const QString& word, const Shape& shape) {
    static const QRegularExpression form(R"(^r(\d{1,2})c(\d{1,2})(?:-([1-9]\d?))?$)",
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = form.match(word);
    const int row = match.captured(1).toInt() - 1;
    const int column = match.captured(2).toInt() - 1;
    const int digit = match.captured(3).toInt();
    if (!shape.contains(row, column) || digit > shape.size())
        return std::nullopt;
    return Anchor{shape.cell(row, column), digit};
}

QString anchorText(const Shape& shape, const Anchor& anchor) {
    return cellName(shape.row(anchor.cell), shape.column(anchor.cell)) +
           (anchor.digit == 0 ? "" : '-' + QString::number(anchor.digit));
}

Candidates readColours(const Fields& fields, const Shape& shape) {
    const QJsonArray rows = fields.list("colours");
    if (!rows.isEmpty() && rows.size() != shape.size())
        Fields::fail(
            "colours",
            Tr::tr("it has %1, not %2").arg(Tr::tr("%Ln rows", nullptr, rows.size())).arg(shape.size()));
    Candidates colours(shape.cells());
    for (int row = 0; row < rows.size(); ++row) {
        const QString text = rows[row].toString().simplified();
        const QStringList words = text.split(text.contains(' ') ? " " : "", Qt::SkipEmptyParts);
        if (words.size() != shape.size())
            Fields::fail("colours",
                         Tr::tr("row %1 is not a string of %2 cells").arg(row + 1).arg(shape.size()));
        for (int column = 0; column < shape.size(); ++column)
            for (const QChar letter : words[column]) {
                if (const int colour = colourNamed({&letter, 1}))
                    colours[shape.cell(row, column)] |= only(colour);
                else if (letter != '.')
                    Fields::fail(
                        "colours",
                        Tr::tr("%1 holds %2, which is neither . nor a letter from A to %3")
                            .arg(cellName(row, column), quoted({&letter, 1}), colourLetters.last(1)));
            }
    }
    return colours;
}

QJsonArray coloursToRows(const Shape& shape, const Candidates& colours) {
    const bool several = std::ranges::any_of(colours, [](Digits set) { return std::popcount(set) > 1; });
    QStringList rows(shape.size());
    for (int cell = 0; cell < shape.cells(); ++cell) {
        QString& row = rows[shape.row(cell)];
        row += several && !row.isEmpty() ? " " : "";
        row += colours[cell] == 0 ? "." : "";
        for (Digits set = colours[cell]; set; set &= set - 1)
            row += colourLetters[lowest(set) - 1];
    }
    return QJsonArray::fromStringList(rows);
}

std::map<Anchor, int> readMarkColours(const Fields& fields, const Shape& shape) {
    std::map<Anchor, int> colours;
    for (const QString& word : fields.text("markColours").split(' ', Qt::SkipEmptyParts)) {
        const std::optional<Anchor> mark = readAnchor(word.section(':', 0, 0), shape);
        const int colour = colourNamed(word.section(':', 1));
        if (!mark || mark->digit == 0 || colour == 0 || !colours.emplace(*mark, colour).second)
            Fields::fail("markColours",
                         Tr::tr("%1 is not another mark of this grid with its colour, such as r1c2-3:A")
                             .arg(quoted(word)));
    }
    return colours;
}

QString markColoursText(const Shape& shape, const std::map<Anchor, int>& colours) {
    QStringList words;
    for (const auto& [mark, colour] : colours)
        words.append(inColour(anchorText(shape, mark), colour));
    return words.join(' ');
}

std::vector<HandLine> readLines(const Fields& fields, const Shape& shape) {
    static const QRegularExpression form("^(.+)([=~])(.+):(.)$");
    std::vector<HandLine> lines;
    for (const QString& word : fields.text("lines").split(' ', Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch match = form.match(word);
        const std::optional<Anchor> from = readAnchor(match.captured(1), shape);
        const std::optional<Anchor> to = readAnchor(match.captured(3), shape);
        const int colour = colourNamed(match.captured(4));
        if (!from || !to || from == to || colour == 0)
            Fields::fail("lines",
                         Tr::tr("%1 is not a line in this grid, such as r1c2=r3c4:A or r1c2-3~r1c4-3:B")
                             .arg(quoted(word)));
        lines.push_back({*from, *to, colour, match.captured(2) == "~"});
    }
    return lines;
}

QString linesText(const Shape& shape, const std::vector<HandLine>& lines) {
    QStringList words;
    for (const HandLine& line : lines)
        words.append(
            inColour(anchorText(shape, line.from) + (line.dashed ? '~' : '=') + anchorText(shape, line.to),
                     line.colour));
    return words.join(' ');
}

} // namespace puzzlebench::sudoku
