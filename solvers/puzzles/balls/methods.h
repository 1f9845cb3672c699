#pragma once

#include "solvers/puzzles/balls/puzzle.h"

namespace puzzlebench::balls {

extern const char* const tableInWords;
extern const char* const minimaxInWords;

Finding searchMinimax(const Balls& balls, Monitor& monitor);
Finding fillTable(const Balls& balls, Monitor& monitor);

/// Puts a pile's result on the board and at the end of the answer.
inline void answerPile(const Balls& balls, int pile, Result result, Monitor& monitor, Finding& finding) {
    if (const int slot = balls.answerSlot(pile); slot != noSlot)
        monitor.set(slot, result);
    if (pile > 0)
        finding.answer += ' ';
    finding.answer += signOf(result);
}

} // namespace puzzlebench::balls
