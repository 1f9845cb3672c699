#include "ui/puzzles/tiles/board_editor.h"

#include "ui/puzzles/tiles/brush.h"
#include "ui/puzzles/tiles/edits.h"
#include "ui/puzzles/tiles/painter.h"
#include "ui/puzzles/tiles/tile_shape.h"

namespace puzzlebench::tiles {
namespace {

/// The spots are the cells, then four edges for each tile of the tray, and then four for each cell. Those
/// last take the place of the cells while a full board is painted.
///
/// On an empty board the hand pins tiles. Where the puzzle has a board of its own, it swaps them.
class BoardEditor : public EditorOf<TilesPainter> {
public:
    using EditorOf::EditorOf;

    void puzzleOpened() override {
        brush_.startOn(puzzle());
        countedUpToTurning_ = false;
    }

    void puzzleChanged(bool /*problemChanged*/) override {
        chosenCell_ = noSlot;
        grip_.reset();
        digits_.clear();
        brush_.follow(puzzle());
        countedUpToTurning_ &= puzzle().counting() == Counting::Pictures && !puzzle().pins().empty();
    }

    Board board() const override { return puzzle().boardOf(ownBoard(puzzle())); }

    void paintOver(Canvas& canvas) const override {
        if (chosenCell_ != noSlot && host().scene().mode == Scene::Mode::Rest) {
            const QRectF rect = layout().board.rect(chosenCell_);
            const double width = 3 / canvas.scale();
            canvas.box(rect, {.outline = canvas.theme().paper, .width = 2 * width, .radius = 3});
            canvas.box(
                rect,
                {.outline = canvas.theme().accent, .width = width, .radius = 3, .dashed = awaitsTile()});
        }
        if (!grip_ || !grip_->carried)
            return;
        const std::vector<Pin> laid = painter().tilesLaid(board());
        const auto lying = std::ranges::find(laid, grip_->tile, &Pin::tile);
        QRectF rect({}, layout().board.cell * 0.9);
        rect.moveCenter(grip_->point);
        canvas.box(rect.translated(rect.width() / 25, rect.width() / 25),
                   {.fill = QColor(0, 0, 0, 70), .radius = 3});
        paintTile(canvas, puzzle(), rect,
                  turned(puzzle().edgesOf(grip_->tile), lying == laid.end() ? 0 : lying->turns));
    }

    int spots() const override { return (paintsBoard() ? 9 : 5) * cells(); }

    QRectF spotRect(int spot) const override {
        if (isCell(spot))
            return paintsBoard() ? QRectF() : layout().board.rect(spot);
        if (!isInTray(spot))
            return letterRect(layout().board.rect(ownerOf(spot)), sideOf(spot));
        return painter().showsTray(host().scene())
                   ? letterRect(layout().tray.rect(ownerOf(spot)), sideOf(spot))
                   : QRectF();
    }

    int spotAt(QPointF point) const override {
        const int tile = layout().tray.at(point);
        if (tile != noSlot && tile < cells() && painter().showsTray(host().scene()))
            return cells() + 4 * tile + sideAt(layout().tray.rect(tile), point);
        const int cell = layout().board.at(point);
        return cell != noSlot && paintsBoard()
                   ? 5 * cells() + 4 * cell + sideAt(layout().board.rect(cell), point)
                   : cell;
    }

    QString spotName(int spot) const override {
        const Board& shown = host().scene().board;
        if (!isCell(spot)) {
            constexpr std::array names{Tr::noop("%1, top: %2"), Tr::noop("%1, right: %2"),
                                       Tr::noop("%1, bottom: %2"), Tr::noop("%1, left: %2")};
            const int owner = ownerOf(spot);
            const Edges edges =
                isInTray(spot) ? puzzle().edgesOf(owner) : puzzle().faceIn(shown[owner])->edges;
            return Tr::tr(names[sideOf(spot)])
                .arg(isInTray(spot) ? Tr::tr("Tile %1").arg(owner + 1) : puzzle().name(u"cell", owner),
                     puzzle().colourName(edges[sideOf(spot)]));
        }
        QString text = puzzle().name(u"cell", spot) + ": " +
                       (puzzle().faceIn(shown[spot]) ? puzzle().name(u"face", shown[spot]) : Tr::tr("empty"));
        const std::vector<Pin> laid = painter().tilesLaid(shown);
        const auto lying = std::ranges::find(laid, spot, &Pin::cell);
        if (lying == laid.end())
            return text;
        return (pinInCell(puzzle(), spot) ? Tr::tr("%1, tile %2, pinned") : Tr::tr("%1, tile %2"))
            .arg(text)
            .arg(lying->tile + 1);
    }

