// The search tree at a million nodes: reading the steps, laying out one moment, and painting it. Only the
// painting is on the window's thread.

#include "tests/bench/window_timing.h"
#include "tests/support/solving.h"
#include "ui/watch/tree/trace.h"

#include <QImage>

#include <benchmark/benchmark.h>

namespace puzzlebench {
namespace {

/// The first million guesses of growing pieces on a large sheet of stamps.
struct MillionGuesses {
    MillionGuesses() {
        log->allow(std::numeric_limits<std::int64_t>::max());
        std::stop_source stop;
        const auto keep = [&](const Frame& frame, std::span<const Change> changes) {
            log->append(frame, changes, {});
            if (frame.counters.guesses == 1'000'000)
                stop.request_stop();
        };
        try {
            solve(*puzzle, {.goal = Goal::Count, .method = method.name},
                  {.stop = stop.get_token(), .step = keep});
        } catch (const Stopped&) {
            steps = log->size();
        }
    }

    PuzzlePtr puzzle = testing::make(
        "stamps", {{"sheet", QJsonArray::fromStringList(QStringList(8, "########"))}, {"cut", 20}});
    const Method& method = puzzle->kind().method("grow");
    std::shared_ptr<StepLog> log = std::make_shared<StepLog>(puzzle->start());
    std::int64_t steps = 0;
};

tracing::Folds foldsFor(const benchmark::State& state) {
    return {{0, state.range(0) == 1}};
}

void treeBuilding(benchmark::State& state) {
    const MillionGuesses run;
    while (state.KeepRunning())
        tracing::Trace(run.puzzle, run.method, run.log).diagramAt(run.steps);
    state.SetItemsProcessed(state.iterations() * run.steps);
}

void treeLayout(benchmark::State& state) {
    const MillionGuesses run;
    tracing::Trace trace(run.puzzle, run.method, run.log);
    trace.diagramAt(run.steps);
    while (state.KeepRunning())
        trace.diagramAt(run.steps, {.folds = foldsFor(state)});
}

/// All of the diagram at once, which is the most that there can be to paint.
void treePainting(benchmark::State& state) {
    startApplication();
    const MillionGuesses run;
    const tracing::DiagramPtr diagram =
        tracing::Trace(run.puzzle, run.method, run.log).diagramAt(run.steps, {.folds = foldsFor(state)});
    QImage image(1150, 900, QImage::Format_RGB32);
    const QSizeF extent = diagram->extent();
    const double scale = std::min(image.width() / extent.width(), image.height() / extent.height());
    while (state.KeepRunning()) {
        QPainter painter(&image);
        painter.fillRect(image.rect(), Theme::light().paper);
        Canvas canvas(painter, Theme::light(), {}, scale, image.rect());
        diagram->paintParts(canvas);
    }
    state.counters["nodes_drawn"] = static_cast<double>(diagram->spots().size());
}

BENCHMARK(treeBuilding)->Iterations(3)->Unit(benchmark::kMillisecond);
BENCHMARK(treeLayout)->ArgName("unfolded")->Arg(0)->Arg(1)->Iterations(50)->Unit(benchmark::kMillisecond);
BENCHMARK(treePainting)->ArgName("unfolded")->Arg(0)->Arg(1)->Iterations(50)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace puzzlebench
