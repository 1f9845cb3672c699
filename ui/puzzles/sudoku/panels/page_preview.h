#pragma once

#include "ui/puzzles/sudoku/drawing/booklet.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace puzzlebench::sudoku {

/// One page of a booklet at a time, as it will be printed.
class PagePreview : public QWidget {
public:
    PagePreview();

    /// Where the booklet has no contents, the page is blank.
    void display(Booklet booklet, const QPageLayout& paper);

private:
    void turnTo(int page);

    Booklet booklet_;
    QPageLayout paper_;
    int page_ = 0;
    QLabel* picture_;
    QLabel* number_;
    std::array<QToolButton*, 2> turners_;
};

} // namespace puzzlebench::sudoku