    void press(const Click& click) override {
        digits_.clear();
        if (!isCell(click.spot) && !isInTray(click.spot)) {
            if (!click.secondary)
                recolour(click.spot, brush_.label());
            return;
        }
        if (isCell(click.spot) && hasOwnBoard() && host().scene().mode != Scene::Mode::Rest) {
            host().showHandWork(); // the click was aimed at a solution, and not at that board
            return;
        }
        const auto tile = tileAt(click.spot);
        if (click.secondary && tile)
            turn(*tile);
        else if (tile)
            grip_ = {*tile, click.spot, click.point};
        else if (!click.secondary)
            choose(click.spot);
    }

    void drag(const Click& click) override {
        // A click is seldom quite still, so the tile lifts only after some way.
        const double slack = layout().tray.cell.width() / 5;
        if (!grip_ || (!grip_->carried && QLineF(grip_->point, click.point).length() < slack))
            return;
        grip_->point = click.point;
        if (!std::exchange(grip_->carried, true))
            host().showHandWork();
    }

    void release(const Click& click) override {
        const auto grip = std::exchange(grip_, std::nullopt);
        if (!grip)
            return;
        const bool onBoard = click.spot != noSlot && !isInTray(click.spot);
        if (!grip->carried)
            clickOn(grip->spot);
        else if (onBoard)
            lay(grip->tile, isCell(click.spot) ? click.spot : ownerOf(click.spot));
        else if (isCell(grip->spot) && !hasOwnBoard())
            unpin(grip->tile);
    }

    bool type(int spot, int key, const QString& text) override {
        const QString digitsBefore = std::exchange(digits_, {});
        if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
            if (const auto tile = tileAt(spot))
                unpin(*tile);
            return true;
        }
        if (isCell(spot) || text.size() != 1 || spotRect(spot).isEmpty())
            return false;
        if (puzzle().written().notation == Notation::Numbers)
            return typeNumber(spot, digitsBefore, text.front());
        const QChar letter = paired() ? text.front() : text.front().toUpper();
        if (letter.isLetter() && recolour(spot, letter.unicode()))
            moveOnFrom(spot);
        return text.front().isLetter();
    }

    std::vector<Tool> tools() override {
        std::vector<Tool> tools = brush_.tools(puzzle(), showsFullBoard(), [this] { chosenCell_ = noSlot; });
        const std::optional<int> chosen = chosenCell_ == noSlot ? std::nullopt : tileAt(chosenCell_);
        const bool isPinned = pinInCell(puzzle(), chosenCell_).has_value();
        tools.push_back({.label = Tr::tr("Turn"),
                         .tip = Tr::tr("Turn the chosen tile clockwise (right-click, or Shift+Space)"),
                         .use = [this, chosen] { turn(*chosen); },
                         .enabled = chosen && puzzle().rotates(),
                         .beginsGroup = true});
        if (hasOwnBoard() && !isPinned)
            tools.push_back({.label = Tr::tr("Pin"),
                             .tip = Tr::tr("Hold the chosen tile where it lies"),
                             .use = [this] { pin(ownBoard(puzzle())[chosenCell_]); },
                             .enabled = chosen.has_value()});
        else
            tools.push_back({.label = Tr::tr("Unpin"),
                             .tip = Tr::tr("Let go of the chosen tile (Delete)"),
                             .use = [this, chosen] { unpin(*chosen); },
                             .enabled = isPinned});
        if (hasOwnBoard())
            tools.push_back({.label = Tr::tr("Clear board"),
                             .tip = Tr::tr("Put all but the pinned tiles back in the tray"),
                             .use = [this] { edit(relaid(puzzle(), {}), Tr::tr("clear the board")); }});
        else
            tools.push_back({.label = Tr::tr("Unpin all"),
                             .use = [this] { editPins({{"pins", QJsonArray()}}, Tr::tr("unpin all tiles")); },
                             .enabled = !puzzle().pins().empty()});
        tools.push_back({.label = Tr::tr("Generate"),
                         .tip = Tr::tr("Replace the tiles with a new set that has one solution"),
                         .use = [this] { generate(); },
                         .beginsGroup = true});
        if (puzzle().written().notation == Notation::Numbers && !hasOwnBoard())
            tools.push_back({.label = Tr::tr("Sides"),
                             .tip = Tr::tr("See the tiles in each order of sides"),
                             .use = [this] { previewSides(); }});
        return tools;
    }

