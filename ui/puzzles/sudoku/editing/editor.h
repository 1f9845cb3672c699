#pragma once

#include "ui/puzzles/sudoku/editing/background_rater.h"
#include "ui/puzzles/sudoku/editing/clue_mode.h"
#include "ui/puzzles/sudoku/editing/hint_controller.h"
#include "ui/puzzles/sudoku/editing/input_mode.h"
#include "ui/puzzles/sudoku/editing/solution_watcher.h"

namespace puzzlebench::sudoku {

/// Hands the board's input to the current mode, and keeps the keys that all modes share.
class SudokuEditor : public EditorOf<SudokuPainter>, public Playable {
public:
    enum class Mode { Entries, Corners, Marks, Colours, Lines, Givens, Regions, Cages, OtherClues };

    explicit SudokuEditor(EditorHost& board);

    Game& game() { return game_; }
    HintController& hints() { return hints_; }
    const PuzzleStatus& status() const { return rater_.status(); }
    Mode mode() const { return mode_; }
    bool isSolving() const { return mode_ < Mode::Givens; }
    void setMode(Mode mode);
    SolutionWatcher& solutions() { return solutions_; }
    /// The mode OtherClues, whose kind the palette chooses.
    ClueMode& clueMode() const { return static_cast<ClueMode&>(*inputModes_.back()); }
    /// Called whenever that mode is chosen; set by the palette.
    std::function<void()> seekClue;
    /// Null where the setter has none selected.
    const Clue* selectedClue() const;

    void puzzleOpened() override;
    void puzzleChanged(bool problemChanged) override;
    void viewChanged() override;
    Board board() const override { return isSolving() ? game_.attempt().board() : puzzle().start(); }
    std::any notes() const override;
    void paintOver(Canvas& canvas) const override;

    int spots() const override { return puzzle().shape().cells(); }
    QRectF spotRect(int spot) const override { return game_.geometry().cell(spot); }
    int spotAt(QPointF point) const override {
        return isSolving() ? game_.geometry().cellAt(point) : game_.geometry().cellNear(point);
    }
    QString spotName(int spot) const override;
    bool isChosen(int spot) const override {
        return game_.chosen().size() > 1 && std::ranges::binary_search(game_.chosen(), spot);
    }

    void press(const Click& click) override;
    void drag(const Click& click) override;
    void release(const Click& click) override;
    bool type(int spot, int key, const QString& text) override;
    bool typeWith(int spot, int key, Qt::KeyboardModifiers modifiers) override;
    bool alwaysShowsCursor() const override;

    std::vector<Tool> tools() override;
    QString hint() const override;
    QString shortCaption(const Scene& scene) const override;
    QString ownRules() const override;
    std::optional<Advice> advice() const override;
    void dismissAdvice() override { hints_.dismiss(); }

    // These are in editor_play.cpp.
    QString goal() const override;
    std::optional<Ending> ending() const override;
    void giveHint() override { hints_.advance(); }
    void check() override { hints_.findMistake(); }
    QJsonObject freshFields() const override;
    std::vector<QJsonObject> stagesBefore(const Puzzle& position) const override;
    bool playsInWorkbench() const override { return isSolving(); }
    bool showsClock() const override { return game_.has(timerPreference); }
    QString level() const override { return status().summary; }
    QString hintLabel() const override;
    QString checkLabel() const override { return Tr::tr("Find mistake"); }
    std::vector<Tool> moreTools() override;

private:
    /// Those that differ from the only solution, where the player has asked for that.
    Cells wrongEntries() const;
    InputMode& inputMode() const { return *inputModes_.at(static_cast<int>(mode_)); }
    bool typePlayingKey(int key, const QString& text);
    void stepCursor(int key);
    void showNews() const;

    Game game_;
    HintController hints_;
    BackgroundRater rater_;
    SolutionWatcher solutions_;
    std::vector<std::unique_ptr<InputMode>> inputModes_; ///< in the order of Mode
    Mode mode_ = Mode::Entries;
};

} // namespace puzzlebench::sudoku
