#include "ui/puzzles/tiles/board_editor.h"

#include "solvers/puzzles/tiles/design/generate.h"
#include "ui/puzzles/tiles/edits.h"
#include "ui/puzzles/tiles/painter.h"
#include "ui/puzzles/tiles/tile_shape.h"

namespace puzzlebench::tiles {
namespace {

/// The spots are the cells, and then four edges for each tile of the tray.
class BoardEditor : public EditorOf<TilesPainter> {
public:
    using EditorOf::EditorOf;

    void puzzleChanged(bool /*problemChanged*/) override {
        chosenCell_ = noSlot;
        grip_.reset();
        digits_.clear();
        if (std::exchange(notation_, puzzle().written().notation) != notation_)
            brush_ = puzzle().palette().labels().front();
        if (!paired() && notation_ == Notation::Letters)
            brush_ = QChar(brush_).toUpper().unicode();
    }

    void paintOver(Canvas& canvas) const override {
        if (awaitsTile()) {
            canvas.box(
                spotRect(chosenCell_),
                {.outline = canvas.theme().accent, .width = 3 / canvas.scale(), .radius = 3, .dashed = true});
        } else if (pinInCell(puzzle(), chosenCell_)) {
            // The pin's head grows; an outline would run through the marks on the edges.
            const double side = layout().board.cell.width();
            canvas.ellipse(
                inset(spotRect(chosenCell_), side * 0.385),
                {.fill = Theme::light().accent, .outline = Theme::light().paper, .width = side / 28});
        }
        if (!grip_ || !grip_->carried)
            return;
        const auto pin = pinOfTile(puzzle(), grip_->tile);
        QRectF rect({}, layout().board.cell * 0.9);
        rect.moveCenter(grip_->point);
        canvas.box(rect.translated(rect.width() / 25, rect.width() / 25),
                   {.fill = QColor(0, 0, 0, 70), .radius = 3});
        paintTile(canvas, puzzle(), rect, turned(puzzle().edgesOf(grip_->tile), pin ? pin->turns : 0));
    }

    int spots() const override { return 5 * cells(); }

    QRectF spotRect(int spot) const override {
        if (isCell(spot))
            return layout().board.rect(spot);
        return painter().showsTray(host().scene())
                   ? letterRect(layout().tray.rect(trayTile(spot)), traySide(spot))
                   : QRectF();
    }

    int spotAt(QPointF point) const override {
        const int tile = layout().tray.at(point);
        if (tile == noSlot || tile >= cells() || !painter().showsTray(host().scene()))
            return layout().board.at(point);
        return cells() + 4 * tile + sideAt(layout().tray.rect(tile), point);
    }

    QString spotName(int spot) const override {
        if (!isCell(spot)) {
            constexpr std::array names{Tr::noop("Tile %1, top: %2"), Tr::noop("Tile %1, right: %2"),
                                       Tr::noop("Tile %1, bottom: %2"), Tr::noop("Tile %1, left: %2")};
            return Tr::tr(names[traySide(spot)])
                .arg(trayTile(spot) + 1)
                .arg(puzzle().colourText(puzzle().edgesOf(trayTile(spot))[traySide(spot)]));
        }
        const Value slot = host().scene().board[spot];
        const QString text = puzzle().name(u"cell", spot) + ": " +
                             (puzzle().faceIn(slot) ? puzzle().name(u"face", slot) : Tr::tr("empty"));
        const auto pin = pinInCell(puzzle(), spot);
        return pin ? Tr::tr("%1, tile %2, pinned").arg(text).arg(pin->tile + 1) : text;
    }

    void press(const Click& click) override {
        digits_.clear();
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
        if (grip->carried && isCell(click.spot))
            pin(grip->tile, click.spot);
        else if (grip->carried && isCell(grip->spot))
            unpin(grip->tile);
        else if (!grip->carried)
            clickOn(grip->spot);
    }

