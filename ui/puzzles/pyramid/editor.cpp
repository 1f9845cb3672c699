#include "ui/board/pinned_playable.h"
#include "ui/puzzles/pyramid/painter.h"
#include "ui/puzzles/pyramid/view.h"

namespace puzzlebench::pyramid {
namespace {

/// The spots are the blocks, and then the numbers in the tray.
class PyramidEditor : public EditorOf<PyramidPainter>, public PinnedPlayable {
public:
    explicit PyramidEditor(EditorHost& board) : EditorOf(board), PinnedPlayable(board) {}

    void puzzleChanged(bool /*problemChanged*/) override {
        follow(painter().sharedPuzzle());
        firstDigit_.reset();
        choose(std::min(block_, puzzle().blocks() - 1));
    }

    Board board() const override { return position().start(); }

    void paintOver(Canvas& canvas) const override {
        for (const int block : isPlaying() ? position().pinnedBlocks() : std::vector<int>())
            if (!clashOf(block).isEmpty())
                canvas.box(inset(spotRect(block), 3),
                           {.outline = canvas.theme().bad, .width = 3, .radius = 6, .dashed = true});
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
            return (isPlaying() ? Tr::tr("Put %1 in %2") : Tr::tr("Pin %1 to %2"))
                .arg(spot - puzzle().blocks())
                .arg(nameOf(block_));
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
        if (isPlaying())
            return {{.label = Tr::tr("Erase"), .tip = Tr::tr("Delete, or the right button"), .use = [this] {
                         pin(noNumber);
                     }}};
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
            return Tr::tr("Type a second digit, or press Enter for %1.").arg(*firstDigit_);
        if (isPlaying() && !game().misfit().isEmpty())
            return misfitSentence();
        for (const int block : position().pinnedBlocks())
            if (const QString fault = isPlaying() ? clashOf(block) : puzzle().faultOfPin(block);
                !fault.isEmpty())
                return fault + '.';
        if (std::ssize(position().pinnedBlocks()) == puzzle().blocks())
            return Tr::tr("Every block is smaller than the two under it: a stacking.");
        return Tr::tr("Click a block, then type its number or pick one from the tray.");
    }

    QString goal() const override {
        return Tr::tr("Give the blocks the numbers 0 to %1, so that each is smaller than the two under it.")
            .arg(grouped(puzzle().blocks() - 1));
    }

    std::optional<Ending> ending() const override {
        const std::vector<int>& placed = played().pinnedBlocks();
        if (std::ssize(placed) < puzzle().blocks() ||
            std::ranges::any_of(placed, [&](int block) { return !clashOf(block).isEmpty(); }))
            return std::nullopt;
        return Ending{Tr::tr("Stacked"), Tr::tr("Every block is smaller than the two under it.")};
    }

    void giveHint() override { takesPins() ? PinnedPlayable::giveHint() : host().complain(hint()); }

private:
    const Pyramid& played() const { return static_cast<const Pyramid&>(*game().position()); }
    const Pyramid& position() const { return isPlaying() ? played() : puzzle(); }

    /// Only what the rule itself forbids, since more would be a hint that nobody asked for.
    QString clashOf(int block) const {
        const Place place = Place::of(block);
        const std::vector<int>& numbers = played().pins();
        for (int side = 0; side < 2 && place.row + 1 < puzzle().levels(); ++side)
            if (const int under = numbers[Place{place.row + 1, place.column + side}.block()];
                under != noNumber && under < numbers[block])
                return Tr::tr("The %1 rests on the %2, which is smaller").arg(numbers[block]).arg(under);
        return {};
    }

    Move moveOf(int block, int number) {
        return {Tr::tr("%1 in %2").arg(number).arg(nameOf(block)), block, [this, block, number] {
                    choose(block);
                    pin(number);
                }};
    }

    Move moveAt(int index) override {
        const QJsonValue move = game().moves()[index];
        const int block =
            Place{move["row"].toVariant().toInt() - 1, move["column"].toVariant().toInt() - 1}.block();
        return moveOf(block, played().pins()[block]);
    }

    Move moveTowards(const Board& solution) override {
        const auto block =
            static_cast<int>(std::ranges::find(played().pins(), noNumber) - played().pins().begin());
        return moveOf(block, static_cast<int>(solution[block]));
    }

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
        std::vector<int> pins = position().pins();
        std::ranges::replace(pins, number, noNumber);
        pins[block_] = number;
        choose(block_);
        if (isPlaying()) {
            for (const int block : puzzle().pinnedBlocks())
                if (std::exchange(pins[block], noNumber) != puzzle().pins()[block]) {
                    host().complain(Tr::tr("The %1 is a given, and stays in %2.")
                                        .arg(puzzle().pins()[block])
                                        .arg(nameOf(block)));
                    return;
                }
            play(Pyramid::toRecords(pins),
                 (number == noNumber ? Tr::tr("erase %1") : Tr::tr("fill %1")).arg(nameOf(block_)));
        } else if (pins != puzzle().pins()) {
            host().edit({{"pins", Pyramid::toRecords(pins)}},
                        (number == noNumber ? Tr::tr("unpin %1") : Tr::tr("pin %1")).arg(nameOf(block_)));
        }
    }

    int block_ = 0;
    std::optional<int> firstDigit_;
};

} // namespace

const View& view() {
    static const View pyramid = [] {
        View parts = viewWith<PyramidEditor>(kind());
        parts.blank = {{"levels", 5}};
        return parts;
    }();
    return pyramid;
}

} // namespace puzzlebench::pyramid
