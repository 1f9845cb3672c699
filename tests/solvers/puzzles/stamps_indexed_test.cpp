#include "solvers/core/base/errors.h"
#include "solvers/puzzles/stamps/sweep_plan.h"
#include "tests/support/solving.h"
#include "tests/support/suite.h"

#include <QTest>

#include <random>

namespace puzzlebench::stamps_indexed_test {

using namespace testing;

namespace {

PuzzlePtr sheetOf(const QStringList& rows, const QJsonValue& cut) {
    return make("stamps", {{"sheet", QJsonArray::fromStringList(rows)}, {"cut", cut}});
}

PuzzlePtr fullSheet(int rows, int columns, const QJsonValue& cut) {
    return sheetOf(QStringList(rows, QString(columns, '#')), cut);
}

PuzzlePtr randomSheet(std::mt19937& random, unsigned shortestSide, unsigned longestSide) {
    const std::array<QString, 4> mixes{"##.", "#######.", "##############..X", QString(40, '#') + ".X"};
    const QString& symbols = mixes[random() % mixes.size()];
    const auto side = [&] { return shortestSide + random() % (longestSide - shortestSide + 1); };
    QStringList rows(static_cast<int>(side()));
    const auto columns = side();
    for (QString& row : rows)
        for (unsigned column = 0; column < columns; ++column)
            row += symbols[static_cast<int>(random() % symbols.size())];
    const int cut = 1 + static_cast<int>(random() % (rows.size() * columns));
    return sheetOf(rows, random() % 3 == 0 ? QJsonValue("any") : cut);
}

Outcome indexed(const Puzzle& puzzle, Goal goal = Goal::Answer, const Budget& budget = {}) {
    return solve(puzzle, {.goal = goal, .method = "indexed", .budget = budget});
}

/// A budget, near the smallest, in which the run does not stop.
Budget tightBudget(const Puzzle& puzzle, Goal goal) {
    for (Budget budget{.bytes = 1000, .threads = 1};; budget.bytes += budget.bytes / 8) {
        try {
            indexed(puzzle, goal, budget);
            return budget;
        } catch (const Stopped&) {
            continue;
        }
    }
}

} // namespace

class StampsIndexedTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void knownCounts() {
        QCOMPARE(indexed(*fullSheet(9, 9, "any")).answer, "1980555831431088025753"); // OEIS A059525
        QCOMPARE(indexed(*fullSheet(8, 8, 8)).answer, "64678");                      // OEIS A272435
        QCOMPARE(indexed(*fullSheet(7, 9, 62)).answer, "63");
        QCOMPARE(indexed(*fullSheet(1, 300, "any")).answer, "45150");
    }

    void agreesWithFloodOnSmallSheets() {
        std::mt19937 random(1);
        for (int round = 0; round < 100; ++round) {
            const PuzzlePtr puzzle = randomSheet(random, 1, 3);
            QCOMPARE(answerOf(*puzzle, "indexed"), answerOf(*puzzle, "flood"));
        }
    }

    void agreesWithSweepOnLargerSheets() {
        std::mt19937 random(2);
        for (int round = 0; round < 60; ++round) {
            const PuzzlePtr puzzle = round % 10 == 0 ? randomSheet(random, 7, 8) : randomSheet(random, 2, 6);
            const Outcome expected = solve(*puzzle, {.goal = Goal::CountBySize, .method = "sweep"});
            const Outcome bySize = indexed(*puzzle, Goal::CountBySize);
            QVERIFY(bySize.bySize == expected.bySize);
            QCOMPARE(bySize.answer, expected.answer);
            QCOMPARE(indexed(*puzzle).answer, expected.answer);
        }
    }

    void halfASweepAgreesOnSheetsThatHalfATurnKeeps() {
        std::mt19937 random(4);
        int halved = 0;
        for (int round = 0; round < 120; ++round) {
            const int longest = round % 10 == 0 ? 8 : 5;
            const auto rows = static_cast<int>(1 + random() % longest);
            const auto columns = static_cast<int>(1 + random() % longest);
            QString cells(qsizetype{rows} * columns, '#');
            for (int cell = 1; cell < cells.size() / 2; ++cell)
                if (random() % 6 == 0)
                    cells[cell] = cells[cells.size() - 1 - cell] = '.';
            QStringList lines;
            for (qsizetype row = 0; row < rows; ++row)
                lines.append(cells.mid(row * columns, columns));
            const PuzzlePtr puzzle = sheetOf(lines, "any");
            halved +=
                stamps::SweepPlan(static_cast<const stamps::Stamps&>(*puzzle), Goal::Count).halved ? 1 : 0;
            QCOMPARE(answerOf(*puzzle, "indexed"), answerOf(*puzzle, "sweep"));
        }
        QVERIFY(halved > 80);
    }

    void agreesWithGrowOnASheetOfThreeLegs() {
        QStringList rows(13, "###.###.###.#");
        rows[3] = rows[9] = "#.#.#######.#";
        rows[6] = "#.####X#.####";
        const PuzzlePtr puzzle = sheetOf(rows, 7);
        QCOMPARE(answerOf(*puzzle, "indexed"), answerOf(*puzzle, "grow"));
    }

