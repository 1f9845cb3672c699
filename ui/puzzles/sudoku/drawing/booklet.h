#pragma once

#include "ui/puzzles/sudoku/drawing/booklet_contents.h"

#include <QSizeF>

class QPagedPaintDevice;
class QPainter;

namespace puzzlebench::sudoku {

/// Puzzles on pages, with their solutions at the back.
struct Booklet {
    std::shared_ptr<const BookletContents> contents;
    /// Large on the first page, and at the foot of the others. It may be empty.
    QString title;
    /// 1, 2, 4 or 6.
    int perPage = 1;
    bool withSolutions = true;

    int pages() const;
    /// From 0, within the margins, from the painter's origin.
    void paintPage(QPainter& device, int page, QSizeF points, double dotsPerPoint) const;

    /// It reports its share done to the control.
    void printOn(QPagedPaintDevice& paper, RunControl& control) const;
};

} // namespace puzzlebench::sudoku
