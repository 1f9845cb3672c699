#include "ui/puzzles/tiles/panels/score_chart.h"

#include "ui/drawing/canvas.h"

#include <QPainterPath>

#include <cmath>

namespace puzzlebench::tiles {

QString clockTime(double seconds) {
    const auto whole = static_cast<qint64>(seconds);
    const auto twoDigits = [](qint64 number) { return QString(":%1").arg(number % 60, 2, 10, QChar('0')); };
    return (whole < 3600 ? QString::number(whole / 60)
                         : QString::number(whole / 3600) + twoDigits(whole / 60)) +
           twoDigits(whole);
}

ScoreChart::ScoreChart() {
    setObjectName("scores");
    setAccessibleName(Tr::tr("Score over time"));
    setFixedHeight(7 * fontMetrics().height());
}

void ScoreChart::setScores(std::vector<ScorePoint> points, double seconds, int edges) {
    points_ = std::move(points);
    seconds_ = seconds;
    edges_ = edges;
    setHidden(points_.empty());
    if (!points_.empty())
        setAccessibleDescription(
            Tr::tr("%1 after %2").arg(points_.back().score).arg(clockTime(points_.back().seconds)));
    update();
}

void ScoreChart::paintEvent(QPaintEvent* /*event*/) {
    constexpr double earliest = 0.1;
    if (points_.empty())
        return;
    const Theme& theme = Theme::of(palette());
    QPainter device(this);
    Canvas canvas(device, theme, {}, 1, rect());
    const double line = fontMetrics().height();
    const TextStyle axis{.size = QFontInfo(font()).pixelSize() * 0.85, .colour = theme.muted};
    const QRectF plot(QPointF(Canvas::textWidth(grouped(edges_), axis) + 8, line / 2),
                      QPointF(width() - 4, height() - line - 2));

    // The first boards are far worse than the rest, and would flatten the curve.
    const int high = std::max(1, points_.back().score);
    const int low = std::clamp(points_.front().score, high - std::max(4, edges_ / 32), high - 1);
    const double latest = std::max(seconds_, 10.0);
    const auto pointAt = [&](double seconds, int score) {
        return QPointF(plot.left() + plot.width() * std::log(std::max(seconds / earliest, 1.0)) /
                                         std::log(latest / earliest),
                       plot.bottom() - plot.height() * std::max(score - low, 0) / (high - low));
    };
    for (const int score : {low, high}) {
        const double y = pointAt(0, score).y();
        canvas.line({plot.left(), y}, {plot.right(), y}, theme.line);
        canvas.text({0, y - line / 2, plot.left() - 5, line}, grouped(score),
                    {.size = axis.size, .colour = axis.colour, .align = Qt::AlignRight});
    }
    const std::initializer_list<std::pair<double, QString>> ticks{
        {1, Tr::tr("1 s")},      {10, Tr::tr("10 s")},  {60, Tr::tr("1 min")},
        {600, Tr::tr("10 min")}, {3600, Tr::tr("1 h")}, {86400, Tr::tr("1 day")}};
    double free = 0;
    for (const auto& [seconds, label] : ticks) {
        const double x = pointAt(seconds, low).x();
        const double wide = Canvas::textWidth(label, axis) + 2;
        const double left = std::min(x - wide / 2, width() - wide);
        if (seconds > latest || left < free)
            continue;
        canvas.line({x, plot.top()}, {x, plot.bottom()}, theme.line);
        canvas.text({left, plot.bottom() + 2, wide, line}, label, axis);
        free = left + wide + 2;
    }
    QPainterPath steps(pointAt(points_.front().seconds, points_.front().score));
    for (const ScorePoint& point : points_) {
        const QPointF reached = pointAt(point.seconds, point.score);
        steps.lineTo(reached.x(), steps.currentPosition().y());
        steps.lineTo(reached);
    }
    const QPointF record = steps.currentPosition();
    steps.lineTo(pointAt(seconds_, points_.back().score));
    canvas.path(steps, {.outline = theme.accent, .width = 2});
    canvas.ellipse({record - QPointF(3, 3), QSizeF(6, 6)}, {.fill = theme.accent});
}

} // namespace puzzlebench::tiles
