#include "ui/puzzles/tiles/play/player.h"

#include "ui/board/board_widget.h"
#include "ui/board/pinned_playable.h"
#include "ui/puzzles/tiles/painter.h"
#include "ui/puzzles/tiles/play/game_picture.h"

namespace puzzlebench::tiles {
namespace {

constexpr int noTile = -1;

/// The spots are the cells, and then the tiles' places in the tray.
class TilesPlayer : public EditorOf<TilesPainter>, public PinnedPlayable {
public:
    explicit TilesPlayer(EditorHost& board) : EditorOf(board), PinnedPlayable(board) {}

    void puzzleChanged(bool problemChanged) override {
        follow(painter().sharedPuzzle(), {{"count", "pictures"}});
        held_ = noTile;
        dragged_.reset();
        if (problemChanged)
            turns_.assign(cells(), 0);
        tileIn_.assign(cells(), noTile);
        cellOf_.assign(cells(), noSlot);
        for (const Pin& pin : position().pins()) {
            tileIn_[pin.cell] = pin.tile;
            cellOf_[pin.tile] = pin.cell;
            turns_[pin.tile] = pin.turns;
        }
    }

    Board board() const override { return position().start(); }
    std::any notes() const override { return GameNotes{position().pins(), turns_}; }

    void paintOver(Canvas& canvas) const override {
        if (held_ == noTile)
            return;
        const QRectF home = spotRect(spotOf(held_));
        canvas.box(inset(home, -1), {.fill = dragged_ ? canvas.theme().panel : QColor(),
                                     .outline = canvas.theme().accent,
                                     .width = 4,
                                     .radius = 4});
        if (!dragged_)
            return;
        QRectF carried = spotRect(0);
        carried.moveCenter(*dragged_);
        paintNumbered(canvas, puzzle(), carried, held_, turns_[held_]);
    }

    int spots() const override { return 2 * cells(); }
    QRectF spotRect(int spot) const override {
        return spot < cells() ? painter().layout().board.rect(spot)
                              : painter().layout().tray.rect(spot - cells());
    }
    int spotAt(QPointF point) const override {
        const int place = painter().layout().tray.at(point);
        return place != noSlot && place < cells() ? cells() + place : painter().layout().board.at(point);
    }
    bool isChosen(int spot) const override { return held_ != noTile && spot == spotOf(held_); }

    QString spotName(int spot) const override {
        const QString place = spot < cells() ? puzzle().name(u"cell", spot) : Tr::tr("Tray");
        const int tile = tileAt(spot);
        if (tile == noTile)
            return Tr::tr("%1: empty").arg(place);
        const Edges edges = turned(puzzle().edgesOf(tile), turns_[tile]);
        QStringList parts{
            Tr::tr("%1: tile %2, with %3 at the top, %4 on the right, %5 below and %6 on the left")
                .arg(place, QString::number(tile + 1), puzzle().colourName(edges[Top]),
                     puzzle().colourName(edges[Right]), puzzle().colourName(edges[Bottom]),
                     puzzle().colourName(edges[Left]))};
        if (tile == held_)
            parts.append(Tr::tr("picked up"));
        if (isFixed(tile))
            parts.append(Tr::tr("given"));
        if (std::ranges::count(position().mismatches(board()), spot, &Mismatch::cell) > 0)
            parts.append(Tr::tr("an edge does not match"));
        return parts.join("; ");
    }

    void press(const Click& click) override {
        const int tile = tileAt(click.spot);
        pressed_ = noSlot;
        if (click.secondary) {
            turn(tile == noTile ? held_ : tile);
        } else if (held_ != noTile && held_ != tile && (click.spot < cells() || tile == noTile)) {
            move(held_, click.spot < cells() ? click.spot : noSlot);
        } else if (tile != noTile && !refusesToMove(tile)) {
            putsDown_ = std::exchange(held_, tile) == tile;
            pressed_ = click.spot;
            pressedAt_ = click.point;
        }
    }

    void drag(const Click& click) override {
        if (pressed_ != noSlot &&
            (dragged_ || QLineF(pressedAt_, click.point).length() > spotRect(pressed_).width() / 4))
            dragged_ = click.point;
    }

