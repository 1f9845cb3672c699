// A board in a link: `board_edges` has four letters for each cell, as its tile lies, and `a` is the rim.

#include "solvers/files/text_source.h"
#include "solvers/puzzles/tiles/formats/formats.h"
#include "solvers/puzzles/tiles/model/puzzle.h"

#include <QRegularExpression>
#include <QUrlQuery>

namespace puzzlebench::tiles {
namespace {

constexpr int linkColours = 26;
constexpr int digitsInPiece = 3;

bool holdsBoardLink(const Line& line) {
    return line.text.contains("board_edges=");
}

class LinkReader {
public:
    explicit LinkReader(const QString& line) {
        static const QRegularExpression parameters(R"([^\s?#"'<>()]*board_edges=[^\s?#"'<>()]*)");
        static const QRegularExpression punctuation(R"([.,;]+$)");
        query_.setQuery(parameters.match(line).captured().replace("&amp;", "&").remove(punctuation));
        grid_ = {length("board_h"), length("board_w")};
    }

    QJsonObject fields() const {
        const std::vector<Labels> lying = tilesAsTheyLie();
        Arrangement board = numberedBoard();
        std::vector<Pin> pins;
        for (const QString& hint : value("hints").split('-', Qt::SkipEmptyParts)) {
            Pin& pinned = board[number("hints", hint.section('.', 0, 0), 0, grid_.cells() - 1)];
            pinned.turns = hint.contains('.') ? number("hints", hint.section('.', 1), 0, 3) : 0;
            pins.push_back(pinned);
        }
        WrittenSet set{.notation = Notation::Numbers, .tiles = lying};
        for (const Pin& laid : board)
            std::ranges::rotate_copy(lying[laid.cell], lying[laid.cell].begin() + laid.turns,
                                     set.tiles[laid.tile].begin());
        QJsonObject fields{{"rows", grid_.rows},
                           {"columns", grid_.columns},
                           {"tiles", set.tilesToJson()},
                           {"rotate", true},
                           {"rim", 0},
                           {"pins", pinsToJson(pins, grid_)},
                           {"board", arrangementToJson(board)}};
        if (!value("puzzle").isEmpty())
            fields.insert("title", value("puzzle"));
        return fields;
    }

private:
    QString value(const QString& name) const { return query_.queryItemValue(name, QUrl::FullyDecoded); }

    static int number(const QString& name, const QString& text, int least, int most) {
        if (const QString fault = integerFault(text, least, most); !fault.isEmpty())
            throw InputError(name + ": " + fault);
        return text.toInt();
    }

    int length(const QString& name) const {
        const QString given = query_.hasQueryItem(name) ? name : "puzzle_size";
        if (!query_.hasQueryItem(given))
            throw InputError(Tr::tr("the link gives no size; it needs board_w and board_h, or puzzle_size"));
        return number(given, value(given), 1, Grid::longestSide);
    }

    std::vector<Labels> tilesAsTheyLie() const {
        const QString letters = value("board_edges").toLower();
        if (letters.size() != qsizetype{4} * grid_.cells())
            throw InputError(
                Tr::tr("board_edges: a board of %1 × %2 needs %3 letters, and the link has %4; it may "
                       "have been cut off")
                    .arg(grid_.rows)
                    .arg(grid_.columns)
                    .arg(grouped(qint64{4} * grid_.cells()), grouped(letters.size())));
        std::vector<Labels> tiles(grid_.cells());
        for (int at = 0; at < letters.size(); ++at) {
            if (letters[at] < 'a' || letters[at] > 'z')
                throw InputError(Tr::tr("board_edges: %1 in %2 is not a letter from a to z")
                                     .arg(quoted(letters.sliced(at, 1)), nameOf(at / 4)));
            tiles[at / 4][at % 4] = letters[at].unicode() - 'a';
        }
        if (const auto empty = std::ranges::find(tiles, Labels()); empty != tiles.end())
            throw InputError(
                Tr::tr("the link leaves %1 empty, first %2, and does not hold the missing tiles; use a "
                       "link to a full board, or a piece list")
                    .arg(Tr::tr("%Ln cells", nullptr, std::ranges::count(tiles, Labels())),
                         nameOf(static_cast<int>(empty - tiles.begin()))));
        return tiles;
    }

    Arrangement numberedBoard() const {
        Arrangement board = inListedOrder(grid_);
        const QString digits = value("board_pieces");
        if (digits.isEmpty())
            return board;
        if (digits.size() != qsizetype{digitsInPiece} * grid_.cells())
            throw InputError(Tr::tr("board_pieces: it needs three digits for each of %1, and has %2")
                                 .arg(Tr::tr("%Ln cells", nullptr, grid_.cells()), grouped(digits.size())));
        std::vector<bool> used(grid_.cells());
        for (Pin& laid : board) {
            laid.tile =
                number("board_pieces", digits.sliced(qsizetype{digitsInPiece} * laid.cell, digitsInPiece), 1,
                       grid_.cells()) -
                1;
            if (used[laid.tile])
                throw InputError(Tr::tr("board_pieces: tile %1 stands again in %2")
                                     .arg(laid.tile + 1)
                                     .arg(nameOf(laid.cell)));
            used[laid.tile] = true;
        }
        return board;
    }

    QString nameOf(int cell) const { return cellName(grid_.row(cell), grid_.column(cell)); }

