#include "ui/watch/tree/tracer.h"

#include "ui/watch/tree/trace.h"
#include "ui/workspace/run/large_objects.h"

namespace puzzlebench::tracing {

Tracer::Tracer(Runner& runner) : runner_(runner) {
    connect(&runner.playback(), &Playback::stateChanged, this, &Tracer::followPlayback);
    connect(&runner.playback(), &Playback::moved, this, [this] {
        followPlayback();
        redraw();
    });
}

bool Tracer::goTo(const Diagram::Spot& spot) {
    if (!log_ || spot.moment < log_->oldest())
        return false;
    runner_.playback().seek(spot.moment);
    return true;
}

void Tracer::toggleFold(const Diagram::Spot& spot) {
    folds_[spot.key] = !spot.unfolded;
    redraw();
}

void Tracer::setUnfoldsAll(bool all) {
    folds_ = {{0, all}};
    redraw();
}

void Tracer::followPlayback() {
    if (runner_.playback().log() == log_)
        return;
    drawing_.stop();
    log_ = runner_.playback().log();
    trace_ = log_ ? makeLargeShared<Trace>(runner_.puzzle(), runner_.method(), log_) : nullptr;
    folds_.clear();
    show(nullptr);
    redraw();
}

void Tracer::redraw() {
    outdated_ = drawing_.isRunning();
    if (outdated_ || !trace_)
        return;
    drawing_.start([trace = trace_, moment = runner_.playback().position(), folds = folds_](
                       RunControl& control) { return trace->diagramAt(moment, folds, control.stopToken()); },
                   [this](DiagramPtr diagram) {
                       if (outdated_)
                           redraw();
                       show(std::move(diagram));
                   });
}

void Tracer::show(DiagramPtr diagram) {
    diagram_ = std::move(diagram);
    Q_EMIT changed();
}

} // namespace puzzlebench::tracing