    QString hint() const override {
        if (paintsBoard())
            return Tr::tr("Click an edge on the board to paint it on both tiles, or one in the tray to paint "
                          "it alone.");
        if (awaitsTile())
            return Tr::tr("Click a tile in the tray to pin it in %1.")
                .arg(puzzle().name(u"cell", chosenCell_));
        if (countedUpToTurning_)
            return Tr::tr("A pinned tile keeps the board from turning, so all the different pictures that "
                          "hold the pins are counted now.");
        if (hasOwnBoard() && host().scene().mode == Scene::Mode::Rest)
            return ownBoardHint();
        if (const auto wrong = puzzle().mismatches(board()); !wrong.empty() && !hasOwnBoard())
            return Tr::tr(
                       "Edges marked × do not match, first at %1. Drag a tile elsewhere, or off the board.")
                .arg(puzzle().name(u"cell", wrong.front().cell));
        if (std::ssize(puzzle().pins()) == cells())
            return Tr::tr("Every tile is placed, and every edge matches.");
        if (showsFullBoard())
            return Tr::tr("To change an edge of this solution, choose a colour below and click the edge.");
        if (paired())
            return Tr::tr("A head, on a disc, fits the pale tail of its colour. Click an edge in the tray to "
                          "recolour it; drag a tile to pin it.");
        const QString how = brush_.showsColours(puzzle())
                                ? Tr::tr("Click an edge in the tray to recolour it. To pin a tile, drag it, "
                                         "or click a cell first.")
                                : Tr::tr("To pin a tile, drag it, or click a cell first.");
        return puzzle().rotates() ? Tr::tr("%1 Right-click turns it.").arg(how) : how;
    }

private:
    /// A tile under the pressed button.
    struct Grip {
        int tile = 0;
        int spot = noSlot;
        QPointF point;
        bool carried = false;
    };

    const Layout& layout() const { return painter().layout(); }
    int cells() const { return puzzle().grid().cells(); }
    bool paired() const { return puzzle().written().match == Match::Opposite; }
    bool hasOwnBoard() const { return !puzzle().arrangement().empty(); }
    bool showsFullBoard() const {
        return host().scene().mode != Scene::Mode::Running && painter().isFull(host().scene());
    }
    bool paintsBoard() const { return brush_.isInHand() && showsFullBoard(); }
    bool isCell(int spot) const { return spot != noSlot && spot < cells(); }
    bool isInTray(int spot) const { return spot >= cells() && spot < 5 * cells(); }
    /// Of an edge's spot: its tile in the tray, or its cell.
    int ownerOf(int spot) const { return (spot - cells()) / 4 % cells(); }
    Side sideOf(int spot) const { return sides[(spot - cells()) % 4]; }

    std::optional<int> tileAt(int spot) const {
        if (!isCell(spot))
            return isInTray(spot) ? std::optional(ownerOf(spot)) : std::nullopt;
        const auto laid = hasOwnBoard() ? ownBoard(puzzle())[spot] : pinInCell(puzzle(), spot);
        return laid ? std::optional(laid->tile) : std::nullopt;
    }

    bool awaitsTile() const {
        return chosenCell_ != noSlot && !tileAt(chosenCell_) && host().scene().mode == Scene::Mode::Rest;
    }

    QString ownBoardHint() const {
        const Board laid = board();
        const int edges = puzzle().grid().innerEdges();
        QString state =
            Tr::tr("%1 of %2 inner edges match.").arg(grouped(puzzle().matchedEdges(laid)), grouped(edges));
        if (puzzle().matchedEdges(laid) == edges)
            state = puzzle().mismatches(laid).empty() ? Tr::tr("Every edge matches.")
                                                      : Tr::tr("The rim is broken at ×.");
        if (chosenCell_ != noSlot && !pinInCell(puzzle(), chosenCell_))
            return Tr::tr("%1 Click another tile to swap it with this one.").arg(state);
        return (puzzle().rotates() ? Tr::tr("%1 Drag a tile onto another to swap them. Right-click turns it.")
                                   : Tr::tr("%1 Drag a tile onto another to swap them."))
            .arg(state);
    }

    /// Working on the board accepts the order of sides.
    bool edit(QJsonObject changes, const QString& description) {
        changes.insert("previewSides", false);
        return host().edit(changes, description);
    }

    /// The count up to turning comes back with the last pin gone.
    void editPins(QJsonObject changes, const QString& description) {
        const bool wasUpToTurning = countedUpToTurning_ || puzzle().counting() == Counting::Essential;
        if (wasUpToTurning && changes["pins"].toArray().isEmpty() && puzzle().rotates())
            changes.insert("count", "essential");
        edit(changes, description);
        countedUpToTurning_ = wasUpToTurning && !puzzle().pins().empty();
    }

