#include "ui/watch/film/slide_show.h"

#include "solvers/core/solve.h"
#include "ui/watch/tree/trace.h"
#include "ui/workspace/run/watching.h"
#include "ui/workspace/scenes.h"

#include <cmath>
#include <set>

namespace puzzlebench {
namespace {

constexpr std::size_t mostPhases = 4;
constexpr std::int64_t mostAfterWinner = 12;

/// One method's part in the show. It runs twice: to learn its length, and then for the chosen moments.
struct Contestant {
    RunExport run;
    std::int64_t lastStep = -1;
    /// No limit has cut it short.
    bool finishes = false;
    /// The steps that begin its first few phases, and the step of its first solution.
    std::vector<std::int64_t> phases;
    std::optional<std::int64_t> solution;

    const Method& method() const { return methodToWatch(run.puzzle->kind(), run.method); }
};

Contestant measureRun(RunExport run, const QString& method) {
    // Every step's board is looked at, so larger boards get fewer steps in the same few seconds.
    const std::int64_t mostSteps = 3'000'000'000 / (100 + std::ssize(run.puzzle->start()));
    run.method = method;
    run.progress = [tell = run.progress](double share) { tell(share / 4); };
    Contestant contestant{run};
    contestant.finishes = visitMoments(run, mostSteps, [&](const Frame& frame) {
        contestant.lastStep = frame.counters.steps;
        const Phrase* phrase = frame.step.phrase;
        if (phrase && phrase->phase && contestant.phases.size() < mostPhases)
            contestant.phases.push_back(contestant.lastStep);
        if (phrase && phrase->kind == StepKind::Solution && !contestant.solution)
            contestant.solution = contestant.lastStep;
    });
    if (contestant.lastStep < 0)
        throw InputError(Tr::tr("the run ends before step %1").arg(grouped(run.part.first)));
    return contestant;
}

std::vector<std::int64_t> evenMoments(std::int64_t first, std::int64_t end, std::int64_t stride) {
    std::vector<std::int64_t> moments;
    for (std::int64_t step = first; step < end; step += stride)
        moments.push_back(step);
    return moments;
}

/// A caption follows from the one before it, so a reader needs unbroken stretches of steps.
std::vector<std::int64_t> excerptsOf(const Contestant& contestant, std::int64_t first) {
    constexpr std::int64_t length = 14;
    std::vector<std::int64_t> starts = contestant.phases;
    starts.push_back(first);
    if (contestant.solution)
        starts.push_back(std::max(first, *contestant.solution - length / 2));
    std::set<std::int64_t> moments;
    for (const std::int64_t start : starts)
        for (std::int64_t step = start; step < std::min(start + length, contestant.lastStep); ++step)
            moments.insert(step);
    return {moments.begin(), moments.end()};
}

/// The winner's end. A race then hurries on to the loser's, which may be a thousand times as far.
void addEnds(std::vector<std::int64_t>& moments, std::int64_t shortest, std::int64_t longest) {
    const std::int64_t afterwards = std::min(longest - shortest, mostAfterWinner);
    moments.push_back(shortest);
    for (std::int64_t left = afterwards - 1; left >= 0; --left) {
        const double share = 1 - static_cast<double>(left) / static_cast<double>(afterwards);
        moments.push_back(std::max<std::int64_t>(
            moments.back() + 1, shortest + std::llround(std::pow(longest - shortest, share))));
    }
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
        if (const std::int64_t skipped = next == 0 ? 0 : moments[next] - moments[next - 1] - 1;
            skipped > 0 && !run.hurried && run.rival.isEmpty())
            lane.caption =
                Tr::tr("%1 later: %2").arg(Tr::tr("%Ln steps", nullptr, skipped + 1), lane.caption);
        if (run.withTree)
            slides[next].diagram = trace.diagramAt(
                frame.counters.steps, {.room = Slide::roomForTree(run.code.has_value())}, run.stop);
        slides[next++].lanes.push_back(lane);
    };
    visitMoments(run, contestant.lastStep + 1, shoot, run.withTree ? log.get() : nullptr);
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
    const std::int64_t room =
        SlideShow::mostSlides - 1 - std::min(longest.lastStep - shortest.lastStep, mostAfterWinner);
    const std::int64_t stride = (shortest.lastStep - run.part.first) / room + 1;
    const bool inExcerpts = stride > 1 && !run.hurried;
    std::vector<std::int64_t> moments = inExcerpts ? excerptsOf(shortest, run.part.first)
                                                   : evenMoments(run.part.first, shortest.lastStep, stride);
    addEnds(moments, shortest.lastStep, longest.lastStep);

    SlideShow show{std::vector(
        moments.size(),
        Slide{.code = run.code ? tracing::CodeText(run.puzzle->kind(), field.front().method(), *run.code)
                               : tracing::CodeText()})};
    for (const Contestant& contestant : field)
        addLanes(contestant, moments, show.slides);
    show.hasEveryStep = std::ssize(moments) == longest.lastStep - run.part.first + 1;
    QStringList omissions;
    if (inExcerpts)
        omissions.append(Tr::tr("it shows how each phase begins, the first solution and the end"));
    else if (stride > 1)
        omissions.append(Tr::tr("it shows one step in %1").arg(grouped(stride)));
    if (!show.hasEveryStep && longest.lastStep > shortest.lastStep)
        omissions.append(Tr::tr("it skips ahead once the first method has finished"));
    if (!longest.finishes)
        omissions.append(Tr::tr("it ends at the limit, after step %1").arg(grouped(longest.lastStep)));
    show.omitted = omissions.join(Tr::tr(", and "));
    return show;
}

} // namespace puzzlebench
