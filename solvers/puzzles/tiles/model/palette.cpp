#include "solvers/puzzles/tiles/model/palette.h"

#include "solvers/core/base/text.h"

#include <algorithm>
#include <set>

namespace puzzlebench::tiles {
namespace {

constexpr int largestNumber = 9999;

[[noreturn]] void refuseTile(qsizetype index, const QString& cause) {
    Fields::fail("tiles", Tr::tr("tile %1: %2").arg(index + 1).arg(cause));
}

constexpr QStringView compassPoints = u"NESW";

Label letterLabel(QChar letter, Match match) {
    return (match == Match::Opposite ? letter : letter.toUpper()).unicode();
}

SideOrder readOrder(const QJsonValue& value) {
    const QString letters = value.toString().trimmed().toUpper();
    if (!std::ranges::is_permutation(letters, compassPoints))
        Fields::fail("sides",
                     Tr::tr(R"(%1 is not an order of the four letters N, E, S and W, such as "WNES")")
                         .arg(mention(value)));
    SideOrder order{};
    std::ranges::transform(letters, order.begin(),
                           [](QChar point) { return sides[compassPoints.indexOf(point)]; });
    return order;
}

Labels readLetters(const QString& text, qsizetype index, Match match) {
    const QString letters = text.trimmed();
    if (letters.size() != 4 || !std::ranges::all_of(letters, [](QChar edge) { return edge.isLetter(); }))
        refuseTile(index,
                   Tr::tr("%1 is not four letters; write a tile as \"RGBY\", or as a list of four numbers")
                       .arg(quoted(text)));
    Labels tile{};
    for (const Side side : sides)
        tile[side] = letterLabel(letters[side], match);
    return tile;
}

Labels readNumbers(const QJsonArray& numbers, qsizetype index) {
    if (numbers.size() != 4)
        refuseTile(index, Tr::tr("it has %1 and needs 4").arg(Tr::tr("%Ln edges", nullptr, numbers.size())));
    Labels tile{};
    for (const Side side : sides) {
        if (const QString fault = integerFault(numbers[side], -largestNumber, largestNumber);
            !fault.isEmpty())
            refuseTile(index, fault);
        tile[side] = static_cast<Label>(*toInteger(numbers[side]));
    }
    return tile;
}

std::optional<Label> readRim(const QJsonValue& rim, Notation notation, Match match) {
    if (rim.isNull())
        return std::nullopt;
    if (notation == Notation::Numbers) {
        if (const QString fault = integerFault(rim, -largestNumber, largestNumber); !fault.isEmpty())
            Fields::fail("rim", Tr::tr("%1; write a colour as the tiles do, or null").arg(fault));
        return static_cast<Label>(*toInteger(rim));
    }
    const QString letter = rim.toString().trimmed();
    if (letter.size() != 1 || !letter.front().isLetter())
        Fields::fail(
            "rim", Tr::tr("%1 is not one letter; write a colour as the tiles do, or null").arg(mention(rim)));
    return letterLabel(letter.front(), match);
}

} // namespace

QString sideLetters(const SideOrder& order) {
    QString letters;
    for (const Side side : order)
        letters += compassPoints[side];
    return letters;
}

QString sideWords(const SideOrder& order) {
    constexpr std::array names{Tr::noop("top"), Tr::noop("right"), Tr::noop("bottom"), Tr::noop("left")};
    QStringList words;
    for (const Side side : order)
        words.append(Tr::tr(names[side]));
    return words.join(", ");
}

Label counterpart(Notation notation, Label label) {
    if (notation == Notation::Numbers)
        return -label;
    const auto otherCase = [](QChar letter) {
        return letter.isLower() ? letter.toUpper() : letter.toLower();
    };
    // A few letters share their capital with another. They fit themselves, as do those without case.
    const QChar other = otherCase(QChar(label));
    return otherCase(other) == QChar(label) ? other.unicode() : label;
}

bool isTail(Notation notation, Label label) {
    return notation == Notation::Numbers ? label < 0
                                         : QChar(label).isLower() && counterpart(notation, label) != label;
}

WrittenSet WrittenSet::read(const Fields& fields, const Grid& grid) {
    const QJsonArray items = fields.list("tiles");
    if (constexpr int most = Grid::mostCells; items.size() > most)
        Fields::fail("tiles",
                     Tr::tr("%1 tiles are past the limit of %2").arg(grouped(items.size()), grouped(most)));
    if (items.size() != grid.cells())
        Fields::fail("tiles", Tr::tr("the list has %1, and a board of %2 × %3 needs %4")
                                  .arg(items.isEmpty() ? Tr::tr("no tiles (it is empty)")
                                                       : Tr::tr("%Ln tiles", nullptr, items.size()))
                                  .arg(grid.rows)
                                  .arg(grid.columns)
                                  .arg(grouped(grid.cells())));
    WrittenSet set{.notation = items.at(0).isArray() ? Notation::Numbers : Notation::Letters,
                   .match = static_cast<Match>(fields.choice("match")),
                   .order = readOrder(fields.json("sides"))};
    for (qsizetype index = 0; index < items.size(); ++index) {
        const QJsonValue item = items[index];
        if (!item.isArray() && !item.isString())
            refuseTile(index,
                       Tr::tr("%1 is neither four letters nor a list of four numbers").arg(mention(item)));
        if (item.isArray() != (set.notation == Notation::Numbers))
            refuseTile(index, Tr::tr("letters and numbers do not mix; write it like tile 1"));
        const Labels written = item.isArray() ? readNumbers(item.toArray(), index)
                                              : readLetters(item.toString(), index, set.match);
        Labels& tile = set.tiles.emplace_back();
        for (int at = 0; at < 4; ++at)
            tile[set.order[at]] = written[at];
    }
    set.rim = readRim(fields.json("rim"), set.notation, set.match);
    return set;
}

QString WrittenSet::text(Label label) const {
    return notation == Notation::Numbers ? QString::number(label) : QString(QChar(label));
}

QJsonValue WrittenSet::toJson(Label label) const {
    return notation == Notation::Numbers ? QJsonValue(label) : QJsonValue(text(label));
}

QJsonArray WrittenSet::tilesToJson() const {
    QJsonArray items;
    for (const Labels& clockwise : tiles) {
        Labels tile{};
        std::ranges::transform(order, tile.begin(), [&](Side side) { return clockwise[side]; });
        if (notation == Notation::Numbers)
            items.append(toJsonArray(tile));
        else
            items.append(text(tile[0]) + text(tile[1]) + text(tile[2]) + text(tile[3]));
    }
    return items;
}

Palette::Palette(const WrittenSet& set) {
    std::set<Label> used;
    const auto requireRoom = [&](const QString& field) {
        if (used.size() > mostColours)
            Fields::fail(field,
                         Tr::tr("%1 colours are past the limit of %2").arg(used.size()).arg(mostColours));
    };
    const bool paired = set.match == Match::Opposite;
    const auto use = [&](Label label) {
        used.insert(paired && isTail(set.notation, label) ? counterpart(set.notation, label) : label);
    };
    for (const Labels& tile : set.tiles)
        std::ranges::for_each(tile, use);
    requireRoom("tiles");
    if (set.rim)
        use(*set.rim);
    requireRoom("rim");

    const auto add = [&](Label label) {
        const Label tail = paired ? counterpart(set.notation, label) : label;
        labels_.push_back(label);
        if (tail != label)
            labels_.push_back(tail);
        facing_.push_back(colourOf(tail));
        facing_.resize(labels_.size(), colourOf(label));
    };
    for (const QChar letter : classicLetters)
        if (set.notation == Notation::Letters && used.erase(letter.unicode()) > 0)
            add(letter.unicode());
    std::ranges::for_each(used, add);
}

Colour Palette::colourOf(Label label) const {
    return static_cast<Colour>(std::ranges::find(labels_, label) - labels_.begin() + 1);
}

Edges Palette::edgesOf(const Labels& tile) const {
    return {colourOf(tile[Top]), colourOf(tile[Right]), colourOf(tile[Bottom]), colourOf(tile[Left])};
}

} // namespace puzzlebench::tiles
