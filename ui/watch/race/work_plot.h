#pragma once

#include "ui/watch/race/race.h"

#include <QWidget>

namespace puzzlebench {

class Canvas;
struct Theme;

/// What a race's plot can show against the steps.
struct Measure {
    const char* title;
    double (*of)(const WorkPoint&);
};

std::span<const Measure> measures();

/// Each side has its colour and its kind of line.
QPen penOf(std::size_t side, const Theme& theme);

/// A curve for each method of a race.
class WorkPlot : public QWidget {
public:
    explicit WorkPlot(const Race& race);

    void setMeasure(const Measure& measure);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintAxes(Canvas& canvas, const QRectF& area, QSizeF range) const;

    const Race& race_;
    const Measure* measure_ = measures().data();
};

} // namespace puzzlebench
