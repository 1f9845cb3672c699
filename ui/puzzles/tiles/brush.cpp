#include "ui/puzzles/tiles/brush.h"

#include "solvers/puzzles/tiles/design/painting.h"
#include "ui/puzzles/tiles/tile_shape.h"

namespace puzzlebench::tiles {
namespace {

bool hasManyColours(const Tiles& tiles) {
    return tiles.palette().size() > 12;
}

} // namespace

void Brush::follow(const Tiles& tiles) {
    if (std::exchange(notation_, tiles.written().notation) != notation_)
        label_ = tiles.palette().labels().front();
    if (tiles.written().match == Match::Same && notation_ == Notation::Letters)
        label_ = QChar(label_).toUpper().unicode();
}

void Brush::startOn(const Tiles& tiles) {
    follow(tiles);
    inHand_ = isBlankBoard(tiles);
    if (inHand_)
        label_ = freshLabel(tiles.written(), tiles.palette().labels()).value_or(label_);
}

bool Brush::showsColours(const Tiles& tiles) const {
    return inHand_ || !hasManyColours(tiles);
}

std::vector<Tool> Brush::tools(const Tiles& tiles, bool boardIsFull, const std::function<void()>& chosen) {
    const auto take = [this, chosen](Label label, bool inHand) {
        return [=, this] {
            label_ = label;
            inHand_ = inHand;
            chosen();
        };
    };
    if (!showsColours(tiles))
        return {{.label = Tr::tr("Paint"),
                 .tip = Tr::tr("Show the colours, to recolour edges"),
                 .use = take(label_, true)}};

    std::vector<Tool> tools;
    if (boardIsFull || hasManyColours(tiles))
        tools.push_back({.label = Tr::tr("Move"),
                         .tip = Tr::tr("Move tiles instead of painting them"),
                         .use = take(label_, false),
                         .selected = !inHand_});
    std::vector<Label> labels = tiles.palette().labels();
    if (std::ranges::count(labels, label_) == 0)
        labels.push_back(label_);
    // In the order in which they are added, so that no button moves when a colour comes into use.
    if (notation_ == Notation::Letters)
        std::ranges::stable_sort(labels, {}, [&](Label label) {
            return label == tiles.written().rim ? -1 : freshLetters.indexOf(QChar(label).toUpper());
        });
    for (const Label label : labels) {
        const Colour colour = tiles.palette().colourOf(label);
        tools.push_back({.label = colour > tiles.palette().size() ? tiles.written().text(label)
                                                                  : tiles.colourName(colour),
                         .tip = Tr::tr("Recolour edges with this"),
                         .use = take(label, true),
                         .selected = label == label_ && (inHand_ || !boardIsFull),
                         .fill = fillFor(tiles.written(), label)});
    }
    const std::optional<Label> fresh = freshLabel(tiles.written(), labels);
    tools.push_back({.label = "+",
                     .tip = Tr::tr("Another colour"),
                     .use = take(fresh.value_or(label_), true),
                     .enabled = fresh.has_value()});
    return tools;
}

} // namespace puzzlebench::tiles
