#pragma once

#include "solvers/puzzles/sudoku/logic/technique.h"

#include <QWidget>

namespace puzzlebench::sudoku {

/// A bar for each step of a solution, as high as its rating.
class DifficultyGraph : public QWidget {
    Q_OBJECT

public:
    DifficultyGraph();

    void setRatings(std::vector<logic::Rating> ratings);
    void setCurrent(int step);

Q_SIGNALS:
    void clicked(int step);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override { mousePressEvent(event); }

private:
    QRectF plot() const { return QRectF(rect()).adjusted(34, 8, -4, -4); }

    std::vector<logic::Rating> ratings_;
    int current_ = -1;
};

} // namespace puzzlebench::sudoku
