#include "ui/watch/tree/trace.h"

#include "ui/watch/tree/layers_diagram.h"
#include "ui/watch/tree/tree_diagram.h"

namespace puzzlebench::tracing {

Trace::Trace(const PuzzlePtr& puzzle, const Method& method, std::shared_ptr<const StepLog> log)
    : log_(std::move(log)), wording_(puzzle, method.name) {}

DiagramPtr Trace::diagramAt(std::int64_t moment, const Folds& folds, const std::stop_token& stop) {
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
        return treeAt(moment, folds);
    if (layers_.layers().empty())
        return nullptr;
    return std::make_shared<LayersDiagram>(layers_, log_->frameAt(moment).counters);
}

DiagramPtr Trace::treeAt(std::int64_t moment, const Folds& folds) {
    tree_.settle();
    Outline outline(tree_, moment, folds, wording_);
    // In the middle of a run of forced steps, the node shows only those so far.
    if (Node& node = outline.items[outline.current].node; moment < node.endOfRun()) {
        node.ending = Ending::None;
        node.forced = 0;
        log_->replay(node.first + 1, moment, [&node](const Frame& frame, std::span<const Change>) {
            node.forced += frame.step.kind() == StepKind::Forced ? 1 : 0;
            return true;
        });
    }
    return std::make_shared<TreeDiagram>(std::move(outline), moment);
}

} // namespace puzzlebench::tracing
