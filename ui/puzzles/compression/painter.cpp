#include "ui/puzzles/compression/painter.h"

#include "ui/puzzles/compression/charts.h"

#include <algorithm>

namespace puzzlebench::compression {
namespace {

constexpr QSizeF boardSize(660, 530);
constexpr QRectF bandsArea(60, 0, 600, 318);
constexpr QRectF legendArea(0, 320, 660, 26);
constexpr QRectF histogramArea(0, 354, 470, 176);
constexpr QRectF entropyArea(482, 354, 178, 176);
constexpr double cellGap = 4;
constexpr double numberHeight = 20;
constexpr int mostBands = 3;

QString withMinus(qint64 number) {
    return QString::number(number).replace('-', u'−');
}

/// The earliest place of the window. It is the cursor's own where the window is empty.
int windowStart(const Board& board) {
    return static_cast<int>(board[LookedBackTo] == blank ? board[Cursor] : board[LookedBackTo]);
}

} // namespace

CompressionPainter::CompressionPainter(const PuzzlePtr& shared) : PainterOf(shared) {
    qsizetype digits = 1;
    for (const qint64 number : std::span(puzzle().sequence()).first(puzzle().placesShown()))
        digits = std::max(digits, QString::number(std::abs(number)).size());
    const double narrowest = std::max(37.5, 9.0 * static_cast<double>(digits) + 19);
    const int mostColumns = static_cast<int>(bandsArea.width() / narrowest);
    // Two bands of large cells read better than one of small cells.
    bands_ =
        std::min((cells() + mostColumns - 1) / mostColumns + (cells() > 10 && cells() <= mostColumns ? 1 : 0),
                 mostBands);
    columns_ = std::min((cells() + bands_ - 1) / bands_, mostColumns);
    const double width = std::min(bandsArea.width() / columns_, std::max(narrowest, 100.0));
    cell_ = {width - cellGap, std::min(84.0, (bandsArea.height() / bands_ - numberHeight - 16) / 2)};
}

int CompressionPainter::firstInView(const Board& board) const {
    if (board[Cursor] == blank || board[Cursor] >= puzzle().placesShown())
        return 0;
    const int cursorBand = static_cast<int>(board[Cursor]) / columns_;
    // While a method still looks back, the far end of the window matters more than the cursor.
    const int wantedBand = board[Written] > board[Cursor] ? cursorBand : windowStart(board) / columns_;
    const int lastBand =
        (board[Cursor] == puzzle().size() - 1 ? cells() - 1 : static_cast<int>(board[Cursor])) / columns_;
    return columns_ * std::clamp(lastBand - bands_ + 1, 0, wantedBand);
}

QRectF CompressionPainter::inputRect(int place, const Board& board) const {
    const int inView = place - firstInView(board);
    if (inView < 0 || inView >= placesInView() || place >= cells())
        return {};
    const int band = inView / columns_;
    const double bandHeight = bandsArea.height() / bands_;
    const double margin = (bandHeight - numberHeight - 2 * cell_.height() - cellGap) / 2;
    return {bandsArea.topLeft() + QPointF(inView % columns_ * (cell_.width() + cellGap) + cellGap / 2,
                                          band * bandHeight + margin + numberHeight),
            cell_};
}

QRectF CompressionPainter::outputRect(int place, const Board& board) const {
    return place < puzzle().placesShown() ? inputRect(place, board).translated(0, cell_.height() + cellGap)
                                          : QRectF();
}

QSizeF CompressionPainter::size(const Scene& /*scene*/) const {
    return boardSize;
}

qint64 CompressionPainter::valueAt(int place, const Board& board) const {
    return puzzle().decodes() ? board[puzzle().outputSlot(place)] : puzzle().sequence()[place];
}

qint64 CompressionPainter::codeAt(int place, const Board& board) const {
    return puzzle().decodes() ? puzzle().sequence()[place] : board[puzzle().outputSlot(place)];
}

bool CompressionPainter::isLastBefore(int end, int place, const Board& board) const {
    for (int later = place + 1; later < end; ++later)
        if (valueAt(later, board) == valueAt(place, board))
            return false;
    return true;
}

QRectF CompressionPainter::focusRect(const Scene& scene, int slot) const {
    const int place = slot - puzzle().outputSlot(0);
    return place >= 0 ? outputRect(place, scene.board) : QRectF();
}

void CompressionPainter::paint(Canvas& canvas, const Scene& scene) const {
    const Theme& theme = canvas.theme();
    const Board& board = scene.board;
    const int first = firstInView(board);
    for (int place = first; place < std::min(first + placesInView(), puzzle().placesShown()); ++place)
        paintPlace(canvas, scene, place);
    if (const QRectF add = inputRect(puzzle().size(), board);
        scene.mode == Scene::Mode::Rest && !add.isEmpty()) {
        canvas.box(add, {.outline = theme.muted, .radius = 6, .dashed = true});
        canvas.text(add, "+", {.size = 22, .colour = theme.muted});
    }
    if (board[Cursor] != blank && board[Cursor] < puzzle().placesShown())
        paintWindow(canvas, scene);
    canvas.text(legendArea, legend(scene), {.size = 15, .colour = theme.muted});
    if (scene.figure == Draws::LastAppearances && puzzle().isShownWhole()) {
        paintFenwickTree(canvas, histogramArea.united(entropyArea), treeOn(board));
        return;
    }
    paintHistogram(canvas, histogramArea, board);
    paintEntropies(canvas, entropyArea, board);
}

FenwickView CompressionPainter::treeOn(const Board& board) const {
    const auto written = static_cast<int>(board[Written]);
    FenwickView view{std::vector<bool>(puzzle().size())};
    for (int place = 0; place < written; ++place)
        view.marked[place] = isLastBefore(written, place, board);
    // The window begins after the mark that moves, so this is that mark's place from 1.
    const int earlier = std::max(0, static_cast<int>(board[LookedBackTo]));
    if (board[Cursor] == written) {
        view.summed = earlier;
    } else if (board[Cursor] != blank) {
        view.unmarked = earlier;
        view.newlyMarked = written;
    }
    return view;
}

void CompressionPainter::paintPlace(Canvas& canvas, const Scene& scene, int place) const {
    const Theme& theme = canvas.theme();
    const Board& board = scene.board;
    const QRectF input = inputRect(place, board);
    const QRectF output = outputRect(place, board);
    const double textSize = std::clamp(std::min(cell_.height() * 0.45, cell_.width() * 0.45), 15.0, 32.0);
    const bool written = place < board[Written];
    const bool isNew = written && codeAt(place, board) < 0;
    const bool inWindow =
        board[Cursor] < puzzle().placesShown() && place >= windowStart(board) && place < board[Cursor];
    canvas.text({input.left(), input.top() - numberHeight, input.width(), numberHeight - 2},
                QString::number(place + 1), {.size = 12, .colour = theme.muted});
    canvas.box(input, {.fill = theme.panel, .outline = theme.line, .radius = 6});
    canvas.box(output, {.fill = written ? mix(theme.paper, Theme::series(isNew ? 4 : 2), 0.25) : QColor(),
                        .outline = theme.line,
                        .radius = 6,
                        .dashed = !written});
    const QRectF valueCell = puzzle().decodes() ? output : input;
    if (inWindow)
        canvas.box(valueCell, {.fill = theme.guessSoft, .outline = theme.guess, .radius = 6});
    canvas.text(inset(input, 2), withMinus(puzzle().sequence()[place]), {.size = textSize});
    if (written)
        canvas.text(inset(output, 2), withMinus(board[puzzle().outputSlot(place)]),
                    {.size = textSize, .bold = true});

    const bool showsMarks =
        scene.figure == Draws::LastAppearances && written && board[Written] <= puzzle().placesShown();
    const int end = static_cast<int>(showsMarks ? board[Written] : board[Cursor]);
    if ((showsMarks || inWindow) && isLastBefore(end, place, board)) {
        const double side = std::clamp(cell_.height() / 6, 7.0, 12.0);
        canvas.ellipse({valueCell.right() - side - 3, valueCell.top() + 3, side, side},
                       {.fill = inWindow ? theme.guess : theme.accent});
    }
    if (place % columns_ == 0) {
        const TextStyle label{.size = 14, .colour = theme.muted, .align = Qt::AlignRight};
        for (const QRectF& cell : {input, output})
            canvas.text({0, cell.top(), bandsArea.left() - 6, cell.height()},
                        cell == valueCell ? Tr::tr("Values") : Tr::tr("Codes"), label);
    }
}

void CompressionPainter::paintWindow(Canvas& canvas, const Scene& scene) const {
    const Theme& theme = canvas.theme();
    const Board& board = scene.board;
    const auto cursor = static_cast<int>(board[Cursor]);
    if (const QRectF input = inputRect(cursor, board); !input.isEmpty())
        canvas.box(inset(input.united(outputRect(cursor, board)), -1),
                   {.outline = theme.accent, .width = 2.5, .radius = 7});
    if (cursor >= board[Written] || codeAt(cursor, board) < 0)
        return;
    const int earlier = windowStart(board) - 1;
    if (const QRectF match = puzzle().decodes() ? outputRect(earlier, board) : inputRect(earlier, board);
        !match.isEmpty())
        canvas.box(match, {.outline = theme.accent, .width = 2.5, .radius = 6, .dashed = true});
}

QString CompressionPainter::legend(const Scene& scene) const {
    const Board& board = scene.board;
    if (board[Cursor] != blank && board[Cursor] < puzzle().placesShown() &&
        windowStart(board) < board[Cursor])
        return Tr::tr("The window from place %1 to %2 has %3, each marked ●")
            .arg(windowStart(board) + 1)
            .arg(board[Cursor])
            .arg(puzzle().name(u"different", board[Different]));
    if (puzzle().size() <= placesInView())
        return {};
    const int first = firstInView(board);
    const QString places = Tr::tr("Places %1 to %2 of %3")
                               .arg(first + 1)
                               .arg(std::min(first + placesInView(), puzzle().placesShown()))
                               .arg(grouped(puzzle().size()));
    return scene.mode == Scene::Mode::Running ? Tr::tr("%1; %2 written").arg(places, grouped(board[Written]))
                                              : places;
}

} // namespace puzzlebench::compression
