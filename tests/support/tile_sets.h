#pragma once

#include "solvers/puzzles/tiles/model/puzzle.h"

namespace puzzlebench::testing {

QJsonObject setOf(int rows, const QStringList& tiles, QJsonObject rules = {});

/// The tiles of a random picture, row by row.
QStringList randomPicture(Dice& dice, int rows, int columns, const QString& colours, const QString& rim = {});

/// The same with the rim X, and with colours of its own along the frame, as in Eternity II.
QStringList framedPicture(Dice& dice, int rows, int columns, const QString& frame, const QString& interior);

/// Any mixture of turning, rim, heads and tails, pins and what is counted.
QJsonObject randomRules(Dice& dice, int rows, int columns, int colours);

std::shared_ptr<const tiles::Tiles> tilesFrom(const QJsonObject& fields);

} // namespace puzzlebench::testing
