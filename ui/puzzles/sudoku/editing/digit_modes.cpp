#include "ui/puzzles/sudoku/drawing/mark_places.h"
#include "ui/puzzles/sudoku/editing/playing_mode.h"

namespace puzzlebench::sudoku {
namespace {

/// Where the digit is chosen first, it is the highlighted one.
class DigitMode : public PlayingMode {
public:
    using PlayingMode::PlayingMode;

    bool type(int key, const QString& text) override {
        if (!confirms(key) || valueFirst() || sudoku().shape().size() <= 9)
            return PlayingMode::type(key, text);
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
        const Attempt attempt = game().attempt();
        if (attempt.digitAt(click.spot) != 0) {
            erase({click.spot});
            return;
        }
        const bool closedUp = MarkPlaces(game().geometry(), game().annotations(), click.spot).isClosedUp();
        const int pointedAt =
            closedUp ? game().anchorAt(click).digit : game().geometry().markAt(click.spot, click.point);
        const int digit = valueFirst() ? held().value_or(0) : pointedAt;
        if (digit != 0 && !valueFirst() &&
            (attempt.corners()[click.spot] & ~attempt.marks()[click.spot] & only(digit)))
            game().toggleCorners({click.spot}, digit);
        else if (digit != 0)
            game().toggleMarks({click.spot}, digit);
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

    /// The entries if there are any, or else the marks, or else the corner marks.
    void erase(const Cells& cells, bool cornersFirst = false) {
        if (refusesGiven(cells))
            return;
        Attempt attempt = game().attempt();
        const Play before = attempt.play();
        const auto anyIn = [&](const auto& values) {
            return std::ranges::any_of(cells, [&](int cell) { return values[cell] != 0; });
        };
        const bool anyEntry = anyIn(before.entries);
        const bool corners =
            anyIn(before.corners) && (cornersFirst || !(anyIn(before.marks) || anyIn(before.struck)));
        for (const int cell : cells) {
            if (anyEntry)
                attempt.enter(cell, 0);
            else if (corners)
                attempt.setCorners(cell, 0);
            else
                attempt.clearMarks(cell);
        }
        game().commit(attempt.play(), Tr::tr("erase %1").arg(game().nameOf(cells)));
    }

    bool refusesGiven(const Cells& cells) const {
        const bool refused = cells.size() == 1 && sudoku().givens()[cells.front()] != 0;
        if (refused)
            host().complain((host().isPlaying() ? Tr::tr("%1 is a given.")
                                                : Tr::tr("%1 is a given. Choose Givens to change it."))
                                .arg(game().nameOf(cells)));
        return refused;
    }

private:
    bool erasing_ = false;
};

class EntriesMode : public DigitMode {
public:
    using DigitMode::DigitMode;

protected:
    void write(const Cells& cells, int digit) override {
        if (digit == 0) {
            erase(cells);
        } else if (cells.size() > 1) { // several cells cannot all hold it, so marks are meant
            game().toggleMarks(cells, digit);
        } else if (valueFirst() && sudoku().givens()[cells.front()] != 0) {
            hold(sudoku().givens()[cells.front()]);
        } else if (!refusesGiven(cells)) {
            Attempt attempt = game().attempt();
            const bool clickedAgain = valueFirst() && attempt.digitAt(cells.front()) == digit;
            attempt.enter(cells.front(), clickedAgain ? 0 : digit);
            game().commit(attempt.play(),
                          (clickedAgain ? Tr::tr("erase %1") : Tr::tr("fill %1")).arg(game().nameOf(cells)));
        }
    }

    QString instructions() const override {
        return valueFirst() ? Tr::tr("Choose a digit, then click its cells. The right button marks it.")
                            : Tr::tr("Click a cell and type its digit. With Shift it becomes a corner mark, "
                                     "and with Ctrl a pencil mark.");
    }
};

class CornersMode : public DigitMode {
public:
    using DigitMode::DigitMode;

protected:
    void write(const Cells& cells, int digit) override {
        if (digit == 0)
            erase(cells, true);
        else if (!refusesGiven(cells))
            game().toggleCorners(cells, digit);
    }

    QString instructions() const override {
        return valueFirst() ? Tr::tr("Choose a digit, then click or drag over the cells where it may go.")
                            : Tr::tr("Choose the cells where a digit may go, and type it. Corner marks never "
                                     "rule a digit out.");
    }
};

class MarksMode : public DigitMode {
public:
    using DigitMode::DigitMode;

protected:
    void write(const Cells& cells, int digit) override {
        if (digit == 0)
            erase(cells);
        else if (!refusesGiven(cells))
            game().toggleMarks(cells, digit);
    }

    QString instructions() const override {
        return valueFirst() ? Tr::tr("Choose a digit, then click or drag to mark it or strike it out.")
                            : Tr::tr("Type to mark a digit or strike it out. Drag to choose several cells.");
    }
};

} // namespace

std::unique_ptr<InputMode> makeEntriesMode(Game& game) {
    return std::make_unique<EntriesMode>(game);
}

std::unique_ptr<InputMode> makeCornersMode(Game& game) {
    return std::make_unique<CornersMode>(game);
}

std::unique_ptr<InputMode> makeMarksMode(Game& game) {
    return std::make_unique<MarksMode>(game);
}

} // namespace puzzlebench::sudoku
