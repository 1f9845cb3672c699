#pragma once

#include "solvers/tracing/outline.h"
#include "ui/watch/tree/diagram.h"
#include "ui/workspace/run/runner.h"

namespace puzzlebench::tracing {

class Trace;

/// Keeps a diagram of the moment that is on the board. A worker reads the steps and lays the diagram out;
/// moments that pass meanwhile are dropped, so the window's thread only ever paints.
class Tracer : public QObject {
    Q_OBJECT

public:
    explicit Tracer(Runner& runner);

    /// Null where no run is watched, or its method has neither a tree nor layers.
    const DiagramPtr& diagram() const { return diagram_; }
    bool isUpToDate() const { return !drawing_.isRunning(); }

    /// False where the log no longer holds that moment.
    bool goTo(const Diagram::Spot& spot);
    void toggleFold(const Diagram::Spot& spot);
    bool unfoldsAll() const { return folds_.contains(0) && folds_.at(0); }
    void setUnfoldsAll(bool all);

Q_SIGNALS:
    void changed();

private:
    void followPlayback();
    void redraw();
    void show(DiagramPtr diagram);

    Runner& runner_;
    std::shared_ptr<const StepLog> log_;
    std::shared_ptr<Trace> trace_;
    Folds folds_;
    DiagramPtr diagram_;
    bool outdated_ = false;
    Job drawing_;
};

} // namespace puzzlebench::tracing
