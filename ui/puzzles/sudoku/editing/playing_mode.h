#pragma once

#include "ui/puzzles/sudoku/editing/input_mode.h"

namespace puzzlebench::sudoku {

/// Writes a value, a digit or a colour, into cells. Either may be chosen first. The value 0 erases.
class PlayingMode : public InputMode {
public:
    using InputMode::InputMode;

    void press(const Click& click) override {
        InputMode::press(click);
        if (isRightClick(click))
            pressRight(click);
        else if (click.twice && !valueFirst())
            game().chooseAlike(click.spot, writesColours());
    }

    void release(const Click& click) override {
        if (valueFirst() && !isRightClick(click))
            writeWhatIsHeld();
    }

    bool type(int key, const QString& text) override {
        const auto value = valueTyped(text);
        if (erases(key))
            write(game().targets(), 0);
        else if (valueFirst() && (confirms(key) || key == Qt::Key_Space))
            writeWhatIsHeld();
        else if (value == 0)
            moveCursorBy(1);
        else if (value)
            use(*value);
        else
            return false;
        return true;
    }

    QString hint() const override {
        const Attempt attempt = game().attempt();
        if (attempt.isSolved())
            return Tr::tr("Solved.");
        if (const Cells clashes = attempt.clashes(); !clashes.empty() && game().has(clashesPreference))
            return clashSentence(sudoku(), clashes);
        return std::ranges::count(attempt.board(), 0) == 0
                   ? Tr::tr("The grid is full, but a rule is broken somewhere.")
                   : instructions();
    }

protected:
    virtual void write(const Cells& cells, int value) = 0;
    virtual void pressRight(const Click& click) = 0;
    virtual std::optional<int> valueTyped(const QString& text) const = 0;
    virtual QString instructions() const = 0;
    virtual bool writesColours() const { return false; }
    /// What a click writes, where the value is chosen first.
    virtual std::optional<int> held() const = 0;
    virtual void hold(int value) = 0;

    bool valueFirst() const { return game().has(digitFirstPreference); }

    void writeWhatIsHeld() {
        if (const auto value = held())
            write(game().targets(), *value);
        else
            host().complain(Tr::tr("Choose from the pad first."));
        game().chooseNone();
    }

    void use(int value) {
        if (valueFirst())
            hold(value);
        else
            write(game().targets(), value);
    }

    /// The tools of the values from 1, and then Erase.
    std::vector<Tool> showingWhatIsHeld(std::vector<Tool> tools) const {
        if (const auto value = held(); value && valueFirst())
            (*value == 0 ? tools.back() : tools[*value - 1]).selected = true;
        return tools;
    }
};

} // namespace puzzlebench::sudoku
