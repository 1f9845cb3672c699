#include "solvers/puzzles/sudoku/generator/digging.h"
#include "solvers/puzzles/sudoku/search/plain_nine.h"
#include "solvers/puzzles/sudoku/search/tuned/box_join.h"
#include "tests/support/solving.h"
#include "tests/support/sudokus.h"
#include "tests/support/suite.h"

#include <QTest>

namespace puzzlebench::sudoku_tuned_test {

using namespace testing;
using namespace sudoku;

namespace {

constexpr int mostCounted = 40;

/// From empty to full; some clash, and some have no solution without a clash.
std::vector<SudokuPtr> randomGrids(int count) {
    const SudokuPtr blank = makeSudoku({});
    RunControl monitor;
    Dice dice(1);
    std::vector<SudokuPtr> grids{blank};
    while (std::ssize(grids) < count) {
        const int percentKept = std::array{8, 30, 35, 40, 45, 60, 100}[grids.size() % 7];
        grids.push_back(withGivens(
            *blank, thinnedOut(randomSolution(blank->layout(), dice, monitor), percentKept, dice)));
    }
    return grids;
}

std::vector<tuned::Search> searchAll(std::span<const SudokuPtr> grids, tuned::InstructionSet instructions) {
    std::vector<tuned::Search> searches;
    for (const SudokuPtr& grid : grids)
        searches.push_back({toMarks(grid->allowed())});
    tuned::solve(searches, {.limit = mostCounted, .instructions = instructions});
    return searches;
}

QString textOf(const tuned::Search& search) {
    return search.solutions == 0 ? "" : QString::fromLatin1(search.marks.toText().data(), 81);
}

QByteArray linesOf(const std::vector<SudokuPtr>& grids) {
    QByteArray text;
    for (const SudokuPtr& grid : grids)
        text += grid->describe(grid->start()).toLatin1() + '\n';
    return text;
}

} // namespace

class SudokuTunedTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyInstructionSetAgreesWithFewest() {
        const auto grids = randomGrids(300);
        const auto fastest = searchAll(grids, tuned::fastestInstructionSet());
        const auto portable = searchAll(grids, tuned::InstructionSet::Portable);
        QSet<QString> sorts;
        for (std::size_t at = 0; at < grids.size(); ++at) {
            const Outcome expected =
                solve(*grids[at], {.goal = Goal::Count, .method = "fewest", .limit = mostCounted});
            QCOMPARE(fastest[at].solutions, toInt64(expected.count));
            QCOMPARE(portable[at].solutions, fastest[at].solutions);
            QCOMPARE(portable[at].guesses, fastest[at].guesses);
            QCOMPARE(textOf(portable[at]), textOf(fastest[at]));
            if (expected.count > 0)
                QCOMPARE(brokenRule(*grids[at], textOf(fastest[at])), "");
            sorts.insert(grids[at]->givensClash() ? "clash" : expected.headline);
        }
        QCOMPARE(sorts, QSet<QString>({"clash", "No solution", "One solution", "Several solutions"}));
    }

    void aSearchDoesNotDependOnItsBatch() {
        const auto grids = randomGrids(30);
        const auto together = searchAll(grids, tuned::fastestInstructionSet());
        for (std::size_t at = 0; at < grids.size(); ++at) {
            const tuned::Search alone = searchAll({&grids[at], 1}, tuned::fastestInstructionSet()).front();
            QCOMPARE(textOf(alone), textOf(together[at]));
            QCOMPARE(alone.backtracks, together[at].backtracks);
        }
    }

