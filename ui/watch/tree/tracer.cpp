#include "ui/watch/tree/tracer.h"

#include "ui/workspace/run/large_objects.h"

namespace puzzlebench::tracing {

Tracer::Tracer(Runner& runner) : runner_(runner) {
    connect(&runner.playback(), &Playback::stateChanged, this, &Tracer::followPlayback);
    connect(&runner.playback(), &Playback::moved, this, [this] {
        followPlayback();
        redraw();
    });
    followPlayback();
}

bool Tracer::goTo(const Diagram::Spot& spot) {
    if (!log_ || spot.moment < log_->oldest())
        return false;
    runner_.playback().seek(spot.moment);
    return true;
}

void Tracer::toggleFold(const Diagram::Spot& spot) {
    options_.folds[spot.key] = !spot.unfolded;
    redraw();
}

void Tracer::setUnfoldsAll(bool all) {
    options_.folds = {{0, all}};
    redraw();
}

void Tracer::setRoom(QSizeF room) {
    if (std::exchange(options_.room, room) != room)
        redraw();
}

void Tracer::setShowsRejected(bool shown) {
    options_.showsRejected = shown;
    redraw();
}

void Tracer::followPlayback() {
    if (runner_.playback().log() == log_)
        return;
    drawing_.stop();
    log_ = runner_.playback().log();
    trace_ = log_ ? makeLargeShared<Trace>(runner_.puzzle(), runner_.method(), log_) : nullptr;
    options_.folds.clear();
    show(nullptr);
    redraw();
}

void Tracer::redraw() {
    outdated_ = drawing_.isRunning();
    if (outdated_ || !trace_)
        return;
    drawing_.start(
        [trace = trace_, moment = runner_.playback().position(), options = options_](RunControl& control) {
            return trace->diagramAt(moment, options, control.stopToken());
        },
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
