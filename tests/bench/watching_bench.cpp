// Watching: the time to paint each board at 1920 × 1080, the longest stall of the window while every core is
// solving, and the memory of a long run.

#include "solvers/catalogue.h"
#include "tests/bench/window_timing.h"
#include "tests/ui_support/user.h"

#include <benchmark/benchmark.h>

namespace puzzlebench {
namespace {

constexpr QSize fullScreen(1920, 1080);

void painting(benchmark::State& state) {
    startApplication();
    const Kind& kind = *catalogue()[state.range(0)];
    state.SetLabel(kind.id.toStdString());
    testing::User user(kind.id);
    user.window().resize(fullScreen);
    user.beginWatching();
    Playback& playback = user.tab().runner().playback();
    playback.seek(500);
    testing::User::waitUntil([&] { return playback.position() == 500 || playback.atEnd(); });
    const std::int64_t steps = playback.position();
    std::int64_t frame = 0;
    double wholeFrames = 0;
    while (state.KeepRunning()) {
        QElapsedTimer clock;
        clock.start();
        playback.seek(1 + frame++ * 7 % (steps - 1));
        QCoreApplication::sendPostedEvents(); // the board, and whatever else has changed
        wholeFrames += static_cast<double>(clock.nsecsElapsed()) / 1e6;
        clock.start();
        user.tab().board().viewport()->repaint();
        state.SetIterationTime(static_cast<double>(clock.nsecsElapsed()) / 1e9);
    }
    state.counters["whole_frame_ms"] = {wholeFrames, benchmark::Counter::kAvgIterations};
}

/// A key and its frame in the Play view, on a 9 × 9 with every kind of clue that the generator draws and with
/// marks, corner marks and colours in every empty cell.
void playing(benchmark::State& state) {
    startApplication();
    testing::User user("sudoku");
    user.window().resize(fullScreen);
    user.paste(testing::runCli({"generate", "--puzzle", "sudoku", "--seed", "1", "--random",
                                "killer,thermo,arrow,kropki,xv,whisper,renban,sandwich"})
                   .output);
    user.press(Qt::Key_F2);
    user.chooseMore("Fill In All Marks");
    user.press(Qt::Key_A, Qt::ControlModifier);
    user.type("x123v12c");
    testing::User::waitUntil([&] { return !user.read("rating").startsWith("Rating"); });
    QCoreApplication::sendPostedEvents();
    double slowest = 0;
    for (int key = 0; state.KeepRunning(); ++key) {
        QElapsedTimer clock;
        clock.start();
        user.press(key % 2 == 0 ? Qt::Key_Right : Qt::Key_1 + key % 9);
        QCoreApplication::sendPostedEvents();
        slowest = std::max(slowest, static_cast<double>(clock.nsecsElapsed()) / 1e6);
    }
    state.counters["slowest_ms"] = slowest;
}

/// Sets a tab to a count that never ends.
void makeEndless(testing::User& user) {
    const auto rowsOf = [](int size, char cell) {
        return QJsonArray::fromStringList(QStringList(size, QString(size, cell)));
    };
    user.tab().workspace().edit({{"sheet", rowsOf(17, '#')}, {"cut", "any"}}, {});
}

void stalling(benchmark::State& state) {
    startApplication();
    testing::User user("stamps");
    user.window().resize(fullScreen);
    makeEndless(user);
    timeEventLoop([] {}, [](double) { return false; }); // the first paint is no part of solving
    const auto forFiveSeconds = [](double milliseconds) { return milliseconds < 5000; };
    while (state.KeepRunning()) {
        state.counters["solving_stall_ms"] =
            timeEventLoop([&] { user.tab().workspace().solve(); }, forFiveSeconds).longestStall;
        state.counters["still_solving"] = user.tab().runner().isBusy() ? 1 : 0;
    }
}

void longWatch(benchmark::State& state) {
    startApplication();
    testing::User user("stamps");
    user.window().resize(fullScreen);
    user.tab().workspace().edit(
        {{"sheet", QJsonArray::fromStringList(QStringList(8, "########"))}, {"cut", 20}}, {});
    timeEventLoop([] {}, [](double) { return false; });
    Playback& playback = user.tab().runner().playback();
    playback.setSpeedNumber(Playback::speeds.size());
    const auto forFiftyMillionSteps = [&](double) { return playback.position() < 50'000'000; };
    while (state.KeepRunning()) {
        state.counters["stall_ms"] =
            timeEventLoop([&] { user.tab().workspace().watch(); }, forFiftyMillionSteps).longestStall;
        state.counters["steps_held"] = static_cast<double>(playback.available() - playback.oldest());
        state.counters["peak_MB"] = peakMegabytes();
    }
}

BENCHMARK(painting)
    ->DenseRange(0, static_cast<int>(catalogue().size()) - 1)
    ->Iterations(100)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK(playing)->Iterations(200)->Unit(benchmark::kMillisecond);
BENCHMARK(stalling)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(longWatch)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace puzzlebench
