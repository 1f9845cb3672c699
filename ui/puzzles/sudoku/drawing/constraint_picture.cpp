#include "ui/puzzles/sudoku/drawing/constraint_picture.h"

#include "solvers/puzzles/sudoku/model/constraint_kind.h"
#include "solvers/puzzles/sudoku/play/region_draft.h"

namespace puzzlebench::sudoku {
namespace {

QStringList ruleSentences(const Layout& layout, bool onlySwitches) {
    QStringList sentences;
    const ConstraintKind* previous = nullptr;
    for (const ConstraintKind* rule : layout.kinds()) {
        if (onlySwitches && !rule->asSwitch())
            continue;
        if (previous && rule->shared.with == previous)
            sentences.back() = Tr::tr(rule->shared.sentence);
        else
            sentences.append(Tr::tr(rule->sentence));
        previous = rule;
    }
    return sentences;
}

} // namespace

ConstraintPicture::ConstraintPicture(Canvas& canvas, const Layout& layout, const Geometry& geometry)
    : canvas_(canvas), layout_(layout), geometry_(geometry) {
    for (const ConstraintPtr& constraint : layout.constraints())
        std::ranges::move(constraint->graphics(), std::back_inserter(graphics_));
}

void ConstraintPicture::paintGround(const Annotations& annotations) const {
    const Theme& theme = canvas_.theme();
    for (int cell = 0; cell < std::ssize(annotations.regionDraft); ++cell)
        if (const int region = annotations.regionDraft[cell]; region != Play::noRegion)
            canvas_.box(geometry_.cell(cell), {.fill = mix(theme.paper, Theme::series(region), 0.3)});
    for (const Graphic& graphic : graphics_)
        if (graphic.type == Graphic::Type::Shade)
            canvas_.path(geometry_.outline(graphic.cells), {.fill = veil(theme.muted, 0.17)});
}

void ConstraintPicture::paintLines(const Annotations& annotations) const {
    const Theme& theme = canvas_.theme();
    const QRectF bounds = geometry_.bounds();
    for (int line = 0; line <= layout_.shape().size(); ++line) {
        const QPointF at = bounds.topLeft() + QPointF(line, line) * geometry_.cellSide();
        canvas_.line({bounds.left(), at.y()}, {bounds.right(), at.y()}, theme.line);
        canvas_.line({at.x(), bounds.top()}, {at.x(), bounds.bottom()}, theme.line);
    }
    for (const Graphic& graphic : graphics_)
        if (graphic.type == Graphic::Type::Line)
            paintLine(graphic);
    const bool drafting = !annotations.regionDraft.empty();
    paintRegions(drafting ? annotations.regionDraft : regionsOf(layout_), drafting);
    const auto givesWay = [&](const Graphic& graphic) {
        return std::ranges::any_of(annotations.draft, [&](const Graphic& draft) {
            return draft.type == graphic.type &&
                   std::ranges::find_first_of(graphic.cells, draft.cells) != graphic.cells.end();
        });
    };
    for (const Graphic& graphic : graphics_)
        if (graphic.type == Graphic::Type::DashedOutline && !givesWay(graphic))
            paintOutline(graphic, theme.ink);
    for (const Graphic& graphic : annotations.draft)
        paintOutline(graphic, theme.accent);
}

void ConstraintPicture::paintLine(const Graphic& graphic) const {
    const auto place = [&](std::size_t at) {
        return geometry_.bounds().topLeft() + graphic.points[at] * geometry_.cellSide();
    };
    for (std::size_t at = 1; at < graphic.points.size(); ++at)
        canvas_.line(place(at - 1), place(at), veil(canvas_.theme().accent, 0.35), 2);
}

void ConstraintPicture::paintRegions(const std::vector<int>& regions, bool labelled) const {
    const Theme& theme = canvas_.theme();
    const ShapeStyle heavy{.outline = mix(theme.ink, theme.paper, 0.15),
                           .width = layout_.blockOf(0).type == House::Type::Box ? 2.8 : 3.6};
    const int size = layout_.shape().size();
    const double side = geometry_.cellSide();
    canvas_.box(geometry_.bounds(), heavy);
    for (int region = 0; region < size; ++region) {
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

void ConstraintPicture::paintOutline(const Graphic& graphic, const QColor& colour) const {
    const double side = geometry_.cellSide();
    const double inside = side * 0.075;
    const TextStyle style{.size = side * 0.21, .colour = colour, .bold = true, .align = Qt::AlignLeft};
    const QPointF corner = geometry_.cell(graphic.cells.front()).topLeft() + QPointF(inside, inside);
    const QRectF label(corner - QPointF(side, side) * 0.015,
                       QSizeF(Canvas::textWidth(graphic.label, style) + side * 0.03, side * 0.2));

    // The line leaves a gap for the label, since a patch of paper would cover the cell's tint.
    QPen pen(mix(colour, canvas_.theme().paper, 0.25), std::max(side / 56, 0.7), Qt::SolidLine, Qt::FlatCap);
    pen.setDashPattern({3, 2.5});
    canvas_.painter().setPen(pen);
    for (QPolygonF line : geometry_.outline(graphic.cells, inside).toSubpathPolygons()) {
        line.removeLast(); // the first point again
        const auto atLabel = std::ranges::find(line, corner);
        if (atLabel == line.end()) {
            line.append(line.front());
        } else {
            std::ranges::rotate(line, atLabel);
            line.front().setX(label.right());
            line.append({corner.x(), label.bottom() + side * 0.02});
        }
        canvas_.painter().drawPolyline(line);
    }
    canvas_.text(label, graphic.label, style);
}

QStringList switchNotes(const Layout& layout) {
    return ruleSentences(layout, true);
}

QStringList allNotes(const Layout& layout) {
    return ruleSentences(layout, false);
}

} // namespace puzzlebench::sudoku
