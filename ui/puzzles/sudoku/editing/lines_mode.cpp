#include "ui/puzzles/sudoku/editing/input_mode.h"

namespace puzzlebench::sudoku {
namespace {

/// Joins two cells or marks, by a drag or by a click on each.
class LinesMode : public InputMode {
public:
    using InputMode::InputMode;

    void press(const Click& click) override {
        game().chooseNone();
        if (isRightClick(click))
            eraseAt(click.spot);
        else if (from_)
            finishAt(game().anchorAt(click));
        else
            from_ = to_ = game().anchorAt(click);
    }

    void drag(const Click& click) override {
        if (from_ && click.spot != noSlot)
            to_ = game().anchorAt(click);
    }

    void release(const Click& /*click*/) override {
        if (from_ && to_ != from_)
            finishAt(*to_);
    }

    bool type(int key, const QString& text) override {
        const int cursor = host().cursorSpot();
        const int digit = digitTyped(text).value_or(0);
        if (erases(key))
            eraseAt(cursor);
        else if (digit == 0 && key != Qt::Key_Space && !confirms(key))
            return false;
        else if (from_)
            finishAt({cursor, digit});
        else
            from_ = to_ = Anchor{cursor, digit};
        return true;
    }

    std::vector<Tool> tools() override {
        std::vector<Tool> tools = colourPad([this](int colour) { colour_ = colour; });
        tools[colour_ - 1].selected = true;
        tools.push_back({.label = Tr::tr("Clear"),
                         .tip = Tr::tr("Take away every line"),
                         .use = [this] { game().clearLines(); },
                         .beginsGroup = true});
        for (const bool dashed : {false, true})
            tools.push_back({.label = dashed ? Tr::tr("Dashed") : Tr::tr("Solid"),
                             .tip = dashed ? Tr::tr("As for a weak link") : Tr::tr("As for a strong link"),
                             .use = [this, dashed] { dashed_ = dashed; },
                             .selected = dashed == dashed_,
                             .beginsGroup = !dashed});
        return tools;
    }

    QString hint() const override {
        return from_
                   ? Tr::tr("Now click the other end. Esc gives the line up.")
                   : Tr::tr("Drag from a cell or a mark to another. The right button erases a cell's lines.");
    }

    void cancel() override { from_.reset(); }
    void puzzleChanged() override { from_.reset(); }

    void annotate(Annotations& annotations) const override {
        if (!from_)
            return;
        annotations.lines.push_back({*from_, *to_, colour_, dashed_});
        annotations.spotlight = {from_->cell};
    }

private:
    /// Drawing a line that is there already takes it away.
    void finishAt(Anchor to) {
        const HandLine line{std::min(*from_, to), std::max(*from_, to), colour_, dashed_};
        from_.reset();
        Play play = sudoku().play();
        const bool wasThere = std::ranges::count(play.lines, line) > 0;
        std::erase_if(play.lines,
                      [&](const HandLine& old) { return old.from == line.from && old.to == line.to; });
        if (!wasThere && line.from != line.to)
            play.lines.push_back(line);
        game().commit(play, wasThere ? Tr::tr("erase a line") : Tr::tr("draw a line"));
    }

    void eraseAt(int cell) {
        from_.reset();
        Play play = sudoku().play();
        std::erase_if(play.lines, [cell](const HandLine& line) {
            return line.from.cell == cell || line.to.cell == cell;
        });
        game().commit(play, Tr::tr("erase a line"));
    }

    std::optional<Anchor> from_;
    std::optional<Anchor> to_;
    int colour_ = 3;
    bool dashed_ = false;
};

} // namespace

std::unique_ptr<InputMode> makeLinesMode(Game& game) {
    return std::make_unique<LinesMode>(game);
}

} // namespace puzzlebench::sudoku
