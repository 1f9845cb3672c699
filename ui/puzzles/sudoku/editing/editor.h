#pragma once

#include "ui/puzzles/sudoku/editing/background_rater.h"
#include "ui/puzzles/sudoku/editing/hint_controller.h"
#include "ui/puzzles/sudoku/editing/input_mode.h"

namespace puzzlebench::sudoku {

/// Hands the board's input to the current mode, and keeps the keys that all modes share.
class SudokuEditor : public EditorOf<SudokuPainter> {
public:
    /// After Givens comes a mode for each of drawnKinds().
    enum class Mode { Entries, Marks, Colours, Givens };
    static Mode modeFor(const ConstraintKind& drawn);

    explicit SudokuEditor(EditorHost& board);

    Game& game() { return game_; }
    HintController& hints() { return hints_; }
    const PuzzleStatus& status() const { return rater_.status(); }
    Mode mode() const { return mode_; }
    bool isPlaying() const { return mode_ < Mode::Givens; }
    void setMode(Mode mode);

    void puzzleOpened() override;
    void puzzleChanged(bool problemChanged) override;
    QJsonObject liveFields() const override { return {{"seconds", game_.clock().seconds()}}; }
    Board board() const override { return isPlaying() ? game_.attempt().board() : puzzle().start(); }
    std::any notes() const override;
    void paintOver(Canvas& canvas) const override;

    int spots() const override { return puzzle().shape().cells(); }
    QRectF spotRect(int spot) const override { return painter().geometry().cell(spot); }
    int spotAt(QPointF point) const override { return painter().geometry().cellAt(point); }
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

    Game game_;
    HintController hints_;
    BackgroundRater rater_;
    std::vector<std::unique_ptr<InputMode>> inputModes_; ///< in the order of Mode
    Mode mode_ = Mode::Entries;
};

} // namespace puzzlebench::sudoku
