#include "ui/puzzles/briquettes/painter.h"
#include "ui/puzzles/briquettes/view.h"

namespace puzzlebench::briquettes {
namespace {

/// A spot is a layer, or in a tall pile a band of layers, which stands for its lowest.
class BriquettesEditor : public EditorOf<BriquettesPainter> {
public:
    using EditorOf::EditorOf;

    void puzzleChanged(bool /*problemChanged*/) override { chosen_ = std::min(chosen_, puzzle().layers()); }

    Board board() const override {
        Board board = puzzle().start();
        board[CountedSlot] = chosen_;
        return board;
    }

    int spots() const override { return static_cast<int>(std::min<Value>(pile().layers(), 120)); }

    QRectF spotRect(int spot) const override {
        const double side = std::max(pile().diameter(), 10.0);
        return {pile().front(layerOf(spot)) - QPointF(side, side) / 2, QSizeF(side, side)};
    }

    int spotAt(QPointF point) const override {
        const auto layer = pile().layerAt(point);
        return layer ? spotOf(*layer) : noSlot;
    }

    QString spotName(int spot) const override { return summary(layerOf(spot)); }

    void press(const Click& click) override { choose(layerOf(click.spot)); }
    void drag(const Click& click) override {
        if (click.spot != noSlot)
            press(click);
    }

    bool type(int /*spot*/, int key, const QString& /*text*/) override {
        if (key != Qt::Key_Up && key != Qt::Key_Down)
            return false;
        choose(std::clamp<Value>(marked() + (key == Qt::Key_Up ? -1 : 1), 1, puzzle().layers()));
        return true;
    }

    std::vector<Tool> tools() override {
        const Value layers = puzzle().layers();
        const Value last = marked();
        return {{.label = Tr::tr("Go to layer"), .use = [this] { askForLayer(); }},
                {.label = Tr::tr("Add a layer"),
                 .use = [this, layers] { setLayers(layers + 1, Tr::tr("add a layer")); },
                 .enabled = layers < kind().field("layers").most,
                 .beginsGroup = true},
                {.label = Tr::tr("Remove a layer"),
                 .use = [this, layers] { setLayers(layers - 1, Tr::tr("remove a layer")); },
                 .enabled = layers > 1},
                {.label = Tr::tr("Cut below"),
                 .tip = Tr::tr("Make the marked layer the bottom one"),
                 .use = [this, last] { setLayers(last, Tr::tr("cut the pile")); },
                 .enabled = last > 0 && last < layers}};
    }

    QString hint() const override {
        return chosen_ == 0 ? Tr::tr("Click a layer for its count and the running total.") : summary(chosen_);
    }

private:
    PileView pile() const { return painter().pile(host().scene()); }
    Value marked() const { return painter().markedLayer(host().scene()); }

    Value layerOf(int spot) const { return toInt64(BigInt(pile().layers()) * (spot + 1) / spots()); }
    int spotOf(Value layer) const {
        const BigInt spot = (BigInt(layer) * spots() - 1) / pile().layers();
        return std::min(static_cast<int>(toInt64(spot)), spots() - 1);
    }

    QString summary(Value layer) const {
        return Tr::tr("Layer %1 holds %2; down to there, the pile holds %3.")
            .arg(grouped(layer), brief(inLayer(puzzle().base(), layer)),
                 brief(downToLayer(puzzle().base(), layer)));
    }

    void choose(Value layer) {
        chosen_ = layer;
        host().showHandWork();
        host().setCursorSpot(spotOf(layer));
    }

    void askForLayer() {
        const Value now = std::max<Value>(marked(), 1);
        host().prompt(spotOf(now), QString::number(now), [this](const QString& typed) {
            if (const QString fault = integerFault(typed, 1, puzzle().layers()); fault.isEmpty())
                choose(*toInteger(typed));
            else
                host().complain(fault);
        });
    }

    void setLayers(Value layers, const QString& description) {
        chosen_ = layers;
        host().edit({{"layers", static_cast<qint64>(layers)}}, description);
    }

    /// 0 until a layer is chosen.
    Value chosen_ = 0;
};

} // namespace

const View& view() {
    static const View briquettes = [] {
        View parts = viewWith<BriquettesEditor>(kind());
        parts.blank = {{"layers", 3}};
        return parts;
    }();
    return briquettes;
}

} // namespace puzzlebench::briquettes
