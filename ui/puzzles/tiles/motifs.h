#pragma once

#include "solvers/puzzles/tiles/model/legend.h"

#include <QImage>
#include <QPainterPath>

// What an edge shows besides its colour. Two edges that match make a whole of it.
namespace puzzlebench::tiles {

inline constexpr int patternCount = 9;

/// Half a pattern, on a tile of side 1 whose edge has its middle at the origin and its inside below.
const QPainterPath& halfPattern(int pattern);

enum class PictureHalf { Upper, Lower };

/// No more than twice as wide as that many pixels, unless they are 0. Null where the picture is damaged.
QImage halfPicture(const Motif& motif, PictureHalf half, int pixels = 0);

/// An image file, made small enough for a legend. Throws an InputError.
QByteArray loadPicture(const QString& path);

} // namespace puzzlebench::tiles
