#include "ui/puzzles/tiles/tile_shape.h"

namespace puzzlebench::tiles {
namespace {

constexpr std::array<QPointF, 4> outwards{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

/// A head's letter stands on a disc, since c and C differ too little.
bool isHead(const Tiles& tiles, Colour colour) {
    return tiles.facing(colour) > colour;
}

} // namespace

QColor fillFor(const WrittenSet& set, Label label) {
    const Notation notation = set.notation;
    if (set.match == Match::Opposite && isTail(notation, label))
        return mix(fillFor(set, counterpart(notation, label)), Theme::light().paper, 0.55);
    // Rims are usually written X or 0, and are grey on real puzzles.
    if (label == (notation == Notation::Letters ? 'X' : 0))
        return 0xb4bac6;
    if (notation == Notation::Numbers)
        return Theme::series(label > 0 ? label - 1 : Palette::mostColours - label);
    // The initials of the series' first colours.
    constexpr QStringView initials = u"RGBYOPCMLT";
    const qsizetype named = initials.indexOf(QChar(label));
    return Theme::series(named >= 0 ? static_cast<int>(named) : label);
}

QColor fillFor(const Tiles& tiles, Colour colour) {
    return fillFor(tiles.written(), tiles.palette().label(colour));
}

QRectF letterRect(const QRectF& tile, Side side) {
    QRectF rect({}, tile.size() * 0.32);
    rect.moveCenter(tile.center() + outwards[side] * tile.width() * 0.32);
    return rect;
}

QPointF middleOf(const QRectF& tile, Side side) {
    return tile.center() + outwards[side] * tile.width() / 2;
}

Side sideAt(const QRectF& tile, QPointF point) {
    return std::ranges::max(
        sides, {}, [&](Side side) { return QPointF::dotProduct(point - tile.center(), outwards[side]); });
}

void paintTile(Canvas& canvas, const Tiles& tiles, const QRectF& rect, const Edges& edges,
               Strength strength) {
    const Theme& theme = canvas.theme();
    const bool faded = strength == Strength::Faded;
    const bool detailed = canvas.shows(rect.width() / 4);
    const std::array corners{rect.topLeft(), rect.topRight(), rect.bottomRight(), rect.bottomLeft()};
    QPainter& painter = canvas.painter();
    // Smoothing thousands of tiny triangles would cost more than a frame.
    painter.setRenderHint(QPainter::Antialiasing, detailed);
    for (const Side side : sides) {
        if (edges[side] == anyColour)
            continue;
        const QColor fill = mix(fillFor(tiles, edges[side]), theme.paper, faded ? 0.75 : 0);
        const std::array triangle{corners[side], corners[(side + 1) % 4], rect.center()};
        painter.setPen(Qt::NoPen);
        painter.setBrush(fill);
        painter.drawConvexPolygon(triangle.data(), triangle.size());
        if (!detailed)
            continue;
        const bool onDisc = isHead(tiles, edges[side]);
        const QColor ground =
            onDisc ? mix(fill, faded ? theme.muted : Theme::light().ink, faded ? 0.2 : 0.7) : fill;
        if (onDisc)
            canvas.ellipse(inset(letterRect(rect, side), rect.width() * 0.02), {.fill = ground});
        canvas.text(letterRect(rect, side), tiles.colourText(edges[side]),
                    {.size = std::min(rect.width() * (onDisc ? 0.21 : 0.25), 8 + rect.width() * 0.11),
                     .colour = faded ? theme.muted : Theme::inkOn(ground)});
    }
    painter.setRenderHint(QPainter::Antialiasing);
    if (!detailed)
        return;
    const double hairline = std::min(1.2, rect.width() / 60);
    const QColor crease = faded ? theme.paper : Theme::light().paper;
    canvas.line(corners[0], corners[2], crease, hairline);
    canvas.line(corners[1], corners[3], crease, hairline);
    canvas.box(rect, {.outline = faded ? theme.muted : Theme::light().ink,
                      .width = hairline,
                      .radius = hairline,
                      .dashed = faded});
}

} // namespace puzzlebench::tiles
