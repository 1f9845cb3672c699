#include "ui/board/board_widget.h"
#include "ui/puzzles/bottles/painter.h"
#include "ui/puzzles/bottles/view.h"

#include <numeric>

namespace puzzlebench::bottles {
namespace {

QJsonObject fieldsFor(const Order& order) {
    return {{"order", toJson(order)}, {"swaps", QJsonArray()}};
}

QJsonObject shuffled(const Puzzle& puzzle) {
    Order order = static_cast<const Bottles&>(puzzle).order();
    RunControl().dice().shuffle(order);
    return fieldsFor(order);
}

/// As many bottles as there are now, within what is a pleasure to sort, and not in order.
void dealShelf(BoardWidget& board) {
    Order order(std::clamp(static_cast<const Bottles&>(*board.workspace().puzzle()).size(), 5, 32));
    std::iota(order.begin(), order.end(), 0);
    while (std::ranges::is_sorted(order))
        RunControl().dice().shuffle(order);
    board.replace(validate(Draft{&kind(), fieldsFor(order)}), Tr::tr("A shuffled shelf"));
}

class BottlesEditor : public EditorOf<BottlesPainter>, public Playable {
public:
    using EditorOf::EditorOf;

    void puzzleChanged(bool /*problemChanged*/) override { lifted_ = noSlot; }
    void viewChanged() override { arranging_ = false; }

    Board board() const override {
        Board board = puzzle().start();
        if (arranging_ || !showsEveryPlace())
            return board;
        for (const Swap& swap : puzzle().swaps()) {
            std::swap(board[puzzle().bottleSlot(swap.one)], board[puzzle().bottleSlot(swap.other)]);
            board[SwappedOne] = swap.one + 1;
            board[SwappedOther] = swap.other + 1;
            ++board[SwapsCounted];
        }
        return board;
    }

    void paintOver(Canvas& canvas) const override {
        if (lifted_ != noSlot)
            canvas.box(spotRect(lifted_),
                       {.outline = canvas.theme().accent, .width = 3, .radius = 6, .dashed = true});
    }

    int spots() const override { return puzzle().placesShown(); }
    QRectF spotRect(int spot) const override { return painter().places().rect(spot); }
    int spotAt(QPointF point) const override { return painter().places().at(point); }
    QString spotName(int spot) const override {
        const int place = spot * puzzle().stride();
        return Tr::tr("Place %1: bottle %2")
            .arg(grouped(place + 1), grouped(host().scene().board[puzzle().bottleSlot(place)]));
    }

    void press(const Click& click) override {
        if (!showsEveryPlace()) {
            host().complain(Tr::tr("This shelf is too long to swap by hand. Lower the number of bottles."));
            return;
        }
        host().showHandWork();
        if (click.secondary || click.spot == lifted_)
            lifted_ = noSlot;
        else if (lifted_ == noSlot)
            lifted_ = click.spot;
        else
            swapWithLifted(click.spot);
    }

    void release(const Click& click) override {
        if (lifted_ != noSlot && click.spot != noSlot && click.spot != lifted_)
            swapWithLifted(click.spot);
    }

    std::vector<Tool> tools() override {
        if (isPlaying())
            return {};
        return {{.label = Tr::tr("Sort by hand"),
                 .tip = Tr::tr("Swaps are your own attempt, counted against the minimum"),
                 .use = [this] { setArranging(false); },
                 .selected = !arranging_,
                 .enabled = showsEveryPlace()},
                {.label = Tr::tr("Arrange"),
                 .tip = Tr::tr("Swaps change the puzzle's order"),
                 .use = [this] { setArranging(true); },
                 .selected = arranging_,
                 .enabled = showsEveryPlace()},
                {.label = Tr::tr("Start again"),
                 .tip = Tr::tr("Take back all your swaps"),
                 .use = [this] { host().edit({{"swaps", QJsonArray()}}, Tr::tr("start again")); },
                 .enabled = !puzzle().swaps().empty(),
                 .beginsGroup = true},
                {.label = Tr::tr("Shuffle"),
                 .tip = Tr::tr("Put the bottles in a random order"),
                 .use = [this] { host().editBy(shuffled, Tr::tr("shuffle")); }}};
    }

