#include "ui/drawing/cell_grid.h"
#include "ui/puzzles/tiles/printing/printing.h"
#include "ui/puzzles/tiles/tile_shape.h"

#include <QBuffer>
#include <QSvgGenerator>

namespace puzzlebench::tiles {
namespace {

/// The pieces are drawn this large, and their layer is scaled to millimetres.
constexpr double drawnSide = 100;

/// The elements inside the document that QSvgGenerator writes, which knows no layers.
QByteArray artworkOf(const Tiles& set, bool numbered) {
    const CellGrid places{set.grid().rows, set.grid().columns, {drawnSide, drawnSide}};
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    {
        QPainter device(&svg);
        Canvas canvas(device, Theme::light(), {}, 1, places.bounds());
        for (int tile = 0; tile < places.cells(); ++tile) {
            paintTile(canvas, set, places.rect(tile), set.edgesOf(tile));
            if (numbered)
                paintNumber(canvas, set, places.rect(tile), tile);
        }
    }
    const QByteArray& whole = buffer.data();
    return whole.first(whole.lastIndexOf("</svg>")).sliced(whole.indexOf("<g "));
}

} // namespace

QByteArray cutterSvg(const Tiles& set, const PrintOptions& options) {
    constexpr double margin = 5;
    const double side = options.millimetres;
    const QRectF sheet(margin, margin, set.grid().columns * side, set.grid().rows * side);
    // Each line is cut once, and the outline last, while the sheet still holds the pieces.
    QString cuts;
    for (int row = 1; row < set.grid().rows; ++row)
        cuts += QString("<path d=\"M%1 %2H%3\"/>\n")
                    .arg(sheet.left())
                    .arg(margin + row * side)
                    .arg(sheet.right());
    for (int column = 1; column < set.grid().columns; ++column)
        cuts += QString("<path d=\"M%1 %2V%3\"/>\n")
                    .arg(margin + column * side)
                    .arg(sheet.top())
                    .arg(sheet.bottom());
    cuts += QString("<path d=\"M%1 %1H%2V%3H%1Z\"/>\n").arg(margin).arg(sheet.right()).arg(sheet.bottom());

    const QString opening = QString(R"svg(<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
     xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" width="%1mm" height="%2mm" viewBox="0 0 %1 %2">
<g id="artwork" inkscape:groupmode="layer" inkscape:label="Artwork" transform="translate(%3 %3) scale(%4)">
)svg")
                                .arg(sheet.right() + margin)
                                .arg(sheet.bottom() + margin)
                                .arg(margin)
                                .arg(side / drawnSide);
    return opening.toUtf8() + artworkOf(set, options.numbers) + R"svg(</g>
<g id="cuts" inkscape:groupmode="layer" inkscape:label="Cuts" fill="none" stroke="#ff0000" stroke-width="0.025">
)svg" + cuts.toUtf8() +
           "</g>\n</svg>\n";
}

} // namespace puzzlebench::tiles
