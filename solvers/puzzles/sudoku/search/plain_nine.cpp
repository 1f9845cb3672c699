#include "solvers/puzzles/sudoku/search/plain_nine.h"

#include "solvers/core/run/parallel.h"
#include "solvers/puzzles/sudoku/search/clauses.h"
#include "solvers/puzzles/sudoku/search/methods.h"
#include "solvers/puzzles/sudoku/search/tuned/box_join.h"

#include <QElapsedTimer>

#include <algorithm>
#include <deque>
#include <numeric>
#include <ranges>

namespace puzzlebench::sudoku {
namespace {

Candidates toCandidates(const tuned::Marks& marks) {
    Candidates candidates;
    for (int cell = 0; cell < tuned::cellCount; ++cell)
        candidates.push_back(marks.digitsOf(cell));
    return candidates;
}

QJsonObject expandShorthand(QByteArrayView text) {
    const QString cells = QString::fromLatin1(text);
    QJsonArray rows;
    for (int row = 0; row < 9; ++row)
        rows.append(cells.sliced(9 * row, 9));
    return {{"box", QJsonArray{3, 3}}, {"grid", rows}};
}

bool hasShorthand(const Sudoku& sudoku) {
    const auto isStandard = [&](int digit) { return sudoku.symbol(digit) == standardSymbols[digit - 1]; };
    return sudoku.layout().isPlainNine() && !sudoku.isPencilMarkGrid() &&
           std::ranges::all_of(std::views::iota(1, 10), isStandard);
}

QByteArray shorthandOf(const Puzzle& puzzle) {
    const auto& sudoku = static_cast<const Sudoku&>(puzzle);
    return hasShorthand(sudoku) ? sudoku.describe(sudoku.start()).toLatin1() : QByteArray();
}

bool leavesGridsAlone(const QJsonObject& overrides) {
    try {
        return !overrides.contains("grid") && hasShorthand(Sudoku(Fields({&kind(), overrides})));
    } catch (const InputError&) {
        return false;
    }
}

/// Without a solution, only the whole puzzle can tell which givens clash.
QByteArray answerText(const tuned::Search& search) {
    if (search.solutions == 0)
        return {};
    constexpr std::string_view remark = " multiple";
    const tuned::Text text = search.marks.toText();
    QByteArray answer(std::ssize(text) + (search.solutions > 1 ? std::ssize(remark) : 0), Qt::Uninitialized);
    std::copy_n(remark.begin(), answer.size() - text.size(), std::ranges::copy(text, answer.data()).out);
    return answer;
}

/// Only a puzzle's one solution is sure to be the same as the lanes would give.
std::optional<std::vector<BatchAnswer>> solveOneByOne(std::span<const QByteArray> puzzles) {
    std::vector<BatchAnswer> answers;
    for (const QByteArray& puzzle : puzzles) {
        const auto found = tuned::solveAlone(tuned::Marks::fromText(puzzle.constData()), 2, guessesAlone);
        if (!found || found->size() != 1)
            return std::nullopt;
        answers.push_back({answerText({found->front(), 1}), 1});
    }
    return answers;
}

std::vector<BatchAnswer> solveShorthands(std::span<const QByteArray> puzzles, const BatchRequest& request,
                                         RunControl& control) {
    constexpr std::size_t fewestForLanes = 8;
    if (puzzles.size() < fewestForLanes && !request.withCounters)
        if (auto answers = solveOneByOne(puzzles))
            return std::move(*answers);
    QElapsedTimer clock;
    clock.start();
    std::vector<tuned::Search> searches;
    searches.reserve(puzzles.size());
    for (const QByteArray& puzzle : puzzles)
        searches.push_back({tuned::Marks::fromText(puzzle.constData())});
    solveTunedBatch(searches, {.limit = request.mostSolutions}, control);

    const double work =
        std::transform_reduce(searches.begin(), searches.end(), 0.0, std::plus(),
                              [](const tuned::Search& search) { return static_cast<double>(search.work); });
    const double secondsForEach = static_cast<double>(clock.nsecsElapsed()) / 1e9 / work;
    std::vector<BatchAnswer> answers;
    answers.reserve(searches.size());
    for (const tuned::Search& search : searches)
        answers.push_back({answerText(search), static_cast<int>(search.solutions), search.guesses,
                           search.backtracks, secondsForEach * static_cast<double>(search.work)});
    return answers;
}

constexpr std::int64_t unlimited = std::numeric_limits<std::int64_t>::max();

void catchUp(const tuned::Search& search, std::int64_t found, Monitor& monitor) {
    const Counters& counted = monitor.frame().counters;
    monitor.setShare(std::min(search.share, 1.0));
    monitor.absorb({.counters = {.guesses = search.guesses - counted.guesses,
                                 .backtracks = search.backtracks - counted.backtracks},
                    .found = found});
}

/// Some 10 ms. A position that would take longer is split, so a count can show progress and be stopped.
constexpr double mostCostOfJoin = 1e7;

/// Reports the solutions of each piece of the position.
void countInPieces(const tuned::BoxJoin& join, const std::function<void(std::int64_t)>& report,
                   Monitor& monitor) {
    monitor.work(1000);
    if (join.cost() <= mostCostOfJoin) {
        report(join.count());
        return;
    }
    const std::vector<tuned::Marks> parts = join.split();
    Branching branching(monitor, std::ssize(parts));
    for (const tuned::Marks& part : parts) {
        branching.next();
        countInPieces(tuned::BoxJoin(part), report, monitor);
    }
}

/// The first `counted` solutions are not reported, since as many have been already.
void countByBoxes(const tuned::Marks& puzzle, std::int64_t counted, Monitor& whole) {
    constexpr std::size_t partsForEachThread = 16;
    std::atomic<std::int64_t> unreported = counted;
    const auto reportTo = [&](Monitor& monitor) {
        return [&](std::int64_t solutions) {
            std::int64_t left = unreported;
            while (!unreported.compare_exchange_weak(left, std::max<std::int64_t>(0, left - solutions))) {
            }
            monitor.addFound(std::max<std::int64_t>(0, solutions - left));
        };
    };
    std::deque<tuned::Marks> parts{puzzle};
    for (; !parts.empty() && parts.size() < partsForEachThread * whole.threads(); parts.pop_front()) {
        const tuned::BoxJoin join(parts.front());
        if (join.cost() <= mostCostOfJoin)
            countInPieces(join, reportTo(whole), whole);
        else
            std::ranges::copy(join.split(), std::back_inserter(parts));
    }
    runParts(whole, std::vector<double>(parts.size(), 1), [&](std::size_t part, int, Monitor& monitor) {
        countInPieces(tuned::BoxJoin(parts[part]), reportTo(monitor), monitor);
    });
}

} // namespace

tuned::Marks toMarks(const Candidates& candidates) {
    tuned::Marks marks{};
    tuned::CellSet blanks;
    for (int cell = 0; cell < tuned::cellCount; ++cell) {
        if (candidates[cell] == only(tuned::digitCount + 1) - 1)
            blanks.add(cell);
        else
            for (Digits digits = candidates[cell]; digits; digits &= digits - 1)
                marks.add(cell, lowest(digits) - 1);
    }
    for (int digit = 0; digit < tuned::digitCount; ++digit)
        marks.addAll(digit, blanks);
    return marks;
}

Solution toSolution(const tuned::Marks& marks) {
    Solution solution;
    solution.reserve(tuned::cellCount);
    for (const char symbol : marks.toText())
        solution.push_back(symbol - '0');
    return solution;
}

void solveTunedBatch(std::span<tuned::Search> searches, tuned::Settings settings, RunControl& control) {
    settings.afterTurn = [&control, own = settings.afterTurn] {
        if (own)
            own();
        control.work(100);
    };
    // Some 10 ms, and twenty times what the hardest known puzzles take.
    settings.patience = 50'000;
    tuned::solve(searches, settings);
    settings.patience = tuned::Settings().patience;
    for (tuned::Search& search : searches)
        if (std::exchange(search.gaveUp, false) &&
            Clauses(*plainNine(), toCandidates(search.marks), control).next()) {
            search.share = 0;
            tuned::solve({&search, 1}, settings);
        }
}

void solveTuned(const Sudoku& sudoku, Monitor& monitor) {
    tuned::Search search{toMarks(sudoku.allowed())};
    std::int64_t unshown = 0;
    const auto afterTurn = [&] { catchUp(search, std::exchange(unshown, 0), monitor); };
    // Putting a solution on the board takes longer than finding it, so a count only does that with the first.
    const auto report = [&](const tuned::Marks& marks) {
        if (search.solutions > 1 && !monitor.listing()) {
            ++unshown;
            return;
        }
        afterTurn();
        showSolution(sudoku, toSolution(marks), monitor);
    };
    // A count that has passed this many begins again, by boxes. One with a limit may be about to reach it.
    const std::int64_t many = monitor.limited() ? 20'000 : 200;
    const std::int64_t mostToMeet = monitor.listing() ? unlimited : many;
    solveTunedBatch({&search, 1}, {.limit = mostToMeet, .afterTurn = afterTurn, .onSolution = report},
                    monitor);
    if (search.solutions < mostToMeet)
        return;
    monitor.beginPhase(std::min(search.share, 1.0), 1);
    countByBoxes(toMarks(sudoku.allowed()), search.solutions, monitor);
}

BatchSolver batchSolver() {
    return {"tuned", expandShorthand, shorthandOf, leavesGridsAlone, solveShorthands};
}

QByteArray toShorthand(QStringView cells) {
    if (cells.size() != tuned::cellCount)
        return {};
    tuned::Text text;
    char16_t strays = 0;
    const auto take = [&](int cell) {
        const char16_t symbol = cells.utf16()[cell];
        const bool blank = (symbol == u'.') | (symbol == u'0');
        strays |= (blank | (static_cast<char16_t>(symbol - u'1') < 9)) ? 0 : 1;
        text[cell] = static_cast<char>(blank ? u'.' : symbol);
    };
    // With no branch, and a round number of cells, the loop is vectorised.
    for (int cell = 0; cell < 80; ++cell)
        take(cell);
    take(80);
    return strays ? QByteArray() : QByteArray(text.data(), tuned::cellCount);
}

} // namespace puzzlebench::sudoku
