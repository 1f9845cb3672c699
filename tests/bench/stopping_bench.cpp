// How long a method goes on after it is asked to stop, freeing its tables included, on puzzles that keep it
// busy.

#include "tests/support/solving.h"

#include <QElapsedTimer>
#include <QRandomGenerator>

#include <benchmark/benchmark.h>

namespace puzzlebench {
namespace {

QJsonArray rowsOf(int size, char cell) {
    return QJsonArray::fromStringList(QStringList(size, QString(size, cell)));
}

QJsonObject busyFields(const QString& id) {
    if (id == "sudoku")
        return {{"box", QJsonArray{4, 4}}, {"grid", rowsOf(16, '.')}};
    if (id == "stamps")
        return {{"sheet", rowsOf(16, '#')}, {"cut", 100}};
    QRandomGenerator random(1);
    QJsonArray tiles;
    while (tiles.size() < 49)
        tiles.append(QJsonArray{random.bounded(3), random.bounded(3), random.bounded(3), random.bounded(3)});
    return {{"rows", 7}, {"columns", 7}, {"rotate", true}, {"tiles", tiles}};
}

void stopping(benchmark::State& state, const char* id) {
    constexpr int millisecondsRun = 2000;
    const PuzzlePtr puzzle = testing::make(id, busyFields(id));
    while (state.KeepRunning())
        for (const Method& method : puzzle->kind().methods) {
            if (!puzzle->refusal(method).isEmpty())
                continue;
            // The time limit is noticed exactly where a stop request is.
            QElapsedTimer running;
            running.start();
            try {
                solve(*puzzle,
                      {.goal = Goal::Count, .method = method.name, .budget = {millisecondsRun / 1000.0}});
            } catch (const Stopped&) {
                state.counters[method.name.toStdString() + "_ms"] =
                    static_cast<double>(running.elapsed() - millisecondsRun);
            }
        }
}

BENCHMARK_CAPTURE(stopping, tiles, "tiles")->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(stopping, sudoku, "sudoku")->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(stopping, stamps, "stamps")->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace puzzlebench
