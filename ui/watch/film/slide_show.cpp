#include "ui/watch/film/slide_show.h"

#include "solvers/core/solve.h"
#include "ui/watch/tree/trace.h"
#include "ui/workspace/run/watching.h"
#include "ui/workspace/scenes.h"

#include <cmath>

namespace puzzlebench {
namespace {

/// One method's part in the show. It runs twice: to learn its length, and then for the chosen moments.
struct Contestant {
    RunExport run;
    std::int64_t lastStep = -1;
    /// No limit has cut it short.
    bool finishes = false;

    const Method& method() const { return methodToWatch(run.puzzle->kind(), run.method); }
};

Contestant measureRun(RunExport run, const QString& method) {
    // Every step's board is looked at, so larger boards get fewer steps in the same few seconds.
    const std::int64_t mostSteps = 3'000'000'000 / (100 + std::ssize(run.puzzle->start()));
    run.method = method;
    run.progress = [tell = run.progress](double share) { tell(share / 4); };
    Contestant contestant{run};
    contestant.finishes =
        visitMoments(run, mostSteps, [&](const Frame& frame) { contestant.lastStep = frame.counters.steps; });
    if (contestant.lastStep < 0)
        throw InputError(Tr::tr("the run ends before step %1").arg(grouped(run.part.first)));
    return contestant;
}

/// Evenly while all run. A race then hurries on to the loser's end, which may be a thousand times as far.
std::vector<std::int64_t> chooseMoments(std::int64_t first, std::int64_t shortest, std::int64_t longest,
                                        std::int64_t& stride) {
    const std::int64_t afterwards = std::min<std::int64_t>(longest - shortest, 12);
    stride = (shortest - first) / (SlideShow::mostSlides - afterwards - 1) + 1;
    std::vector<std::int64_t> moments;
    for (std::int64_t step = first; step < shortest; step += stride)
        moments.push_back(step);
    moments.push_back(shortest);
    for (std::int64_t left = afterwards - 1; left >= 0; --left) {
        const double share = 1 - static_cast<double>(left) / static_cast<double>(afterwards);
        moments.push_back(std::max<std::int64_t>(
            moments.back() + 1, shortest + std::llround(std::pow(longest - shortest, share))));
    }
    return moments;
}

void addLanes(const Contestant& contestant, std::span<const std::int64_t> moments,
              std::vector<Slide>& slides) {
    RunExport run = contestant.run;
    run.part.last = contestant.lastStep;
    run.progress = [tell = run.progress](double share) { tell(1 + share); };
    const auto log = std::make_shared<StepLog>(run.puzzle->start());
    log->allow(std::numeric_limits<std::int64_t>::max());
    tracing::Trace trace(run.puzzle, contestant.method(), log);
    std::size_t next = 0;
    Slide::Lane lane;
    const auto shoot = [&](const Frame& frame) {
        if (next == moments.size() || frame.counters.steps != std::min(moments[next], contestant.lastStep))
            return;
        lane = laneAt(*run.puzzle, contestant.method(), frame);
        if (run.withTree)
            slides[next].diagram = trace.diagramAt(
                frame.counters.steps, {.room = Slide::roomForTree(run.code.has_value())}, run.stop);
        slides[next++].lanes.push_back(lane);
    };
    visitMoments(run, contestant.lastStep + 1, shoot, run.withTree ? log.get() : nullptr);
    if (run.rival.isEmpty())
        return;
    for (; next < slides.size(); ++next)
        slides[next].lanes.push_back(lane);
    if (!contestant.finishes || contestant.run.part.last == contestant.lastStep)
        return;
    const ShownAnswer answer = showAnswer(*run.puzzle, solve(*run.puzzle, {}, {.stop = run.stop}), run.stop);
    for (std::size_t at = std::ranges::lower_bound(moments, contestant.lastStep) - moments.begin();
         at < slides.size(); ++at)
        slides[at].lanes.back() = {lane.title, lane.counters, answer.scene, answer.text, true};
}

} // namespace

SlideShow makeSlides(const RunExport& run) {
    std::vector<Contestant> field{measureRun(run, run.method)};
    if (!run.rival.isEmpty())
        field.push_back(measureRun(run, run.rival));
    const auto [shortest, longest] = std::ranges::minmax(field, {}, &Contestant::lastStep);
    std::int64_t stride = 1;
    const std::vector<std::int64_t> moments =
        chooseMoments(run.part.first, shortest.lastStep, longest.lastStep, stride);

    SlideShow show{std::vector(
        moments.size(),
        Slide{.code = run.code ? tracing::CodeText(run.puzzle->kind(), field.front().method(), *run.code)
                               : tracing::CodeText()})};
    for (const Contestant& contestant : field)
        addLanes(contestant, moments, show.slides);
    show.hasEveryStep = std::ssize(moments) == longest.lastStep - run.part.first + 1;
    QStringList omissions;
    if (stride > 1)
        omissions.append(Tr::tr("it shows one step in %1").arg(grouped(stride)));
    if (!show.hasEveryStep && longest.lastStep > shortest.lastStep)
        omissions.append(Tr::tr("it skips ahead once the first method has finished"));
    if (!longest.finishes)
        omissions.append(Tr::tr("it ends at the limit, after step %1").arg(grouped(longest.lastStep)));
    show.omitted = omissions.join(Tr::tr(", and "));
    return show;
}

} // namespace puzzlebench
