#pragma once

#include "ui/watch/tree/trace.h"
#include "ui/workspace/run/runner.h"

namespace puzzlebench::tracing {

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
    bool unfoldsAll() const { return options_.folds.contains(0) && options_.folds.at(0); }
    void setUnfoldsAll(bool all);
    /// See TreeOptions.
    void setRoom(QSizeF room);
    bool canShowRejected() const { return log_ && *runner_.method().guess.rejected != '\0'; }
    bool showsRejected() const { return options_.showsRejected; }
    void setShowsRejected(bool shown);

Q_SIGNALS:
    void changed();

private:
    void followPlayback();
    void redraw();
    void show(DiagramPtr diagram);

    Runner& runner_;
    std::shared_ptr<const StepLog> log_;
    std::shared_ptr<Trace> trace_;
    TreeOptions options_;
    DiagramPtr diagram_;
    bool outdated_ = false;
    Job drawing_;
};

} // namespace puzzlebench::tracing