    QUrlQuery query_;
    Grid grid_;
};

void readBoardLinks(TextSource& source, const EntrySink& sink) {
    // Each waits for the next, since only that shows whether the file holds many.
    std::optional<Entry> held;
    while (const auto line = source.next()) {
        const bool isOtherLink = line->text.contains("://") && !holdsBoardLink(*line);
        if (!holdsBoardLink(*line) && !isOtherLink)
            continue;
        Entry entry{.line = line->number, .oneOfMany = held.has_value()};
        try {
            if (isOtherLink)
                throw InputError(Tr::tr("this link has no board_edges"));
            entry.draft.fields = LinkReader(line->text).fields();
        } catch (const InputError& error) {
            entry.error = InputError(error.cause(), line->number);
        }
        if (held) {
            held->oneOfMany = true;
            sink(std::move(*held));
        }
        held = std::move(entry);
    }
    if (held)
        sink(std::move(*held));
}

/// By colour. Numbers keep their letters where they can, so that the viewers show the usual patterns.
QByteArray lettersOfColours(const Tiles& tiles) {
    const std::vector<Label>& labels = tiles.palette().labels();
    if (std::ssize(labels) > linkColours)
        Fields::fail("tiles",
                     Tr::tr("%1 colours are past a link's limit of %2").arg(labels.size()).arg(linkColours));
    const bool keepsNumbers = tiles.written().rim == 0 && labels.front() >= 0 && labels.back() < linkColours;
    QByteArray letters(1, '?');
    char next = 'b';
    for (const Label label : labels)
        if (keepsNumbers)
            letters.append(static_cast<char>('a' + label));
        else
            letters.append(label == tiles.written().rim ? 'a' : next++);
    return letters;
}

/// All but the size.
QByteArray boardParameters(const Tiles& tiles) {
    if (tiles.rim() == anyColour)
        Fields::fail("rim", Tr::tr("the viewers need one"));
    if (tiles.written().match == Match::Opposite)
        Fields::fail("match", Tr::tr("the viewers match colour to colour"));
    const Arrangement listed = inListedOrder(tiles.grid());
    const Arrangement board =
        withPinsKept(tiles.arrangement().empty() ? listed : tiles.arrangement(), tiles.pins());
    const QByteArray letters = lettersOfColours(tiles);
    QByteArray edges;
    QByteArray pieces;
    for (const Pin& laid : board) {
        for (const Colour colour : tiles.faces()[tiles.faceOf(laid)].edges)
            edges += letters[colour];
        if (edges.endsWith("aaaa"))
            Fields::fail("tiles",
                         Tr::tr("tile %1 is all rim, which would be an empty cell").arg(laid.tile + 1));
        pieces += QByteArray::number(laid.tile + 1).rightJustified(digitsInPiece, '0');
    }
    QByteArray text = "&board_edges=" + edges;
    if (pieces.size() == digitsInPiece * std::ssize(board) &&
        !std::ranges::equal(board, listed, {}, &Pin::tile, &Pin::tile))
        text += "&board_pieces=" + pieces;
    QByteArrayList hints;
    for (const Pin& pin : tiles.pins())
        hints.append(QByteArray::number(pin.cell) + '.' + QByteArray::number(pin.turns));
    return text + (hints.isEmpty() ? "" : "&hints=" + hints.join('-')) + '\n';
}

/// The viewers take only these characters.
QByteArray nameInLink(const Puzzle& puzzle) {
    static const QRegularExpression others("[^A-Za-z0-9_]+");
    const QString title = puzzle.draft().fields["title"].toString();
    return title.isEmpty() ? "tiles" : QString(title).replace(others, "_").toLatin1();
}

QByteArray writeBucasLink(const Puzzle& puzzle) {
    const auto& tiles = static_cast<const Tiles&>(puzzle);
    return "https://e2.bucas.name/#puzzle=" + nameInLink(tiles) +
           "&board_w=" + QByteArray::number(tiles.grid().columns) +
           "&board_h=" + QByteArray::number(tiles.grid().rows) + boardParameters(tiles);
}

QByteArray writeEternityLink(const Puzzle& puzzle) {
    const auto& tiles = static_cast<const Tiles&>(puzzle);
    if (tiles.grid().rows != tiles.grid().columns)
        Fields::fail("columns", Tr::tr("that viewer shows only square boards"));
    return "https://eternity2.dev/viewer?puzzle=" + nameInLink(tiles) +
           "&puzzle_size=" + QByteArray::number(tiles.grid().rows) + boardParameters(tiles);
}

/// A link turns each tile as it lies, which changes nothing where tiles may be turned.
QStringList lostInLink(const Puzzle& written, const Puzzle& read) {
    QStringList lost = written.fieldsDifferingFrom(read);
    for (const char* kept : {"tiles", "rim", "pins"})
        lost.removeAll(kept);
    return lost;
}

} // namespace

Format bucasFormat() {
    return {.name = "bucas",
            .recognise = [](TextSource& source) { return source.headHas(holdsBoardLink); },
            .read = readBoardLinks,
            .write = writeBucasLink,
            .title = Tr::tr("Link to e2.bucas.name"),
            .partialTitle = Tr::tr("Link to e2.bucas.name (Board Only)"),
            .fieldsLost = lostInLink};
}

Format eternityLinkFormat() {
    return {.name = "eternity2",
            .write = writeEternityLink,
            .title = Tr::tr("Link to eternity2.dev"),
            .partialTitle = Tr::tr("Link to eternity2.dev (Board Only)"),
            .fieldsLost = lostInLink};
}

} // namespace puzzlebench::tiles