    bool type(int spot, int key, const QString& text) override {
        const QString digitsBefore = std::exchange(digits_, {});
        if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
            if (const auto tile = tileAt(spot))
                unpin(*tile);
            return true;
        }
        if (isCell(spot) || text.size() != 1)
            return false;
        if (notation_ == Notation::Numbers)
            return typeNumber(spot, digitsBefore, text.front());
        const QChar letter = paired() ? text.front() : text.front().toUpper();
        if (letter.isLetter() && recolour(spot, letter.unicode()))
            moveOnFrom(spot);
        return text.front().isLetter();
    }

    std::vector<Tool> tools() override {
        std::vector<Tool> tools;
        const std::vector<Label> labels = offeredLabels();
        tools.reserve(labels.size());
        for (const Label label : labels)
            tools.push_back({.label = puzzle().written().text(label),
                             .tip = Tr::tr("Recolour edges in the tray with this"),
                             .use = [this, label] { dip(label); },
                             .selected = label == brush_,
                             .fill = fillFor(puzzle().written(), label)});
        const auto fresh = freshLabel(labels);
        tools.push_back(
            {.label = "+",
             .tip = Tr::tr("Another colour"),
             .use = [this, fresh] { dip(*fresh); },
             .enabled = fresh && puzzle().palette().size() < Palette::mostColours * (paired() ? 2 : 1)});
        const auto chosen = pinInCell(puzzle(), chosenCell_);
        tools.push_back({.label = Tr::tr("Turn"),
                         .tip = Tr::tr("Turn the chosen tile clockwise (right-click, or Shift+Space)"),
                         .use = [this, chosen] { turn(chosen->tile); },
                         .enabled = chosen && puzzle().rotates(),
                         .beginsGroup = true});
        tools.push_back({.label = Tr::tr("Unpin"),
                         .tip = Tr::tr("Put the chosen tile back in the tray (Delete)"),
                         .use = [this, chosen] { unpin(chosen->tile); },
                         .enabled = chosen.has_value()});
        tools.push_back({.label = Tr::tr("Unpin all"),
                         .use = [this] { edit({{"pins", QJsonArray()}}, Tr::tr("unpin all tiles")); },
                         .enabled = !puzzle().pins().empty()});
        tools.push_back(
            {.label = Tr::tr("Generate"),
             .tip = Tr::tr("Replace the tiles with a new set that has one solution (up to %1 cells)")
                        .arg(mostGeneratedCells),
             .use = [this] { generate(); },
             .enabled = cells() <= mostGeneratedCells,
             .beginsGroup = true});
        if (notation_ == Notation::Numbers)
            tools.push_back({.label = Tr::tr("Sides"),
                             .tip = Tr::tr("See the tiles in each order of sides"),
                             .use = [this] { previewSides(); }});
        return tools;
    }

