#include "solvers/files/wrappers.h"
#include "solvers/puzzles/tiles/formats/formats.h"
#include "solvers/puzzles/tiles/model/puzzle.h"

namespace puzzlebench::tiles {
namespace {

constexpr int bitsInWord = 16;
constexpr int rimWord = (1 << bitsInWord) - 1;

bool isBinaryWord(QStringView word) {
    return word.size() <= bitsInWord &&
           std::ranges::all_of(word, [](QChar bit) { return bit == '0' || bit == '1'; });
}

bool isBinaryTile(const Line& line) {
    const QList<QStringView> words = line.words();
    return (words.size() == 4 || words.size() == 7) &&
           std::ranges::any_of(
               words.first(4),
               [](QStringView word) { return word.size() == bitsInWord && isBinaryWord(word); }) &&
           std::ranges::all_of(words, [](QStringView word) { return word.front().isDigit(); });
}

int numberOnLine(QStringView word, int least, int most, const QString& what, const Line& line) {
    if (const QString fault = integerFault(word.toString(), least, most); !fault.isEmpty())
        throw InputError(what + ": " + fault, line.number);
    return word.toInt();
}

QJsonArray coloursOf(const QList<QStringView>& words, const Line& line) {
    QJsonArray colours;
    for (const QStringView word : words.first(4)) {
        const int colour = word.toInt(nullptr, 2);
        // A spreadsheet keeps only 15 digits of the rim's word.
        if (!isBinaryWord(word) || colour == 0 || colour == rimWord - 1)
            throw InputError(Tr::tr("%1 is not a colour in 16 binary digits, nor all ones for the rim; a "
                                    "spreadsheet may have rounded it")
                                 .arg(quoted(word)),
                             line.number);
        colours.append(colour == rimWord ? 0 : colour);
    }
    return colours;
}

void readBinaryCsv(TextSource& source, const EntrySink& sink) {
    Entry entry;
    Grid grid;
    QJsonArray tiles;
    std::vector<Pin> pins;
    while (const auto line = source.next()) {
        const QList<QStringView> words = line->words();
        if (words.isEmpty() || words[0].startsWith('#') ||
            (tiles.isEmpty() && (isProse(*line) || words[0] == u"sep=")))
            continue;
        if (entry.line == 0) {
            if (words.size() != 1)
                throw InputError(Tr::tr("the board's side must stand alone on a line before the tiles"),
                                 line->number);
            entry.line = line->number;
            grid.rows = grid.columns =
                numberOnLine(words[0], 1, Grid::longestSide, Tr::tr("the side"), *line);
            continue;
        }
        if (words.size() != 4 && words.size() != 7)
            throw InputError(
                Tr::tr("a tile is four binary words and then x, y and turns, but this line has %1")
                    .arg(Tr::tr("%Ln numbers", nullptr, words.size())),
                line->number);
        if (tiles.size() == grid.cells())
            throw InputError(
                Tr::tr("this tile is past the limit of %1 for a side of %2").arg(grid.cells()).arg(grid.rows),
                line->number, "tiles");
        tiles.append(coloursOf(words, *line));
        if (words.size() == 4)
            continue;
        const int column = numberOnLine(words[4], 0, grid.columns - 1, "x", *line);
        const int row = numberOnLine(words[5], 0, grid.rows - 1, "y", *line);
        const int turns = numberOnLine(words[6], 0, 3, "turns", *line);
        if (column + row + turns > 0)
            pins.push_back({row * grid.columns + column, static_cast<int>(tiles.size()) - 1, turns});
    }
    entry.draft.fields = {{"rows", grid.rows}, {"columns", grid.columns},
                          {"tiles", tiles},    {"rotate", true},
                          {"rim", 0},          {"pins", pinsToJson(pins, grid)}};
    sink(std::move(entry));
}

} // namespace

Format binaryCsvFormat() {
    return {.name = "binary",
            .recognise = [](TextSource& source) { return source.headHas(isBinaryTile); },
            .read = readBinaryCsv};
}

} // namespace puzzlebench::tiles