    void countsGrowToManyLimbs() {
        const PuzzlePtr puzzle = fullSheet(4, 150, "any");
        QCOMPARE(answerOf(*puzzle, "indexed"), answerOf(*puzzle, "sweep"));
    }

    void residuesGiveTheSameCountsInLessMemory_data() {
        QTest::addColumn<QJsonValue>("cut");
        QTest::addColumn<bool>("bySize");
        QTest::newRow("any") << QJsonValue("any") << false;
        QTest::newRow("a cut") << QJsonValue(50) << false;
        QTest::newRow("by size") << QJsonValue(100) << true;
    }

    void residuesGiveTheSameCountsInLessMemory() {
        QFETCH(const QJsonValue, cut);
        QFETCH(const bool, bySize);
        const Goal goal = bySize ? Goal::CountBySize : Goal::Count;
        const PuzzlePtr puzzle = fullSheet(4, 40, cut);
        const Outcome exact = indexed(*puzzle, goal);
        const Outcome residues = indexed(*puzzle, goal, tightBudget(*puzzle, goal));
        QVERIFY(residues.counters.states > exact.counters.states);
        QCOMPARE(residues.answer, exact.answer);
        QVERIFY(residues.bySize == exact.bySize);
    }

    void theLeastBudgetForOnePassGivesTheSameCounts_data() { residuesGiveTheSameCountsInLessMemory_data(); }

    /// There the counts are packed.
    void theLeastBudgetForOnePassGivesTheSameCounts() {
        QFETCH(const QJsonValue, cut);
        QFETCH(const bool, bySize);
        const Goal goal = bySize ? Goal::CountBySize : Goal::Count;
        const PuzzlePtr puzzle = cut == "any" ? fullSheet(8, 27, cut) : fullSheet(4, 30, cut);
        const Outcome exact = indexed(*puzzle, goal);
        for (Budget budget = tightBudget(*puzzle, goal);; budget.bytes += budget.bytes / 20) {
            const Outcome outcome = indexed(*puzzle, goal, budget);
            QCOMPARE(outcome.answer, exact.answer);
            QVERIFY(outcome.bySize == exact.bySize);
            if (outcome.counters.states == exact.counters.states)
                break;
        }
    }

    void countsDoNotDependOnThreads() {
        const PuzzlePtr square = fullSheet(8, 8, 30);
        const auto one = indexed(*square, Goal::CountBySize, {.threads = 1}).bySize;
        for (const int threads : {2, 5}) {
            QVERIFY(indexed(*square, Goal::CountBySize, {.threads = threads}).bySize == one);
            const Request grow{.method = "grow", .budget = {.threads = threads}};
            QCOMPARE(toText(solve(*fullSheet(8, 8, 6), grow).count), toText(one[5]));
        }
    }

    void sharedGrowthTalliesEverySize() {
        const PuzzlePtr puzzle =
            sheetOf(QStringList{"##.###.#", "#..##..#", "........"} + QStringList(30, "#.#.#..#"), 3);
        QVERIFY(solve(*puzzle, {.goal = Goal::CountBySize, .method = "grow"}).bySize ==
                indexed(*puzzle, Goal::CountBySize).bySize);
    }

    void frontsKnowTheirNumberOfStates() {
        std::mt19937 random(3);
        for (int round = 0; round < 200; ++round) {
            const auto mask = [&] { return static_cast<stamps::Mask>(random() % 1024); };
            stamps::Front front{.stamps = mask(), .kink = round % 11};
            front.stamps |= mask();
            front.required = front.stamps & mask();
            front.required &= mask();
            std::size_t states = 0;
            stamps::forSubsets(front.optional(), [&](stamps::Mask chosen) {
                states += front.statesOf(chosen | front.required);
            });
            QCOMPARE(front.states(), states);
        }
    }

    void autoFollowsTheShapeOfTheJob() {
        QCOMPARE(chooseMethod(*fullSheet(16, 16, "any"), {}).name, "indexed");
        QCOMPARE(chooseMethod(*fullSheet(12, 12, 12), {}).name, "indexed");
        QCOMPARE(chooseMethod(*fullSheet(18, 18, 6), {}).name, "grow");
        QCOMPARE(chooseMethod(*fullSheet(2, 500, "any"), {}).name, "sweep");
        QStringList comb(19, QString("#.").repeated(10));
        comb[0].fill('#');
        QCOMPARE(chooseMethod(*sheetOf(comb, "any"), {}).name, "sweep");
    }

    void refusesWhatDoesNotFit() {
        const PuzzlePtr wide = fullSheet(21, 21, "any");
        QVERIFY(wide->refusal(wide->kind().method("indexed")).contains("limit"));
        QVERIFY_THROWS_EXCEPTION(Stopped,
                                 indexed(*fullSheet(20, 20, "any"), Goal::Answer, {.bytes = 1 << 28}));
    }
};

const bool added = testing::addSuite<StampsIndexedTest>("stamps_indexed");

} // namespace puzzlebench::stamps_indexed_test

#include "stamps_indexed_test.moc"
