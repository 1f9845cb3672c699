#include "ui/puzzles/sudoku/drawing/player_picture.h"

namespace puzzlebench::sudoku {
namespace {

QColor fullColour(int colour) {
    return Theme::series(swatch(colour).series);
}

} // namespace

void PlayerPicture::paintColours(int cell) const {
    const Digits colours = annotations.colours[cell];
    const int count = std::popcount(colours);
    const QRectF rect = geometry.cell(cell);
    const auto border = [&](int band, double slant) {
        return rect.left() + rect.width() * (band + (band == 0 || band == count ? 0 : slant)) / count;
    };
    const MarkPlaces places(geometry, annotations, cell);
    int band = 0;
    canvas.painter().setRenderHint(QPainter::Antialiasing, !canvas.isScreen());
    for (Digits left = colours; left; left &= left - 1, ++band) {
        QPainterPath shape({border(band, 0.4), rect.top()});
        shape.lineTo(border(band + 1, 0.4), rect.top());
        shape.lineTo(border(band + 1, -0.4), rect.bottom());
        shape.lineTo(border(band, -0.4), rect.bottom());
        canvas.path(shape,
                    {.fill = veil(fullColour(lowest(left)), 0.42)}); // a setter's shading shows through
    }
    canvas.painter().setRenderHint(QPainter::Antialiasing);
    for (Digits left = colours; left; left &= left - 1) {
        const QRectF sign = places.sign(lowest(left));
        canvas.text(sign, swatch(lowest(left)).sign,
                    {.size = sign.height() * 0.9, .colour = canvas.theme().muted});
    }
}

void PlayerPicture::paintLines() const {
    for (const HandLine& line : annotations.lines) {
        const QRectF from = MarkPlaces(geometry, annotations, line.from.cell).anchor(line.from.digit);
        const QRectF to = MarkPlaces(geometry, annotations, line.to.cell).anchor(line.to.digit);
        const QLineF way(from.center(), to.center());
        const auto inFrom = [&](const QRectF& end) {
            return std::min(0.4, end.height() * 0.55 / std::max(way.length(), 1.0));
        };
        QPainterPath path(way.pointAt(inFrom(from)));
        path.lineTo(way.pointAt(1 - inFrom(to)));
        const bool joinsMarks = line.from.digit != 0 || line.to.digit != 0;
        canvas.path(path, {.outline = veil(fullColour(line.colour), joinsMarks ? 0.9 : 0.65),
                           .width = geometry.cellSide() * (joinsMarks ? 0.04 : 0.09),
                           .dashed = line.dashed});
    }
}

void PlayerPicture::paintMarks(int cell) const {
    const Theme& theme = canvas.theme();
    const MarkPlaces places(geometry, annotations, cell);
    const auto paint = [&](int digit, const QRectF& place, QColor ink, bool lit) {
        if (const auto coloured = annotations.markColours.find({cell, digit});
            coloured != annotations.markColours.end()) {
            canvas.box(place, {.fill = fullColour(coloured->second), .radius = place.height() / 3});
            ink = Theme::inkOn(fullColour(coloured->second));
        }
        canvas.text(place, sudoku.symbol(digit), {.size = place.height() * 0.92, .colour = ink, .bold = lit});
    };
    for (Digits digits = places.marks(); digits; digits &= digits - 1) {
        const int digit = lowest(digits);
        const QRectF mark = places.mark(digit);
        const bool lit = digit == annotations.highlight || (annotations.highlight == Play::highlightPairs &&
                                                            std::popcount(places.marks()) == 2);
        if (!annotations.deciding.empty() && (annotations.deciding[cell] & only(digit)))
            canvas.ellipse(inset(mark, -mark.width() * 0.04),
                           {.fill = theme.goodSoft, .outline = theme.good, .width = mark.width() / 16});
        paint(digit, mark, lit ? theme.ink : theme.muted, lit);
    }
    for (Digits digits = places.corners(); digits; digits &= digits - 1)
        paint(lowest(digits), places.corner(lowest(digits)), theme.accent,
              lowest(digits) == annotations.highlight);
}

} // namespace puzzlebench::sudoku
