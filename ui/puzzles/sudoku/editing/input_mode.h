#pragma once

#include "ui/puzzles/sudoku/editing/game.h"

namespace puzzlebench::sudoku {

/// What clicks and keys do in one mode of the board. Unless a mode says otherwise, the pointer chooses cells,
/// and a key or a tool then writes into them.
class InputMode {
public:
    explicit InputMode(Game& game) : game_(game) {}
    virtual ~InputMode() = default;
    InputMode(const InputMode&) = delete;
    InputMode& operator=(const InputMode&) = delete;

    virtual void press(const Click& click);
    virtual void drag(const Click& click);
    virtual void release(const Click& /*click*/) {}
    virtual bool type(int key, const QString& text) = 0;
    virtual std::vector<Tool> tools() = 0;
    virtual QString hint() const = 0;

    /// The cursor or the chosen cells are no longer what they were.
    virtual void moved() {}
    /// The cursor has gone from one cell to the next with Shift held.
    virtual void extend(int from, int to);
    /// Esc was pressed, or the mode has just begun.
    virtual void cancel() { moved(); }
    virtual void puzzleChanged() { moved(); }
    virtual void annotate(Annotations& /*annotations*/) const {}

protected:
    Game& game() const { return game_; }
    EditorHost& host() const { return game_.host(); }
    const Sudoku& sudoku() const { return game_.sudoku(); }

    /// The right button, and not Shift with the left one.
    static bool isRightClick(const Click& click) {
        return click.secondary && !(click.modifiers & Qt::ShiftModifier);
    }
    static bool erases(int key) { return key == Qt::Key_Delete || key == Qt::Key_Backspace; }
    static bool confirms(int key) { return key == Qt::Key_Return || key == Qt::Key_Enter; }
    /// 0 for a blank; empty where the text is no symbol.
    std::optional<int> digitTyped(const QString& text) const;
    void moveCursorBy(int cells);
    /// A tool for each digit, and Erase, which passes 0.
    std::vector<Tool> digitPad(const std::function<void(int)>& use) const;
    /// A tool for each of the player's colours.
    static std::vector<Tool> colourPad(const std::function<void(int)>& use);
    /// For grids whose digits past 9 are letters: takes one as a number.
    void askForNumber(const std::function<void(int)>& use);

private:
    Game& game_;
    bool choosing_ = false;
};

std::unique_ptr<InputMode> makeEntriesMode(Game& game);
std::unique_ptr<InputMode> makeCornersMode(Game& game);
std::unique_ptr<InputMode> makeMarksMode(Game& game);
std::unique_ptr<InputMode> makeColoursMode(Game& game);
std::unique_ptr<InputMode> makeLinesMode(Game& game);
std::unique_ptr<InputMode> makeGivensMode(Game& game);
std::unique_ptr<InputMode> makeRegionsMode(Game& game);

/// The cells that clash, as a sentence; empty where there are none.
QString clashSentence(const Sudoku& sudoku, const Cells& clashes);

} // namespace puzzlebench::sudoku