    /// A second click on a tile turns it, so that one button is enough.
    void release(const Click& click) override {
        if (std::exchange(pressed_, noSlot) == noSlot || held_ == noTile)
            return;
        if (std::exchange(dragged_, std::nullopt))
            move(held_, click.spot < cells() ? click.spot : noSlot);
        else if (putsDown_ && puzzle().rotates())
            turn(held_);
        else if (putsDown_)
            held_ = noTile;
    }

    bool type(int spot, int key, const QString& /*text*/) override {
        const int tile = held_ == noTile ? tileAt(spot) : held_;
        if (key == Qt::Key_R)
            turn(tile);
        else if ((key == Qt::Key_Delete || key == Qt::Key_Backspace) && tile != noTile)
            move(tile, noSlot);
        else if (key == Qt::Key_Escape)
            held_ = noTile;
        else
            return false;
        return true;
    }

    std::vector<Tool> tools() override {
        std::vector<Tool> tools;
        if (puzzle().rotates())
            tools.push_back({.label = Tr::tr("Turn"),
                             .tip = Tr::tr("A quarter turn (R, the right button, or another click)"),
                             .use = [this] { turn(held_); },
                             .enabled = held_ != noTile});
        tools.push_back({.label = Tr::tr("Back to the tray"),
                         .tip = Tr::tr("Delete"),
                         .use = [this] { move(held_, noSlot); },
                         .enabled = held_ != noTile && cellOf_[held_] != noSlot});
        return tools;
    }

    QString hint() const override {
        if (!game().misfit().isEmpty())
            return misfitSentence();
        if (held_ != noTile)
            return Tr::tr("Click a cell for tile %1. A tile that lies there changes places with it.")
                .arg(held_ + 1);
        if (!position().mismatches(board()).empty())
            return Tr::tr("The edges that are marked × do not match.");
        if (ending())
            return {};
        return puzzle().rotates()
                   ? Tr::tr("Drag a tile to a cell, or onto another to swap them. The right button turns it.")
                   : Tr::tr("Drag a tile to a cell, or onto another to swap them.");
    }

    QString goal() const override {
        QStringList sentences{puzzle().written().match == Match::Same
                                  ? Tr::tr("Place every tile so that touching edges have the same colour.")
                                  : Tr::tr("Place every tile so that each head touches its own tail.")};
        if (puzzle().rim() != anyColour)
            sentences.append(Tr::tr("Every outer edge must be %1.").arg(puzzle().colourName(puzzle().rim())));
        sentences.append(puzzle().rotates() ? Tr::tr("Tiles may be turned.")
                                            : Tr::tr("Tiles may not be turned."));
        return sentences.join(' ');
    }

    std::optional<Ending> ending() const override {
        if (std::ssize(position().pins()) < cells() || position().pinsClash())
            return std::nullopt;
        return Ending{Tr::tr("Solved"), Tr::tr("Every edge matches.")};
    }

private:
    const Tiles& position() const { return static_cast<const Tiles&>(*game().position()); }
    int cells() const { return puzzle().grid().cells(); }
    int spotOf(int tile) const { return cellOf_[tile] == noSlot ? cells() + tile : cellOf_[tile]; }
    int tileAt(int spot) const {
        if (spot < cells())
            return tileIn_[spot];
        return cellOf_[spot - cells()] == noSlot ? spot - cells() : noTile;
    }
    bool isFixed(int tile) const { return std::ranges::count(puzzle().pins(), tile, &Pin::tile) > 0; }

    bool refusesToMove(int tile) const {
        if (isFixed(tile))
            host().complain(Tr::tr("Tile %1 is a given, and stays where it is.").arg(tile + 1));
        return isFixed(tile);
    }

    void commit(const std::vector<int>& cellOf, const QString& description) {
        std::vector<Pin> moves;
        for (int tile = 0; tile < cells(); ++tile)
            if (cellOf[tile] != noSlot && !isFixed(tile))
                moves.push_back({cellOf[tile], tile, turns_[tile]});
        play(pinsToJson(moves, puzzle().grid()), description);
    }

