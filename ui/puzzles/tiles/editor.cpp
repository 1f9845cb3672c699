#include "solvers/puzzles/tiles/design/painting.h"
#include "ui/puzzles/tiles/board_editor.h"
#include "ui/puzzles/tiles/painter.h"
#include "ui/puzzles/tiles/panels/panels.h"
#include "ui/puzzles/tiles/play/player.h"
#include "ui/puzzles/tiles/view.h"

namespace puzzlebench::tiles {
namespace {

/// While the preview of a piece list shows, the spots are its cards. Otherwise all goes to the board's
/// editor.
class TilesEditor : public EditorOf<TilesPainter> {
public:
    explicit TilesEditor(EditorHost& host) : EditorOf(host), onBoard_(makeBoardEditor(host)) {}

    void puzzleOpened() override { onBoard_->puzzleOpened(); }
    Board board() const override { return onBoard_->board(); }
    void puzzleChanged(bool problemChanged) override { onBoard_->puzzleChanged(problemChanged); }
    void paintOver(Canvas& canvas) const override {
        if (!preview())
            onBoard_->paintOver(canvas);
    }

    int spots() const override { return preview() ? preview()->grid().cells() : onBoard_->spots(); }
    QRectF spotRect(int spot) const override {
        return preview() ? preview()->grid().rect(spot) : onBoard_->spotRect(spot);
    }
    int spotAt(QPointF point) const override {
        return preview() ? preview()->grid().at(point) : onBoard_->spotAt(point);
    }
    QString spotName(int spot) const override {
        if (!preview())
            return onBoard_->spotName(spot);
        const auto& [order, objection] = preview()->cards()[spot];
        const QString name = sideLetters(order) + ": " + sideWords(order);
        return objection.isEmpty() ? name : Tr::tr("%1. No solution: %2").arg(name, objection);
    }

    void press(const Click& click) override {
        if (!preview()) {
            onBoard_->press(click);
            return;
        }
        const QString letters = sideLetters(preview()->cards()[click.spot].order);
        host().edit({{"sides", letters}}, Tr::tr("read the sides as %1").arg(letters));
    }
    void drag(const Click& click) override {
        if (!preview())
            onBoard_->drag(click);
    }
    void release(const Click& click) override {
        if (!preview())
            onBoard_->release(click);
    }
    bool type(int spot, int key, const QString& text) override {
        return !preview() && onBoard_->type(spot, key, text);
    }

    std::vector<Tool> tools() override {
        if (!preview())
            return onBoard_->tools();
        return {
            {.label = Tr::tr("Use this order"),
             .tip = Tr::tr("Go on to the board with the tiles as they are shown"),
             .use = [this] { host().edit({{"previewSides", false}}, Tr::tr("accept the order of sides")); }}};
    }

    QString hint() const override {
        if (!preview())
            return onBoard_->hint();
        const auto& [order, objection] = preview()->cards()[preview()->chosen()];
        if (!objection.isEmpty())
            return Tr::tr("Read as %1, the set has no solution: %2. Click another order.")
                .arg(sideWords(order), objection);
        return Tr::tr(
                   "Read as %1. Piece lists differ, so click another order if this looks wrong. One marked × "
                   "has no solution.")
            .arg(sideWords(order));
    }

private:
    const SidesPreview* preview() const { return painter().preview(host().scene()); }

    std::unique_ptr<Editor> onBoard_;
};

} // namespace

const View& view() {
    static const View tiles = [] {
        View parts = viewWith<TilesEditor>(kind());
        parts.makePlayer = makePlayer;
        parts.blank = blankBoard(static_cast<const Tiles&>(*validate(Draft{&kind()})));
        parts.newGame = dealSet;
        parts.makeRightPanel = makeToolsPanel;
        parts.print = askWhatToPrint;
        return parts;
    }();
    return tiles;
}

} // namespace puzzlebench::tiles
