#pragma once

#include "ui/puzzles/sudoku/editing/background_rater.h"
#include "ui/puzzles/sudoku/editing/clue_mode.h"
#include "ui/puzzles/sudoku/editing/hint_controller.h"
#include "ui/puzzles/sudoku/editing/input_mode.h"
#include "ui/puzzles/sudoku/editing/solution_watcher.h"

namespace puzzlebench::sudoku {

/// Hands the board's input to the current mode, and keeps the keys that all modes share.
class SudokuEditor : public EditorOf<SudokuPainter> {
public:
    enum class Mode { Entries, Marks, Colours, Givens, Regions, Cages, OtherClues };

    explicit SudokuEditor(EditorHost& board);

    Game& game() { return game_; }
    HintController& hints() { return hints_; }
    const PuzzleStatus& status() const { return rater_.status(); }
    Mode mode() const { return mode_; }
    bool isPlaying() const { return mode_ < Mode::Givens; }
    void setMode(Mode mode);
    SolutionWatcher& solutions() { return solutions_; }
    /// The mode OtherClues, whose kind the palette chooses.
    ClueMode& clueMode() const { return static_cast<ClueMode&>(*inputModes_.back()); }
    /// Null where the setter has none selected.
    const Clue* selectedClue() const;

    void puzzleOpened() override;
    void puzzleChanged(bool problemChanged) override;
    QJsonObject liveFields() const override { return {{"seconds", game_.clock().seconds()}}; }
    Board board() const override { return isPlaying() ? game_.attempt().board() : puzzle().start(); }
    std::any notes() const override;
    void paintOver(Canvas& canvas) const override;

    int spots() const override { return puzzle().shape().cells(); }
    QRectF spotRect(int spot) const override { return game_.geometry().cell(spot); }
    int spotAt(QPointF point) const override {
        return isPlaying() ? game_.geometry().cellAt(point) : game_.geometry().cellNear(point);
    }
    QString spotName(int spot) const override;

    void press(const Click& click) override;
    void drag(const Click& click) override;
    void release(const Click& click) override;
    bool type(int spot, int key, const QString& text) override;
    bool typeWith(int spot, int key, Qt::KeyboardModifiers modifiers) override;
    bool alwaysShowsCursor() const override;

    std::vector<Tool> tools() override;
    QString hint() const override;
    QString shortCaption(const Scene& scene) const override;

private:
    InputMode& inputMode() const { return *inputModes_.at(static_cast<int>(mode_)); }
    bool typePlayingKey(int key, const QString& text);
    void stepCursor(int key);
    void touch();
    void showNews() const;

    Game game_;
    HintController hints_;
    BackgroundRater rater_;
    SolutionWatcher solutions_;
    std::vector<std::unique_ptr<InputMode>> inputModes_; ///< in the order of Mode
    Mode mode_ = Mode::Entries;
};

} // namespace puzzlebench::sudoku
