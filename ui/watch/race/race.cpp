#include "ui/watch/race/race.h"

#include "solvers/core/solve.h"
#include "ui/watch/race/even_sample.h"
#include "ui/workspace/run/large_objects.h"
#include "ui/workspace/run/watching.h"

namespace puzzlebench {
namespace {

WorkPoint pointOf(const Frame& frame) {
    return {frame.counters, frame.found.get_d()};
}

} // namespace

/// Kept apart from the log, which forgets its start in a long run.
struct Race::History {
    std::mutex mutex;
    /// Enough that the early part of a run is still a curve while the method is far ahead.
    EvenSample<WorkPoint> sample{16384};

    void add(const Frame& frame) {
        const std::scoped_lock lock(mutex);
        sample.offer([&] { return pointOf(frame); });
    }
};

Race::Race(PuzzlePtr puzzle) : puzzle_(std::move(puzzle)) {
    connect(&playback_, &Playback::moved, this, &Race::follow);
    connect(&playback_, &Playback::stateChanged, this, &Race::follow);
}

Race::~Race() = default;

void Race::start(const std::array<const Method*, sides>& methods) {
    for (std::size_t side = 0; side < sides; ++side) {
        Lane& lane = lanes_[side];
        lane.method = methods[side];
        lane.frame = {.board = puzzle_->start()};
        lane.log = makeLargeShared<StepLog>(lane.frame.board, StepLog::defaultBytes / sides);
        lane.history = std::make_shared<History>();
        lane.history->add(lane.frame);
        lane.ended = false;
        lane.failure.clear();
        launch(side);
    }
    playback_.open(puzzle_, {lanes_[0].log, lanes_[1].log});
}

void Race::launch(std::size_t side) {
    Lane& lane = lanes_[side];
    const auto end = [this, side](const QString& failure) {
        lanes_[side].ended = true;
        lanes_[side].failure = failure;
        playback_.markComplete(side);
    };
    lane.job.start(
        [puzzle = puzzle_, method = lane.method->name, log = lane.log,
         history = lane.history](RunControl& control) {
            const std::stop_token& stop = control.stopToken();
            const auto plot = [&](const Frame& frame) { history->add(frame); };
            return showAnswer(*puzzle, solve(*puzzle, {.method = method}, recordInto(log, stop, plot)), stop);
        },
        [&lane, end](ShownAnswer answer) {
            lane.answer = std::move(answer);
            end({});
        },
        [end](const Error& error) { end(error.message()); });
}

void Race::follow() {
    for (Lane& lane : lanes_)
        lane.frame = lane.log->frameAt(playback_.position());
    Q_EMIT changed();
}

Scene Race::scene(std::size_t side) const {
    return hasFinished(side) ? lanes_[side].answer.scene : runningScene(method(side), frame(side));
}

QString Race::caption(std::size_t side) const {
    if (!failure(side).isEmpty())
        return asSentence(failure(side));
    return hasFinished(side) ? lanes_[side].answer.text : puzzle_->caption(frame(side).step);
}

bool Race::hasFinished(std::size_t side) const {
    const Lane& lane = lanes_[side];
    return lane.ended && lane.failure.isEmpty() && playback_.position() >= lane.log->size();
}

std::vector<WorkPoint> Race::history(std::size_t side) const {
    constexpr std::int64_t mostPoints = 400;
    const Lane& lane = lanes_[side];
    const std::scoped_lock lock(lane.history->mutex);
    const auto& sample = lane.history->sample;
    const std::int64_t past =
        std::min<std::int64_t>(std::ssize(sample.items()), lane.frame.counters.steps / sample.stride() + 1);
    std::vector<WorkPoint> points;
    for (std::int64_t at = 0; at < past; at += past / mostPoints + 1)
        points.push_back(sample.items()[at]);
    points.push_back(pointOf(lane.frame));
    return points;
}

QString Race::verdict() const {
    const auto stepsOf = [this](std::size_t side) { return frame(side).counters.steps; };
    const std::size_t first = hasFinished(0) && (!hasFinished(1) || stepsOf(0) <= stepsOf(1)) ? 0 : 1;
    const std::size_t second = 1 - first;
    if (!hasFinished(first))
        return {};
    const QString steps = Tr::tr("%Ln steps", nullptr, stepsOf(first));
    if (!hasFinished(second))
        return Tr::tr("“%1” has finished, in %2.").arg(method(first).title, steps);
    if (stepsOf(first) == stepsOf(second))
        return Tr::tr("A draw: each took %1.").arg(steps);
    const double ratio =
        static_cast<double>(stepsOf(second)) / static_cast<double>(std::max<std::int64_t>(1, stepsOf(first)));
    return Tr::tr("“%1” took %2, and “%3” %4 times as many.")
        .arg(method(first).title, steps, method(second).title,
             QString::number(ratio, 'f', ratio < 10 ? 2 : 0));
}

} // namespace puzzlebench
