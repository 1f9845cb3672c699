#include "ui/puzzles/sudoku/editing/playing_mode.h"

namespace puzzlebench::sudoku {
namespace {

class ColoursMode : public PlayingMode {
public:
    using PlayingMode::PlayingMode;

    void press(const Click& click) override {
        if (!onMarks_) {
            PlayingMode::press(click);
            return;
        }
        game().chooseNone();
        const bool byKey = click.point == game().geometry().cell(click.spot).center();
        if (const Anchor mark = game().anchorAt(click); mark.digit != 0 && !byKey)
            colourMarks({mark.cell}, mark.digit, isRightClick(click) ? 0 : held_);
    }

    void release(const Click& click) override {
        if (!onMarks_)
            PlayingMode::release(click);
    }

    bool type(int key, const QString& text) override {
        if (!onMarks_)
            return PlayingMode::type(key, text);
        const int digit = digitTyped(text).value_or(0);
        if (digit != 0 || erases(key))
            colourMarks(game().targets(), digit, digit == 0 ? 0 : held_);
        return digit != 0 || erases(key);
    }

    std::vector<Tool> tools() override {
        const auto choose = [this](int colour) { onMarks_ ? hold(colour) : use(colour); };
        std::vector<Tool> tools = colourPad(choose);
        tools.push_back({.label = Tr::tr("Erase"),
                         .tip = Tr::tr("Delete"),
                         .use = [choose] { choose(0); },
                         .beginsGroup = true});
        if (onMarks_ || valueFirst())
            (held_ == 0 ? tools.back() : tools[held_ - 1]).selected = true;
        for (const bool onMarks : {false, true})
            tools.push_back(
                {.label = onMarks ? Tr::tr("On marks") : Tr::tr("On cells"),
                 .tip = onMarks ? Tr::tr("Colour single pencil marks") : Tr::tr("Colour whole cells"),
                 .use = [this, onMarks] { onMarks_ = onMarks; },
                 .selected = onMarks == onMarks_,
                 .beginsGroup = !onMarks});
        tools.push_back({.label = Tr::tr("Clear"), .tip = Tr::tr("Take away every colour"), .use = [this] {
                             game().clearColours();
                         }});
        return tools;
    }

protected:
    void write(const Cells& cells, int colour) override {
        Play play = sudoku().play();
        const Digits set = colour == 0 ? ~Digits{0} : only(colour);
        const bool away =
            colour == 0 || std::ranges::all_of(cells, [&](int cell) { return play.colours[cell] & set; });
        for (const int cell : cells)
            play.colours[cell] = away ? play.colours[cell] & ~set : play.colours[cell] | set;
        game().commit(play, Tr::tr("colour %1").arg(game().nameOf(cells)));
    }

    void pressRight(const Click& click) override { write({click.spot}, 0); }
    bool writesColours() const override { return true; }

    std::optional<int> valueTyped(const QString& text) const override {
        const int number = text.size() == 1 ? text.front().digitValue() : -1;
        return number >= 0 && number <= Play::colourCount ? std::optional(number) : std::nullopt;
    }

    std::optional<int> held() const override { return held_; }
    void hold(int colour) override { held_ = colour; }

    QString instructions() const override {
        if (onMarks_)
            return Tr::tr("Choose a colour, then click a mark, or type its digit in its cell.");
        return valueFirst()
                   ? Tr::tr("Choose a colour, then click or drag over cells.")
                   : Tr::tr("Choose cells, then pick a colour or type 1 to 9. A cell can have several.");
    }

private:
    /// The digit 0 stands for all, and the colour 0 erases. So does the colour that a mark has already.
    void colourMarks(const Cells& cells, int digit, int colour) {
        const Annotations shown = game().annotations();
        Play play = sudoku().play();
        for (const int cell : cells)
            for (Digits digits =
                     (shown.marks[cell] | shown.corners[cell]) & (digit == 0 ? ~Digits{0} : only(digit));
                 digits; digits &= digits - 1)
                if (const Anchor mark{cell, lowest(digits)};
                    std::exchange(play.markColours[mark], colour) == colour || colour == 0)
                    play.markColours.erase(mark);
        game().commit(play, Tr::tr("colour a mark"));
    }

    int held_ = 1;
    bool onMarks_ = false;
};

} // namespace

std::unique_ptr<InputMode> makeColoursMode(Game& game) {
    return std::make_unique<ColoursMode>(game);
}

} // namespace puzzlebench::sudoku
