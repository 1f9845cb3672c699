#include "solvers/puzzles/sudoku/formats/text/entries.h"

#include "solvers/puzzles/sudoku/formats/text/cells.h"
#include "solvers/puzzles/sudoku/model/puzzle.h"

#include <algorithm>

namespace puzzlebench::sudoku {
namespace {

constexpr QStringView hexadecimal = u"0123456789ABCDEF";
constexpr QStringView capitals = u"ABCDEFGHIJKLMNOPQRSTUVWXY";

/// Those that the cells may be written in: never none, and several only for a 16 × 16 with symbols missing.
std::vector<QStringView> alphabetsOf(const GridText& grid) {
    const int size = grid.shape.size();
    const QString cells = grid.cells.toUpper();
    const QStringView standard = standardSymbols.first(size);
    const auto has = [&](auto fits) { return std::ranges::any_of(cells, fits); };
    const bool lettersOnly = !grid.numbered &&
                             has([](QChar cell) { return cell.isLetter() && !marksBlank(cell); }) &&
                             !has([](QChar cell) { return cell.isDigit() && cell != '0'; });
    if (size != 16)
        return {size > 9 && lettersOnly ? capitals.first(size) : standard};
    if (lettersOnly && has([](QChar cell) { return cell > 'G' && cell <= 'P'; }))
        return {capitals.first(size)};

    const bool otherBlanks = has([](QChar cell) { return marksBlank(cell) && cell != '0'; });
    if (cells.contains('0') && (otherBlanks || cells.count('0') == size) && !cells.contains('G'))
        return {hexadecimal};
    std::vector<QStringView> fitting{standard};
    if (!grid.numbered && !cells.contains('0') && !cells.contains('G') &&
        !std::ranges::all_of(cells, marksBlank))
        fitting.push_back(hexadecimal);
    if (lettersOnly)
        fitting.push_back(capitals.first(size));
    return fitting;
}

Ambiguity choiceAmong(const std::vector<QStringView>& alphabets, qint64 line) {
    std::vector<Option> options;
    options.reserve(alphabets.size());
    for (const QStringView alphabet : alphabets)
        options.push_back(
            {alphabet.toString(), Tr::tr("%1 to %2").arg(alphabet.front()).arg(alphabet.back())});
    return {Tr::tr("the givens do not show which 16 symbols the grid is written in"), line, "alphabet",
            std::move(options)};
}

/// With letters in the order in which the labels first appear.
QString relabelled(const QString& labels) {
    QString seen;
    QString letters;
    for (const QChar label : labels) {
        if (!seen.contains(label))
            seen += label;
        letters += QChar(static_cast<int>('A' + seen.indexOf(label)));
    }
    return letters;
}

std::optional<Shape> boxesOf(const QString& labels) {
    const int size = shapeForCells(labels.size())->size();
    const QString letters = relabelled(labels);
    for (int rows = 2; rows < size; ++rows)
        if (const Shape shape{rows, size / rows}; size % rows == 0 && boxLabels(shape) == letters)
            return shape;
    return std::nullopt;
}

} // namespace

QJsonArray cutIntoRows(const QString& cells, int size) {
    QJsonArray rows;
    for (qsizetype at = 0; at < cells.size(); at += size)
        rows.append(cells.sliced(at, size));
    return rows;
}

QJsonArray joinIntoRows(QStringList words, int size) {
    for (QString& word : words)
        word = word.isEmpty() ? "." : word;
    QJsonArray rows;
    for (qsizetype at = 0; at < words.size(); at += size)
        rows.append(words.sliced(at, size).join(' '));
    return rows;
}

bool GridText::isJigsaw() const {
    return !regions.isEmpty() && !boxesOf(regions);
}

QString boxLabels(const Shape& shape) {
    QString labels;
    for (int cell = 0; cell < shape.cells(); ++cell)
        labels += QChar('A' + shape.box(cell));
    return labels;
}

void addRegions(const QString& labels, QJsonObject& fields) {
    if (labels.isEmpty())
        return;
    if (const auto boxes = boxesOf(labels))
        fields.insert("box", QJsonArray{boxes->boxRows, boxes->boxColumns});
    else
        fields.insert("regions", cutIntoRows(labels, shapeForCells(labels.size())->size()));
}

Entry toEntry(GridText grid) {
    const Shape& shape = grid.shape;
    const std::vector<QStringView> alphabets = alphabetsOf(grid);
    const QStringView symbols = alphabets.front();
    for (int cell = 0; cell < shape.cells(); ++cell) {
        QChar& symbol = grid.cells[cell];
        if (symbols.contains(symbol, Qt::CaseInsensitive))
            symbol = symbol.toUpper();
        else if (marksBlank(symbol))
            symbol = '.';
        else
            return refusal(
                InputError(Tr::tr("%1 in %2 is neither a blank nor one of %3")
                               .arg(symbol == unreadableCell ? Tr::tr("what stands") : quoted({&symbol, 1}),
                                    cellName(shape.row(cell), shape.column(cell)), symbols),
                           grid.lineOf(shape.row(cell))));
    }
    Entry entry{.line = grid.lineOf(0), .oneOfMany = true};
    entry.draft.fields = {{"box", QJsonArray{shape.boxRows, shape.boxColumns}},
                          {"grid", cutIntoRows(grid.cells, shape.size())}};
    addRegions(grid.regions, entry.draft.fields);
    for (int cell = 0; cell < grid.position.size(); ++cell)
        if (grid.cells[cell] != '.' ||
            (marksBlank(grid.position[cell]) && !symbols.contains(grid.position[cell])))
            grid.position[cell] = '.';
    if (grid.position.count('.') < grid.position.size())
        entry.draft.fields.insert("entries", cutIntoRows(grid.position, shape.size()));
    if (alphabets.size() > 1)
        entry.ambiguities = {choiceAmong(alphabets, entry.line)};
    else if (!standardSymbols.startsWith(symbols))
        entry.draft.fields.insert("alphabet", symbols.toString());
    return entry;
}

Entry toEntry(const GameText& game, qint64 line) {
    QJsonObject fields{{"grid", cutIntoRows(game.givens, 9)}};
    for (const auto& [name, cells] : {std::pair("entries", game.entries), {"colours", game.colours}})
        if (cells.count('.') < cells.size())
            fields.insert(name, cutIntoRows(cells, 9));
    for (const auto& [name, words] : {std::pair("candidates", game.candidates),
                                      {"marks", game.marks},
                                      {"corners", game.corners},
                                      {"struck", game.struck}})
        if (!words.join(QString()).isEmpty())
            fields.insert(name, joinIntoRows(words, 9));
    // Automatic marks would hide the file's own, and struck digits show only in automatic ones.
    if (fields.contains("marks") || fields.contains("struck"))
        fields.insert("autoMarks", !fields.contains("marks"));
    if (!game.order.isEmpty())
        fields.insert("order", game.order.join(' '));
    return {.draft = {.fields = fields}, .line = line, .oneOfMany = true};
}

InputError unevenRow(qsizetype cells, qsizetype usual, qint64 line) {
    return InputError(Tr::tr("this row has %1 cells, and the others have %2").arg(cells).arg(usual), line);
}

Entry refusal(const InputError& error) {
    return {.line = error.line(), .error = error, .oneOfMany = true};
}

} // namespace puzzlebench::sudoku
