#pragma once

#include "solvers/puzzles/sudoku/model/puzzle.h"

#include <QPageLayout>

class QPagedPaintDevice;

namespace puzzlebench::sudoku {

/// Puzzles for paper, numbered from 1, with their solutions at the back.
struct Booklet {
    int count = 1;
    /// Called once for each number from 0, on the thread that prints. Null leaves that one out.
    std::function<PuzzlePtr(int, RunControl&)> puzzleAt;
    /// 1, 2, 4 or 6.
    int perPage = 1;
    bool withSolutions = true;
};

struct Printed {
    int puzzles = 0;
    int pages = 0;
};

/// Both report their share done to the control, and throw an Error where there is nothing to print.
Printed printOn(QPagedPaintDevice& paper, const Booklet& booklet, RunControl& control);
Printed saveAsPdf(const QString& path, const QPageLayout& layout, const Booklet& booklet,
                  RunControl& control);

} // namespace puzzlebench::sudoku
