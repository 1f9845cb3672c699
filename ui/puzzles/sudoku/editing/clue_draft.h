#pragma once

#include "solvers/puzzles/sudoku/constraints/registry.h"
#include "solvers/puzzles/sudoku/model/constraint_kind.h"
#include "ui/puzzles/sudoku/editing/game.h"

namespace puzzlebench::sudoku {

/// The clue that the setter is working on. It stands in the puzzle from the moment that it is well formed,
/// and each later change takes its place there.
class ClueDraft {
public:
    explicit ClueDraft(Game& game) : game_(game) {}

    /// Null where there is none.
    const Clue* clue() const { return clue_ ? &*clue_ : nullptr; }
    /// Whether the puzzle has it just as it is.
    bool stands() const { return clue_ && stored_ == normalised(shape(), *clue_) && !isTyping(); }
    /// What is wrong with it so far, or what it still lacks, as a sentence.
    QString advice() const;
    Graphics picture() const;

    void clear();
    void select(const Clue& standing);
    /// Selects the clue of the kind with these cells, or else begins one, which does not stand yet.
    void begin(const ConstraintKind& kind, const Cells& cells);
    /// Other cells for the same clue, which do not count until it is finished.
    void reshape(const Cells& cells) { clue_->cells = cells; }
    /// Lets go of a clue that an undo has taken away. False while the change is its own.
    bool followPuzzle();

    /// Puts it into the puzzle, or says why not.
    void finish();
    /// The same where it needs nothing typed.
    void finishIfComplete();
    /// A figure of its value, or a digit of a quadruple.
    void typeFigure(int figure);
    void setValue(int value);
    void setNumbers(std::vector<int> numbers);
    void reverse();
    /// Takes back what was typed last, or else the whole clue.
    void takeBack();
    void erase();

    /// Whether a new cage leaves those that it meets in place.
    bool overlaps = false;

private:
    const Shape& shape() const { return game_.sudoku().shape(); }
    bool isTyping() const { return typed_ && clue_->value != typed_; }
    /// What is wrong with its cells, whatever may still be typed.
    QString faultOfCells() const;
    bool lacksInput() const;
    void store(const std::optional<Clue>& clue, const QString& description);

    Game& game_;
    std::optional<Clue> clue_;
    /// As the puzzle has it.
    std::optional<Clue> stored_;
    std::optional<int> typed_;
    bool storing_ = false;
    /// Of the latest relation, which the next one starts from.
    std::vector<int> pairs_;
};

} // namespace puzzlebench::sudoku
