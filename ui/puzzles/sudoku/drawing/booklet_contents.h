#pragma once

#include "solvers/puzzles/sudoku/model/puzzle.h"

namespace puzzlebench::sudoku {

/// Which puzzles a booklet is to have.
struct BookletSource {
    int count = 1;
    /// Called once for each number from 0, on a worker. Null leaves that one out.
    std::function<PuzzlePtr(int, RunControl&)> puzzleAt;
    /// By rating, with those that have none last.
    bool rising = false;
};

/// A grid with the line above it and the notes below.
struct PrintedGrid {
    PuzzlePtr puzzle;
    Board board;
    QString title;
    QString remark;
    QStringList notes;
};

/// Rated, solved, and numbered from 1. It reports its share done, and throws an Error where no puzzle is
/// valid.
struct BookletContents {
    BookletContents(const BookletSource& source, RunControl& control);

    /// A `.puzzle` document on each line. A puzzle without a title gets this one and its number.
    QByteArray asCollection(const QString& title) const;

    std::vector<PrintedGrid> puzzles;
    std::vector<PrintedGrid> solutions;
    int leftOut = 0;
};

} // namespace puzzlebench::sudoku
