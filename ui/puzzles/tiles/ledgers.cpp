#include "ui/puzzles/tiles/ledgers.h"

#include "ui/drawing/cell_grid.h"
#include "ui/puzzles/tiles/layout.h"
#include "ui/puzzles/tiles/tile_shape.h"

#include <limits>

namespace puzzlebench::tiles {
namespace {

constexpr double totalHeight = 52;
constexpr double ledgerGap = 8;

QColor colourOfHalf(int half, const Theme& theme) {
    return half == 0 ? theme.accent : theme.guess;
}

/// The three columns of a ledger's row.
struct Columns {
    explicit Columns(const QRectF& row)
        : tileSet(row.left() + 6, row.top(), row.width() * 0.5, row.height()),
          seam(tileSet.right() + 8, row.top(), row.width() * 0.25, row.height()),
          count(QPointF(seam.right() + 2, row.top()), row.bottomRight() - QPointF(6, 0)) {}

    QRectF tileSet;
    QRectF seam;
    QRectF count;
};

class LedgerPainter {
public:
    LedgerPainter(Canvas& canvas, const Tiles& tiles, const Board& board)
        : canvas_(canvas), theme_(canvas.theme()), tiles_(tiles), slots_(tiles.ledger()), board_(board) {}

    void paintHalf(int half, const QRectF& rect) {
        const bool active =
            joining() ||
            board_[slots_.phase()] == static_cast<Value>(half == 0 ? Phase::FirstHalf : Phase::SecondHalf);
        canvas_.box(inset(rect, 1), {.fill = theme_.panel,
                                     .outline = active ? colourOfHalf(half, theme_) : theme_.line,
                                     .width = active ? 2.0 : 1.0,
                                     .radius = 6});
        const QRectF inner = inset(rect, 5);
        const CellGrid rows{LedgerSlots::rowsShown + 2,
                            1,
                            {inner.width(), inner.height() / (LedgerSlots::rowsShown + 2)},
                            0,
                            inner.topLeft()};

        QString title = Tr::tr("%1 half").arg(tiles_.name(u"half", half));
        title.front() = title.front().toUpper();
        const QRectF heading = rows.rect(0).adjusted(6, 0, -6, 0);
        const TextStyle bold{
            .size = 16, .colour = colourOfHalf(half, theme_), .bold = true, .align = Qt::AlignLeft};
        canvas_.text(heading, title, bold);
        canvas_.text(heading.adjusted(Canvas::textWidth(title, bold) + 8, 0, 0, 0),
                     Tr::tr("%1 in %2")
                         .arg(Tr::tr("%Ln ways", nullptr, board_[slots_.fillings(half)]),
                              Tr::tr("%Ln tallies", nullptr, board_[slots_.tallies(half)])),
                     {.size = 15, .colour = theme_.muted, .align = Qt::AlignRight});

        const Columns labels(rows.rect(1));
        const TextStyle label{.size = 14, .colour = theme_.muted, .align = Qt::AlignLeft};
        canvas_.text(labels.tileSet, Tr::tr("tiles used"), label);
        canvas_.text(labels.seam, Tr::tr("seam"), label);
        canvas_.text(labels.count, Tr::tr("ways"),
                     {.size = label.size, .colour = label.colour, .align = Qt::AlignRight});
        for (int row = 0; row < LedgerSlots::rowsShown; ++row)
            paintRow(half, row, rows.rect(row + 2));
    }

    void paintTotal(const QRectF& rect) {
        const QRectF upper(rect.topLeft(), QSizeF(rect.width(), rect.height() * 0.45));
        const QRectF lower(upper.bottomLeft(), rect.bottomRight());
        if (!joining()) {
            canvas_.text(rect, Tr::tr("The join waits for both halves."),
                         {.size = 16, .colour = theme_.muted});
            return;
        }
        const Value total = board_[slots_.total()];
        const bool paired = litCount(0) > 0 && litCount(1) > 0;
        if (paired)
            canvas_.text(upper, QString("+ %1 × %2").arg(grouped(litCount(0)), grouped(litCount(1))),
                         {.size = 17, .colour = theme_.good});
        else if (litCount(0) > 0)
            canvas_.text(upper, Tr::tr("no partner"), {.size = 17, .colour = theme_.bad});
        QString pictures = tiles_.name(u"pictures", total);
        if (total == std::numeric_limits<Value>::max())
            pictures = Tr::tr("over %1").arg(pictures);
        else if (tiles_.weight() > 1)
            pictures = Tr::tr("%1 × %2 = %3")
                           .arg(pictures, brief(tiles_.weight(), 9), brief(tiles_.weight() * total, 9));
        canvas_.text(lower, pictures, {.size = 22, .bold = true});
    }

