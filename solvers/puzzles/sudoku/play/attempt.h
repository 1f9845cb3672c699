#pragma once

#include "solvers/puzzles/sudoku/model/puzzle.h"

namespace puzzlebench::sudoku {

/// The rules of solving by hand: a copy of the player's work, and the moves that change it.
class Attempt {
public:
    /// Without `showsClashes`, marks by hand stand as on paper, whatever their peers hold.
    Attempt(const Sudoku& sudoku, bool autoMarks, bool showsClashes = true)
        : sudoku_(sudoku), play_(sudoku.play()), autoMarks_(autoMarks), showsClashes_(showsClashes) {}

    const Play& play() const { return play_; }
    bool isGiven(int cell) const { return sudoku_.givens()[cell] != 0; }
    int digitAt(int cell) const { return isGiven(cell) ? sudoku_.givens()[cell] : play_.entries[cell]; }
    /// The givens and the entries.
    Board board() const;
    /// Cells that break a rule, or hold what a pencil-mark grid forbids.
    Cells clashes() const;
    bool isSolved() const;

    /// The pencil marks that show. None shows beside a peer that holds its digit.
    Candidates marks() const;
    /// The corner marks that show, likewise.
    Candidates corners() const;
    /// The digits that can be marked in each cell.
    Candidates markable() const;
    /// Whether a digit that is not marked is thereby ruled out. Marks by hand say so once every empty cell
    /// has some; until then they are notes.
    bool marksAreComplete() const;
    /// What the player has not ruled out, for each empty cell.
    Candidates candidates() const;
    /// The moves that stand, in the order played. Those of unknown age come last.
    std::vector<HandMove> moves() const;

    /// 0 takes the entry away.
    void enter(int cell, int digit);
    void mark(int cell, int digit);
    void strike(int cell, int digit);
    void setCorners(int cell, Digits digits) { play_.corners[cell] = digits; }
    /// Forgets the cell's marks and what was struck from them.
    void clearMarks(int cell);
    void fillInMarks();
    void takeBack(const HandMove& move);

private:
    Candidates legal() const;
    Candidates unseen() const;

    const Sudoku& sudoku_;
    Play play_;
    bool autoMarks_;
    bool showsClashes_;
};

/// The position among the moves of the first that leaves the puzzle without a solution; empty where there
/// still is one. The puzzle itself must have a solution.
std::optional<int> firstMistake(const Sudoku& sudoku, const std::vector<HandMove>& moves,
                                RunControl& control);

} // namespace puzzlebench::sudoku