    QString hint() const override {
        if (!showsEveryPlace())
            return Tr::tr("Too long to sort by hand. Watch shows the bars settle on the line.");
        if (lifted_ != noSlot)
            return Tr::tr("Now click the bottle to swap it with, or the same one to put it back.");
        if (arranging_)
            return Tr::tr("Click two bottles to change the puzzle's order.");
        if (isPlaying() && !puzzle().swaps().empty())
            return ending() ? QString()
                            : Tr::tr("%1 so far.").arg(puzzle().name(u"swaps", std::ssize(puzzle().swaps())));
        return puzzle().swaps().empty()
                   ? Tr::tr("Each bottle belongs at the place with its number. Click two to swap them.")
                   : score();
    }

    QString goal() const override {
        return Tr::tr("Put each bottle at the place with its number, in as few swaps as you can.");
    }

    std::optional<Ending> ending() const override {
        if (!showsEveryPlace() || puzzle().swaps().empty() || !std::ranges::is_sorted(shelf()))
            return std::nullopt;
        return Ending{Tr::tr("Sorted"), score()};
    }

    void giveHint() override {
        const Order now = shelf();
        int place = 0;
        while (showsEveryPlace() && place < std::ssize(now) && now[place] == place)
            ++place;
        if (!showsEveryPlace() || place == std::ssize(now)) {
            host().complain(showsEveryPlace() ? Tr::tr("Every bottle is home already.") : hint());
            return;
        }
        host().advise({.title = Tr::tr("A swap that loses nothing"),
                       .text = Tr::tr("Swap places %1 and %2, which brings bottle %2 home.")
                                   .arg(place + 1)
                                   .arg(now[place] + 1),
                       .spots = {place, now[place]}});
    }

    void check() override {
        const qint64 best =
            showsEveryPlace() ? std::ssize(puzzle().swaps()) + Cycles(shelf()).fewestSwaps() : 0;
        if (!showsEveryPlace())
            host().complain(hint());
        else if (best == Cycles(puzzle().order()).fewestSwaps())
            host().advise(
                {.title = Tr::tr("On course"), .text = Tr::tr("The fewest swaps are still within reach.")});
        else
            host().advise({.title = Tr::tr("A swap was wasted"),
                           .text = Tr::tr("You can still sort the shelf, but no longer in the fewest swaps."),
                           .warns = true});
    }

    QString checkLabel() const override { return Tr::tr("On course?"); }
    QJsonObject freshFields() const override { return {{"swaps", QJsonArray()}}; }
    std::vector<QJsonObject> stagesBefore(const Puzzle& position) const override {
        return stagesOfList(position, "swaps");
    }

private:
    bool showsEveryPlace() const { return puzzle().stride() == 1; }
    Order shelf() const { return shownOrder(puzzle(), board()); }

    QString score() const {
        const qint64 made = std::ssize(puzzle().swaps());
        const int minimum = Cycles(puzzle().order()).fewestSwaps();
        const int toGo = Cycles(shelf()).fewestSwaps();
        const QString swaps = puzzle().name(u"swaps", made);
        if (toGo == 0)
            return made == minimum ? Tr::tr("Sorted in %1: the minimum.").arg(swaps)
                                   : Tr::tr("Sorted in %1. The minimum is %2.").arg(swaps).arg(minimum);
        if (made + toGo == minimum)
            return Tr::tr("%1 so far, and on course for the minimum of %2.").arg(swaps).arg(minimum);
        return Tr::tr("%1 so far. A swap joined two cycles, so the best is now %2 against the minimum of %3.")
            .arg(swaps)
            .arg(made + toGo)
            .arg(minimum);
    }

    void setArranging(bool arranging) {
        arranging_ = arranging;
        lifted_ = noSlot;
        host().showHandWork();
    }

    void swapWithLifted(int place) {
        const Swap swap{std::exchange(lifted_, noSlot), place};
        const QString description = Tr::tr("swap places %1 and %2").arg(swap.one + 1).arg(swap.other + 1);
        if (arranging_) {
            Order order = puzzle().order();
            std::swap(order[swap.one], order[swap.other]);
            host().edit(fieldsFor(order), description);
        } else {
            std::vector<Swap> swaps = puzzle().swaps();
            swaps.push_back(swap);
            host().edit({{"swaps", toJson(swaps)}}, description);
        }
    }

    bool arranging_ = false;
    int lifted_ = noSlot;
};

} // namespace

const View& view() {
    static const View bottles = [] {
        View parts = viewWith<BottlesEditor>(kind());
        parts.blank = {{"order", QJsonArray{1, 2, 3, 4, 5}}};
        parts.newGame = dealShelf;
        return parts;
    }();
    return bottles;
}

} // namespace puzzlebench::bottles
