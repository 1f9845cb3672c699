#include "ui/puzzles/compression/charts.h"

#include <algorithm>

namespace puzzlebench::compression {
namespace {

/// Draws the frame and the title, and returns the room inside.
QRectF paintCard(Canvas& canvas, const QRectF& area, const QString& title) {
    canvas.box(area, {.fill = canvas.theme().panel, .radius = 10});
    canvas.text({area.left() + 14, area.top() + 8, area.width() - 28, 22}, title,
                {.size = 15, .bold = true, .align = Qt::AlignLeft});
    return area.adjusted(14, 36, -14, -8);
}

QString binLabel(int bin) {
    if (bin == 0)
        return Tr::tr("new");
    const qint64 least = leastCodeIn(bin);
    const bool single = leastCodeIn(bin + 1) == least + 1;
    return single ? QString::number(least) : grouped(least) + '+';
}

/// A bar on the floor of its column, with room above for its figure.
void paintBar(Canvas& canvas, const QRectF& column, double share, const QColor& fill, const QString& figure) {
    constexpr double figureHeight = 20;
    const double height = share > 0 ? std::max(1.5, share * (column.height() - figureHeight)) : 0;
    const double gap = column.width() * 0.12;
    canvas.box({column.left() + gap, column.bottom() - height, column.width() - 2 * gap, height},
               {.fill = fill, .radius = 2});
    canvas.text({column.left(), column.bottom() - height - figureHeight, column.width(), figureHeight},
                figure, {.size = 14});
}

} // namespace

void paintHistogram(Canvas& canvas, const QRectF& area, const Board& board) {
    constexpr int fewestBins = 9;
    constexpr double labelHeight = 22;
    const Theme& theme = canvas.theme();
    const QRectF plot =
        paintCard(canvas, area, Tr::tr("How often each code comes")).adjusted(0, 0, 0, -labelHeight);
    const std::span counts = std::span(board).subspan(FirstBin, binCount);
    int bins = binCount;
    while (bins > fewestBins && counts[bins - 1] == 0)
        --bins;
    const Value highest = std::max<Value>(std::ranges::max(counts), 1);
    const double width = plot.width() / bins;
    const bool figuresFit = Canvas::textWidth(grouped(highest), {.size = 11}) < width;
    const TextStyle labelStyle{.size = 13, .colour = theme.muted};
    double labelledUpTo = 0;
    for (int bin = 0; bin < bins; ++bin) {
        const QRectF column(plot.left() + bin * width, plot.top(), width, plot.height());
        paintBar(canvas, column, static_cast<double>(counts[bin]) / static_cast<double>(highest),
                 Theme::series(bin == 0 ? 4 : 2),
                 counts[bin] > 0 && figuresFit ? grouped(counts[bin]) : QString());
        // Crowded bins are labelled as far apart as their labels need.
        const double labelWidth = Canvas::textWidth(binLabel(bin), labelStyle) + 4;
        const QRectF label(column.center().x() - labelWidth / 2, plot.bottom() + 2, labelWidth, labelHeight);
        if (label.left() >= labelledUpTo && label.right() <= area.right()) {
            canvas.text(label, binLabel(bin), labelStyle);
            canvas.line({column.center().x(), plot.bottom()}, {column.center().x(), plot.bottom() + 3},
                        theme.muted);
            labelledUpTo = label.right();
        }
    }
    canvas.line(plot.bottomLeft(), plot.bottomRight(), theme.muted);
    if (board[Written] == 0)
        canvas.text(plot, Tr::tr("Fills as the output is written"), {.size = 14, .colour = theme.muted});
    else if (!figuresFit)
        canvas.text({plot.topLeft(), QSizeF(plot.width(), 18)},
                    Tr::tr("The tallest bar is %1").arg(grouped(highest)),
                    {.size = 13, .colour = theme.muted, .align = Qt::AlignLeft});
}

void paintEntropies(Canvas& canvas, const QRectF& area, const Board& board) {
    const Theme& theme = canvas.theme();
    const QRectF plot = paintCard(canvas, area, Tr::tr("Bits needed per value")).adjusted(0, 0, 0, -22);
    const auto highest = static_cast<double>(std::max({board[EntropyBefore], board[EntropyAfter], Value{1}}));
    QRectF column(plot.topLeft(), QSizeF(plot.width() / 2, plot.height()));
    for (const Slot slot : {EntropyBefore, EntropyAfter}) {
        const auto entropy = static_cast<double>(board[slot]);
        paintBar(canvas, column, entropy / highest, Theme::series(slot == EntropyBefore ? 9 : 1),
                 board[slot] == blank ? "?" : QString::number(entropy * entropyUnit, 'f', 2));
        canvas.text({column.bottomLeft() + QPointF(0, 2), QSizeF(column.width(), 22)},
                    slot == EntropyBefore ? Tr::tr("before") : Tr::tr("after"),
                    {.size = 13, .colour = theme.muted});
        column.translate(column.width(), 0);
    }
    canvas.line(plot.bottomLeft(), plot.bottomRight(), theme.muted);
}

} // namespace puzzlebench::compression
