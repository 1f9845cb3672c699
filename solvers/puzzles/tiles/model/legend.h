#pragma once

#include "solvers/core/model/draft.h"

#include <QMap>

namespace puzzlebench::tiles {

/// What a designer has given a colour. A head and its tail share one.
struct Motif {
    static constexpr int longestName = 40;
    static constexpr int mostPictureBytes = 2 << 20;

    QString name;
    /// A PNG or JPEG file; empty for none.
    QByteArray picture;
    /// Tells pictures apart without reading them.
    std::size_t pictureKey = 0;
};

/// By the colour as the tiles write it. It may hold colours that no tile has just now.
using Legend = QMap<QString, Motif>;

Legend readLegend(const Fields& fields);
/// As the field `legend` holds it.
QJsonArray legendToJson(const Legend& legend);

} // namespace puzzlebench::tiles
