#include "ui/puzzles/tiles/tile_shape.h"

#include "ui/puzzles/tiles/motifs.h"

#include <QPaintEngine>

namespace puzzlebench::tiles {
namespace {

constexpr std::array<QPointF, 4> outwards{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

/// A head's letter stands on a disc, since c and C differ too little.
bool isHead(const Tiles& tiles, Colour colour) {
    return tiles.facing(colour) > colour;
}

bool hasPatterns(const Tiles& tiles) {
    return tiles.grid().cells() > 36;
}

/// Its place in Theme::series; none for grey.
std::optional<int> seriesIndex(const WrittenSet& set, Label label) {
    const Notation notation = set.notation;
    if (set.match == Match::Opposite && isTail(notation, label))
        return seriesIndex(set, counterpart(notation, label));
    // Rims are usually written X or 0, and are grey on real puzzles.
    if (label == (notation == Notation::Letters ? 'X' : 0))
        return std::nullopt;
    if (notation == Notation::Numbers)
        return label > 0 ? label - 1 : Palette::mostColours - label;
    // The initials of the series' first colours.
    constexpr QStringView initials = u"RGBYOPCMLT";
    const qsizetype named = initials.indexOf(QChar(label));
    return named >= 0 ? static_cast<int>(named) : label;
}

/// All that decides how an edge is drawn, apart from its words.
struct EdgeLook {
    EdgeLook(const Tiles& tiles, Colour colour, const Theme& theme, Strength strength)
        : faded(strength == Strength::Faded),
          fill(mix(fillFor(tiles, colour), theme.paper, faded ? 0.75 : 0)),
          motif(tiles.legend().isEmpty() ? Motif() : tiles.motifOf(colour)),
          half(tiles.facing(colour) < colour ? PictureHalf::Lower : PictureHalf::Upper) {
        const std::optional<int> index = seriesIndex(tiles.written(), tiles.palette().label(colour));
        if (!index || !hasPatterns(tiles))
            return;
        pattern = *index % patternCount;
        const bool dark =
            tiles.facing(colour) == colour ? *index / patternCount % 2 == 0 : isHead(tiles, colour);
        ink = mix(
            mix(fillFor(tiles, colour), dark ? Theme::light().ink : Theme::light().paper, dark ? 0.7 : 0.95),
            theme.paper, faded ? 0.75 : 0);
    }

    std::size_t key() const {
        return qHashMulti(motif.pictureKey, fill.rgb(), ink.rgb(), pattern.value_or(-1),
                          static_cast<int>(half));
    }

    bool faded;
    QColor fill;
    Motif motif;
    PictureHalf half;
    std::optional<int> pattern;
    QColor ink;
};

/// Returns whether there is one. It is as large as fits the triangle, so it needs no clipping.
bool paintPicture(QPainter& painter, const EdgeLook& look, double pixels) {
    const bool onScreen = painter.paintEngine()->type() == QPaintEngine::Raster;
    const QImage image = look.motif.picture.isEmpty()
                             ? QImage()
                             : halfPicture(look.motif, look.half, onScreen ? qRound(pixels) + 1 : 0);
    if (image.isNull())
        return false;
    const QSizeF size = QSizeF(image.size()) * 0.98 / (image.width() + 2.0 * image.height());
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setOpacity(look.faded ? 0.3 : 1);
    if (look.half == PictureHalf::Upper)
        painter.rotate(180);
    painter.drawImage(QRectF({-size.width() / 2, look.half == PictureHalf::Upper ? -size.height() : 0}, size),
                      image);
    return true;
}

/// Returns whether it has drawn a picture. `pixels` is the tile's side.
bool paintTriangle(QPainter& painter, const QRectF& rect, Side side, const EdgeLook& look, double pixels) {
    const std::array corners{rect.topLeft(), rect.topRight(), rect.bottomRight(), rect.bottomLeft()};
    const std::array triangle{corners[side], corners[(side + 1) % 4], rect.center()};
    painter.setPen(Qt::NoPen);
    painter.setBrush(look.fill);
    painter.drawConvexPolygon(triangle.data(), triangle.size());
    if (!look.pattern && look.motif.picture.isEmpty())
        return false;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(rect.center());
    painter.scale(rect.width(), rect.height());
    painter.rotate(90 * side);
    painter.translate(0, -0.5);
    const bool pictured = paintPicture(painter, look, pixels);
    if (!pictured && look.pattern)
        painter.fillPath(halfPattern(*look.pattern), look.ink);
    painter.restore();
    return pictured;
}

void paintWords(Canvas& canvas, const Tiles& tiles, const QRectF& rect, Side side, Colour colour,
                const EdgeLook& look) {
    const Theme& theme = canvas.theme();
    const double width = rect.width();
    const bool onDisc = isHead(tiles, colour);
    const QColor ground =
        onDisc ? mix(look.fill, look.faded ? theme.muted : Theme::light().ink, look.faded ? 0.2 : 0.7)
               : look.fill;
    TextStyle style{.size = std::min(width * (onDisc ? 0.21 : 0.25), 8 + width * 0.11),
                    .colour = look.faded ? theme.muted : Theme::inkOn(ground)};
    if (look.motif.name.isEmpty()) {
        if (onDisc)
            canvas.ellipse(inset(letterRect(rect, side), width * 0.02), {.fill = ground});
        canvas.text(letterRect(rect, side), tiles.colourText(colour), style);
        return;
    }
    QPainter& painter = canvas.painter();
    const QPointF middle = rect.center() + outwards[side] * width * 0.38;
    const QRectF place(middle - QPointF(0.27, 0.09) * width, QSizeF(0.54, 0.18) * width);
    painter.save();
    painter.translate(middle);
    painter.rotate(side % 2 == 1 ? 90 * side : 0);
    painter.translate(-middle);
    if (onDisc)
        canvas.box(inset(place, -width * 0.005), {.fill = ground, .radius = width * 0.09});
    style.size = width * 0.14;
    canvas.text(place.adjusted(width * 0.02, 0, -width * 0.02, 0), look.motif.name, style);
    painter.restore();
}

void paintCreases(Canvas& canvas, const QRectF& rect, bool faded) {
    const Theme& theme = canvas.theme();
    const double hairline = std::min(1.2, rect.width() / 60);
    const QColor crease = faded ? theme.paper : Theme::light().paper;
    canvas.line(rect.topLeft(), rect.bottomRight(), crease, hairline);
    canvas.line(rect.topRight(), rect.bottomLeft(), crease, hairline);
    canvas.box(rect, {.outline = faded ? theme.muted : Theme::light().ink,
                      .width = hairline,
                      .radius = hairline,
                      .dashed = faded});
}

/// Thousands of small tiles are copied from images of their edges, since drawing them would take many frames.
void stampTile(Canvas& canvas, const Tiles& tiles, const QRectF& rect, const Edges& edges,
               Strength strength) {
    constexpr qsizetype mostStamps = 8000;
    thread_local QHash<std::size_t, QImage> stamps;
    if (stamps.size() > mostStamps)
        stamps.clear();
    QPainter& painter = canvas.painter();
    const double ratio = painter.device()->devicePixelRatioF();
    const QRectF exact = painter.worldTransform().mapRect(rect);
    const QPoint corner = (exact.topLeft() * ratio).toPoint();
    const QPoint extent = (exact.bottomRight() * ratio).toPoint() - corner;
    if (extent.x() <= 0 || extent.y() <= 0)
        return;
    painter.setWorldMatrixEnabled(false);
    for (const Side side : sides) {
        if (edges[side] == anyColour)
            continue;
        const EdgeLook look(tiles, edges[side], canvas.theme(), strength);
        QImage& stamp = stamps[qHashMulti(look.key(), static_cast<int>(side), extent.x(), extent.y(), ratio)];
        if (stamp.isNull()) {
            stamp = QImage(extent.x(), extent.y(), QImage::Format_ARGB32_Premultiplied);
            stamp.fill(Qt::transparent);
            QPainter device(&stamp);
            paintTriangle(device, stamp.rect(), side, look, extent.x());
            // One line between two tiles, and only over this triangle.
            device.setCompositionMode(QPainter::CompositionMode_SourceAtop);
            const QColor seam(0, 0, 0, std::clamp(4 * extent.x() - 20, 0, 110));
            device.fillRect(0, 0, extent.x(), 1, seam);
            device.fillRect(0, 1, 1, extent.y(), seam);
            device.end();
            stamp.setDevicePixelRatio(ratio);
        }
        painter.drawImage(QPointF(corner) / ratio, stamp);
    }
    painter.setWorldMatrixEnabled(true);
}

} // namespace

QColor fillFor(const WrittenSet& set, Label label) {
    const std::optional<int> index = seriesIndex(set, label);
    const QColor head = index ? Theme::series(*index) : QColor(0xb4bac6);
    return set.match == Match::Opposite && isTail(set.notation, label) ? mix(head, Theme::light().paper, 0.55)
                                                                       : head;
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
    constexpr double largestStamp = 90;
    QPainter& painter = canvas.painter();
    const double pixels = rect.width() * canvas.scale();
    if (hasPatterns(tiles) && pixels < largestStamp &&
        painter.paintEngine()->type() == QPaintEngine::Raster &&
        painter.worldTransform().type() <= QTransform::TxScale) {
        stampTile(canvas, tiles, rect, edges, strength);
        return;
    }
    const bool detailed = canvas.shows(rect.width() / 4);
    painter.setRenderHint(QPainter::Antialiasing, detailed);
    for (const Side side : sides) {
        if (edges[side] == anyColour)
            continue;
        const EdgeLook look(tiles, edges[side], canvas.theme(), strength);
        if (!paintTriangle(painter, rect, side, look, pixels) && detailed && !hasPatterns(tiles))
            paintWords(canvas, tiles, rect, side, edges[side], look);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    if (detailed)
        paintCreases(canvas, rect, strength == Strength::Faded);
}

void paintNumber(Canvas& canvas, const Tiles& tiles, const QRectF& rect, int tile, bool pinned) {
    const Theme& light = Theme::light();
    const double share = hasPatterns(tiles) ? 0.38 : 0.24;
    const QRectF disc = inset(rect, rect.width() * (1 - share) / 2);
    const double size = disc.width() * (tiles.grid().cells() < 100 ? 0.62 : 0.52);
    const bool legible = canvas.shows(size * 0.65);
    if (pinned)
        canvas.ellipse(inset(disc, -rect.width() * 0.02),
                       {.fill = light.ink, .outline = light.paper, .width = rect.width() / 40});
    else if (legible)
        canvas.ellipse(disc, {.fill = light.paper});
    if (legible)
        canvas.text(disc, QString::number(tile + 1),
                    {.size = size, .colour = pinned ? light.paper : light.ink});
}

} // namespace puzzlebench::tiles