    void clickOn(int spot) {
        const bool swaps = hasOwnBoard() && chosenCell_ != noSlot && spot != chosenCell_ &&
                           !pinInCell(puzzle(), chosenCell_) && !pinOfTile(puzzle(), *tileAt(spot));
        if (swaps || (awaitsTile() && isInTray(spot)))
            lay(*tileAt(spot), chosenCell_);
        else if (isCell(spot))
            choose(spot);
        else if (brush_.showsColours(puzzle()))
            recolour(spot, brush_.label());
    }

    void choose(int cell) {
        const bool again = cell == chosenCell_ && !pinInCell(puzzle(), cell);
        chosenCell_ = again ? noSlot : cell;
        host().showHandWork();
    }

    bool recolour(int spot, Label label) {
        if (isInTray(spot))
            return edit(recoloured(puzzle(), ownerOf(spot), sideOf(spot), label),
                        Tr::tr("recolour tile %1").arg(ownerOf(spot) + 1));
        return edit(painted(puzzle(), painter().tilesLaid(host().scene().board),
                            {ownerOf(spot), sideOf(spot), label}),
                    Tr::tr("paint an edge of %1").arg(puzzle().name(u"cell", ownerOf(spot))));
    }

    /// Clockwise and then to the next tile, so that a set can be typed straight through.
    void moveOnFrom(int spot) {
        host().setCursorSpot(std::min(spot + 1, (isInTray(spot) ? 5 * cells() : spots()) - 1));
    }

    /// Digits in a row make one number, and a space or a comma ends it.
    bool typeNumber(int spot, const QString& digitsBefore, QChar typed) {
        if (typed == ',' || (typed == ' ' && !digitsBefore.isEmpty())) {
            moveOnFrom(spot);
            return true;
        }
        if ((typed < '0' || typed > '9') && (typed != '-' || !digitsBefore.isEmpty()))
            return false;
        const QString digits = digitsBefore + typed;
        if (digits == "-" || recolour(spot, digits.toInt()))
            digits_ = digits;
        return true;
    }

    void lay(int tile, int cell) {
        if (!hasOwnBoard()) {
            pin({cell, tile});
            return;
        }
        if (const auto held =
                pinOfTile(puzzle(), tile) ? pinOfTile(puzzle(), tile) : pinInCell(puzzle(), cell))
            complainOfPin(held->tile);
        else
            edit(swapped(puzzle(), tile, cell), Tr::tr("move tile %1").arg(tile + 1));
    }

    void complainOfPin(int tile) {
        host().complain(Tr::tr("Tile %1 is pinned. Click it and choose Unpin first.").arg(tile + 1));
    }

    void pin(Pin held) {
        editPins(pinned(puzzle(), held), Tr::tr("pin tile %1").arg(held.tile + 1));
        chosenCell_ = held.cell;
        host().setCursorSpot(held.cell);
    }

    void unpin(int tile) { editPins(unpinned(puzzle(), tile), Tr::tr("unpin tile %1").arg(tile + 1)); }

    void turn(int tile) {
        if (!puzzle().rotates()) {
            host().complain(Tr::tr("These tiles may not be turned. Set Turning to Allowed first."));
            return;
        }
        if (hasOwnBoard() && pinOfTile(puzzle(), tile)) {
            complainOfPin(tile);
            return;
        }
        const int chosen = chosenCell_ != noSlot && tileAt(chosenCell_) == tile ? chosenCell_ : noSlot;
        edit(turnedOnce(puzzle(), tile), Tr::tr("turn tile %1").arg(tile + 1));
        const auto held = pinOfTile(puzzle(), tile);
        chosenCell_ = held ? held->cell : chosen;
    }

    void previewSides() {
        host().edit({{"previewSides", true}}, Tr::tr("preview the orders of sides"));
        host().showHandWork();
    }

    void generate() {
        GeneratorOptions options{puzzle().draft()};
        for (const char* made : {"tiles", "pins", "board", "record"})
            options.draft.fields.remove(made);
        const auto make = [options](RunControl& control) {
            return validate(options.draft.kind->generate.make(options, control).front());
        };
        host().runTask(Tr::tr("Making a set with one solution…"), make,
                       [this](const PuzzlePtr& made) { host().replace(made, Tr::tr("A generated set")); });
    }

    Brush brush_;
    /// Empty, it waits for a tile from the tray. Filled, it is what Turn, Pin and Unpin act on.
    int chosenCell_ = noSlot;
    std::optional<Grip> grip_;
    /// The number being typed at the cursor.
    QString digits_;
    /// The first pin has changed what is counted.
    bool countedUpToTurning_ = false;
};

} // namespace

std::unique_ptr<Editor> makeBoardEditor(EditorHost& host) {
    return std::make_unique<BoardEditor>(host);
}

} // namespace puzzlebench::tiles