    QString hint() const override {
        if (awaitsTile())
            return Tr::tr("Click a tile in the tray to pin it in %1.")
                .arg(puzzle().name(u"cell", chosenCell_));
        if (const auto wrong = puzzle().mismatches(board()); !wrong.empty())
            return Tr::tr(
                       "Edges marked × do not match, first at %1. Drag a tile elsewhere, or off the board.")
                .arg(puzzle().name(u"cell", wrong.front().cell));
        if (std::ssize(puzzle().pins()) == cells())
            return Tr::tr("Every tile is placed, and every edge matches.");
        if (paired())
            return Tr::tr("A head, on a disc, fits the pale tail of its colour. Click an edge in the tray to "
                          "recolour it; drag a tile to pin it.");
        const QString how = Tr::tr(
            "Click an edge in the tray to recolour it. To pin a tile, drag it, or click a cell first.");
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
    bool isCell(int spot) const { return spot != noSlot && spot < cells(); }
    int trayTile(int spot) const { return (spot - cells()) / 4; }
    Side traySide(int spot) const { return sides[(spot - cells()) % 4]; }

    std::optional<int> tileAt(int spot) const {
        if (!isCell(spot))
            return trayTile(spot);
        const auto held = pinInCell(puzzle(), spot);
        return held ? std::optional(held->tile) : std::nullopt;
    }

    bool awaitsTile() const {
        return chosenCell_ != noSlot && !pinInCell(puzzle(), chosenCell_) &&
               host().scene().mode == Scene::Mode::Rest;
    }

    /// Working on the board accepts the order of sides.
    bool edit(QJsonObject changes, const QString& description) {
        changes.insert("previewSides", false);
        return host().edit(changes, description);
    }

    void clickOn(int spot) {
        if (isCell(spot))
            choose(spot);
        else if (awaitsTile())
            pin(trayTile(spot), chosenCell_);
        else
            recolour(spot, brush_);
    }

    void choose(int cell) {
        const bool again = cell == chosenCell_ && awaitsTile();
        chosenCell_ = again ? noSlot : cell;
        host().showHandWork();
    }

    void dip(Label label) {
        brush_ = label;
        chosenCell_ = noSlot;
    }

    bool recolour(int spot, Label label) {
        return edit(recoloured(puzzle(), trayTile(spot), traySide(spot), label),
                    Tr::tr("recolour tile %1").arg(trayTile(spot) + 1));
    }

    /// Clockwise and then to the next tile, so that a set can be typed straight through.
    void moveOnFrom(int spot) { host().setCursorSpot(std::min(spot + 1, spots() - 1)); }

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

    void pin(int tile, int cell) {
        if (puzzle().counting() == Counting::Essential) {
            host().complain(
                Tr::tr("A pin stops the board from turning. Set Count to Different pictures first."));
            return;
        }
        edit(pinned(puzzle(), tile, cell), Tr::tr("pin tile %1").arg(tile + 1));
        chosenCell_ = cell;
        host().setCursorSpot(cell);
    }

    void unpin(int tile) { edit(unpinned(puzzle(), tile), Tr::tr("unpin tile %1").arg(tile + 1)); }

    void turn(int tile) {
        if (!puzzle().rotates()) {
            host().complain(Tr::tr("These tiles may not be turned. Set Turning to Allowed first."));
            return;
        }
        edit(turnedOnce(puzzle(), tile), Tr::tr("turn tile %1").arg(tile + 1));
        if (const auto held = pinOfTile(puzzle(), tile))
            chosenCell_ = held->cell;
    }

    void previewSides() {
        host().edit({{"previewSides", true}}, Tr::tr("preview the orders of sides"));
        host().showHandWork();
    }

    void generate() {
        GeneratorOptions options{puzzle().draft()};
        options.draft.fields.remove("tiles");
        options.draft.fields.remove("pins");
        const auto make = [options](RunControl& control) {
            return validate(options.draft.kind->generate.make(options, control).front());
        };
        host().runTask(Tr::tr("Making a set with one solution…"), make,
                       [this](const PuzzlePtr& made) { host().replace(made, Tr::tr("A generated set")); });
    }

    /// The colours in use, and the brush's even where no edge has it.
    std::vector<Label> offeredLabels() const {
        std::vector<Label> labels = puzzle().palette().labels();
        if (std::ranges::count(labels, brush_) == 0)
            labels.push_back(brush_);
        return labels;
    }

    std::optional<Label> freshLabel(const std::vector<Label>& offered) const {
        const bool numbers = notation_ == Notation::Numbers;
        for (int at = 0; at < (numbers ? Palette::mostColours + 1 : freshLetters.size()); ++at)
            if (const Label label = numbers ? at + 1 : freshLetters[at].unicode();
                std::ranges::count(offered, label) == 0)
                return label;
        return std::nullopt;
    }

    Notation notation_ = Notation::Letters;
    Label brush_ = 'R';
    /// Empty, it waits for a tile from the tray. Pinned, it is what Turn and Unpin act on.
    int chosenCell_ = noSlot;
    std::optional<Grip> grip_;
    /// The number being typed at the cursor.
    QString digits_;
};

} // namespace

std::unique_ptr<Editor> makeBoardEditor(EditorHost& host) {
    return std::make_unique<BoardEditor>(host);
}

} // namespace puzzlebench::tiles
