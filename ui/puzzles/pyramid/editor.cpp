#include "ui/puzzles/pyramid/painter.h"
#include "ui/puzzles/pyramid/view.h"

namespace puzzlebench::pyramid {
namespace {

/// The spots are the blocks, and then the numbers in the tray.
class PyramidEditor : public EditorOf<PyramidPainter> {
public:
    using EditorOf::EditorOf;

    void puzzleChanged(bool /*problemChanged*/) override {
        firstDigit_.reset();
        choose(std::min(block_, puzzle().blocks() - 1));
    }

    void paintOver(Canvas& canvas) const override {
        if (!firstDigit_)
            return;
        const QRectF rect = spotRect(block_);
        canvas.box(inset(rect, rect.width() / 25), {.fill = canvas.theme().paper});
        canvas.text(rect, QString("%1_").arg(*firstDigit_), {.size = rect.width() * 0.38});
    }

    bool alwaysShowsCursor() const override { return takesPins(); }

    int spots() const override { return puzzle().blocks() * (takesPins() ? 2 : 1); }

    QRectF spotRect(int spot) const override {
        if (isBlock(spot))
            return painter().blockRect(Place::of(spot));
        const Scene& scene = host().scene();
        return painter().showsFormula(scene) ? QRectF() : painter().tray().rect(spot - puzzle().blocks());
    }

    int spotAt(QPointF point) const override {
        return takesPins() ? Editor::spotAt(point) : painter().blockAt(point);
    }

    QString spotName(int spot) const override {
        if (!isBlock(spot))
            return Tr::tr("Pin %1 to %2").arg(spot - puzzle().blocks()).arg(nameOf(block_));
        const Value number = host().scene().board[spot];
        const QString held = number == noNumber ? Tr::tr("empty") : QString::number(number);
        return nameOf(spot) + ": " +
               (puzzle().pins()[spot] == noNumber ? held : Tr::tr("pinned to %1").arg(held));
    }

    void press(const Click& click) override {
        if (!takesPins()) {
            choose(click.spot);
            host().complain(Tr::tr("Pins have a limit of %1 levels.").arg(Pyramid::mostPinnedLevels));
            return;
        }
        finishTyping();
        if (isBlock(click.spot))
            choose(click.spot);
        if (!isBlock(click.spot) || click.secondary)
            pin(isBlock(click.spot) ? noNumber : click.spot - puzzle().blocks());
        host().showHandWork();
    }

    bool type(int /*spot*/, int key, const QString& /*text*/) override {
        if (key >= Qt::Key_Left && key <= Qt::Key_Down) {
            finishTyping();
            moveBy(key);
        } else if (takesPins() && key >= Qt::Key_0 && key <= Qt::Key_9) {
            typeDigit(key - Qt::Key_0);
        } else if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
            if (!std::exchange(firstDigit_, std::nullopt))
                pin(noNumber);
        } else {
            return false;
        }
        return true;
    }

    std::vector<Tool> tools() override {
        if (!takesPins())
            return {};
        return {{.label = Tr::tr("Unpin"),
                 .tip = Tr::tr("Free the chosen block (Delete, or the right button)"),
                 .use = [this] { pin(noNumber); },
                 .enabled = puzzle().pins()[block_] != noNumber},
                {.label = Tr::tr("Unpin all"),
                 .use = [this] { host().edit({{"pins", QJsonArray()}}, Tr::tr("unpin all")); },
                 .enabled = !puzzle().pinnedBlocks().empty()}};
    }

    QString hint() const override {
        if (!takesPins())
            return Tr::tr("Pins need %1 levels or fewer. Ctrl and the wheel zoom in.")
                .arg(Pyramid::mostPinnedLevels);
        if (firstDigit_)
            return Tr::tr("Type a second digit, or press Enter to pin %1.").arg(*firstDigit_);
        for (const int block : puzzle().pinnedBlocks())
            if (const QString fault = puzzle().faultOfPin(block); !fault.isEmpty())
                return fault + '.';
        if (std::ssize(puzzle().pinnedBlocks()) == puzzle().blocks())
            return Tr::tr("Every block is smaller than the two under it: a stacking.");
        return Tr::tr("Click a block, then type its number or pick one from the tray.");
    }

private:
    bool takesPins() const { return puzzle().levels() <= Pyramid::mostPinnedLevels; }
    bool isBlock(int spot) const { return spot < puzzle().blocks(); }
    QString nameOf(int block) const { return puzzle().name(u"block", block); }

    /// The cursor stays on the blocks: by keyboard, numbers are typed.
    void choose(int block) {
        block_ = block;
        host().setCursorSpot(block);
    }

    void moveBy(int key) {
        Place place = Place::of(block_);
        place.row += (key == Qt::Key_Down ? 1 : 0) - (key == Qt::Key_Up ? 1 : 0);
        place.column += (key == Qt::Key_Right ? 1 : 0) - (key == Qt::Key_Left ? 1 : 0);
        place.row = std::clamp(place.row, 0, puzzle().levels() - 1);
        place.column = std::clamp(place.column, 0, place.row);
        choose(place.block());
    }

    /// A digit that may begin a longer number waits, lest the 1 of 12 be taken from another block.
    void typeDigit(int digit) {
        const int number = 10 * std::exchange(firstDigit_, std::nullopt).value_or(0) + digit;
        if (number >= puzzle().blocks())
            host().complain(Tr::tr("The numbers run from 0 to %1, so there is no %2.")
                                .arg(puzzle().blocks() - 1)
                                .arg(number));
        else if (number > 0 && 10 * number < puzzle().blocks())
            firstDigit_ = number;
        else
            pin(number);
    }

    void finishTyping() {
        if (const auto digit = std::exchange(firstDigit_, std::nullopt))
            pin(*digit);
    }

    /// A number that is pinned elsewhere moves to the chosen block.
    void pin(int number) {
        std::vector<int> pins = puzzle().pins();
        std::ranges::replace(pins, number, noNumber);
        pins[block_] = number;
        choose(block_);
        if (pins != puzzle().pins())
            host().edit({{"pins", Pyramid::toRecords(pins)}},
                        (number == noNumber ? Tr::tr("unpin %1") : Tr::tr("pin %1")).arg(nameOf(block_)));
    }

    int block_ = 0;
    std::optional<int> firstDigit_;
};

} // namespace

const View& view() {
    static const View pyramid = viewWith<PyramidEditor>(kind());
    return pyramid;
}

} // namespace puzzlebench::pyramid
