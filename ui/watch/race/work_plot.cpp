#include "ui/watch/race/work_plot.h"

#include "ui/drawing/canvas.h"

#include <cmath>

namespace puzzlebench {
namespace {

/// The first of 1, 2, 5, 10, 20... that is not below the number.
double roundedUp(double number) {
    const double power = std::pow(10, std::floor(std::log10(std::max(number, 1.0))));
    for (const double lead : {1, 2, 5})
        if (lead * power >= number)
            return lead * power;
    return 10 * power;
}

QString axisLabel(double number) {
    return number < 1e9 ? grouped(static_cast<std::int64_t>(number)) : QString::number(number, 'g', 2);
}

} // namespace

std::span<const Measure> measures() {
    static constexpr std::array<Measure, 5> all{
        {{Tr::noop("Per cent done"), [](const WorkPoint& point) { return 100 * point.counters.share; }},
         {Tr::noop("Backtracks"),
          [](const WorkPoint& point) { return static_cast<double>(point.counters.backtracks); }},
         {Tr::noop("Solutions found"), [](const WorkPoint& point) { return std::min(point.found, 1e300); }},
         {Tr::noop("Depth"),
          [](const WorkPoint& point) { return static_cast<double>(point.counters.depth); }},
         {Tr::noop("States"),
          [](const WorkPoint& point) { return static_cast<double>(point.counters.states); }}}};
    return all;
}

QPen penOf(std::size_t side, const Theme& theme) {
    return side == 0 ? QPen(theme.accent, 2) : QPen(theme.guess, 2, Qt::DashLine);
}

WorkPlot::WorkPlot(const Race& race) : race_(race) {
    setAccessibleName(Tr::tr("Plot of the work"));
    setMinimumHeight(120);
    connect(&race, &Race::changed, this, qOverload<>(&QWidget::update));
}

void WorkPlot::setMeasure(const Measure& measure) {
    measure_ = &measure;
    update();
}

void WorkPlot::paintEvent(QPaintEvent* /*event*/) {
    std::array<QPolygonF, Race::sides> curves;
    for (std::size_t side = 0; side < Race::sides; ++side)
        for (const WorkPoint& point : race_.history(side))
            curves[side].append({static_cast<double>(point.counters.steps), measure_->of(point)});
    const QRectF extent = QPolygonF(curves[0] + curves[1]).boundingRect();
    const QSizeF range(roundedUp(std::max(extent.right(), 10.0)), roundedUp(extent.bottom()));
    const QRectF area = QRectF(rect()).adjusted(76, 10, -40, -22);

    const Theme& theme = Theme::of(palette());
    QPainter device(this);
    Canvas canvas(device, theme, {}, 1, rect());
    paintAxes(canvas, area, range);
    const QTransform toArea(area.width() / range.width(), 0, 0, -area.height() / range.height(), area.left(),
                            area.bottom());
    for (std::size_t side = 0; side < Race::sides; ++side) {
        const QPolygonF curve = toArea.map(curves[side]);
        const QPen pen = penOf(side, theme);
        device.setPen(pen);
        device.drawPolyline(curve);
        canvas.ellipse({curve.back() - QPointF(4, 4), QSizeF(8, 8)},
                       {.fill = race_.hasFinished(side) ? pen.color() : theme.paper,
                        .outline = pen.color(),
                        .width = 2});
    }
}

void WorkPlot::paintAxes(Canvas& canvas, const QRectF& area, QSizeF range) const {
    const Theme& theme = canvas.theme();
    const TextStyle right{.size = 12, .colour = theme.muted, .align = Qt::AlignRight};
    for (const double share : {0.0, 1.0}) {
        const double y = area.bottom() - share * area.height();
        canvas.line({area.left(), y}, {area.right(), y}, theme.line);
        canvas.text({0, y - 8, area.left() - 8, 16}, axisLabel(share * range.height()), right);
    }
    for (int fifth = 0; fifth <= 5; ++fifth) {
        const double x = area.left() + fifth * area.width() / 5;
        const QString steps = axisLabel(fifth * range.width() / 5);
        canvas.line({x, area.top()}, {x, area.bottom()}, theme.line);
        canvas.text({x - 40, area.bottom() + 4, 80, 16}, fifth == 0 ? Tr::tr("step 0") : steps,
                    {.size = 12, .colour = theme.muted});
    }
}

} // namespace puzzlebench
