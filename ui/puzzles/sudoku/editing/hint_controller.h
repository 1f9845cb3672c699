#pragma once

#include "solvers/puzzles/sudoku/logic/hint.h"
#include "solvers/puzzles/sudoku/play/practice.h"
#include "ui/puzzles/sudoku/editing/game.h"

namespace puzzlebench::sudoku {

/// The technique, its rating, and why the step holds.
Advice explanationOf(const Sudoku& sudoku, const logic::Deduction& step);

/// Hints and mistakes for the player, and findings for the setter. One piece of advice shows at a time, and
/// only while the position that it was given for stands.
class HintController {
public:
    enum class Stage { None, Where, Which, Step };

    explicit HintController(Game& game) : game_(game) {}

    const std::optional<Advice>& advice() const { return advice_; }
    Stage stage() const { return stage_; }
    /// Null until a hint has come to its last stage.
    const logic::Deduction* stepShown() const { return stage_ == Stage::Step ? &hint_.deduction : nullptr; }

    void puzzleChanged(bool problemChanged);
    void dismiss();

    /// The next stage of the hint; after the last, it applies the step.
    void advance();
    /// All three stages at once.
    void showStep();
    /// Plays a step of the present position.
    void apply(const logic::Deduction& step);
    /// The open puzzle must be the exercise's. The player's moves are then judged until one does what it
    /// asks.
    void practise(Exercise exercise);
    void findMistake();
    void give(Advice advice);
    /// Works out some other advice, on a task.
    void consult(const QString& doing, std::function<Advice(const Sudoku&, RunControl&)> work);

    /// Set by whoever can show a proof at full size.
    std::function<void(const logic::Deduction&)> openProof;

private:
    struct Mistake {
        std::vector<HandMove> moves;
        std::optional<int> first;
        bool puzzleSolvable = true;
    };

    static Mistake seekMistake(const Sudoku& sudoku, std::vector<HandMove> moves, RunControl& control);
    void seekHint(Stage stage);
    void show(Stage stage);
    /// From 1; 0 draws all the cases of a forcing chain at once.
    void showCase(int number);
    void tell(const Mistake& mistake);
    void takeBack(std::span<const HandMove> moves);

    Game& game_;
    std::optional<Advice> advice_;
    Stage stage_ = Stage::None;
    logic::Hint hint_;
    std::optional<Exercise> exercise_;
    bool seeking_ = false;
    std::pair<Board, Candidates> position_;
};

} // namespace puzzlebench::sudoku
