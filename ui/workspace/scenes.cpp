#include "ui/workspace/scenes.h"

#include "solvers/core/solve.h"

namespace puzzlebench {
namespace {

std::vector<bool> differencesIn(const Puzzle& puzzle, double patience, const std::stop_token& stop) {
    try {
        RunControl control({.seconds = patience}, stop);
        return puzzle.differingSlots(control);
    } catch (const Stopped&) {
        return {};
    }
}

QString answerInBrief(const Outcome& outcome) {
    constexpr qsizetype longest = 60;
    if (!outcome.headline.isEmpty())
        return outcome.headline;
    if (outcome.answerIsCount)
        return brief(outcome.count);
    const QString text = QString::fromUtf8(outcome.answer.left(longest)).replace('\n', ", ");
    return outcome.answer.size() > longest ? text + "…" : text;
}

} // namespace

Scene runningScene(const Method& method, const Frame& frame) {
    return {frame.board, Scene::Mode::Running, frame.step, method.draws};
}

Scene answerScene(const Puzzle& puzzle, const Outcome& outcome, double patience,
                  const std::stop_token& stop) {
    const Kind& kind = puzzle.kind();
    if (kind.lists() && outcome.solutions == 0)
        return {.board = puzzle.start()};
    if (kind.answerIsSolution && outcome.solutions > 1)
        return {.board = outcome.board,
                .mode = Scene::Mode::Answer,
                .differences = differencesIn(puzzle, patience, stop)};
    if (!kind.lists() || outcome.metSolution)
        return {.board = outcome.board, .mode = Scene::Mode::Answer};
    try {
        return {.board = listSolutions(puzzle, 1, 1, {.seconds = patience}, stop).at(0),
                .mode = Scene::Mode::Answer};
    } catch (const Error&) { // countable, but too large to list
        return {.board = puzzle.start()};
    }
}

ShownAnswer showAnswer(const Puzzle& puzzle, const Outcome& outcome, const std::stop_token& stop) {
    constexpr double patience = 2;
    return {Tr::tr("%1: %2").arg(puzzle.kind().answerLabel, answerInBrief(outcome)),
            answerScene(puzzle, outcome, patience, stop)};
}

} // namespace puzzlebench
