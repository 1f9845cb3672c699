#include "ui/puzzles/sudoku/drawing/constraint_picture.h"

#include "solvers/puzzles/sudoku/constraints/pictures.h"
#include "solvers/puzzles/sudoku/model/constraint_kind.h"
#include "solvers/puzzles/sudoku/play/region_draft.h"

#include <QPixmap>
#include <QtCore/qapplicationstatic.h>

#include <algorithm>

namespace puzzlebench::sudoku {
namespace {

/// The lines and clues that the screen showed last. They take most of a frame, and no move changes them.
struct KeptLines {
    using Key = std::tuple<Graphics, std::vector<int>, QRectF, QTransform, QRect, double, QColor>;
    Key key;
    QPixmap pixels;
};
Q_APPLICATION_STATIC(KeptLines, keptLines)

/// Lines of one kind alone need no letters.
bool hasLetters(const Layout& layout) {
    return std::ranges::count(layout.kinds(), Gesture::Path, &ConstraintKind::gesture) > 1;
}

QStringList ruleSentences(const Layout& layout, bool onlySwitches) {
    QStringList sentences;
    const ConstraintKind* previous = nullptr;
    for (const ConstraintKind* rule : layout.kinds()) {
        if (onlySwitches && !rule->isSwitch())
            continue;
        if (previous && rule->shared.with == previous)
            sentences.back() = Tr::tr(rule->shared.sentence);
        else
            sentences.append((rule->letter && hasLetters(layout) ? QString("%1: ").arg(rule->letter) : "") +
                             Tr::tr(rule->sentence));
        previous = rule;
    }
    return sentences;
}

} // namespace

Graphics allGraphics(const Sudoku& sudoku) {
    Graphics graphics = sudoku.drawings();
    std::ranges::stable_partition(graphics,
                                  [](const Graphic& graphic) { return graphic.type == Graphic::Type::Line; });
    const auto firstClue = std::ssize(graphics);
    for (const ConstraintPtr& constraint : sudoku.layout().constraints())
        std::ranges::move(constraint->graphics(), std::back_inserter(graphics));
    // A thin line must not vanish under a thick one, nor under a grey shape. What is white hides things on
    // purpose.
    std::ranges::stable_sort(graphics.begin() + firstClue, graphics.end(), {}, [](const Graphic& graphic) {
        const bool isLine = graphic.type == Graphic::Type::Line || graphic.type == Graphic::Type::Arrow;
        if (isLine)
            return graphic.stroke == white || graphic.stroke == black || graphic.width > 0.7 ? 2
                                                                                             : -graphic.width;
        return graphic.stroke == noColour && graphic.size.width() > 0.6 ? -1.0 : 1.0;
    });
    return graphics;
}

ConstraintPicture::ConstraintPicture(Canvas& canvas, const Sudoku& sudoku, const Geometry& geometry)
    : canvas_(canvas),
      sudoku_(sudoku),
      layout_(sudoku.layout()),
      geometry_(geometry),
      painter_(canvas, geometry),
      graphics_(allGraphics(sudoku)) {}

void ConstraintPicture::paintGround(const Annotations& annotations) const {
    const Theme& theme = canvas_.theme();
    for (int cell = 0; cell < std::ssize(annotations.regionDraft); ++cell)
        if (const int region = annotations.regionDraft[cell]; region != Play::noRegion)
            canvas_.box(geometry_.cell(cell), {.fill = mix(theme.paper, Theme::series(region), 0.3)});
    painter_.paint(graphics_, GraphicPainter::Layer::Ground);
    painter_.paint(annotations.draft, GraphicPainter::Layer::Ground);
}

void ConstraintPicture::paintHalos(const Annotations& annotations) const {
    const Theme& theme = canvas_.theme();
    for (const Clue& clue : annotations.conflict.clues)
        painter_.paintHalo(layout_.shape(), clue, theme.bad);
    for (const Clue& clue : annotations.ringed.clues)
        painter_.paintHalo(layout_.shape(), clue, theme.good);
    if (annotations.selected)
        painter_.paintHalo(layout_.shape(), *annotations.selected, theme.accent);
}

void ConstraintPicture::paintLines(const Annotations& annotations) const {
    paintHalos(annotations);
    if (!canvas_.isScreen() || graphics_.empty() || !annotations.draft.empty() ||
        !annotations.regionDraft.empty()) {
        drawLines(annotations);
        return;
    }
    QPainter& screen = canvas_.painter();
    const QTransform toPixels = screen.transform();
    const QRect area = toPixels.mapRect(canvas_.visible()).toAlignedRect();
    const double density = screen.device()->devicePixelRatio();
    KeptLines::Key key{graphics_, regionsOf(layout_),   geometry_.bounds(), toPixels, area,
                       density,   canvas_.theme().paper};
    if (area.isEmpty())
        return;
    if (keptLines->key != key) {
        keptLines->key = std::move(key);
        QPixmap& pixels = keptLines->pixels;
        pixels = QPixmap(area.size() * density);
        pixels.setDevicePixelRatio(density);
        pixels.fill(Qt::transparent);
        QPainter painter(&pixels);
        Canvas canvas(painter, canvas_.theme(), toPixels.map(QPointF()) - area.topLeft(), toPixels.m11(),
                      {{}, area.size()});
        ConstraintPicture(canvas, sudoku_, geometry_).drawLines({});
    }
    screen.resetTransform();
    screen.drawPixmap(area.topLeft(), keptLines->pixels);
    screen.setTransform(toPixels);
}

void ConstraintPicture::drawLines(const Annotations& annotations) const {
    using enum GraphicPainter::Layer;
    const Theme& theme = canvas_.theme();
    painter_.paint(graphics_, Lines);
    painter_.paint(annotations.draft, Lines);
    const QRectF bounds = geometry_.bounds();
    for (int line = 0; line <= layout_.shape().size(); ++line) {
        const QPointF at = geometry_.place(QPointF(line, line));
        canvas_.line({bounds.left(), at.y()}, {bounds.right(), at.y()}, theme.line);
        canvas_.line({at.x(), bounds.top()}, {at.x(), bounds.bottom()}, theme.line);
    }
    const bool drafting = !annotations.regionDraft.empty();
    paintRegions(drafting ? annotations.regionDraft : regionsOf(layout_), drafting);

    const auto givesWay = [&](const Graphic& graphic) {
        return std::ranges::any_of(annotations.draft, [&](const Graphic& draft) {
            return draft.type == graphic.type &&
                   std::ranges::find_first_of(graphic.cells, draft.cells) != graphic.cells.end();
        });
    };
    for (const Graphic& graphic : graphics_)
        if (GraphicPainter::layerOf(graphic) == Borders && !givesWay(graphic))
            painter_.paint(graphic);
    painter_.paint(annotations.draft, Borders);
    painter_.paint(graphics_, Markers);
    painter_.paint(annotations.draft, Markers);
    if (painter_.isGrey() && hasLetters(layout_))
        paintLetters();
}

void ConstraintPicture::paintLetters() const {
    for (const Clue& clue : layout_.clues())
        if (clue.kind->letter) {
            const QPointF last = centreOf(layout_.shape(), clue.cells.back());
            painter_.paint(
                disc(last + (centreOf(layout_.shape(), clue.cells[clue.cells.size() - 2]) - last) * 0.28, 0.3,
                     white, midGrey, QChar(clue.kind->letter)));
        }
}

void ConstraintPicture::paintRegions(const std::vector<int>& regions, bool labelled) const {
    const Theme& theme = canvas_.theme();
    const ShapeStyle heavy{.outline = mix(theme.ink, theme.paper, 0.15),
                           .width = layout_.blockOf(0).type == House::Type::Region ? 3.6 : 2.8};
    const int size = layout_.shape().size();
    const double side = geometry_.cellSide();
    canvas_.box(geometry_.bounds(), heavy);
    const bool hasRegions = labelled || layout_.blockOf(0).type != House::Type::Row;
    for (int region = 0; region < size && hasRegions; ++region) {
        const Cells cells = cellsOf(regions, region);
        canvas_.path(geometry_.outline(cells), heavy);
        for (const int cell : labelled ? cells : Cells()) {
            const QRectF label = inset(geometry_.cell(cell), side * 0.08).adjusted(0, side * 0.64, 0, 0);
            canvas_.text(label, regionLetter(region),
                         {.size = side * 0.2, .colour = theme.muted, .align = Qt::AlignLeft});
            if (cell != cells.front() || std::ssize(cells) == size)
                continue;
            const QRectF badge(label.center().x() - side * 0.14, label.top() - side * 0.03, side * 0.6,
                               side * 0.26);
            canvas_.box(badge, {.fill = theme.bad, .radius = side * 0.08});
            canvas_.text(badge, QString("%1/%2").arg(cells.size()).arg(size),
                         {.size = side * 0.2, .colour = theme.paper, .bold = true});
        }
    }
}

QStringList switchNotes(const Layout& layout) {
    return ruleSentences(layout, true);
}

QStringList allNotes(const Layout& layout) {
    return ruleSentences(layout, false);
}

} // namespace puzzlebench::sudoku
