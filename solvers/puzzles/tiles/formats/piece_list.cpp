#include "solvers/files/text_source.h"
#include "solvers/puzzles/tiles/formats/formats.h"
#include "solvers/puzzles/tiles/model/puzzle.h"

#include <algorithm>

namespace puzzlebench::tiles {
namespace {

/// The words of a line before any `#` or `//`.
struct NumberLine {
    std::vector<int> numbers;
    /// The first word that is no whole number.
    QString stray;
    /// Four digits without spaces, as TetraVex writes a tile.
    bool packed = false;

    explicit NumberLine(Line line) {
        for (const char* mark : {"#", "//"})
            if (const qsizetype comment = line.text.indexOf(mark); comment >= 0)
                line.text.truncate(comment);
        QList<QStringView> words = line.words();
        packed = words.size() == 1 && words[0].size() == 4 &&
                 std::ranges::all_of(words[0], [](QChar digit) { return digit >= '0' && digit <= '9'; });
        if (const QStringView all = words.value(0); packed)
            words = {all.sliced(0, 1), all.sliced(1, 1), all.sliced(2, 1), all.sliced(3, 1)};
        for (const QStringView word : words) {
            bool isNumber = false;
            if (const int number = word.toInt(&isNumber); isNumber)
                numbers.push_back(number);
            else if (stray.isEmpty())
                stray = word.toString();
        }
    }

    bool isEmpty() const { return numbers.empty() && stray.isEmpty(); }
    bool isPiece() const { return stray.isEmpty() && numbers.size() == 4; }
    bool isSize() const { return stray.isEmpty() && numbers.size() == 2; }
    /// Before the first piece, words are a title, unless they look like a piece with a slip in it.
    bool isTitle() const { return !stray.isEmpty() && (numbers.size() < 3 || stray.size() > 2); }
};

bool looksLikePieceList(TextSource& source) {
    int pieces = 0;
    int packed = 0;
    int others = 0;
    bool unlikeSudoku = false;
    source.headHas([&](const Line& text) {
        const NumberLine line(text);
        if (line.isPiece()) {
            ++pieces;
            packed += line.packed ? 1 : 0;
            unlikeSudoku |= std::ranges::any_of(line.numbers, [](int edge) { return edge < 0 || edge > 4; });
        } else if (line.isSize() && pieces == 0) {
            unlikeSudoku = true;
        } else if (!line.isEmpty() && !line.isTitle()) {
            ++others;
        }
        return false;
    });
    // Numbers of four digits may be anything, unless there is nothing else. Four of them are a Sudoku.
    if (packed > 0 && packed == pieces)
        return packed > 4 && others == 0 && unlikeSudoku;
    pieces -= packed;
    others += packed;
    // Four lines of four small numbers may as well be a Sudoku, and five a damaged one.
    return pieces >= 2 && 4 * others <= pieces && (unlikeSudoku || (pieces > 5 && pieces % 4 != 0));
}

bool framesBoard(qsizetype zeros, const Grid& grid) {
    return zeros == 2 * (qsizetype{grid.rows} + grid.columns);
}

/// The board whose outer edges the zeros number, or else a square one.
std::optional<Grid> impliedGrid(int pieces, qsizetype zeros) {
    for (int columns = 1; columns * columns <= pieces; ++columns)
        if (const Grid grid{pieces / columns, columns};
            grid.cells() == pieces && (framesBoard(zeros, grid) || grid.rows == columns))
            return grid;
    return std::nullopt;
}

void requirePiece(const NumberLine& line, qint64 number) {
    if (!line.stray.isEmpty())
        throw InputError(Tr::tr("%1 is not a whole number; a piece is four of them").arg(quoted(line.stray)),
                         number);
    if (!line.isPiece())
        throw InputError(Tr::tr("this line has %1; a piece needs 4, and the board's size 2")
                             .arg(Tr::tr("%Ln numbers", nullptr, std::ssize(line.numbers))),
                         number);
}

void readPieceList(TextSource& source, const EntrySink& sink) {
    Entry entry;
    std::optional<Grid> grid;
    QJsonArray pieces;
    qsizetype zeros = 0;
    bool packed = false;
    while (const auto text = source.next()) {
        const NumberLine line(*text);
        if (line.isEmpty() || (pieces.isEmpty() && line.isTitle()))
            continue;
        entry.line = entry.line > 0 ? entry.line : text->number;
        if (line.isSize() && pieces.isEmpty() && !grid) {
            grid = {line.numbers[0], line.numbers[1]};
            continue;
        }
        requirePiece(line, text->number);
        if (pieces.size() == Grid::mostCells)
            throw InputError(Tr::tr("more pieces than the limit of %1").arg(grouped(Grid::mostCells)),
                             text->number, "tiles");
        if (std::exchange(packed, line.packed) != line.packed && !pieces.isEmpty())
            throw InputError(Tr::tr("pieces with and without spaces between their numbers do not mix"),
                             text->number);
        pieces.append(toJsonArray(line.numbers));
        zeros += packed ? 0 : std::ranges::count(line.numbers, 0); // TetraVex has no rim
    }
    grid = grid ? grid : impliedGrid(static_cast<int>(pieces.size()), zeros);
    const bool framed = grid && framesBoard(zeros, *grid);
    // A size that is not known is left to validation, since the caller may yet set it.
    entry.draft.fields = {{"rows", grid ? grid->rows : QJsonValue()},
                          {"columns", grid ? grid->columns : QJsonValue()},
                          {"tiles", pieces},
                          {"rotate", framed},
                          {"rim", framed ? 0 : QJsonValue()},
                          {"previewSides", true}};
    sink(std::move(entry));
}

QByteArray writePieceList(const Puzzle& puzzle) {
    const auto& tiles = static_cast<const Tiles&>(puzzle);
    const Grid& grid = tiles.grid();
    QByteArray text = QByteArray::number(grid.rows) + ' ' + QByteArray::number(grid.columns) + '\n';
    const bool numbers = tiles.written().notation == Notation::Numbers;
    const bool keepsNumbers = numbers && tiles.written().rim.value_or(0) == 0;
    for (int tile = 0; tile < grid.cells(); ++tile)
        for (const Side side : sides) {
            const Colour colour = tiles.edgesOf(tile)[side];
            const int renumbered = colour == tiles.rim() ? 0 : colour;
            const int number = keepsNumbers ? tiles.palette().label(colour) : renumbered;
            text += QByteArray::number(number) + (side == Left ? '\n' : ' ');
        }
    return text;
}

} // namespace

bool holdsPieces(TextSource& source) {
    return source.headHas([](const Line& line) { return NumberLine(line).isPiece(); });
}

Format pieceListFormat() {
    return {.name = "pieces",
            .recognise = looksLikePieceList,
            .read = readPieceList,
            .write = writePieceList,
            .title = Tr::tr("Piece List")};
}

} // namespace puzzlebench::tiles
