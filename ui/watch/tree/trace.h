#pragma once

#include "solvers/tracing/layer_list.h"
#include "solvers/tracing/outline.h"
#include "solvers/tracing/step_log.h"
#include "ui/watch/tree/diagram.h"

namespace puzzlebench::tracing {

/// How the user wants a tree drawn.
struct TreeOptions {
    Folds folds;
    /// In the diagram's units. A tree is folded until it fits, unless this is empty or the user has unfolded
    /// it.
    QSizeF room;
    bool showsRejected = false;
};

/// What is known of one watched run: its tree if the method branches, or else its layers. It reads the log
/// only as far as it is asked to show. One thread at a time may use it.
class Trace {
public:
    Trace(const PuzzlePtr& puzzle, const Method& method, std::shared_ptr<const StepLog> log);

    /// Null while there is nothing to draw, or after a stop.
    DiagramPtr diagramAt(std::int64_t moment, const TreeOptions& options = {},
                         const std::stop_token& stop = {});

private:
    DiagramPtr fittingTreeAt(std::int64_t moment, const TreeOptions& options);
    DiagramPtr treeAt(std::int64_t moment, const Folds& folds, const Detail& detail) const;

    std::shared_ptr<const StepLog> log_;
    GuessWording wording_;
    SearchTree tree_;
    LayerList layers_;
};

} // namespace puzzlebench::tracing
