#include "ui/puzzles/sudoku/drawing/constraint_picture.h"

#include "solvers/puzzles/sudoku/play/region_draft.h"

namespace puzzlebench::sudoku {

void VariantPicture::paintGround(const Sheet& sheet) const {
    const Theme& theme = canvas_.theme();
    for (int cell = 0; cell < std::ssize(sheet.regionDraft); ++cell)
        if (const int region = sheet.regionDraft[cell]; region != Play::noRegion)
            canvas_.box(geometry_.cell(cell), {.fill = mix(theme.paper, Theme::series(region), 0.3)});
    for (const House& house : layout_.houses())
        if (house.type == House::Type::Window)
            canvas_.path(geometry_.outline(house.cells), {.fill = veil(theme.muted, 0.17)});
}

void VariantPicture::paintLines(const Sheet& sheet) const {
    const Theme& theme = canvas_.theme();
    const QRectF bounds = geometry_.bounds();
    for (int line = 0; line <= layout_.shape().size(); ++line) {
        const QPointF at = bounds.topLeft() + QPointF(line, line) * geometry_.cellSide();
        canvas_.line({bounds.left(), at.y()}, {bounds.right(), at.y()}, theme.line);
        canvas_.line({at.x(), bounds.top()}, {at.x(), bounds.bottom()}, theme.line);
    }
    if (layout_.variant().diagonals) {
        canvas_.line(bounds.topLeft(), bounds.bottomRight(), veil(theme.accent, 0.35), 2);
        canvas_.line(bounds.topRight(), bounds.bottomLeft(), veil(theme.accent, 0.35), 2);
    }
    const bool drafting = !sheet.regionDraft.empty();
    paintRegions(drafting ? sheet.regionDraft : regionsOf(layout_), drafting);
    const Cage& draft = sheet.cageDraft;
    for (const Cage& cage : layout_.cages())
        if (std::ranges::find_first_of(cage.cells, draft.cells) == cage.cells.end())
            paintCage(cage, QString::number(cage.sum), theme.ink);
    if (!draft.cells.empty())
        paintCage(draft, (draft.sum == 0 ? "" : QString::number(draft.sum)) + '?', theme.accent);
}

void VariantPicture::paintRegions(const std::vector<int>& regions, bool labelled) const {
    const Theme& theme = canvas_.theme();
    const ShapeStyle heavy{.outline = mix(theme.ink, theme.paper, 0.15),
                           .width = layout_.variant().regions.empty() ? 2.8 : 3.6};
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

void VariantPicture::paintCage(const Cage& cage, const QString& sum, const QColor& colour) const {
    const double side = geometry_.cellSide();
    const double inside = side * 0.075;
    const TextStyle style{.size = side * 0.21, .colour = colour, .bold = true, .align = Qt::AlignLeft};
    const QPointF corner = geometry_.cell(cage.cells.front()).topLeft() + QPointF(inside, inside);
    const QRectF label(corner - QPointF(side, side) * 0.015,
                       QSizeF(Canvas::textWidth(sum, style) + side * 0.03, side * 0.2));

    // The line leaves a gap for the sum, since a patch of paper would cover the cell's tint.
    QPen pen(mix(colour, canvas_.theme().paper, 0.25), std::max(side / 56, 0.7), Qt::SolidLine, Qt::FlatCap);
    pen.setDashPattern({3, 2.5});
    canvas_.painter().setPen(pen);
    for (QPolygonF line : geometry_.outline(cage.cells, inside).toSubpathPolygons()) {
        line.removeLast(); // the first point again
        const auto atSum = std::ranges::find(line, corner);
        if (atSum == line.end()) {
            line.append(line.front());
        } else {
            std::ranges::rotate(line, atSum);
            line.front().setX(label.right());
            line.append({corner.x(), label.bottom() + side * 0.02});
        }
        canvas_.painter().drawPolyline(line);
    }
    canvas_.text(label, sum, style);
}

QStringList switchNotes(const Variant& variant) {
    QStringList notes;
    if (variant.diagonals && variant.windoku)
        notes.append(tr("Each diagonal and each shaded window holds every digit once."));
    else if (variant.diagonals)
        notes.append(tr("Each diagonal holds every digit once."));
    else if (variant.windoku)
        notes.append(tr("Each shaded window holds every digit once."));
    if (variant.antiKing && variant.antiKnight)
        notes.append(tr("♚ ♞ Equal digits never touch, and are never a knight's move apart."));
    else if (variant.antiKing)
        notes.append(tr("♚ Equal digits never touch, not even at a corner."));
    else if (variant.antiKnight)
        notes.append(tr("♞ Equal digits are never a knight's move apart."));
    return notes;
}

QStringList allNotes(const Variant& variant) {
    QStringList notes = switchNotes(variant);
    if (!variant.regions.empty())
        notes.append(tr("Each outlined region holds every digit once."));
    if (!variant.cages.empty())
        notes.append(tr("The digits of a dashed cage differ, and add up to its sum."));
    return notes;
}

} // namespace puzzlebench::sudoku
