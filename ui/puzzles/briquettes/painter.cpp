#include "ui/puzzles/briquettes/painter.h"

#include "ui/puzzles/briquettes/proof.h"

namespace puzzlebench::briquettes {
namespace {

constexpr QSizeF pageSize(680, 540);
constexpr QRectF pileRoom(6, 8, 380, 486);
constexpr QRectF planCard(412, 4, 264, 280);
constexpr QRectF ledgerCard(412, 294, 264, 200);

QString shortened(const BigInt& number) {
    return brief(number, 9);
}

} // namespace

PileView BriquettesPainter::pile(const Scene& scene) const {
    constexpr Value fewestShown = 12;
    const Value wanted = scene.mode == Scene::Mode::Running ? std::max(scene.board[CountedSlot], fewestShown)
                                                            : puzzle().layers();
    return {puzzle().base(), std::min(wanted, puzzle().layers()), pileRoom};
}

Value BriquettesPainter::markedLayer(const Scene& scene) const {
    // The fourth layer is the first that shows the pattern well.
    const Value counted = scene.board[CountedSlot];
    return counted > 0 || scene.mode == Scene::Mode::Running ? counted
                                                             : std::min<Value>(4, puzzle().layers());
}

QSizeF BriquettesPainter::size(const Scene& scene) const {
    return scene.thumbnail ? pileRoom.size() + QSizeF(12, 16) : pageSize;
}

QRectF BriquettesPainter::focusRect(const Scene& scene, int slot) const {
    if (slot != CountedSlot || markedLayer(scene) == 0)
        return {};
    const PileView view = pile(scene);
    return inset({view.front(markedLayer(scene)), QSizeF(0, 0)}, -view.diameter() / 2);
}

void BriquettesPainter::paint(Canvas& canvas, const Scene& scene) const {
    if (scene.figure == Draws::ThreeTriangles && scene.board[StageSlot] > 0) {
        paintProof(canvas, pageSize, puzzle(), scene.board);
        return;
    }
    const Value marked = scene.thumbnail ? 0 : markedLayer(scene);
    const bool running = scene.mode == Scene::Mode::Running;
    pile(scene).paint(canvas, running ? scene.board[CountedSlot] : puzzle().layers(), marked);
    if (scene.thumbnail)
        return;
    paintPlan(canvas, marked);
    paintLedger(canvas, marked);
    canvas.text({0, pageSize.height() - 34, pageSize.width(), 30}, footnote(scene), {.size = 19});
}

/// What the layer adds to the one above it stands apart, by a gap as well as by colour.
void BriquettesPainter::paintPlan(Canvas& canvas, Value layer) const {
    constexpr Value longestSide = 24;
    const Theme& theme = canvas.theme();
    canvas.box(planCard, {.fill = theme.panel, .radius = 12});
    const QRectF title(planCard.left() + 8, planCard.top() + 8, planCard.width() - 16, 26);
    canvas.text(title,
                layer == 0 ? Tr::tr("No layer yet") : Tr::tr("Layer %1 from above").arg(shortened(layer)),
                {.size = 16, .bold = true});
    if (layer == 0)
        return;
    const bool triangle = puzzle().base() == Base::Triangle;
    const int side = static_cast<int>(std::min(layer, longestSide));
    const double pitch = std::min(46.0, 190.0 / (side + 0.3));
    const double rowPitch = pitch * (triangle ? 0.866 : 1);
    const double gap = side > 1 ? pitch * 0.3 : 0;
    const QPointF centre = planCard.center() + QPointF(0, 2);
    const double middle = (side - 1) / 2.0;
    for (int row = 0; row < side; ++row)
        for (int column = 0; column < (triangle ? row + 1 : side); ++column) {
            const bool lastRow = row == side - 1;
            const bool lastColumn = !triangle && column == side - 1;
            const double x = triangle ? (column - row / 2.0) * pitch
                                      : (column - middle) * pitch + (lastColumn - 0.5) * gap;
            const QPointF at = centre + QPointF(x, (row - middle) * rowPitch + (lastRow - 0.5) * gap);
            const QPointF radius = QPointF(pitch, pitch) * 0.47;
            canvas.ellipse({at - radius, at + radius},
                           {.fill = lastRow || lastColumn ? Theme::series(4) : coalColour(theme)});
        }
    const BigInt above = inLayer(puzzle().base(), layer - 1);
    QString sum = Tr::tr("%1 as above + %2 more")
                      .arg(shortened(above), shortened(inLayer(puzzle().base(), layer) - above));
    if (layer == 1)
        sum = Tr::tr("the top");
    canvas.text(title.translated(0, planCard.height() - (layer > side ? 50 : 42)), sum, {.size = 15});
    if (layer > side)
        canvas.text(title.translated(0, planCard.height() - 33), Tr::tr("drawn with %1 to a side").arg(side),
                    {.size = 12, .colour = theme.muted});
}

void BriquettesPainter::paintLedger(Canvas& canvas, Value last) const {
    constexpr Value rows = 5;
    constexpr double rowHeight = 31;
    const Theme& theme = canvas.theme();
    canvas.box(ledgerCard, {.fill = theme.panel, .radius = 12});
    QRectF row(ledgerCard.left() + 6, ledgerCard.top() + 6, ledgerCard.width() - 12, rowHeight);
    // Once the figures are rounded, neighbouring layers would look alike, so one has the card to itself.
    if (last >= 1'000'000) {
        const std::array figures{std::pair(Tr::tr("Layer"), BigInt(last)),
                                 std::pair(Tr::tr("Holds"), inLayer(puzzle().base(), last)),
                                 std::pair(Tr::tr("In all"), downToLayer(puzzle().base(), last))};
        for (const auto& [label, figure] : figures) {
            canvas.text(row.translated(0, 4), label, {.size = 14, .colour = theme.muted});
            canvas.text(row.translated(0, 27), brief(figure, 19), {.size = 17, .bold = true});
            row.translate(0, 2 * rowHeight);
        }
        return;
    }
    const auto paintRow = [&](const QStringList& cells, TextStyle style) {
        constexpr std::array<double, 4> edges{0, 62, 146, 246};
        style.align = Qt::AlignRight;
        for (int column = 0; column < 3; ++column)
            canvas.text({row.left() + edges.at(column) + 6, row.top(),
                         edges.at(column + 1) - edges.at(column) - 6, rowHeight},
                        cells[column], style);
        row.translate(0, rowHeight);
    };
    paintRow({Tr::tr("Layer"), Tr::tr("Holds"), Tr::tr("In all")}, {.size = 14, .colour = theme.muted});
    for (Value layer = std::max<Value>(1, last - rows + 1); layer <= last; ++layer) {
        if (layer == last)
            canvas.box(row, {.fill = theme.guessSoft, .radius = 6});
        paintRow({shortened(layer), shortened(inLayer(puzzle().base(), layer)),
                  shortened(downToLayer(puzzle().base(), layer))},
                 {.size = 16, .bold = layer == last});
    }
}

QString BriquettesPainter::footnote(const Scene& scene) const {
    const Value layers = puzzle().layers();
    if (scene.mode == Scene::Mode::Rest)
        return Tr::tr("%Ln layers", nullptr, layers);
    if (scene.mode == Scene::Mode::Running)
        return Tr::tr("%1 in %2 of %3")
            .arg(brief(totalOn(scene.board)), grouped(scene.board[CountedSlot]),
                 Tr::tr("%Ln layers", nullptr, layers));
    const Value third = thirdFactor(puzzle().base(), layers);
    if (layers >= 1'000'000'000)
        return grouped(toText(totalOn(scene.board)));
    return QString("%1 × %2 × %3 ÷ 6 = %4")
        .arg(grouped(layers), grouped(layers + 1), grouped(third), grouped(toText(totalOn(scene.board))));
}

} // namespace puzzlebench::briquettes
