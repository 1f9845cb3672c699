#include "solvers/puzzles/sudoku/play/practice.h"

#include "solvers/core/edits.h"
#include "solvers/core/solve.h"
#include "solvers/puzzles/sudoku/logic/hint.h"

namespace puzzlebench::sudoku {
namespace {

using logic::Candidate;

/// The digits that were entered, and the candidates that went for any other reason.
logic::Deduction movesSince(const Sudoku& start, const Attempt& attempt) {
    logic::Position expected =
        logic::positionOf(start, start.play().entries, Attempt(start, true).candidates(), true);
    logic::Deduction moves;
    for (int cell = 0; cell < start.shape().cells(); ++cell)
        if (attempt.digitAt(cell) != 0 && expected.digits()[cell] == 0) {
            moves.placements.push_back({cell, attempt.digitAt(cell)});
            expected.place(cell, attempt.digitAt(cell));
        }
    const Candidates left = attempt.candidates();
    for (int cell = 0; cell < start.shape().cells(); ++cell)
        for (const int digit : eachDigit(expected.candidates()[cell] & ~left[cell]))
            moves.eliminations.push_back({cell, digit});
    return moves;
}

int sharedResults(const logic::Deduction& one, const logic::Deduction& other) {
    const auto shared = [](const std::vector<Candidate>& some, const std::vector<Candidate>& others) {
        return std::ranges::count_if(some,
                                     [&](Candidate each) { return std::ranges::count(others, each) > 0; });
    };
    return static_cast<int>(shared(one.placements, other.placements) +
                            shared(one.eliminations, other.eliminations));
}

} // namespace

Play playAt(const Sudoku& sudoku, const logic::Position& position) {
    Attempt attempt(sudoku, true);
    for (int cell = 0; cell < sudoku.shape().cells(); ++cell) {
        attempt.clearMarks(cell);
        attempt.enter(cell, position.digits()[cell]);
    }
    const Candidates open = attempt.candidates();
    for (int cell = 0; cell < sudoku.shape().cells(); ++cell)
        for (const int digit :
             eachDigit(position.digits()[cell] == 0 ? open[cell] & ~position.candidates()[cell] : 0))
            attempt.strike(cell, digit);
    Play play = attempt.play();
    play.autoMarks = true;
    return play;
}

std::optional<Exercise> makeExercise(const Sudoku& sudoku, logic::Technique technique, RunControl& control) {
    for (const logic::Prominence prominence : {logic::Prominence::Easiest, logic::Prominence::AfterBasics})
        if (const auto position =
                logic::positionFor(sudoku.layout(), sudoku.allowed(), technique, prominence, control))
            return Exercise{std::static_pointer_cast<const Sudoku>(validate(
                                withChanges(sudoku.draft(), playFields(sudoku, playAt(sudoku, *position))))),
                            prominence, logic::allSteps(*position, technique, control),
                            findSolutions(sudoku.layout(), sudoku.allowed(), 1, control).front()};
    return std::nullopt;
}

MoveVerdict judgeMoves(const Exercise& exercise, const Attempt& attempt) {
    using enum MoveVerdict::Kind;
    const logic::Deduction moves = movesSince(*exercise.puzzle, attempt);
    MoveVerdict verdict;
    for (const bool placed : {true, false})
        for (const Candidate move : placed ? moves.placements : moves.eliminations) {
            if ((exercise.solution[move.cell] == move.digit) != placed)
                return {Wrong, move};
            verdict = {Unrelated, move};
        }
    for (const logic::Deduction& step : exercise.steps) {
        const int found = sharedResults(step, moves);
        const int left = static_cast<int>(step.placements.size() + step.eliminations.size()) - found;
        if (found > 0 && (!verdict.step || left < verdict.left))
            verdict = {left == 0 ? Done : Partial, {}, &step, left};
    }
    return verdict;
}

} // namespace puzzlebench::sudoku
