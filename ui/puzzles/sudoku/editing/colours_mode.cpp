#include "ui/puzzles/sudoku/editing/playing_mode.h"

namespace puzzlebench::sudoku {
namespace {

class ColoursMode : public PlayingMode {
public:
    using PlayingMode::PlayingMode;

    std::vector<Tool> tools() override {
        std::vector<Tool> tools;
        for (int colour = 1; colour <= Play::colourCount; ++colour)
            tools.push_back({.label = swatch(colour).sign,
                             .tip = Tr::tr("%1 (%2)").arg(Tr::tr(swatch(colour).name)).arg(colour),
                             .use = [this, colour] { use(colour); },
                             .fill = Theme::series(swatch(colour).series)});
        tools.push_back({.label = Tr::tr("Erase"),
                         .tip = Tr::tr("Delete"),
                         .use = [this] { use(0); },
                         .beginsGroup = true});
        tools = showingWhatIsHeld(std::move(tools));
        tools.push_back({.label = Tr::tr("Clear"), .tip = Tr::tr("Take away every colour"), .use = [this] {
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
        game().commit(play, Tr::tr("colour %1").arg(game().nameOf(cells)));
    }

    void pressRight(const Click& click) override { write({click.spot}, 0); }

    std::optional<int> valueTyped(const QString& text) const override {
        const int number = text.size() == 1 ? text.front().digitValue() : -1;
        return number >= 0 && number <= Play::colourCount ? std::optional(number) : std::nullopt;
    }

    std::optional<int> held() const override { return held_; }
    void hold(int colour) override { held_ = colour; }

    QString instructions() const override {
        return valueFirst() ? Tr::tr("Choose a colour, then click or drag over cells.")
                            : Tr::tr("Click or drag to choose cells, then pick a colour, or type 1 to 6.");
    }

private:
    int held_ = 1;
};

} // namespace

std::unique_ptr<InputMode> makeColoursMode(Game& game) {
    return std::make_unique<ColoursMode>(game);
}

} // namespace puzzlebench::sudoku
