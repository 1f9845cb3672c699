#pragma once

#include "ui/puzzles/sudoku/editing/background_rater.h"
#include "ui/puzzles/sudoku/editing/hint_controller.h"
#include "ui/puzzles/sudoku/editing/input_mode.h"

namespace puzzlebench::sudoku {

/// Hands the board's input to the pen of the current mode, and keeps the keys that all modes share.
class SudokuEditor : public EditorOf<SudokuPainter> {
public:
    enum class Mode { Entries, Marks, Colours, Givens, Regions, Cages };

    explicit SudokuEditor(EditorHost& board);

    Game& game() { return game_; }
    Coach& coach() { return coach_; }
    const Appraisal& appraisal() const { return appraiser_.appraisal(); }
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
    Pen& pen() const { return *pens_.at(static_cast<int>(mode_)); }
    bool typePlayingKey(int key, const QString& text);
    void stepCursor(int key);
    void touch();

    Game game_;
    Coach coach_;
    Appraiser appraiser_;
    std::array<std::unique_ptr<Pen>, 6> pens_;
    Mode mode_ = Mode::Entries;
};

} // namespace puzzlebench::sudoku
