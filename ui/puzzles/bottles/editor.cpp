#include "ui/puzzles/bottles/painter.h"
#include "ui/puzzles/bottles/view.h"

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

class BottlesEditor : public EditorOf<BottlesPainter> {
public:
    using EditorOf::EditorOf;

    void puzzleChanged(bool /*problemChanged*/) override { lifted_ = noSlot; }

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
        return puzzle().swaps().empty()
                   ? Tr::tr("Each bottle belongs at the place with its number. Click two to swap them.")
                   : score();
    }

private:
    bool showsEveryPlace() const { return puzzle().stride() == 1; }

    QString score() const {
        const qint64 made = std::ssize(puzzle().swaps());
        const int minimum = Cycles(puzzle().order()).fewestSwaps();
        const int toGo = Cycles(shownOrder(puzzle(), board())).fewestSwaps();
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
    static const View bottles = viewWith<BottlesEditor>(kind());
    return bottles;
}

} // namespace puzzlebench::bottles
