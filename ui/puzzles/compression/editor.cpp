#include "solvers/core/solve.h"
#include "ui/puzzles/compression/painter.h"
#include "ui/puzzles/compression/view.h"

namespace puzzlebench::compression {
namespace {

/// Spots come in pairs, the input and the output of a place. The input after the last adds a number.
class CompressionEditor : public EditorOf<CompressionPainter> {
public:
    using EditorOf::EditorOf;

    void puzzleChanged(bool /*problemChanged*/) override { explained_ = noSlot; }

    /// The board of a method at the moment when it has written the explained place.
    Board board() const override {
        Board board = puzzle().start();
        if (explained_ == noSlot)
            return board;
        const auto numbers = std::span(puzzle().sequence()).first(explained_ + 1);
        const PuzzlePtr start =
            validate(Draft{&kind(), {{"sequence", toJsonArray(numbers)}, {"decode", puzzle().decodes()}}});
        const auto keep = [&](const Frame& frame, std::span<const Change>) {
            if (frame.board[Cursor] == explained_)
                std::ranges::copy(frame.board, board.begin());
        };
        solve(*start, {}, {.step = keep});
        return board;
    }

    int spots() const override { return 2 * puzzle().placesShown() + 1; }

    QRectF spotRect(int spot) const override {
        const Board& board = host().scene().board;
        return spot % 2 == 0 ? painter().inputRect(spot / 2, board) : painter().outputRect(spot / 2, board);
    }

    QString spotName(int spot) const override {
        const int place = spot / 2;
        if (place == puzzle().placesShown())
            return Tr::tr("Add a number");
        if (spot % 2 == 0)
            return Tr::tr("Place %1: %2").arg(place + 1).arg(puzzle().sequence()[place]);
        const Board& board = host().scene().board;
        return place < board[Written]
                   ? Tr::tr("Output %1: %2").arg(place + 1).arg(board[puzzle().outputSlot(place)])
                   : Tr::tr("Work out output %1").arg(place + 1);
    }

    void press(const Click& click) override {
        const int place = click.spot / 2;
        if (click.spot % 2 == 1)
            explain(place == explained_ ? noSlot : place);
        else if (click.secondary)
            put(place, {});
        else
            ask(place, place < puzzle().size() ? QString::number(puzzle().sequence()[place]) : QString());
    }

    bool type(int spot, int key, const QString& /*text*/) override {
        const bool removes =
            (key == Qt::Key_Delete || key == Qt::Key_Backspace) && spot % 2 == 0 && !spotRect(spot).isEmpty();
        if (removes)
            put(spot / 2, {});
        return removes;
    }

    std::vector<Tool> tools() override {
        const int first = painter().firstInView(host().scene().board);
        const int inView = painter().placesInView();
        const int last = puzzle().placesShown() - 1;
        const bool free = host().scene().mode != Scene::Mode::Running;
        if (puzzle().size() < inView)
            return {};
        return {
            {.label = Tr::tr("Earlier places"),
             .use = [this, first, inView] { explain(std::max(first, inView) - 1); },
             .enabled = free && first > 0},
            {.label = Tr::tr("Later places"),
             .use = [this, first, inView, last] { explain(std::min(first + 2 * inView - 1, last)); },
             .enabled = free && painter()
                                    .inputRect(painter().showsWhole() ? last + 1 : last, host().scene().board)
                                    .isEmpty()}};
    }

    QString hint() const override {
        return painter().showsWhole()
                   ? Tr::tr("Click a number to change it, or right-click to remove it. Click "
                            "below it to see how its output comes about.")
                   : Tr::tr("The board holds the first %1 places. Click below a number to see "
                            "how its output comes about.")
                         .arg(puzzle().placesShown());
    }

private:
    void explain(int place) {
        explained_ = place;
        host().showHandWork();
    }

    bool refusesEdits() {
        if (!painter().showsWhole())
            host().complain(Tr::tr("Only sequences of up to %1 numbers are edited on the board.")
                                .arg(puzzle().placesShown()));
        return !painter().showsWhole();
    }

    void ask(int place, const QString& text) {
        if (!refusesEdits())
            host().prompt(2 * place, text,
                          [this, place](const QString& typed) { put(place, typed.trimmed()); });
    }

    /// Empty text removes the number.
    void put(int place, QString typed) {
        if (refusesEdits() || (typed.isEmpty() && place == puzzle().size()))
            return;
        QJsonArray sequence = toJsonArray(puzzle().sequence());
        if (place < sequence.size())
            sequence.removeAt(place);
        if (!typed.isEmpty()) {
            const auto number = toInteger(typed.replace(u'−', '-'));
            sequence.insert(place, number ? QJsonValue(*number) : QJsonValue(typed));
        }
        const int inSight = place >= painter().placesInView() - 1 ? std::max(explained_, place) : explained_;
        const QString description =
            (typed.isEmpty() ? Tr::tr("remove number %1") : Tr::tr("set number %1")).arg(place + 1);
        if (!host().edit({{"sequence", sequence}}, description))
            return;
        explain(std::min(inSight, puzzle().placesShown() - 1)); // the view follows the explained place
        if (!typed.isEmpty())
            host().setCursorSpot(std::min(2 * place + 2, spots() - 1));
    }

    int explained_ = noSlot;
};

} // namespace

const View& view() {
    static const View compression = [] {
        View parts = viewWith<CompressionEditor>(kind());
        parts.blank = {{"sequence", QJsonArray{1}}};
        return parts;
    }();
    return compression;
}

} // namespace puzzlebench::compression
