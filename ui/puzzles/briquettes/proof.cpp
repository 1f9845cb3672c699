#include "ui/puzzles/briquettes/proof.h"

namespace puzzlebench::briquettes {
namespace {

constexpr Value mostRowsDrawn = 6;
constexpr QSizeF triangleRoom(210, 200);

/// A larger triangle shows its top rows and both ends of its last. `number` is asked for each place drawn.
void paintNumberTriangle(
    Canvas& canvas, QPointF apex, Value rows,
    const std::function<std::pair<QString, ShapeStyle>(Value row, Value place)>& number) {
    const Value drawn = std::min(rows, mostRowsDrawn);
    const double pitch = std::min(triangleRoom.width() / static_cast<double>(drawn), 56.0);
    for (Value line = 1; line <= drawn; ++line)
        for (Value at = 1; at <= line; ++at) {
            const QPointF middle = apex + QPointF(static_cast<double>(2 * at - line - 1) / 2,
                                                  (static_cast<double>(line) - 0.5) * 0.92) *
                                              pitch;
            const QRectF disc = inset({middle, QSizeF(0, 0)}, -pitch * 0.47);
            const bool isLast = rows > drawn && line == drawn;
            if (rows > drawn && (line == drawn - 1 || (isLast && at > 2 && at < drawn - 1))) {
                canvas.ellipse(inset(disc, pitch * 0.42), {.fill = canvas.theme().muted});
                continue;
            }
            const auto [text, style] =
                number(isLast ? rows : line, isLast && at > 2 ? rows - drawn + at : at);
            canvas.ellipse(disc, style);
            canvas.text(inset(disc, 2), text, {.size = pitch * 0.46});
        }
}

/// Figures of more than five digits would not be legible, so they are given in terms of the height.
QString inTermsOfHeight(Value number, Value layers) {
    if (number < 100'000)
        return QString::number(number);
    const Value times = (number + layers / 2) / layers;
    const Value rest = number - times * layers;
    return (times > 1 ? "2n" : "n") +
           (rest == 0 ? QString() : (rest > 0 ? "+" : "−") + QString::number(std::abs(rest)));
}

} // namespace

void paintProof(Canvas& canvas, QSizeF page, const Briquettes& pile, const Board& board) {
    const Theme& theme = canvas.theme();
    const auto stage = static_cast<Stage>(board[StageSlot]);
    const Value n = pile.layers();
    const Value sum = thirdFactor(pile.base(), n);
    const auto isLit = [&](Value row) { return stage == Stage::TopAdded && row == 1; };
    const ShapeStyle lit{theme.guessSoft, theme.guess, 2.5};
    for (int copy = 0; copy < std::min(static_cast<int>(stage), 3); ++copy) {
        const double middle = page.width() * (2 * copy + 1) / 6;
        paintNumberTriangle(canvas, {middle, 6}, n, [&](Value row, Value place) {
            // The shade follows the number, so the turn can be seen.
            const Value number = inTriangles(pile.base(), n, row, place).at(copy);
            const double depth = 0.1 + 0.45 * static_cast<double>(number) / static_cast<double>(n);
            return std::pair(inTermsOfHeight(number, n),
                             isLit(row) ? lit : ShapeStyle{mix(theme.paper, Theme::series(2), depth)});
        });
        if (copy > 0)
            canvas.text({page.width() * copy / 3 - 20, 60, 40, 40}, "+", {.size = 32});
    }
    if (stage < Stage::TopAdded)
        return;
    canvas.text({page.width() / 2 - 130, 300, 40, 40}, "=", {.size = 32});
    paintNumberTriangle(canvas, {page.width() / 2, 240}, n, [&](Value row, Value) {
        if (stage == Stage::TopAdded && row > 1)
            return std::pair(QString(), ShapeStyle{.outline = theme.line});
        return std::pair(inTermsOfHeight(sum, n), isLit(row) ? lit : ShapeStyle{theme.goodSoft});
    });
    const QString product = QString("%1 × %2 × %3").arg(brief(n, 9), brief(n + 1, 9), brief(sum, 9));
    if (stage >= Stage::Multiplied)
        canvas.text({0, page.height() - 84, page.width(), 34}, Tr::tr("three piles = %1 ÷ 2").arg(product),
                    {.size = 22});
    if (stage == Stage::Divided)
        canvas.text({0, page.height() - 44, page.width(), 38},
                    Tr::tr("one pile = %1 ÷ 6 = %2").arg(product, brief(totalOn(board))),
                    {.size = 24, .bold = true});
}

} // namespace puzzlebench::briquettes
