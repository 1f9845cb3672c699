#pragma once

#include "ui/puzzles/tiles/panels/best_search.h"

#include <QWidget>

namespace puzzlebench::tiles {

/// The record over time. Records come ever more slowly, so time is on a logarithmic scale.
class ScoreChart : public QWidget {
public:
    ScoreChart();

    /// It is hidden without points.
    void setScores(std::vector<ScorePoint> points, double seconds, int edges);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<ScorePoint> points_;
    double seconds_ = 0;
    int edges_ = 0;
};

/// "0:07", or "1:02:03".
QString clockTime(double seconds);

} // namespace puzzlebench::tiles
