#include "tests/support/tile_sets.h"

namespace puzzlebench::testing {

QJsonObject setOf(int rows, const QStringList& tiles, QJsonObject rules) {
    rules.insert("rows", rows);
    rules.insert("columns", tiles.size() / rows);
    rules.insert("tiles", QJsonArray::fromStringList(tiles));
    return rules;
}

QStringList randomPicture(Dice& dice, int rows, int columns, const QString& colours, const QString& rim) {
    const bool paired = colours != colours.toUpper();
    const auto fresh = [&](bool outer) {
        return outer && !rim.isEmpty() ? rim[0] : colours[dice.roll(static_cast<int>(colours.size()))];
    };
    const auto facing = [&](QChar edge) {
        return paired && edge.isUpper() ? edge.toLower() : edge.toUpper();
    };
    QStringList tiles;
    for (int row = 0; row < rows; ++row)
        for (int column = 0; column < columns; ++column) {
            const std::array edges{row == 0 ? fresh(true) : facing(tiles[tiles.size() - columns][2]),
                                   fresh(column + 1 == columns), fresh(row + 1 == rows),
                                   column == 0 ? fresh(true) : facing(tiles.last()[1])};
            tiles.append(QString(edges.data(), 4));
        }
    return tiles;
}

QStringList framedPicture(Dice& dice, int rows, int columns, const QString& frame, const QString& interior) {
    QStringList tiles = randomPicture(dice, rows, columns, interior, "X");
    const QStringList alongFrame = randomPicture(dice, rows, columns, frame, "X");
    for (int cell = 0; cell < tiles.size(); ++cell)
        for (int side = 0; side < 4; ++side)
            if (tiles[cell][(side + 1) % 4] == 'X' || tiles[cell][(side + 3) % 4] == 'X')
                tiles[cell][side] = alongFrame[cell][side];
    return tiles;
}

QJsonObject randomRules(Dice& dice, int rows, int columns, int colours) {
    const bool paired = dice.roll(3) == 0;
    const bool rotate = dice.roll(2) == 0;
    const bool essential = rotate && dice.roll(2) == 0;
    const QString rim = QStringList{"", "", "R", "X"}[dice.roll(4)];
    const QString letters =
        paired ? QString("RrGgBb").left((colours + 1) / 2 * 2) : QString("RGBYO").left(colours);
    QStringList tiles = randomPicture(dice, rows, columns, letters, rim);
    if (dice.roll(8) == 0)
        tiles.last()[0] = 'G';
    QJsonArray pins;
    for (int cell = 0; !essential && cell < rows * columns; ++cell)
        if (dice.roll(12) == 0)
            pins.append(
                QJsonObject{{"row", cell / columns + 1}, {"column", cell % columns + 1}, {"tile", cell + 1}});
    return setOf(rows, tiles,
                 {{"rotate", rotate},
                  {"rim", rim.isEmpty() ? QJsonValue() : rim},
                  {"pins", pins},
                  {"match", paired ? "opposite" : "same"},
                  {"count", essential ? "essential" : "pictures"}});
}

std::shared_ptr<const tiles::Tiles> tilesFrom(const QJsonObject& fields) {
    return std::static_pointer_cast<const tiles::Tiles>(validate(Draft{&tiles::kind(), fields}));
}

} // namespace puzzlebench::testing
