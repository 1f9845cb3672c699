#include "ui/puzzles/sudoku/drawing/booklet.h"

#include "ui/puzzles/sudoku/drawing/painter.h"

#include <QPagedPaintDevice>

namespace puzzlebench::sudoku {
namespace {

/// Enough for the control to look at the stop request.
constexpr std::int64_t workOfAPage = 100'000;

/// Greys only, with lines dark enough for any printer.
const Theme& inkTheme() {
    static const Theme theme = [] {
        Theme greys = Theme::light();
        greys.ink = Qt::black;
        greys.muted = 0x505050;
        greys.line = 0x989898;
        greys.accent = 0x404040;
        return greys;
    }();
    return theme;
}

int pagesFor(const std::vector<PrintedGrid>& figures, int perPage) {
    return (static_cast<int>(figures.size()) + perPage - 1) / perPage;
}

int solutionsPerPage(const Booklet& booklet) {
    const auto isLarge = [](const PrintedGrid& each) {
        return static_cast<const Sudoku&>(*each.puzzle).shape().size() > 12;
    };
    return std::ranges::any_of(booklet.contents->puzzles, isLarge) ? booklet.perPage : 6;
}

void paintFigure(Canvas& canvas, const PrintedGrid& figure, const QRectF& room, int noteLines) {
    const double size = std::clamp(std::min(room.width(), room.height()) / 30, 8.0, 12.0);
    // Many notes are set closer and smaller, so that the grid keeps most of the room.
    const double line = std::min(size * 1.4, room.height() * 0.35 / std::max(noteLines, 1));
    const double heading = size * 1.96;
    const double side = std::min(room.width(), room.height() - heading - line * noteLines);
    const QRectF grid(room.center().x() - side / 2, room.top() + heading, side, side);
    const QRectF above(grid.left() + 1, room.top(), side - 2, heading);
    canvas.text(above, figure.title, {.size = size * 1.3, .bold = true, .align = Qt::AlignLeft});
    canvas.text(above, figure.remark, {.size = size, .colour = inkTheme().muted, .align = Qt::AlignRight});
    for (int note = 0; note < figure.notes.size(); ++note)
        canvas.text({room.left(), grid.bottom() + 2 + line * note, room.width(), line}, figure.notes[note],
                    {.size = line * 0.586});

    // A canvas leaves out what would be too small for a screen, so it is told of a printer's finer dots.
    constexpr double dotsPerPoint = 8;
    canvas.painter().save();
    canvas.painter().scale(1 / dotsPerPoint, 1 / dotsPerPoint);
    paintInto(canvas.painter(), {grid.topLeft() * dotsPerPoint, grid.size() * dotsPerPoint},
              SudokuPainter(figure.puzzle), {.board = figure.board, .thumbnail = true}, inkTheme());
    canvas.painter().restore();
}

void paintFigures(Canvas& canvas, const QRectF& room, const std::vector<PrintedGrid>& figures, int page,
                  int perPage) {
    constexpr double gap = 22;
    const int across = perPage > 2 ? 2 : 1;
    const int columns = room.height() >= room.width() ? across : perPage / across;
    const int rows = perPage / columns;
    const CellGrid places{rows,
                          columns,
                          {(room.width() + gap) / columns - gap, (room.height() + gap) / rows - gap},
                          gap,
                          room.topLeft()};
    const qsizetype mostNotes =
        std::ranges::max(figures, {}, [](const PrintedGrid& each) { return each.notes.size(); }).notes.size();
    for (int place = 0, index = page * perPage; place < perPage && index < std::ssize(figures);
         ++place, ++index)
        paintFigure(canvas, figures[index], places.rect(place), static_cast<int>(mostNotes));
}

} // namespace

int Booklet::pages() const {
    return pagesFor(contents->puzzles, perPage) +
           (withSolutions ? pagesFor(contents->solutions, solutionsPerPage(*this)) : 0);
}

void Booklet::paintPage(QPainter& device, int page, QSizeF points, double dotsPerPoint) const {
    constexpr double footer = 24;
    constexpr double heading = 44;
    Canvas canvas(device, inkTheme(), {}, dotsPerPoint, {QPointF(), points * dotsPerPoint});
    QRectF room({}, points - QSizeF(0, footer));
    const QString number = QString::number(page + 1);
    canvas.text({0, points.height() - 12, points.width(), 12},
                page == 0 || title.isEmpty() ? number : title + "  ·  " + number,
                {.size = 9, .colour = inkTheme().muted});
    if (page == 0 && !title.isEmpty()) {
        canvas.text({0, 0, points.width(), heading - 10}, title, {.size = 24, .bold = true});
        room.setTop(heading);
    }
    if (const int front = pagesFor(contents->puzzles, perPage); page < front)
        paintFigures(canvas, room, contents->puzzles, page, perPage);
    else
        paintFigures(canvas, room, contents->solutions, page - front, solutionsPerPage(*this));
}

void Booklet::printOn(QPagedPaintDevice& paper, RunControl& control) const {
    QPainter device;
    if (!device.begin(&paper))
        throw Error(Tr::tr("the printer cannot be used"));
    const double dotsPerPoint = paper.logicalDpiX() / 72.0;
    for (int page = 0, all = pages(); page < all; ++page) {
        control.setShare(page, all);
        control.work(workOfAPage);
        if (page > 0 && !paper.newPage())
            throw Error(Tr::tr("the printer takes no more pages"));
        paintPage(device, page, QSizeF(paper.width(), paper.height()) / dotsPerPoint, dotsPerPoint);
    }
}

} // namespace puzzlebench::sudoku
