// Scramble Squares and the like, as a spreadsheet saves them. "fox/top" fits the other half of the same name,
// and a name without a half fits itself.

#include "solvers/files/csv.h"
#include "solvers/files/text_source.h"
#include "solvers/puzzles/tiles/formats/formats.h"
#include "solvers/puzzles/tiles/model/puzzle.h"

#include <QRegularExpression>

#include <cmath>

namespace puzzlebench::tiles {
namespace {

struct SideColumns {
    QChar separator;
    /// By side.
    std::array<qsizetype, 4> columns{};
};

std::optional<SideColumns> headerIn(const Line& line) {
    static const std::array<QRegularExpression, 4> names = [] {
        const auto named = [](const QString& words) {
            return QRegularExpression("^(?:(?:edge|side)[ _])?(?:" + words + ")(?:[ _]?(?:edge|side))?$",
                                      QRegularExpression::CaseInsensitiveOption);
        };
        return std::array{named("top|up|north|n"), named("right|east|e"), named("bottom|down|south|s"),
                          named("left|west|w")};
    }();
    constexpr qsizetype longestHeader = 1000;
    for (const QChar separator : QStringView(u",;\t|")) {
        const QStringList cells = csvCells(line.text.left(longestHeader), separator);
        SideColumns header{separator};
        std::ranges::transform(names, header.columns.begin(),
                               [&](const QRegularExpression& name) { return cells.indexOf(name); });
        if (std::ranges::min(header.columns) >= 0)
            return header;
    }
    return std::nullopt;
}

/// Numbers the pictures from 1 as they are met, and their tails below 0.
class PictureNames {
public:
    bool hasHalves() const { return halved_.value_or(false); }

    int numberOf(const QString& edge, qint64 line) {
        const bool halved = edge.contains('/');
        const QString name = (halved ? edge.section('/', 0, -2) : edge).simplified();
        const QString half = halved ? edge.section('/', -1).simplified().toLower() : QString();
        if (name.isEmpty() || (halved && half.isEmpty()) || halved != halved_.value_or(halved))
            throw InputError(Tr::tr("%1 is not an edge; write them all as a name and its half, as in "
                                    "fox/top, or all as a name alone")
                                 .arg(quoted(edge)),
                             line);
        halved_ = halved;
        auto picture = std::ranges::find(pictures_, name.toCaseFolded(), &Picture::key);
        if (picture == pictures_.end() && pictures_.size() == Palette::mostColours)
            throw InputError(
                Tr::tr("%1 is past the limit of %2 colours").arg(quoted(name)).arg(Palette::mostColours),
                line, "tiles");
        if (picture == pictures_.end())
            picture = pictures_.insert(picture, {name.toCaseFolded(), name});
        const auto number = static_cast<int>(picture - pictures_.begin()) + 1;
        return halved && isTail(*picture, half, line) ? -number : number;
    }

    /// In letters while they last.
    void writeInto(WrittenSet& set, Legend& legend) const {
        set.notation = std::ssize(pictures_) <= freshLetters.size() ? Notation::Letters : Notation::Numbers;
        const auto labelOf = [&](int number) {
            if (set.notation == Notation::Numbers)
                return number;
            const Label head = freshLetters[std::abs(number) - 1].unicode();
            return number > 0 ? head : counterpart(set.notation, head);
        };
        for (Labels& tile : set.tiles)
            std::ranges::transform(tile, tile.begin(), labelOf);
        for (int number = 0; const Picture& picture : pictures_)
            legend[set.text(labelOf(++number))].name = picture.name;
    }

private:
    struct Picture {
        QString key;
        QString name;
        /// The head's and the tail's.
        std::array<QString, 2> halves;
    };

    static bool isTail(Picture& picture, const QString& half, qint64 line) {
        static const QStringList tails{"bottom", "tail", "back", "right", "lower", "down", "feet"};
        auto& [head, tail] = picture.halves;
        if (half != head && half != tail) {
            QString& free = tail.isEmpty() && (tails.contains(half) || !head.isEmpty()) ? tail : head;
            if (!free.isEmpty())
                throw InputError(Tr::tr("%1 has the halves %2 and %3 already, so %4 would be a third")
                                     .arg(quoted(picture.name), quoted(head), quoted(tail), quoted(half)),
                                 line);
            free = half;
        }
        return half == tail;
    }

    std::vector<Picture> pictures_;
    std::optional<bool> halved_;
};

void readNamedEdges(TextSource& source, const EntrySink& sink) {
    Entry entry;
    std::optional<SideColumns> header;
    PictureNames names;
    WrittenSet set;
    while (const auto line = source.next()) {
        if (!header) {
            header = headerIn(*line);
            entry.line = line->number;
            continue;
        }
        const QStringList cells = csvCells(line->text, header->separator);
        const bool isEmpty = std::ranges::all_of(
            header->columns, [&](qsizetype column) { return cells.value(column).isEmpty(); });
        if (isEmpty && (cells.join("").isEmpty() || cells.front().startsWith('#')))
            continue;
        if (set.tiles.size() == Grid::mostCells)
            throw InputError(Tr::tr("more pieces than the limit of %1").arg(grouped(Grid::mostCells)),
                             line->number, "tiles");
        Labels& tile = set.tiles.emplace_back();
        for (const Side side : sides)
            tile[side] = names.numberOf(cells.value(header->columns[side]), line->number);
    }
    Legend legend;
    names.writeInto(set, legend);
    // A size that is not known is left to validation, since the caller may yet set it.
    const auto root = std::max<qint64>(1, std::llround(std::sqrt(set.tiles.size())));
    const QJsonValue side = set.tiles.empty() || root * root == std::ssize(set.tiles) ? root : QJsonValue();
    entry.draft.fields = {{"rows", side},
                          {"columns", side},
                          {"tiles", set.tilesToJson()},
                          {"match", names.hasHalves() ? "opposite" : "same"},
                          {"rotate", true},
                          {"legend", legendToJson(legend)}};
    sink(std::move(entry));
}

/// Numbers under such a header are a piece list with a title.
bool looksLikeNamedEdges(TextSource& source) {
    std::optional<SideColumns> header;
    return source.headHas([&](const Line& line) {
        if (!header) {
            header = headerIn(line);
            return false;
        }
        const QString edge = csvCells(line.text, header->separator).value(header->columns[Top]);
        return !line.text.startsWith('#') &&
               (edge.contains('/') || std::ranges::any_of(edge, [](QChar each) { return each.isLetter(); }));
    });
}

} // namespace

Format namedEdgesFormat() {
    return {.name = "named", .recognise = looksLikeNamedEdges, .read = readNamedEdges};
}

} // namespace puzzlebench::tiles
