#include "solvers/puzzles/sudoku/play/attempt.h"

#include "solvers/puzzles/sudoku/search/solutions.h"

#include <algorithm>

namespace puzzlebench::sudoku {

Board Attempt::board() const {
    Board board(sudoku_.shape().cells());
    for (int cell = 0; cell < std::ssize(board); ++cell)
        if (digitAt(cell) != 0)
            board[cell] = slotValue(digitAt(cell), isGiven(cell) ? Origin::Given : Origin::Entry);
    return board;
}

Cells Attempt::clashes() const {
    Cells cells = clashingCells(sudoku_.layout(), board());
    for (int cell = 0; cell < sudoku_.shape().cells(); ++cell)
        if (digitAt(cell) != 0 && !(sudoku_.allowed()[cell] & only(digitAt(cell))) &&
            std::ranges::count(cells, cell) == 0)
            cells.push_back(cell);
    return cells;
}

bool Attempt::isSolved() const {
    return std::ranges::count(board(), 0) == 0 && clashes().empty();
}

Candidates Attempt::legal() const {
    const UnusedDigits unused(sudoku_.layout(), board());
    Candidates sets = sudoku_.allowed();
    for (int cell = 0; cell < std::ssize(sets); ++cell)
        sets[cell] &= digitAt(cell) == 0 ? unused.candidates(cell) : 0;
    return sets;
}

Candidates Attempt::markable() const {
    return autoMarks_ ? legal() : unseen(); // by hand, the constraints' values are the player's to work out
}

Candidates Attempt::corners() const {
    Candidates sets = unseen();
    for (int cell = 0; cell < std::ssize(sets); ++cell)
        sets[cell] &= play_.corners[cell];
    return sets;
}

/// For each empty cell, the digits that none of its peers is shown to hold.
Candidates Attempt::unseen() const {
    Candidates sets = sudoku_.allowed();
    for (int cell = 0; cell < std::ssize(sets); ++cell) {
        if (digitAt(cell) == 0)
            continue;
        sets[cell] = 0;
        if (showsClashes_)
            for (const int peer : sudoku_.layout().peers(cell))
                sets[peer] &= ~only(digitAt(cell));
    }
    return sets;
}

Candidates Attempt::marks() const {
    Candidates sets = markable();
    for (int cell = 0; cell < std::ssize(sets); ++cell)
        sets[cell] &= ~play_.struck[cell] & (autoMarks_ ? ~Digits{0} : play_.marks[cell]);
    return sets;
}

bool Attempt::marksAreComplete() const {
    if (autoMarks_)
        return true;
    const Candidates shown = marks();
    for (int cell = 0; cell < std::ssize(shown); ++cell)
        if (digitAt(cell) == 0 && shown[cell] == 0)
            return false;
    return true;
}

Candidates Attempt::candidates() const {
    const bool byHand = !autoMarks_ && marksAreComplete();
    Candidates sets = legal();
    for (int cell = 0; cell < std::ssize(sets); ++cell)
        sets[cell] &= ~play_.struck[cell] & (byHand ? play_.marks[cell] : ~Digits{0});
    return sets;
}

std::vector<HandMove> Attempt::moves() const {
    // Bit 0 of a cell stands for its entry, and bit d for the digit d struck out.
    std::vector<Digits> standing(sudoku_.shape().cells());
    const Candidates open = legal();
    const Candidates kept = candidates();
    for (int cell = 0; cell < std::ssize(standing); ++cell) {
        const Digits ruledOut = play_.struck[cell] | (open[cell] & ~kept[cell]);
        if (!isGiven(cell))
            standing[cell] = (ruledOut << 1) | (play_.entries[cell] != 0 ? 1U : 0U);
    }
    std::vector<HandMove> moves;
    const auto take = [&](const HandMove& move) {
        const Digits bit = Digits{1} << move.struck;
        if (std::exchange(standing[move.cell], standing[move.cell] & ~bit) & bit)
            moves.push_back(move);
    };
    std::ranges::for_each(play_.order, take);
    for (int cell = 0; cell < std::ssize(standing); ++cell)
        while (standing[cell])
            take({cell, std::countr_zero(standing[cell])});
    return moves;
}

void Attempt::enter(int cell, int digit) {
    if (isGiven(cell) || std::exchange(play_.entries[cell], digit) == digit)
        return;
    std::erase(play_.order, HandMove{cell});
    if (digit == 0)
        return;
    // Entering a digit that was struck out is a change of mind.
    if (play_.struck[cell] & only(digit))
        mark(cell, digit);
    play_.order.push_back({cell});
}

void Attempt::mark(int cell, int digit) {
    play_.struck[cell] &= ~only(digit);
    std::erase(play_.order, HandMove{cell, digit});
    if (!autoMarks_)
        play_.marks[cell] |= only(digit);
}

void Attempt::strike(int cell, int digit) {
    play_.marks[cell] &= ~only(digit);
    if (!(play_.struck[cell] & only(digit)))
        play_.order.push_back({cell, digit});
    play_.struck[cell] |= only(digit);
}

void Attempt::clearMarks(int cell) {
    play_.marks[cell] = 0;
    play_.struck[cell] = 0;
    std::erase_if(play_.order,
                  [cell](const HandMove& move) { return move.cell == cell && move.struck != 0; });
}

void Attempt::fillInMarks() {
    play_.marks = candidates();
}

void Attempt::takeBack(const HandMove& move) {
    if (move.struck == 0)
        enter(move.cell, 0);
    else
        mark(move.cell, move.struck);
}

std::optional<int> firstMistake(const Sudoku& sudoku, const std::vector<HandMove>& moves,
                                RunControl& control) {
    const auto solvableAfter = [&](int count) {
        Candidates sets = sudoku.allowed();
        for (const auto& [cell, struck] : std::span(moves).first(count))
            sets[cell] &= struck == 0 ? only(sudoku.play().entries[cell]) : ~only(struck);
        return std::ranges::count(sets, 0) == 0 && !findSolutions(sudoku.layout(), sets, 1, control).empty();
    };
    int sound = 0;
    int spoilt = static_cast<int>(moves.size());
    if (solvableAfter(spoilt))
        return std::nullopt;
    while (spoilt - sound > 1) {
        const int middle = (sound + spoilt) / 2;
        (solvableAfter(middle) ? sound : spoilt) = middle;
    }
    return sound;
}

} // namespace puzzlebench::sudoku
