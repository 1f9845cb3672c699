#include "ui/puzzles/stamps/painter.h"

#include "ui/drawing/motion.h"
#include "ui/puzzles/stamps/stamp.h"

#include <QImage>

namespace puzzlebench::stamps {
namespace {

constexpr double sheetMargin = 4;
constexpr double legendHeight = 40;
constexpr double legendWidth = 600;

QColor pieceColour(const Theme& theme, const Scene& scene) {
    const bool found = scene.mode == Scene::Mode::Answer || scene.step.kind() == StepKind::Solution;
    return found ? theme.good : theme.accent;
}

/// The stamp of the piece from which the piece reaches this one; itself where it is the first.
int sourceOf(const Sheet& sheet, const Scene& scene, int cell) {
    const Value named =
        scene.figure == Draws::ChosenSet && scene.step.focus == cell ? scene.step.values[3] : noSlot;
    int source = cell;
    sheet.forNeighbours(cell, [&](int stamp) {
        if (scene.before[stamp] == InPiece && scene.board[stamp] == InPiece &&
            (source == cell || stamp == named))
            source = stamp;
    });
    return source;
}

std::vector<std::pair<Value, QString>> marksToExplain(const Stamps& puzzle, const Scene& scene) {
    if (scene.figure == Draws::ChosenSet)
        return {{Chosen, Tr::tr("chosen")}, {InPiece, Tr::tr("reached by the fill")}};
    if (scene.figure == Draws::GrowingPiece)
        return {{InPiece, Tr::tr("piece")}, {Candidate, Tr::tr("candidate")}, {Barred, Tr::tr("barred")}};
    if (scene.figure == Draws::Frontier)
        return {{Swept, Tr::tr("swept")},
                {Frontier, Tr::tr("left out")},
                {Frontier + 1, Tr::tr("same letter: joined")}};
    if (scene.mode == Scene::Mode::Rest && !puzzle.selected().empty())
        return {{InPiece, Tr::tr("selected")}, {Chosen, Tr::tr("selected, but apart")}};
    return {};
}

} // namespace

Layout StampsPainter::layout(const Scene& scene) const {
    Layout layout(puzzle().sheet(), scene.board[puzzle().anchorSlot()]);
    const double slack = scene.thumbnail ? 0 : std::max(0.0, legendWidth - layout.bounds().width());
    layout.moveBy({sheetMargin + slack / 2, sheetMargin});
    return layout;
}

QSizeF StampsPainter::size(const Scene& scene) const {
    const QSizeF margins(2 * sheetMargin, 2 * sheetMargin);
    if (scene.thumbnail)
        return layout(scene).grid().bounds().size() + margins;
    return layout(scene).bounds().size().expandedTo({legendWidth, 0}) + margins + QSizeF(0, legendHeight);
}

std::vector<CellPlace> StampsPainter::cellPlaces(const Scene& scene) const {
    std::vector<CellPlace> places;
    const Layout shown = layout(scene);
    for (int place = 0; place < shown.grid().cells(); ++place)
        if (const int cell = shown.cellAt(place); puzzle().sheet().cells[cell] == Cell::Stamp)
            places.push_back({cell, inset(shown.grid().rect(place), shown.grid().cell.width() / 10)});
    return places;
}

QRectF StampsPainter::focusRect(const Scene& scene, int slot) const {
    const Layout shown = layout(scene);
    const int place = slot < puzzle().sheet().size() ? shown.placeOf(slot) : noSlot;
    return place == noSlot ? QRectF() : shown.grid().rect(place);
}

void StampsPainter::paint(Canvas& canvas, const Scene& scene) const {
    const Layout places = layout(scene);
    paintStamps(canvas, scene, places);
    if (isMoving(scene)) {
        paintSpread(canvas, scene, places);
        paintFailure(canvas, scene, places);
    }
    paintCut(canvas, scene, places);
    if (scene.thumbnail)
        return;
    if (const QRectF rect = scene.step.focus == noSlot ? QRectF() : focusRect(scene, scene.step.focus);
        !rect.isEmpty()) {
        const double width = std::clamp(rect.width() / 14, 2.0, 5.0);
        canvas.box(inset(rect, width), {.outline = canvas.theme().ink, .width = width, .radius = width});
    }
    if (!places.map().isEmpty())
        paintMap(canvas, scene, places);
    paintLegend(canvas, scene);
}

void StampsPainter::paintStamps(Canvas& canvas, const Scene& scene, const Layout& layout) const {
    const Sheet& sheet = puzzle().sheet();
    const StampBrush brush(canvas, layout.grid().cell.width(), pieceColour(canvas.theme(), scene));
    const bool tinted = scene.mode != Scene::Mode::Running &&
                        std::ranges::count(scene.board.begin(), scene.board.end() - 1, InPiece) == 0;
    layout.grid().forEachIn(canvas.visible(), [&](int place) {
        const int cell = layout.cellAt(place);
        Face face{sheet.cells[cell], scene.board[cell], scene.thumbnail ? 0 : cell + 1,
                  puzzle().animalOn(cell)};
        // A solution that was met while watching still has the marks of the search around it.
        if (scene.mode == Scene::Mode::Answer && face.mark != InPiece)
            face.mark = Unmarked;
        if (tinted)
            face.tint = Theme::series(face.animal.isEmpty() ? 4 : cell % 10);
        brush.paint(layout.grid().rect(place), face);
    });
}

/// The piece's colour spreads over a stamp from the edge that it crosses, and ebbs the same way.
void StampsPainter::paintSpread(Canvas& canvas, const Scene& scene, const Layout& layout) const {
    const Sheet& sheet = puzzle().sheet();
    const double side = layout.grid().cell.width();
    const StampBrush brush(canvas, side, pieceColour(canvas.theme(), scene));
    layout.grid().forEachIn(canvas.visible(), [&](int place) {
        const int cell = layout.cellAt(place);
        const bool joins = scene.board[cell] == InPiece;
        if (joins == (scene.before[cell] == InPiece))
            return;
        const QRectF rect = layout.grid().rect(place);
        const int source = sourceOf(sheet, scene, cell);
        const QPointF towards(sheet.column(source) - sheet.column(cell), sheet.row(source) - sheet.row(cell));
        const double radius =
            side * (source == cell ? 0.71 : 1.12) * (joins ? travelled(scene) : 1 - travelled(scene));
        QPainterPath wet;
        wet.addEllipse(rect.center() + towards * side / 2, radius, radius);

        Face face{sheet.cells[cell], (joins ? scene.before : scene.board)[cell], cell + 1,
                  puzzle().animalOn(cell)};
        brush.paint(rect, face);
        if (radius <= 0)
            return;
        face.mark = InPiece;
        canvas.painter().save();
        canvas.painter().setClipPath(wet, Qt::IntersectClip); // SVG cannot clip, but shows no motion either
        brush.paint(rect, face);
        canvas.painter().restore();
    });
}

/// What fails is the stamps that the fill missed, or else the piece that cannot grow.
void StampsPainter::paintFailure(Canvas& canvas, const Scene& scene, const Layout& layout) const {
    const Mark failed = scene.figure == Draws::ChosenSet ? Chosen : InPiece;
    layout.grid().forEachIn(canvas.visible(), [&](int place) {
        if (scene.board[layout.cellAt(place)] == failed)
            paintFlash(canvas, scene, layout.grid().rect(place));
    });
}

/// The line along which the piece is cut out. It passes between stamps that touch only at a corner.
void StampsPainter::paintCut(Canvas& canvas, const Scene& scene, const Layout& layout) const {
    const Sheet& sheet = puzzle().sheet();
    const bool fallsApart = scene.step.kind() == StepKind::DeadEnd;
    const QColor colour = fallsApart ? canvas.theme().bad : pieceColour(canvas.theme(), scene);
    const double width = std::clamp(layout.grid().cell.width() / 14, 1.5, 5.0);
    const auto inPiece = [&](int row, int column) {
        return row >= 0 && row < sheet.rows && column >= 0 && column < sheet.columns &&
               scene.board[row * sheet.columns + column] == InPiece;
    };
    layout.grid().forEachIn(canvas.visible(), [&](int place) {
        const int row = sheet.row(layout.cellAt(place));
        const int column = sheet.column(layout.cellAt(place));
        if (!inPiece(row, column))
            return;
        const QRectF rect = layout.grid().rect(place);
        if (!inPiece(row - 1, column))
            canvas.line(rect.topLeft(), rect.topRight(), colour, width);
        if (!inPiece(row + 1, column))
            canvas.line(rect.bottomLeft(), rect.bottomRight(), colour, width);
        if (!inPiece(row, column - 1))
            canvas.line(rect.topLeft(), rect.bottomLeft(), colour, width);
        if (!inPiece(row, column + 1))
            canvas.line(rect.topRight(), rect.bottomRight(), colour, width);
    });
}

void StampsPainter::paintMap(Canvas& canvas, const Scene& scene, const Layout& layout) const {
    // Where cells share a pixel, the rarest kind wins, so that one torn or required stamp still shows.
    enum Shade : uchar { Plain, Passed, Gap, Marked, Starred };
    const Theme& theme = canvas.theme();
    const Sheet& sheet = puzzle().sheet();
    const auto shadeOf = [&](int cell) {
        if (sheet.cells[cell] != Cell::Stamp)
            return sheet.hasStamp(cell) ? Starred : Gap;
        const Value mark = scene.board[cell];
        if (mark == Barred || mark == Swept)
            return Passed;
        return mark == Unmarked ? Plain : Marked;
    };
    const QSize pixels = (layout.map().size() * canvas.scale()).toSize().expandedTo({1, 1});
    QImage image(QSize(sheet.columns, sheet.rows).boundedTo(pixels), QImage::Format_Indexed8);
    image.setColorTable({mix(theme.paper, Theme::series(4), 0.42).rgb(), theme.muted.rgb(), theme.paper.rgb(),
                         pieceColour(theme, scene).rgb(), theme.bad.rgb()});
    image.fill(Plain);
    for (qint64 row = 0; row < sheet.rows; ++row) {
        uchar* line = image.scanLine(static_cast<int>(row * image.height() / sheet.rows));
        for (qint64 column = 0; column < sheet.columns; ++column) {
            if (const uchar shade = shadeOf(static_cast<int>(row * sheet.columns + column)); shade != Plain) {
                uchar& pixel = line[column * image.width() / sheet.columns];
                pixel = std::max(pixel, shade);
            }
        }
    }
    canvas.painter().drawImage(layout.map(), image.scaled(pixels));
    canvas.box(layout.map(), {.outline = theme.line});
    canvas.box(inset(layout.windowOnMap(), -1.5), {.outline = theme.ink, .width = 1.5});
}

void StampsPainter::paintLegend(Canvas& canvas, const Scene& scene) const {
    constexpr double sampleSide = 24;
    constexpr double spacing = 18;
    const TextStyle style{.size = 14, .colour = canvas.theme().muted, .align = Qt::AlignLeft};
    std::vector<std::pair<Face, QString>> items;
    for (const auto& [mark, label] : marksToExplain(puzzle(), scene))
        items.emplace_back(Face{.mark = mark}, label);
    if (!puzzle().required().empty())
        items.emplace_back(Face{.what = Cell::Required}, Tr::tr("required"));

    const auto widthOf = [&](const QString& label) {
        return sampleSide + 6 + Canvas::textWidth(label, style) + spacing;
    };
    double width = -spacing;
    for (const auto& item : items)
        width += widthOf(item.second);
    const StampBrush brush(canvas, sampleSide, pieceColour(canvas.theme(), scene));
    const QSizeF whole = size(scene);
    QRectF sample((whole.width() - width) / 2, whole.height() - sampleSide - 2, sampleSide, sampleSide);
    for (const auto& [face, label] : items) {
        brush.paint(sample, face);
        canvas.text({sample.topRight() + QPointF(6, 0), QSizeF(widthOf(label), sampleSide)}, label, style);
        sample.translate(widthOf(label), 0);
    }
    const Layout places = layout(scene);
    if (const QRect window = places.window(); items.empty() && !places.map().isEmpty())
        canvas.text({0, sample.top(), whole.width(), sampleSide},
                    Tr::tr("Rows %1 to %2, columns %3 to %4")
                        .arg(grouped(window.top() + 1), grouped(window.bottom() + 1),
                             grouped(window.left() + 1), grouped(window.right() + 1)),
                    {.size = style.size, .colour = style.colour});
}

} // namespace puzzlebench::stamps
