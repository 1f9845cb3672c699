#include "ui/watch/tree/layers_diagram.h"

namespace puzzlebench::tracing {
namespace {

constexpr double rowWidth = 256;
constexpr double rowHeight = 34;
constexpr double dotPitch = 11;

QString amountsIn(const Layer& layer) {
    const QString states = Tr::tr("%Ln states", nullptr, layer.states);
    return layer.merges == 0 ? states : Tr::tr("%1, %2 merged").arg(states, grouped(layer.merges));
}

} // namespace

LayersDiagram::LayersDiagram(const LayerList& list, const Counters& now) : Diagram(now.steps) {
    const int count = static_cast<int>(list.layers().size());
    const int inHand = list.placeAt(now.steps);
    const int from = std::clamp(inHand - mostRows / 2, 0, std::max(0, count - mostRows));
    rows_.assign(list.layers().begin() + from, list.layers().begin() + std::min(count, from + mostRows));
    for (const Layer& layer : rows_)
        widest_ = std::max(widest_, layer.states + layer.merges);
    if (inHand >= 0) {
        Layer& layer = rows_[inHand - from];
        layer.states = now.states - layer.statesBefore;
        layer.merges = now.merges - layer.mergesBefore;
        // The moment may lie past what was read, where the log has dropped steps meanwhile.
        widest_ = std::max(widest_, layer.states + layer.merges);
    }

    double top = 0;
    for (const Layer& layer : rows_) {
        const bool ahead = layer.first > now.steps;
        const bool isCurrent = std::ssize(spots()) == inHand - from;
        const QString name = Tr::tr("Layer %1").arg(grouped(layer.number));
        const double split = 10 + roomFor(Tr::tr("Layer %1").arg(grouped(rows_.back().number)));
        addSpot({{0, top, rowWidth, rowHeight}, layer.last, layer.first});
        addLabel({{6, top + 3, split - 8, labelHeight},
                  name,
                  isCurrent ? Label::Tone::Strong : Label::Tone::Muted,
                  ahead});
        addLabel({{split + 2, top + 3, rowWidth - split - 6, labelHeight},
                  amountsIn(layer),
                  Label::Tone::Plain,
                  ahead});
        top += rowHeight;
    }
    addToKey(Symbol::State, Tr::tr("state"));
    if (std::ranges::any_of(rows_, [](const Layer& layer) { return layer.merges > 0; }))
        addToKey(Symbol::Merged, Tr::tr("merged into a known state"));
    finish({rowWidth, top}, inHand < 0 ? -1 : inHand - from);
}

void LayersDiagram::paintShapes(Canvas& canvas) const {
    const Theme& theme = canvas.theme();
    for (int row = 0; row < std::ssize(rows_); ++row) {
        const QRectF& rect = spots()[row].rect;
        if (!rect.intersects(canvas.visible()))
            continue;
        if (row == current())
            canvas.box(inset(rect, 0.5), {mix(theme.guessSoft, theme.paper, 0.5), theme.guess, 1, 4});
        canvas.painter().setOpacity(row > current() ? 1 - fading : 1);
        paintAmounts(canvas, rows_[row], rect.adjusted(6, 19, -6, -5));
        canvas.painter().setOpacity(1);
    }
}

void LayersDiagram::paintAmounts(Canvas& canvas, const Layer& layer, const QRectF& bar) const {
    const Theme& theme = canvas.theme();
    if (static_cast<double>(widest_) * dotPitch <= bar.width()) {
        for (int dot = 0; dot < layer.states + layer.merges; ++dot)
            paintSymbol(canvas, dot < layer.states ? Symbol::State : Symbol::Merged,
                        {bar.left() + (dot + 0.5) * dotPitch, bar.center().y()});
        return;
    }
    const auto lengthOf = [&](std::int64_t amount) {
        return std::max(1.5, (bar.width() - 3) * static_cast<double>(amount) / static_cast<double>(widest_));
    };
    const QRectF states(bar.topLeft(), QSizeF(lengthOf(layer.states), bar.height()));
    canvas.box(states, {theme.accent});
    if (layer.merges == 0)
        return;
    const QRectF merged(states.right() + 1.5, bar.top() + 0.5, lengthOf(layer.merges), bar.height() - 1);
    canvas.box(merged, {theme.paper, theme.guess});
    for (int stroke = 1; stroke < static_cast<int>(merged.width() / 6); ++stroke) {
        const double middle = merged.left() + 6 * stroke;
        canvas.line({middle - 3, merged.bottom()}, {middle + 3, merged.top()}, theme.guess, 0.8);
    }
}

int LayersDiagram::neighbour(Direction direction) const {
    const int row = current() + (direction == Direction::Up || direction == Direction::Left ? -1 : 1);
    return row >= 0 && row < std::ssize(rows_) ? row : -1;
}

QString LayersDiagram::describe(int spot) const {
    const Layer& layer = rows_[spot];
    return Tr::tr("Layer %1: %2\nSteps %3 to %4")
        .arg(grouped(layer.number), amountsIn(layer), grouped(layer.first), grouped(layer.last));
}

} // namespace puzzlebench::tracing
