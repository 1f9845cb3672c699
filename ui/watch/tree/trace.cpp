#include "ui/watch/tree/trace.h"

#include "ui/watch/tree/layers_diagram.h"
#include "ui/watch/tree/tree_diagram.h"

namespace puzzlebench::tracing {

Trace::Trace(const PuzzlePtr& puzzle, const Method& method, std::shared_ptr<const StepLog> log)
    : log_(std::move(log)), wording_(puzzle, method.name) {}

DiagramPtr Trace::diagramAt(std::int64_t moment, const TreeOptions& options, const std::stop_token& stop) {
    const bool branches = wording_.isKnown();
    const std::int64_t read = branches ? tree_.steps() : layers_.steps();
    log_->replay(read + 1, moment, [&](const Frame& frame, std::span<const Change>) {
        if (branches)
            tree_.add(frame);
        else
            layers_.add(frame);
        return !stop.stop_requested();
    });
    if (stop.stop_requested())
        return nullptr;
    if (branches)
        return fittingTreeAt(moment, options);
    if (layers_.layers().empty())
        return nullptr;
    return std::make_shared<LayersDiagram>(layers_, log_->frameAt(moment).counters);
}

DiagramPtr Trace::fittingTreeAt(std::int64_t moment, const TreeOptions& options) {
    tree_.settle();
    Detail detail{.showsRejected = options.showsRejected};
    DiagramPtr tree = treeAt(moment, options.folds, detail);
    if (options.room.isEmpty() ||
        std::ranges::any_of(options.folds, [](const auto& fold) { return fold.second; }))
        return tree;
    const auto simplify = [&] {
        const bool tooHigh = tree->extent().height() > options.room.height();
        if (!tooHigh && tree->extent().width() <= options.room.width())
            return false;
        // The finest goes first: what is open beside the path, then siblings or the oldest levels.
        if (detail.opensMore)
            detail.opensMore = false;
        else if (!tooHigh && detail.siblings > 1)
            detail.siblings = detail.siblings * 2 / 3;
        else if (detail.levels > 1)
            detail.levels =
                std::min(detail.levels - 1,
                         static_cast<std::size_t>(options.room.height() / TreeDiagram::levelHeight) + 1);
        else
            return false;
        return true;
    };
    while (simplify())
        tree = treeAt(moment, options.folds, detail);
    return tree;
}

DiagramPtr Trace::treeAt(std::int64_t moment, const Folds& folds, const Detail& detail) const {
    Outline outline(tree_, moment, folds, wording_, detail);
    // In the middle of a run of forced steps, the node shows only those so far.
    if (Node& node = outline.items[outline.current].node; moment < node.endOfRun()) {
        node.ending = Ending::None;
        node.forced = 0;
        log_->replay(node.first + 1, moment, [&node](const Frame& frame, std::span<const Change>) {
            node.forced += frame.step.kind() == StepKind::Forced ? 1 : 0;
            return true;
        });
    }
    return std::make_shared<TreeDiagram>(std::move(outline), moment, wording_.isGame());
}

} // namespace puzzlebench::tracing