    void aLonePuzzleGetsTheSolutionsOfTheLanes() {
        const auto grids = randomGrids(700);
        const auto lanes = searchAll(grids, tuned::fastestInstructionSet());
        for (std::size_t at = 0; at < grids.size(); ++at)
            for (const auto instructions :
                 {tuned::InstructionSet::Portable, tuned::fastestInstructionSet()}) {
                const auto found =
                    tuned::solveAlone(toMarks(grids[at]->allowed()), mostCounted, 100'000, instructions);
                QSet<QString> texts;
                for (const tuned::Marks& marks : found.value())
                    texts.insert(textOf({marks, 1}));
                QCOMPARE(texts.size(), lanes[at].solutions);
                QCOMPARE(texts.size(), std::ssize(*found));
                QVERIFY(texts.empty() || brokenRule(*grids[at], textOf({found->back(), 1})).isEmpty());
            }
        QVERIFY(!tuned::solveAlone(toMarks(grids.front()->allowed()), 1, 3));
    }

    void boxesCountWhatASearchMeets() {
        const SudokuPtr blank = makeSudoku({});
        RunControl control;
        Dice dice(3);
        std::int64_t most = 0;
        for (int draw = 0; draw < 60; ++draw) {
            Candidates marks =
                withGivens(*blank, thinnedOut(randomSolution(blank->layout(), dice, control), 36, dice))
                    ->allowed();
            for (int struck = 0; struck < draw % 3 * 20; ++struck)
                marks[dice.roll(81)] &= ~only(1 + dice.roll(9));
            const tuned::BoxJoin join(toMarks(marks));
            constexpr int limit = 20'000;
            const std::int64_t met =
                std::ssize(*Solver(blank->layout(), control).findBriefly(marks, limit, 1'000'000));
            if (met == limit)
                continue;
            QCOMPARE(join.count(), met);
            std::int64_t inParts = 0;
            for (const tuned::Marks& part : join.split())
                inParts += tuned::BoxJoin(part).count();
            QCOMPARE(inParts, met);
            most = std::max(most, met);
        }
        QVERIFY(most > 1000);
    }

    void aLargeCountIsSplitAndSharedAmongThreads() {
        const auto withFirst = [](int givens) {
            return sudokuFromLine(
                QString::fromLatin1(answerOf(*make("sudoku"))).first(givens).leftJustified(81, '.'));
        };
        const auto countOf = [](const SudokuPtr& grid, int threads) {
            return toText(solve(*grid, {.goal = Goal::Count, .budget = {.threads = threads}}).count);
        };
        tuned::Search search{toMarks(withFirst(37)->allowed())};
        tuned::solve({&search, 1}, {.limit = 1'000'000, .greedy = true});
        QCOMPARE(countOf(withFirst(37), 3), QString::number(search.solutions));

        const SudokuPtr open = withFirst(28);
        QVERIFY(tuned::BoxJoin(toMarks(open->allowed())).cost() > 1e7);
        QCOMPARE(countOf(open, 3), countOf(open, 1));
        QCOMPARE(runCli({"count", "--limit", "100000"}, QByteArray(81, '.')).output, "100000+\n");
    }

    void takesPencilMarkGrids() {
        const SudokuPtr classic = makeSudoku(make("sudoku")->draft().fields);
        const Board solution = solve(*classic).board;
        Dice dice(2);
        for (int round = 0; round < 20; ++round) {
            Candidates marks;
            for (const Value slot : solution)
                marks.push_back(only(digitIn(slot)) | only(1 + dice.roll(9)) | only(1 + dice.roll(9)));
            // Some lose a true digit, and some every digit of a cell.
            marks[round] =
                std::array{marks[round], marks[round] ^ only(digitIn(solution[round])), 0U}[round % 3];
            const SudokuPtr grid = makeSudoku({{"candidates", classic->setsToRows(marks)}});
            QCOMPARE(grid->allowed(), marks);
            QCOMPARE(disagreementOn(*grid), "");
            QVERIFY(round % 3 != 0 || answerOf(*grid) != "none");
        }
    }

    void countsWithAllLanesAndStopsAtTheLimit() {
        const SudokuPtr sparse =
            sudokuFromLine(QString::fromLatin1(answerOf(*make("sudoku"))).first(54).leftJustified(81, '.'));
        const Outcome all = solve(*sparse, {.goal = Goal::Count});
        QCOMPARE(all.method, "tuned");
        QCOMPARE(toText(all.count), toText(solve(*sparse, {.goal = Goal::Count, .method = "fewest"}).count));
        const Outcome some = solve(*makeSudoku({}), {.goal = Goal::Count, .limit = 5000});
        QVERIFY(some.cutShort && some.count >= 5000);
        QVERIFY_THROWS_EXCEPTION(Stopped, solve(*makeSudoku({}), {.goal = Goal::Count, .budget = {0.01}}));
    }

    void seesThatTooFewPlacesAreLeft() {
        // Four cells of the last box share three digits, while pairs elsewhere draw the guesses.
        const SudokuPtr blank = makeSudoku({});
        Candidates marks = blank->allowed();
        const QByteArray solution = answerOf(*make("sudoku"));
        for (int cell = 0; cell < 54; ++cell)
            if (cell % 9 < 6 && cell % 2 == 0)
                marks[cell] = only(solution[cell] - '0') | only(solution[cell + 1] - '0');
        for (const int cell : {60, 70, 80, 62})
            marks[cell] = 0b111000000;
        std::vector<tuned::Search> searches{{toMarks(marks)}};
        tuned::solve(searches, {.patience = 100});
        QVERIFY(searches.front().gaveUp);
        QCOMPARE(answerOf(*makeSudoku({{"candidates", blank->setsToRows(marks)}})), "none");
    }

    void aBatchPrintsWhatSinglePuzzlesDo() {
        QByteArray text = linesOf(randomGrids(60));
        text.insert(82 * 20, "12345\n");
        // Pencil marks that allow everything change no answer, and keep the puzzles out of the batches.
        const SudokuPtr blank = makeSudoku({});
        const QString allMarks = "candidates=" + toJsonText(blank->setsToRows(blank->allowed()));
        for (const QStringList& call : QList<QStringList>{
                 {"solve"}, {"solve", "--first"}, {"count", "--limit", "2"}, {"count", "--limit", "50"}}) {
            const Run single = runCli(call + QStringList{"--set", allMarks}, text);
            QCOMPARE(single.output.count('\n'), 61);
            QVERIFY(single.messages.contains("clash") && single.messages.contains("line 21"));
            for (const char* threads : {"1", "3"}) {
                const Run batched = runCli(call + QStringList{"--threads", threads}, text);
                QCOMPARE(batched.output, single.output);
                QCOMPARE(batched.messages, single.messages);
                QCOMPARE(batched.status, 1);
            }
        }
    }

    void manyBatchesStayInOrder() {
        const QByteArray solution = answerOf(*make("sudoku"));
        QByteArray puzzles;
        QByteArray answers;
        for (int line = 0; line < 9000; ++line) {
            QByteArray renamed = solution;
            for (char& digit : renamed)
                digit = static_cast<char>('1' + (digit + line / 1000) % 9);
            answers += renamed + '\n';
            puzzles += renamed.replace(line % 81, 1, ".") + '\n';
        }
        QVERIFY(runCli({"solve", "--threads", "3"}, puzzles).output == answers);
    }
};

const bool added = testing::addSuite<SudokuTunedTest>("sudoku_tuned");

} // namespace puzzlebench::sudoku_tuned_test

#include "sudoku_tuned_test.moc"
