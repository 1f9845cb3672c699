#include "solvers/puzzles/tiles/design/assessment.h"
#include "solvers/puzzles/tiles/design/painting.h"
#include "ui/drawing/cell_grid.h"
#include "ui/puzzles/tiles/edits.h"
#include "ui/puzzles/tiles/printing/printing.h"
#include "ui/puzzles/tiles/tile_shape.h"

#include <QPagedPaintDevice>

namespace puzzlebench::tiles {
namespace {

/// Pages are drawn in points.
constexpr double mm = 72 / 25.4;
/// In millimetres: around the pieces for cut marks or the rim, above for the heading, and below for the
/// ruler.
constexpr double surround = 6;
constexpr double heading = 10;
constexpr double footer = 10;

class SetPrinter {
public:
    SetPrinter(QPagedPaintDevice& paper, const Tiles& set, const PrintOptions& options, RunControl& control)
        : paper_(paper), set_(set), grid_(set.grid()), options_(options), control_(control) {
        if (!device_.begin(&paper))
            throw Error(Tr::tr("the printer cannot be used"));
        canvas_.emplace(device_, Theme::light(), QPointF(), paper.logicalDpiX() / 72.0,
                        QRectF(0, 0, paper.width(), paper.height()));
        page_ = canvas_->visible();
        room_ = {QPointF(surround, heading + surround) * mm, roomForPieces(page_.size() / mm) * mm};
        constexpr double rounding = 0.1;
        across_ = static_cast<int>((room_.width() + rounding) / side());
        down_ = static_cast<int>((room_.height() + rounding) / side());
        if (across_ < 1 || down_ < 1)
            throw Error(Tr::tr("a piece of %1 mm does not fit on this paper").arg(options.millimetres));
    }

    int pages() const { return pages_; }

    void printPieces() {
        const int cells = grid_.cells();
        for (int first = 0; first < cells; first += across_ * down_) {
            const int count = std::min(across_ * down_, cells - first);
            beginPage(Tr::tr("Pieces %1 to %2").arg(first + 1).arg(first + count));
            const CellGrid places =
                placesFor((count + across_ - 1) / across_, std::min(count, across_), side());
            for (int at = 0; at < count; ++at)
                printTile(places.rect(at), {.tile = first + at}, options_.numbers);
            printCutMarks(places);
            printRuler();
            control_.setShare(first + count, 2 * std::int64_t{cells});
        }
    }

    /// A board that is too large for a page is cut between its cells.
    void printBoard() {
        for (int top = 0; top < grid_.rows; top += down_)
            for (int left = 0; left < grid_.columns; left += across_) {
                const CellGrid places = placesFor(std::min(down_, grid_.rows - top),
                                                  std::min(across_, grid_.columns - left), side());
                beginPage(places.cells() == grid_.cells() ? Tr::tr("Board")
                                                          : Tr::tr("Board, rows %1 to %2, columns %3 to %4")
                                                                .arg(top + 1)
                                                                .arg(top + places.rows)
                                                                .arg(left + 1)
                                                                .arg(left + places.columns));
                printBoardPart(places, top, left);
                printRuler();
            }
    }

    void printKey() {
        const Arrangement solution = ownBoard(set_);
        const Board board = set_.boardOf(solution);
        beginPage(set_.mismatches(board).empty() ? Tr::tr("Answer key")
                                                 : Tr::tr("Best board known, %1 of %2 edges")
                                                       .arg(set_.matchedEdges(board))
                                                       .arg(grid_.innerEdges()));
        const CellGrid places =
            placesFor(grid_.rows, grid_.columns,
                      std::min({side(), room_.width() / grid_.columns, room_.height() / grid_.rows}));
        for (const Pin& laid : solution)
            printTile(places.rect(laid.cell), laid, options_.numbers);
    }

private:
    double side() const { return options_.millimetres * mm; }

    CellGrid placesFor(int rows, int columns, double pitch) const {
        return {rows, columns, {pitch, pitch}, 0, {room_.center().x() - columns * pitch / 2, room_.top()}};
    }

    void beginPage(const QString& what) {
        if (pages_++ > 0 && !paper_.newPage())
            throw Error(Tr::tr("the printer takes no more pages"));
        const QRectF half(0, 0, page_.width() / 2, heading * mm * 0.7);
        canvas_->text(half, what, {.size = 12, .bold = true, .align = Qt::AlignLeft});
        canvas_->text(half.translated(half.width(), 0), set_.credits(),
                      {.size = 11, .align = Qt::AlignRight});
        canvas_->text({0, half.bottom(), page_.width(), heading * mm - half.height()}, rules(),
                      {.size = 8, .align = Qt::AlignLeft});
    }

