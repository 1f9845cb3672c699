// Game IDs of Solo, from Simon Tatham's puzzles: PARAMETERS:GIVENS[,REGIONS][,CAGES,SUMS].
//
// The parameters are "2x3" for boxes of 2 rows and 3 columns, or "6j" for a jigsaw; then x for diagonals, and
// k for cages. Givens and sums are numbers with _ between two, where a letter is that many blanks. Regions
// and cages go through the pairs of neighbours, first along the rows and then down the columns: a letter is
// that many pairs that are joined, and then a wall; _ is a wall alone, and z is 25 with none.

#include "solvers/puzzles/sudoku/constraints/kinds.h"
#include "solvers/puzzles/sudoku/constraints/rule_fields.h"
#include "solvers/puzzles/sudoku/formats/collector.h"
#include "solvers/puzzles/sudoku/formats/readers.h"
#include "solvers/puzzles/sudoku/formats/solo_save.h"
#include "solvers/puzzles/sudoku/formats/text/text_line.h"
#include "solvers/puzzles/sudoku/model/puzzle.h"

#include <QRegularExpression>
#include <QUrl>

#include <map>
#include <numeric>

namespace puzzlebench::sudoku {
namespace {

const QRegularExpression& gameId() {
    static const QRegularExpression form(
        R"(^\s*(?:\S*solo\.html#)?(?:(\d\d?)x(\d\d?)|(\d\d?)(?=j))([a-z][a-z\d]*)?(?:(?:#|%23)\S+|(?::|%3A)(?=\d*[a-z_])(\S+))\s*$)",
        QRegularExpression::CaseInsensitiveOption);
    return form;
}

int runLength(QChar letter) {
    return letter.unicode() - 'a' + 1;
}

std::vector<int> numbersIn(const QString& text, const Shape& shape) {
    static const QRegularExpression item(R"(\d{1,3}|[^_])");
    std::vector<int> numbers;
    for (const auto& match : item.globalMatch(text)) {
        const QChar first = match.capturedView().front();
        if (first >= 'a' && first <= 'z')
            numbers.resize(numbers.size() + runLength(first));
        else if (first >= '0' && first <= '9')
            numbers.push_back(match.captured().toInt());
        else
            throw InputError(Tr::tr("%1 cannot stand in a Solo grid").arg(quoted(match.capturedView())));
        if (std::ssize(numbers) > shape.cells())
            throw InputError(Tr::tr("the ID has more than the %1 cells of its grid").arg(shape.cells()));
    }
    if (std::ssize(numbers) < shape.cells())
        throw InputError(
            Tr::tr("the ID has %1 of the %2 cells of its grid").arg(numbers.size()).arg(shape.cells()));
    return numbers;
}

/// The cells of each block, in the order of their first cells.
std::vector<Cells> blocksIn(const QString& text, const Shape& shape) {
    const int size = shape.size();
    const int pairsAcross = size * (size - 1);
    std::vector<int> firstCell(shape.cells());
    std::iota(firstCell.begin(), firstCell.end(), 0);
    const auto join = [&](int pair) {
        const int line = pair % pairsAcross / (size - 1);
        const int place = pair % (size - 1);
        const bool across = pair < pairsAcross;
        const int cell = across ? line * size + place : place * size + line;
        const auto [kept, dropped] = std::minmax({firstCell[cell], firstCell[cell + (across ? 1 : size)]});
        std::ranges::replace(firstCell, dropped, kept);
    };
    const auto misfit = [] { return InputError(Tr::tr("the walls in the ID do not fit its grid")); };
    int pair = 0;
    for (const QChar symbol : text) {
        const int joined = symbol == '_' ? 0 : std::min(runLength(symbol), 25);
        if ((symbol != '_' && (symbol < 'a' || symbol > 'z')) || pair + joined > 2 * pairsAcross)
            throw misfit();
        for (const int end = pair + joined; pair < end; ++pair)
            join(pair);
        pair += symbol == 'z' ? 0 : 1;
    }
    if (pair != 2 * pairsAcross + 1) // a wall ends the last run
        throw misfit();
    std::map<int, Cells> byFirstCell;
    for (int cell = 0; cell < shape.cells(); ++cell)
        byFirstCell[firstCell[cell]].push_back(cell);
    std::vector<Cells> blocks;
    blocks.reserve(byFirstCell.size());
    for (const auto& [first, cells] : byFirstCell)
        blocks.push_back(cells);
    return blocks;
}

QJsonArray regionsIn(const QString& text, const Shape& shape) {
    const std::vector<Cells> blocks = blocksIn(text, shape);
    if (std::ssize(blocks) != shape.size())
        throw InputError(Tr::tr("the ID has %1 regions, not %2").arg(blocks.size()).arg(shape.size()));
    std::vector<int> regions(shape.cells());
    for (int region = 0; region < shape.size(); ++region)
        for (const int cell : blocks[region])
            regions[cell] = region;
    return writeClues(shape, regionClues(shape, regions)).value("regions").toArray();
}

QJsonArray cagesIn(const QString& walls, const QString& sumText, const Shape& shape) {
    const std::vector<int> sums = numbersIn(sumText, shape);
    Clues cages;
    for (const Cells& cells : blocksIn(walls, shape)) {
        int sum = 0;
        for (const int cell : cells)
            sum = std::max(sum, sums[cell]); // one of them carries it
        cages.push_back({&killerCages, cells, sum});
    }
    return writeClues(shape, cages).value("cages").toArray();
}

Shape shapeOf(const QRegularExpressionMatch& id) {
    const bool bySize = !id.captured(3).isEmpty();
    const Shape boxes{id.captured(1).toInt(), id.captured(2).toInt()};
    const int size = bySize ? id.captured(3).toInt() : boxes.size();
    if (size < Shape::smallestSize || size > Shape::largestSize ||
        (!bySize && std::min(boxes.boxRows, boxes.boxColumns) < 2))
        throw InputError(
            Tr::tr("a grid of %1 × %1 is past the limit: the side must be 4 to 25, and a box at least 2 × 2")
                .arg(size));
    return bySize ? Shape::usual(size) : boxes;
}

QJsonObject fieldsOf(const QRegularExpressionMatch& id) {
    if (!id.hasMatch())
        throw InputError(Tr::tr("this line is not a game ID of Solo"));
    if (id.captured(5).isEmpty())
        throw InputError(
            Tr::tr("this is a random seed, which only Solo can turn into a puzzle; copy the game "
                   "ID, which has a colon"));
    const Shape shape = shapeOf(id);
    const QString flags = id.captured(4).toLower().section('d', 0, 0); // the difficulty follows the d
    const QStringList parts = QUrl::fromPercentEncoding(id.captured(5).toUtf8()).toLower().split(',');
    const int wanted = 1 + (flags.contains('j') ? 1 : 0) + (flags.contains('k') ? 2 : 0);
    if (parts.size() != wanted)
        throw InputError(Tr::tr("the ID has %1 between commas, and its parameters call for %2")
                             .arg(Tr::tr("%Ln parts", nullptr, parts.size()))
                             .arg(wanted));

    const std::vector<int> givens = numbersIn(parts.front(), shape);
    QStringList rows(shape.size());
    for (int cell = 0; cell < shape.cells(); ++cell) {
        if (givens[cell] > shape.size())
            throw InputError(Tr::tr("%1 holds %2, which is too large for this grid")
                                 .arg(cellNames(shape, {cell}))
                                 .arg(givens[cell]));
        rows[shape.row(cell)] += givens[cell] == 0 ? QChar('.') : standardSymbols[givens[cell] - 1];
    }
    QJsonObject fields{{"box", QJsonArray{shape.boxRows, shape.boxColumns}},
                       {"grid", QJsonArray::fromStringList(rows)}};
    if (flags.contains('x'))
        fields.insert("rules", QJsonArray{"diagonals"});
    if (flags.contains('j'))
        fields.insert("regions", regionsIn(parts[1], shape));
    if (flags.contains('k'))
        fields.insert("cages", cagesIn(parts[wanted - 2], parts[wanted - 1], shape));
    return fields;
}

Entry soloEntry(const Line& line) {
    try {
        return {
            .draft = {.fields = fieldsOf(gameId().match(line.text))}, .line = line.number, .oneOfMany = true};
    } catch (const InputError& error) {
        return refusal(InputError(error.cause(), line.number));
    }
}

} // namespace

bool looksLikeSolo(TextSource& source) {
    static const QRegularExpression idOrSave(gameId().pattern() + "|^SAVEFILE:", gameId().patternOptions());
    static const QRegularExpression killer(R"(^\s*\dx\d:d?:k:)", QRegularExpression::CaseInsensitiveOption);
    return opensWith(source, idOrSave) && !opensWith(source, killer);
}

void readSolo(TextSource& source, const EntrySink& sink) {
    Collector collector(source, sink);
    bool begun = false;
    while (const Line* next = source.peek()) {
        const bool isGame = opensSoloSave(*next) || next->text.contains(gameId());
        begun |= isGame;
        if (opensSoloSave(*next))
            collector.addEntry(readSoloSave(source, soloEntry));
        else if (const Line line = *source.next();
                 begun && !line.isBlank() && !line.text.trimmed().startsWith('#'))
            collector.addEntry(soloEntry(line));
        else
            collector.addOtherLine(line);
    }
    collector.finish();
}

} // namespace puzzlebench::sudoku
