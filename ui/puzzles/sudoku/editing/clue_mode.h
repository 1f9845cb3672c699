#pragma once

#include "ui/puzzles/sudoku/editing/clue_draft.h"
#include "ui/puzzles/sudoku/editing/input_mode.h"

namespace puzzlebench::sudoku {

/// Draws, selects, changes and erases clues. Each gesture has its own way with clicks and keys.
class ClueMode : public InputMode {
public:
    ClueMode(Game& game, const ConstraintKind* kind) : InputMode(game), kind_(kind), draft_(game) {}

    /// Null to select among all clues, and draw none.
    const ConstraintKind* kind() const { return kind_; }
    void setKind(const ConstraintKind* kind);
    /// One that stands in the puzzle.
    const Clue* selected() const { return draft_.stands() ? draft_.clue() : nullptr; }

    void press(const Click& click) override;
    void drag(const Click& click) override;
    void release(const Click& click) override;
    bool type(int key, const QString& text) override;
    std::vector<Tool> tools() override;
    QString hint() const override;
    void moved() override;
    void extend(int from, int to) override;
    void cancel() override;
    void puzzleChanged() override;
    void annotate(Annotations& annotations) const override;

private:
    const Shape& shape() const { return sudoku().shape(); }
    Gesture gesture() const { return kind_ ? kind_->gesture : Gesture::Switch; }

    /// Selects a clue there; asked again, the next one. False where there is none.
    bool selectAt(int cell, std::optional<QPointF> point);
    /// For a click, or for Space where there is no point.
    void actAt(int cell, std::optional<QPointF> point);
    void placeOutside(int cell, std::optional<QPointF> point);
    void place(const Cells& cells);
    void addToPath(int cell);
    void endStroke();
    void endPath();
    bool typeSymbol(const QString& text);
    void askForPairs();
    std::vector<Tool> numberPad(const ConstraintKind& kind);

    const ConstraintKind* kind_;
    ClueDraft draft_;
    /// The cells of a line that is being drawn. It stays while the cursor moves.
    Cells path_;
    /// For a clue of groups, the length of the first once that is drawn.
    std::size_t firstGroup_ = 0;
    /// Where the button went down, while that may still turn out to be a click.
    std::optional<Click> pressed_;
    bool dragging_ = false;
};

} // namespace puzzlebench::sudoku
