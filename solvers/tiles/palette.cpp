#include "solvers/tiles/palette.h"

#include "solvers/core/text.h"

#include <algorithm>
#include <set>

namespace puzzlebench::tiles {
namespace {

constexpr int largestNumber = 9999;

[[noreturn]] void refuseTile(qsizetype index, const QString& cause) {
    Fields::fail("tiles", tr("tile %1: %2").arg(index + 1).arg(cause));
}

Labels readLetters(const QString& text, qsizetype index) {
    const QString letters = text.trimmed();
    if (letters.size() != 4 || !std::ranges::all_of(letters, [](QChar edge) { return edge.isLetter(); }))
        refuseTile(index, tr("%1 is not four letters; write a tile as \"RGBY\", or as a list of four numbers")
                              .arg(quoted(text)));
    Labels tile{};
    for (const Side side : sides)
        tile[side] = letters[side].toUpper().unicode();
    return tile;
}

Labels readNumbers(const QJsonArray& numbers, qsizetype index) {
    if (numbers.size() != 4)
        refuseTile(index, tr("it has %1 and needs 4").arg(counted(numbers.size(), "edge", "edges")));
    Labels tile{};
    for (const Side side : sides) {
        if (const QString fault = integerFault(numbers[side], -largestNumber, largestNumber);
            !fault.isEmpty())
            refuseTile(index, fault);
        tile[side] = static_cast<Label>(*toInteger(numbers[side]));
    }
    return tile;
}

std::optional<Label> readRim(const QJsonValue& rim, Notation notation) {
    if (rim.isNull())
        return std::nullopt;
    if (notation == Notation::Numbers) {
        if (const QString fault = integerFault(rim, -largestNumber, largestNumber); !fault.isEmpty())
            Fields::fail("rim", tr("%1; write a colour as the tiles do, or null").arg(fault));
        return static_cast<Label>(*toInteger(rim));
    }
    const QString letter = rim.toString().trimmed();
    if (letter.size() != 1 || !letter.front().isLetter())
        Fields::fail("rim",
                     tr("%1 is not one letter; write a colour as the tiles do, or null").arg(mention(rim)));
    return letter.front().toUpper().unicode();
}

} // namespace

WrittenSet WrittenSet::read(const Fields& fields, const Grid& grid) {
    const QJsonArray items = fields.list("tiles");
    if (constexpr int most = Grid::longestSide * Grid::longestSide; items.size() > most)
        Fields::fail("tiles",
                     tr("%1 tiles are past the limit of %2").arg(grouped(items.size()), grouped(most)));
    if (items.size() != grid.cells())
        Fields::fail("tiles", tr("the list has %1, and a board of %2 × %3 needs %4")
                                  .arg(items.isEmpty() ? tr("no tiles (it is empty)")
                                                       : counted(items.size(), "tile", "tiles"))
                                  .arg(grid.rows)
                                  .arg(grid.columns)
                                  .arg(grouped(grid.cells())));
    WrittenSet set{.notation = items.at(0).isArray() ? Notation::Numbers : Notation::Letters};
    for (qsizetype index = 0; index < items.size(); ++index) {
        const QJsonValue item = items[index];
        if (!item.isArray() && !item.isString())
            refuseTile(index, tr("%1 is neither four letters nor a list of four numbers").arg(mention(item)));
        if (item.isArray() != (set.notation == Notation::Numbers))
            refuseTile(index, tr("letters and numbers do not mix; write it like tile 1"));
        set.tiles.push_back(item.isArray() ? readNumbers(item.toArray(), index)
                                           : readLetters(item.toString(), index));
    }
    set.rim = readRim(fields.json("rim"), set.notation);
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
    for (const Labels& tile : tiles) {
        if (notation == Notation::Numbers)
            items.append(toJsonArray(tile));
        else
            items.append(text(tile[Top]) + text(tile[Right]) + text(tile[Bottom]) + text(tile[Left]));
    }
    return items;
}

Palette::Palette(const WrittenSet& set) {
    std::set<Label> used;
    const auto requireRoom = [&](const QString& field) {
        if (used.size() > mostColours)
            Fields::fail(field, tr("%1 colours are past the limit of %2").arg(used.size()).arg(mostColours));
    };
    for (const Labels& tile : set.tiles)
        used.insert(tile.begin(), tile.end());
    requireRoom("tiles");
    if (set.rim)
        used.insert(*set.rim);
    requireRoom("rim");

    for (const QChar letter : classicLetters)
        if (set.notation == Notation::Letters && used.erase(letter.unicode()) > 0)
            labels_.push_back(letter.unicode());
    labels_.insert(labels_.end(), used.begin(), used.end());
}

Colour Palette::colourOf(Label label) const {
    return static_cast<Colour>(std::ranges::find(labels_, label) - labels_.begin() + 1);
}

Edges Palette::edgesOf(const Labels& tile) const {
    return {colourOf(tile[Top]), colourOf(tile[Right]), colourOf(tile[Bottom]), colourOf(tile[Left])};
}

} // namespace puzzlebench::tiles
