#include "ui/puzzles/tiles/sides_preview.h"

#include "solvers/puzzles/tiles/model/side_orders.h"
#include "ui/puzzles/tiles/layout.h"
#include "ui/puzzles/tiles/tile_shape.h"

#include <set>

namespace puzzlebench::tiles {
namespace {

constexpr double rowLabelWidth = 22;

/// The first of those with the most colours, since it looks different in the most orders.
int mostTellingTile(const Tiles& tiles) {
    std::vector<std::size_t> colours;
    for (const Labels& tile : tiles.written().tiles)
        colours.push_back(std::set(tile.begin(), tile.end()).size());
    return static_cast<int>(std::ranges::max_element(colours) - colours.begin());
}

/// It reads upwards, beside these rows of cards.
void paintRowLabel(Canvas& canvas, const CellGrid& grid, int first, int last, const QString& label) {
    const QRectF rows = grid.rect(first, 0).united(grid.rect(last, 0));
    QPainter& painter = canvas.painter();
    painter.save();
    painter.translate(0, rows.bottom());
    painter.rotate(-90);
    canvas.text({0, 0, rows.height(), rowLabelWidth - 4}, label,
                {.size = 14, .colour = canvas.theme().muted});
    painter.restore();
}

} // namespace

SidesPreview::SidesPreview(const Tiles& tiles)
    : tiles_(tiles),
      grid_{6, 4, {82, 94}, 5, {rowLabelWidth, Layout::headingHeight}},
      panel_(grid_.bounds().right() + 22, 0, 290, grid_.bounds().bottom()),
      tray_(trayIn(panel_.adjusted(0, Layout::headingHeight, 0, 0), tiles.grid().cells())),
      example_(mostTellingTile(tiles)) {
    for (const SideOrder& order : allSideOrders())
        cards_.push_back({order, objectionTo(tiles, order)});
}

QSizeF SidesPreview::size() const {
    return {panel_.right(), panel_.bottom() + 2};
}

int SidesPreview::chosen() const {
    return static_cast<int>(std::ranges::find(cards_, tiles_.written().order, &Card::order) - cards_.begin());
}

void SidesPreview::paint(Canvas& canvas) const {
    const TextStyle heading{.size = 16, .colour = canvas.theme().muted, .align = Qt::AlignLeft};
    const double height = Layout::headingHeight - 6;
    QStringList written;
    for (const Side side : tiles_.written().order)
        written.append(tiles_.colourText(tiles_.edgesOf(example_)[side]));
    canvas.text({rowLabelWidth, 0, grid_.bounds().width(), height},
                Tr::tr("Tile %1, “%2”, in each order").arg(example_ + 1).arg(written.join(' ')), heading);
    paintRowLabel(canvas, grid_, 0, 0, Tr::tr("Clockwise"));
    paintRowLabel(canvas, grid_, 1, 1, Tr::tr("Anticlockwise"));
    paintRowLabel(canvas, grid_, 2, grid_.rows - 1, Tr::tr("Across the tile"));
    for (int card = 0; card < grid_.cells(); ++card)
        paintCard(canvas, card);

    const int count = tiles_.grid().cells();
    canvas.text({panel_.topLeft(), QSizeF(panel_.width(), height)},
                Tr::tr("%1, read as %2")
                    .arg(Tr::tr("%Ln tiles", nullptr, count), sideLetters(tiles_.written().order)),
                heading);
    tray_.forEachIn(canvas.visible(), [&](int tile) {
        if (tile < count)
            paintTile(canvas, tiles_, tray_.rect(tile), tiles_.edgesOf(tile));
    });
}

void SidesPreview::paintCard(Canvas& canvas, int card) const {
    const Theme& theme = canvas.theme();
    const auto& [order, objection] = cards_[card];
    const bool isChosen = card == chosen();
    const bool possible = objection.isEmpty();
    const QRectF rect = grid_.rect(card);
    canvas.box(rect, {.fill = isChosen ? theme.accentSoft : theme.panel,
                      .outline = isChosen ? theme.accent : theme.line,
                      .width = isChosen ? 3.0 : 1.0,
                      .radius = 6});
    constexpr double side = 62;
    paintTile(canvas, tiles_, {rect.center().x() - side / 2, rect.top() + 7, side, side},
              edgesReadAs(tiles_, example_, order), possible ? Strength::Full : Strength::Faded);
    canvas.text(rect.adjusted(2, side + 9, -2, -2), (possible ? "" : "× ") + sideLetters(order),
                {.size = 15, .colour = possible ? theme.ink : theme.muted, .bold = isChosen});
}

} // namespace puzzlebench::tiles
