#include "ui/puzzles/sudoku/editing/input_mode.h"

namespace puzzlebench::sudoku {
namespace {

/// A puzzle is typed straight through: each key fills a cell and moves on.
class GivensMode : public InputMode {
public:
    using InputMode::InputMode;

    void press(const Click& click) override {
        InputMode::press(click);
        if (isRightClick(click))
            put(0);
    }

    bool type(int key, const QString& text) override {
        const auto putAndMoveOn = [this](int digit) {
            put(digit);
            moveCursorBy(1);
        };
        if (key == Qt::Key_Backspace) {
            // What was just typed lies one cell back, unless the grid ended.
            const int cursor = host().cursorSpot();
            moveCursorBy(cursor < sudoku().shape().cells() - 1 || sudoku().givens()[cursor] == 0 ? -1 : 0);
            put(0);
        } else if (key == Qt::Key_Delete) {
            put(0);
        } else if (const auto digit = digitTyped(key == Qt::Key_Space ? "." : text)) {
            putAndMoveOn(*digit);
        } else if (confirms(key) && sudoku().shape().size() > 9) {
            askForNumber(putAndMoveOn);
        } else {
            return false;
        }
        return true;
    }

    std::vector<Tool> tools() override {
        std::vector<Tool> tools = digitPad([this](int digit) { put(digit); });
        tools.push_back({.label = Tr::tr("Clear"), .tip = Tr::tr("Take away every given"), .use = [this] {
                             game().clearGivens();
                         }});
        return tools;
    }

    QString hint() const override {
        const QString clash = clashSentence(sudoku(), clashingCells(sudoku().layout(), sudoku().start()));
        return clash.isEmpty() ? Tr::tr("Click a cell and type the givens. 0 or a full stop skips a cell.")
                               : clash;
    }

private:
    void put(int digit) {
        const Cells cells = digit == 0 ? game().targets() : Cells{host().cursorSpot()};
        std::vector<int> givens = sudoku().givens();
        Attempt attempt = game().attempt();
        for (const int cell : cells) {
            givens[cell] = digit;
            if (digit != 0)
                attempt.enter(cell, 0);
        }
        if (givens != sudoku().givens())
            game().commit(attempt.play(),
                          (digit == 0 ? Tr::tr("erase %1") : Tr::tr("fill %1")).arg(game().nameOf(cells)),
                          {{"grid", sudoku().toRows(givens)}});
    }
};

} // namespace

std::unique_ptr<InputMode> makeGivensMode(Game& game) {
    return std::make_unique<GivensMode>(game);
}

} // namespace puzzlebench::sudoku
