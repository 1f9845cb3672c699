#include "ui/puzzles/sudoku/editing/input_mode.h"

namespace puzzlebench::sudoku {
namespace {

/// Writes a value, a digit or a colour, into cells. Either may be chosen first. The value 0 erases.
class PlayingPen : public Pen {
public:
    using Pen::Pen;

    void press(const Click& click) override {
        Pen::press(click);
        if (isRightClick(click))
            pressRight(click);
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
        if (const QString clash = clashSentence(sudoku(), attempt.clashes()); !clash.isEmpty())
            return clash;
        if (!attempt.isSolved())
            return instructions();
        const bool timed = game().has(timerHabit) && game().clock().seconds() > 0;
        return timed ? tr("Solved in %1.").arg(game().clock().text()) : tr("Solved.");
    }

protected:
    virtual void write(const Cells& cells, int value) = 0;
    virtual void pressRight(const Click& click) = 0;
    virtual std::optional<int> valueTyped(const QString& text) const = 0;
    virtual QString instructions() const = 0;
    /// What a click writes, where the value is chosen first.
    virtual std::optional<int> held() const = 0;
    virtual void hold(int value) = 0;

    bool valueFirst() const { return game().has(digitFirstHabit); }

    void writeWhatIsHeld() {
        if (const auto value = held())
            write(game().targets(), *value);
        else
            host().complain(tr("Choose from the pad under the board first."));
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

/// Where the digit is chosen first, it is the highlighted one.
class DigitPen : public PlayingPen {
public:
    using PlayingPen::PlayingPen;

    bool type(int key, const QString& text) override {
        if (!confirms(key) || valueFirst() || sudoku().shape().size() <= 9)
            return PlayingPen::type(key, text);
        askForNumber([this](int digit) { use(digit); });
        return true;
    }

    std::vector<Tool> tools() override {
        std::vector<Tool> tools = digitPad([this](int digit) { use(digit); });
        const Board board = game().attempt().board();
        for (int digit = 1; digit <= sudoku().shape().size(); ++digit)
            tools[digit - 1].spent = std::ranges::count(board, digit, digitIn) == sudoku().shape().size();
        return showingWhatIsHeld(std::move(tools));
    }

protected:
    void pressRight(const Click& click) override {
        if (game().attempt().digitAt(click.spot) != 0)
            erase({click.spot});
        else if (const int digit = valueFirst() ? held().value_or(0)
                                                : game().painter().geometry().markAt(click.spot, click.point))
            toggleMarks(game(), {click.spot}, digit);
    }

    std::optional<int> valueTyped(const QString& text) const override { return digitTyped(text); }

    std::optional<int> held() const override {
        const int highlight = sudoku().play().highlight;
        if (highlight > 0)
            return highlight;
        return erasing_ ? std::optional(0) : std::nullopt;
    }

    void hold(int digit) override {
        erasing_ = digit == 0;
        if (sudoku().play().highlight != digit)
            game().toggleHighlight(digit);
    }

    /// The entries if there are any, and otherwise the marks.
    void erase(const Cells& cells) {
        if (refusesGiven(cells))
            return;
        Attempt attempt = game().attempt();
        const bool anyEntry =
            std::ranges::any_of(cells, [&](int cell) { return attempt.play().entries[cell] != 0; });
        for (const int cell : cells) {
            if (anyEntry)
                attempt.enter(cell, 0);
            else
                attempt.clearMarks(cell);
        }
        game().commit(attempt.play(), tr("erase %1").arg(game().nameOf(cells)));
    }

    bool refusesGiven(const Cells& cells) const {
        const bool refused = cells.size() == 1 && sudoku().givens()[cells.front()] != 0;
        if (refused)
            host().complain(tr("%1 is a given. Choose Givens to change it.").arg(game().nameOf(cells)));
        return refused;
    }

private:
    bool erasing_ = false;
};

class EntriesPen : public DigitPen {
public:
    using DigitPen::DigitPen;

protected:
    void write(const Cells& cells, int digit) override {
        if (digit == 0) {
            erase(cells);
        } else if (cells.size() > 1) { // several cells cannot all hold it, so marks are meant
            toggleMarks(game(), cells, digit);
        } else if (valueFirst() && sudoku().givens()[cells.front()] != 0) {
            hold(sudoku().givens()[cells.front()]);
        } else if (!refusesGiven(cells)) {
            Attempt attempt = game().attempt();
            const bool clickedAgain = valueFirst() && attempt.digitAt(cells.front()) == digit;
            attempt.enter(cells.front(), clickedAgain ? 0 : digit);
            game().commit(attempt.play(),
                          (clickedAgain ? tr("erase %1") : tr("fill %1")).arg(game().nameOf(cells)));
        }
    }

    QString instructions() const override {
        return valueFirst() ? tr("Choose a digit, then click its cells. The right button marks it.")
                            : tr("Click a cell and type its digit. Space changes to pencil marks.");
    }
};

class MarksPen : public DigitPen {
public:
    using DigitPen::DigitPen;

protected:
    void write(const Cells& cells, int digit) override {
        if (digit == 0)
            erase(cells);
        else if (!refusesGiven(cells))
            toggleMarks(game(), cells, digit);
    }

    QString instructions() const override {
        return valueFirst() ? tr("Choose a digit, then click or drag to mark it or strike it out.")
                            : tr("Type to mark a digit or strike it out. Drag to choose several cells.");
    }
};

class ColoursPen : public PlayingPen {
public:
    using PlayingPen::PlayingPen;

    std::vector<Tool> tools() override {
        std::vector<Tool> tools;
        for (int colour = 1; colour <= Play::colourCount; ++colour)
            tools.push_back({.label = swatch(colour).sign,
                             .tip = tr("%1 (%2)").arg(tr(swatch(colour).name)).arg(colour),
                             .use = [this, colour] { use(colour); },
                             .fill = Theme::series(swatch(colour).series)});
        tools.push_back(
            {.label = tr("Erase"), .tip = tr("Delete"), .use = [this] { use(0); }, .beginsGroup = true});
        tools = showingWhatIsHeld(std::move(tools));
        tools.push_back({.label = tr("Clear"), .tip = tr("Take away every colour"), .use = [this] {
                             game().clearColours();
                         }});
        return tools;
    }

protected:
    void write(const Cells& cells, int colour) override {
        Play play = sudoku().play();
        const bool again = std::ranges::all_of(cells, [&](int cell) { return play.colours[cell] == colour; });
        for (const int cell : cells)
            play.colours[cell] = again ? 0 : colour;
        game().commit(play, tr("colour %1").arg(game().nameOf(cells)));
    }

    void pressRight(const Click& click) override { write({click.spot}, 0); }

    std::optional<int> valueTyped(const QString& text) const override {
        const int number = text.size() == 1 ? text.front().digitValue() : -1;
        return number >= 0 && number <= Play::colourCount ? std::optional(number) : std::nullopt;
    }

    std::optional<int> held() const override { return held_; }
    void hold(int colour) override { held_ = colour; }

    QString instructions() const override {
        return valueFirst() ? tr("Choose a colour, then click or drag over cells.")
                            : tr("Click or drag to choose cells, then pick a colour, or type 1 to 6.");
    }

private:
    int held_ = 1;
};

} // namespace

void toggleMarks(Game& game, const Cells& cells, int digit) {
    Attempt attempt = game.attempt();
    const Candidates markable = attempt.markable();
    const Candidates shown = attempt.marks();
    Cells open = cells;
    std::erase_if(open, [&](int cell) { return !(markable[cell] & only(digit)); });
    const QString symbol = game.sudoku().symbol(digit);
    if (open.empty()) {
        const bool filled = std::ranges::all_of(cells, [&](int cell) { return attempt.digitAt(cell) != 0; });
        game.host().complain(
            filled ? tr("Only an empty cell takes pencil marks.")
                   : tr("The rules already keep %1 out of %2.").arg(symbol, game.nameOf(cells)));
        return;
    }
    const bool striking = std::ranges::all_of(open, [&](int cell) { return shown[cell] & only(digit); });
    for (const int cell : open) {
        if (!striking)
            attempt.mark(cell, digit);
        else if (shown[cell] == only(digit) && !game.has(autoMarksHabit))
            attempt.clearMarks(cell); // a cell without notes claims nothing
        else
            attempt.strike(cell, digit);
    }
    game.commit(attempt.play(),
                (striking ? tr("strike %1 from %2") : tr("mark %1 in %2")).arg(symbol, game.nameOf(open)));
}

std::unique_ptr<Pen> makeEntriesPen(Game& game) {
    return std::make_unique<EntriesPen>(game);
}

std::unique_ptr<Pen> makeMarksPen(Game& game) {
    return std::make_unique<MarksPen>(game);
}

std::unique_ptr<Pen> makeColoursPen(Game& game) {
    return std::make_unique<ColoursPen>(game);
}

} // namespace puzzlebench::sudoku