    /// To noSlot, which is the tray. A tile in the way goes to where this one came from.
    void move(int tile, int cell) {
        const int other = cell == noSlot ? noTile : tileIn_[cell];
        held_ = noTile;
        if (refusesToMove(tile) || refusesToMove(other))
            return;
        std::vector<int> cellOf = cellOf_;
        if (other != noTile)
            cellOf[other] = cellOf[tile];
        cellOf[tile] = cell;
        commit(cellOf, Tr::tr("move tile %1").arg(tile + 1));
    }

    void turn(int tile) {
        if (!puzzle().rotates())
            host().complain(Tr::tr("In this puzzle the tiles may not be turned."));
        if (!puzzle().rotates() || tile == noTile || refusesToMove(tile))
            return;
        const int held = held_;
        turns_[tile] = (turns_[tile] + 1) % 4;
        commit(std::vector(cellOf_), Tr::tr("turn tile %1").arg(tile + 1));
        held_ = held;
        host().showHandWork();
    }

    Move moveOf(const Pin& pin) {
        const int more = (pin.turns + 4 - turns_[pin.tile]) % 4;
        const QString name = Tr::tr("Tile %1 in %2").arg(pin.tile + 1).arg(puzzle().name(u"cell", pin.cell));
        const std::array turning{Tr::noop("%1"), Tr::noop("%1, turned to the right,"),
                                 Tr::noop("%1, turned upside down,"), Tr::noop("%1, turned to the left,")};
        return {Tr::tr(turning.at(more)).arg(name), pin.cell, [this, pin] {
                    turns_[pin.tile] = pin.turns;
                    move(pin.tile, pin.cell);
                }};
    }

    /// A tile of the tray that can show this face, with as little turning as it takes.
    std::optional<Move> moveShowing(int face, int cell) {
        const Face& wanted = position().faces()[face];
        for (const int tile : position().designs()[wanted.design].looseTiles)
            for (int more = 0; more < (puzzle().rotates() ? 4 : 1); ++more)
                if (const int turns = (turns_[tile] + more) % 4;
                    turned(puzzle().edgesOf(tile), turns) == wanted.edges)
                    return moveOf({cell, tile, turns});
        return std::nullopt;
    }

    /// The empty cells, those with the most neighbours first.
    std::vector<int> emptyCells() const {
        std::vector<int> empty = position().openCells(0, cells());
        const Board now = board();
        std::ranges::stable_sort(empty, std::greater(), [&](int cell) {
            return std::popcount(position().demandOn(now, cell).mask);
        });
        return empty;
    }

    Move moveAt(int index) override { return moveOf(position().pins()[puzzle().pins().size() + index]); }

    Move moveTowards(const Board& solution) override {
        const int cell = emptyCells().front();
        return moveShowing(static_cast<int>(solution[cell]) - 1, cell).value_or(Move());
    }

    std::optional<Move> plausibleMove() override {
        for (const int cell : emptyCells())
            for (const int face : position().facesFor(board(), cell))
                if (std::optional<Move> move = moveShowing(face, cell))
                    return move;
        return std::nullopt;
    }

    std::vector<int> turns_; ///< of each tile, wherever it is
    std::vector<int> tileIn_;
    std::vector<int> cellOf_;
    int held_ = noTile;
    int pressed_ = noSlot;
    QPointF pressedAt_;
    bool putsDown_ = false;
    std::optional<QPointF> dragged_;
};

} // namespace

std::unique_ptr<Editor> makePlayer(EditorHost& host) {
    return std::make_unique<TilesPlayer>(host);
}

void dealSet(BoardWidget& board) {
    GeneratorOptions options{{&kind()}};
    for (const char* name : {"rows", "columns", "rotate", "rim", "match"})
        options.draft.fields.insert(name, board.workspace().puzzle()->draft().fields.value(name));
    board.runTask(
        Tr::tr("Making a set with one solution…"),
        [options](RunControl& control) { return validate(kind().generate.make(options, control).front()); },
        [&board](const PuzzlePtr& made) { board.replace(made, Tr::tr("A generated set")); });
}

} // namespace puzzlebench::tiles