    QString rules() const {
        QStringList sentences{set_.written().match == Match::Same
                                  ? Tr::tr("Lay all the pieces so that touching edges match.")
                                  : Tr::tr("Lay all the pieces so that every head meets its tail."),
                              set_.rotates() ? Tr::tr("They may be turned.")
                                             : Tr::tr("They may not be turned.")};
        if (set_.rim() != anyColour)
            sentences.append(Tr::tr("The outer edges must match the board's rim."));
        return sentences.join(' ');
    }

    void printTile(const QRectF& rect, const Pin& laid, bool numbered) {
        control_.work(100);
        paintTile(*canvas_, set_, rect, set_.faces()[set_.faceOf(laid)].edges);
        if (numbered)
            paintNumber(*canvas_, set_, rect, laid.tile);
    }

    void printCutMarks(const CellGrid& places) {
        const QRectF near = inset(places.bounds(), -1.5 * mm);
        const QRectF far = inset(places.bounds(), -surround * mm);
        const auto mark = [&](QPointF from, QPointF to) { canvas_->line(from, to, Qt::black, 0.4); };
        for (int column = 0; column <= places.columns; ++column) {
            const double x = places.rect(0, column).left();
            mark({x, far.top()}, {x, near.top()});
            mark({x, far.bottom()}, {x, near.bottom()});
        }
        for (int row = 0; row <= places.rows; ++row) {
            const double y = places.rect(row, 0).top();
            mark({far.left(), y}, {near.left(), y});
            mark({far.right(), y}, {near.right(), y});
        }
    }

    void printBoardPart(const CellGrid& places, int top, int left) {
        const Theme& theme = canvas_->theme();
        const auto band = [](bool isOuter) { return isOuter ? surround * mm : 0; };
        const QMarginsF rim(band(left == 0), band(top == 0), band(left + places.columns == grid_.columns),
                            band(top + places.rows == grid_.rows));
        canvas_->box(places.bounds() + rim,
                     {.fill = set_.rim() == anyColour ? theme.line : fillFor(set_, set_.rim())});
        for (int at = 0; at < places.cells(); ++at) {
            const int cell = (top + at / places.columns) * grid_.columns + left + at % places.columns;
            canvas_->box(places.rect(at), {.fill = Qt::white, .outline = theme.muted, .width = 0.5});
            if (const std::optional<Pin> pin = pinInCell(set_, cell))
                printTile(places.rect(at), *pin, options_.numbers);
        }
    }

    /// Printers like to shrink a page.
    void printRuler() {
        constexpr int length = 50;
        const double y = page_.bottom() - 2 * mm;
        canvas_->line({1, y}, {1 + length * mm, y}, Qt::black, 0.5);
        for (int tick = 0; tick <= length; tick += 10)
            canvas_->line({1 + tick * mm, y}, {1 + tick * mm, y - 2 * mm}, Qt::black, 0.5);
        canvas_->text({QPointF((length + 4) * mm, y - 4 * mm), page_.bottomRight()},
                      Tr::tr("At true size this ruler is %1 mm long, and a piece %2 mm wide.")
                          .arg(length)
                          .arg(options_.millimetres),
                      {.size = 8, .colour = canvas_->theme().muted, .align = Qt::AlignLeft});
    }

    QPagedPaintDevice& paper_;
    const Tiles& set_;
    Grid grid_;
    PrintOptions options_;
    RunControl& control_;
    QPainter device_;
    std::optional<Canvas> canvas_;
    QRectF page_;
    QRectF room_;
    int across_ = 0;
    int down_ = 0;
    int pages_ = 0;
};

} // namespace

QSizeF roomForPieces(QSizeF page) {
    return page - QSizeF(2 * surround, 2 * surround + heading + footer);
}

std::shared_ptr<const Tiles> setToPrint(const Tiles& tiles, RunControl& control) {
    const Arrangement key = someSolution(tiles, control).value_or(ownBoard(tiles));
    const auto keyed = changed(tiles, {{"board", arrangementToJson(key)}});
    const auto matchesAsListed = [](const Tiles& set) {
        return set.matchedEdges(set.boardOf(inListedOrder(set.grid())));
    };
    // In a set of few colours, most edges match in any order.
    constexpr int mostShuffles = 20;
    Dice dice(0);
    std::shared_ptr<const Tiles> set = keyed;
    for (int shuffle = 0; shuffle < mostShuffles && 3 * matchesAsListed(*set) > 2 * tiles.grid().innerEdges();
         ++shuffle)
        if (const auto other = changed(*keyed, cutUp(*keyed, dice));
            matchesAsListed(*other) < matchesAsListed(*set))
            set = other;
    return set;
}

int printSet(QPagedPaintDevice& paper, const Tiles& set, const PrintOptions& options, RunControl& control) {
    if (options.key && set.arrangement().empty())
        throw Error(Tr::tr(
            "no solution was found for the answer key; print without one, or find the best board first"));
    SetPrinter printer(paper, set, options, control);
    if (options.pieces)
        printer.printPieces();
    if (options.board)
        printer.printBoard();
    if (options.key)
        printer.printKey();
    return printer.pages();
}

} // namespace puzzlebench::tiles