    /// The numbered tiles, each framed in the colour of the half that uses it just now.
    void paintTray(const QRectF& room) {
        const int count = tiles_.grid().cells();
        const CellGrid tray = trayIn(room, count);
        std::vector<int> usedBy(count, -1);
        for (const int half : {0, 1})
            for (const int tile : tiles_.tilesIn(tileSetOnBoard(half), half))
                usedBy[tile] = half;
        for (int tile = 0; tile < count; ++tile) {
            const QRectF rect = inset(tray.rect(tile), tray.cell.width() / 24);
            const double side = rect.width();
            paintTile(canvas_, tiles_, rect, tiles_.edgesOf(tile),
                      usedBy[tile] < 0 ? Strength::Faded : Strength::Full);
            const QColor colour = usedBy[tile] < 0 ? theme_.muted : colourOfHalf(usedBy[tile], theme_);
            if (usedBy[tile] >= 0)
                canvas_.box(rect, {.outline = colour, .width = side / 11, .radius = side / 14});
            const QRectF disc(rect.topLeft() - QPointF(side, side) / 16, rect.size() * 0.44);
            canvas_.ellipse(disc, {.fill = colour, .outline = theme_.paper, .width = side / 40});
            canvas_.text(inset(disc, side / 40), QString::number(tile + 1),
                         {.size = side * 0.31, .colour = theme_.paper, .bold = true});
        }
    }

private:
    bool joining() const { return board_[slots_.phase()] == static_cast<Value>(Phase::Join); }

    std::uint64_t tileSetOnBoard(int half) const {
        const Grid& grid = tiles_.grid();
        std::uint64_t tileSet = 0;
        for (const int cell :
             half == 0 ? tiles_.openCells(0, grid.halfway()) : tiles_.openCells(grid.halfway(), grid.cells()))
            if (const Face* face = tiles_.faceIn(board_[cell]))
                tileSet += tiles_.designs()[face->design].radix;
        return tileSet;
    }

    Value litCount(int half) const {
        const int row = static_cast<int>(board_[slots_.litRow(half)]) - 1;
        return row < 0 ? 0 : board_[slots_.entry(half, row, LedgerSlots::Count)];
    }

    void paintRow(int half, int row, const QRectF& rect) {
        const auto entry = [&](LedgerSlots::Entry which) { return board_[slots_.entry(half, row, which)]; };
        if (entry(LedgerSlots::Count) == 0)
            return;
        const bool lit = board_[slots_.litRow(half)] == row + 1;
        if (lit)
            canvas_.box(rect, {.fill = half == 0 ? theme_.accentSoft : theme_.guessSoft,
                               .outline = colourOfHalf(half, theme_),
                               .width = 1.5,
                               .radius = 4});
        const Columns columns(rect);
        QStringList numbers;
        for (const int tile : tiles_.tilesIn(entry(LedgerSlots::TileSet), half))
            numbers.append(QString::number(tile + 1));
        canvas_.text(columns.tileSet, numbers.join(' '), {.size = 15, .bold = lit, .align = Qt::AlignLeft});
        paintSeam(columns.seam, entry(LedgerSlots::Seam));
        canvas_.text(columns.count, grouped(entry(LedgerSlots::Count)),
                     {.size = 17, .bold = lit, .align = Qt::AlignRight});
    }

    void paintSeam(const QRectF& rect, std::uint64_t seam) {
        const double side = std::min(rect.height() - 5, rect.width() / tiles_.grid().lineLength());
        QRectF chip(rect.left(), rect.center().y() - side / 2, side - 1, side);
        for (; seam != 0; seam >>= 8) {
            const auto colour = static_cast<Colour>(seam);
            const QColor fill = fillFor(tiles_, colour);
            canvas_.box(chip, {.fill = fill, .radius = 2});
            canvas_.text(chip, tiles_.colourText(colour),
                         {.size = side * 0.72, .colour = Theme::inkOn(fill)});
            chip.translate(side, 0);
        }
    }

    Canvas& canvas_;
    const Theme& theme_;
    const Tiles& tiles_;
    LedgerSlots slots_;
    const Board& board_;
};

} // namespace

void paintLedgers(Canvas& canvas, const Tiles& tiles, const QRectF& panel, const Board& board) {
    const double trayHeight = panel.width() > panel.height() ? 50 : 100;
    const QRectF room = panel.adjusted(0, trayHeight + 2, 0, -totalHeight - 4);
    const CellGrid halves =
        panel.width() > panel.height()
            ? CellGrid{1, 2, {(room.width() - ledgerGap) / 2, room.height()}, ledgerGap, room.topLeft()}
            : CellGrid{2, 1, {room.width(), (room.height() - ledgerGap) / 2}, ledgerGap, room.topLeft()};
    LedgerPainter painter(canvas, tiles, board);
    painter.paintTray({panel.topLeft(), QSizeF(panel.width(), trayHeight)});
    for (const int half : {0, 1})
        painter.paintHalf(half, halves.rect(half));
    painter.paintTotal(panel.adjusted(0, panel.height() - totalHeight, 0, 0));
}

} // namespace puzzlebench::tiles
