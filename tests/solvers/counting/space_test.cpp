#include "solvers/catalogue.h"
#include "solvers/core/instances.h"
#include "solvers/counting/browser.h"
#include "tests/support/solving.h"
#include "tests/support/suite.h"

#include <QTest>

#include <cmath>
#include <map>

namespace puzzlebench::space_test {

using namespace testing;

namespace {

void addKinds() {
    QTest::addColumn<QString>("id");
    for (const Kind* kind : catalogue())
        if (std::ranges::any_of(kind->methods,
                                [](const Method& method) { return static_cast<bool>(method.space); }))
            QTest::newRow(qPrintable(kind->id)) << kind->id;
}

const Method& methodWithSpace(const Puzzle& puzzle) {
    return *std::ranges::find_if(puzzle.kind().methods,
                                 [](const Method& method) { return static_cast<bool>(method.space); });
}

std::vector<Board> boardsOf(const Puzzle& puzzle, const QString& method) {
    std::vector<Board> boards;
    solve(puzzle, {.goal = Goal::List, .method = method},
          {.solution = [&](const Board& board) { boards.push_back(board); }});
    return boards;
}

QStringList linesOf(const Puzzle& puzzle, const std::vector<Board>& boards) {
    QStringList lines;
    for (const Board& board : boards)
        lines.append(puzzle.describe(board));
    return lines;
}

QStringList sorted(QStringList lines) {
    lines.sort();
    return lines;
}

/// Where the method's space differs from its list, or from the textbook method's solutions.
QString faultOfSpace(const Puzzle& puzzle, const Method& method, const std::vector<Board>& expected) {
    Monitor monitor(puzzle.start(), {.goal = Goal::List});
    const SpacePtr space = method.space(puzzle, monitor);
    if (space->size() != expected.size())
        return "size";
    QStringList numbered;
    for (std::size_t rank = 0; rank < expected.size(); ++rank)
        numbered.append(puzzle.describe(space->at(rank, monitor)));
    if (numbered != listOf(puzzle, method.name))
        return "order";
    if (sorted(numbered) != sorted(linesOf(puzzle, expected)))
        return "solutions";
    const Traits traits = puzzle.traits();
    for (const Trait& trait : traits.choices) {
        std::vector<BigInt> times(traits.cells);
        for (const Board& board : expected)
            for (int cell = 0; cell < traits.cells; ++cell)
                times[cell] += trait.covers(board[cell]) ? 1 : 0;
        if (space->frequencies(trait, monitor) != times)
            return "frequencies of " + trait.label;
    }
    return {};
}

QStringList drawsOf(Browser& browser, const Puzzle& puzzle, int draws, std::uint64_t seed) {
    QStringList lines;
    browser.sample(draws, seed,
                   {.solution = [&](const Board& board) { lines.append(puzzle.describe(board)); }});
    return lines;
}

QJsonArray repeated(int times, const QJsonValue& value) {
    QJsonArray array;
    while (array.size() < times)
        array.append(value);
    return array;
}

} // namespace

class SpaceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void numberingAndFrequenciesMatchEnumeration_data() { addKinds(); }
    void numberingAndFrequenciesMatchEnumeration() {
        QFETCH(const QString, id);
        Dice dice(1);
        int withSeveral = 0;
        for (int round = 0; round < 80; ++round) {
            const PuzzlePtr puzzle = randomPuzzle(
                kindNamed(catalogue(), id), 3 + dice.roll(id == "groups" || id == "tiles" ? 5 : 9), dice);
            const std::vector<Board> expected = boardsOf(*puzzle, puzzle->kind().textbookMethod().name);
            withSeveral += expected.size() > 1 ? 1 : 0;
            for (const Method& method : puzzle->kind().methods) {
                if (!method.space || !puzzle->refusal(method).isEmpty())
                    continue;
                const QString fault = faultOfSpace(*puzzle, method, expected);
                QVERIFY2(fault.isEmpty(),
                         qPrintable(method.name + ": " + fault + ' ' + toJsonText(puzzle->draft().fields)));
            }
        }
        QVERIFY(withSeveral >= 15);
    }

    void samplesAreUniform_data() { addKinds(); }
    void samplesAreUniform() {
        constexpr int drawsOfEach = 20;
        QFETCH(const QString, id);
        const PuzzlePtr classic = make(id);
        const QStringList all = listOf(*classic);
        Browser browser(classic, {.method = methodWithSpace(*classic).name});
        QHash<QString, int> times;
        for (const QString& line : drawsOf(browser, *classic, drawsOfEach * static_cast<int>(all.size()), 7))
            ++times[line];
        QCOMPARE(sorted(times.keys()), sorted(all));
        double chiSquare = 0;
        for (const int drawn : times)
            chiSquare += std::pow(drawn - drawsOfEach, 2) / drawsOfEach;
        const auto freedom = static_cast<double>(all.size() - 1);
        QVERIFY(std::abs(chiSquare - freedom) < 4 * std::sqrt(2 * freedom));
    }

    void enumerationGivesTheSameWhereTheLayersDoNotFit() {
        const PuzzlePtr puzzle = make("stamps", {{"sheet", repeated(4, "####")}, {"cut", 8}});
        QStringList notices;
        const auto note = [&](const QString& notice) { notices.append(notice); };
        Browser roomy(puzzle, {.method = "sweep"}, note);
        const QStringList page = linesOf(*puzzle, roomy.page(1000, 3));
        QCOMPARE(page, listOf(*puzzle, "sweep").mid(999, 3));
        QCOMPARE(notices, QStringList());

        constexpr int tooFewBytes = 8000;
        Browser cramped(puzzle, {.method = "sweep", .budget = {.bytes = tooFewBytes}}, note,
                        solve(*puzzle).solutions);
        QCOMPARE(linesOf(*puzzle, cramped.page(1000, 3)), page);
        QCOMPARE(drawsOf(cramped, *puzzle, 60, 3), drawsOf(roomy, *puzzle, 60, 3));
        const Trait trait = puzzle->traits().choices.front();
        QVERIFY(cramped.frequencies(trait) == roomy.frequencies(trait));
        QCOMPARE(notices.size(), 1);
        QVERIFY(notices.front().contains("memory limit") && notices.front().contains("enumeration"));
    }

    void aMethodWithoutASpaceIsBrowsedToo() {
        const PuzzlePtr puzzle = make("sudoku", {{"box", QJsonArray{2, 2}}, {"grid", repeated(4, "....")}});
        const QStringList all = listOf(*puzzle);
        Browser passing(puzzle, {});
        Browser keeping(puzzle, {}, {}, BigInt(288));
        QCOMPARE(linesOf(*puzzle, passing.page(286, 6)), all.mid(285));
        QCOMPARE(linesOf(*puzzle, keeping.page(286, 6)), all.mid(285));
        QCOMPARE(drawsOf(passing, *puzzle, 9, 1), drawsOf(keeping, *puzzle, 9, 1));
    }

    void vastSpacesEndOnTheirLastSolution_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QJsonObject>("fields");
        QTest::newRow("stamps") << "stamps" << QJsonObject{{"sheet", repeated(50, "####")}, {"cut", "any"}};
        QTest::newRow("pyramid") << "pyramid" << QJsonObject{{"levels", 30}};
        QTest::newRow("groups") << "groups" << QJsonObject{{"sizes", repeated(20, 5)}, {"count", "unnamed"}};
        QTest::newRow("lots") << "lots" << QJsonObject{{"quotas", repeated(100, 9)}, {"seats", 400}};
    }
    void vastSpacesEndOnTheirLastSolution() {
        QFETCH(const QString, id);
        QFETCH(const QJsonObject, fields);
        const PuzzlePtr puzzle = make(id, fields);
        const BigInt total = solve(*puzzle).solutions;
        QVERIFY(decimalLog(total) > 30);
        Browser browser(puzzle, {});
        const QStringList walked = linesOf(*puzzle, browser.page(100, 5));
        QStringList last = linesOf(*puzzle, browser.page(total - 2, 6));
        last.removeDuplicates();
        QCOMPARE(last.size(), 3);
        QCOMPARE(linesOf(*puzzle, browser.page(100, 5)), walked); // now by the open space
    }

    void theFirstPageIsFoundWhereBacktrackingWanders() {
        QJsonArray tiles;
        for (int tile = 0; tile < 32; ++tile)
            tiles.append(QString() + "RG"[tile & 1] + "RG"[tile >> 1 & 1] + "RG"[tile >> 2 & 1] +
                         "RG"[tile >> 3 & 1]);
        QCOMPARE(
            Browser(make("tiles", {{"rows", 1}, {"columns", 32}, {"tiles", tiles}}), {}).page(1, 6).size(),
            6U);
        QJsonArray sheet = repeated(10, "##########");
        sheet[0] = sheet[9] = "X########X";
        QCOMPARE(Browser(make("stamps", {{"sheet", sheet}, {"cut", 50}}), {}).page(1, 6).size(), 6U);
    }

    void listBeginsAtAnyNumber() {
        const QStringList classic{"list", "--puzzle", "lots", "--classic"};
        QCOMPARE(runCli(classic + QStringList{"--from", "2", "--limit", "2", "--verify"}).output,
                 "CEFFF\nCDFFF\n");
        const Run past = runCli(classic + QStringList{"--from", "1000"});
        QCOMPARE(past.output, "");
        QCOMPARE(past.status, 0);
        QVERIFY(past.messages.contains("101"));
        QCOMPARE(runCli(classic + QStringList{"--from", "0"}).status, 2);
    }

    void aSeedFixesTheSample() {
        // The standard fixes the first output of this engine for its default seed.
        QVERIFY(Dice(5489).below((BigInt(1) << 64) - 1) == BigInt("14514284786278117030"));
        const QStringList call{"sample", "--puzzle", "groups", "--classic", "--limit", "5", "--seed"};
        const QString drawn = runCli(call + QStringList{"1"}).output;
        QCOMPARE(drawn.count('\n'), 5);
        QCOMPARE(runCli(call + QStringList{"1", "--verify"}).output, drawn);
        QVERIFY(runCli(call + QStringList{"2"}).output != drawn);
        const Run sudoku = runCli({"sample", "--puzzle", "sudoku", "--classic", "--verify"});
        QCOMPARE(sudoku.output, answerOf(*make("sudoku")) + '\n');
        QCOMPARE(sudoku.messages, "");
        QCOMPARE(runCli({"sample", "--puzzle", "balls", "--classic"}).status, 2);
        const Run none = runCli({"sample", "--puzzle", "stamps", "--classic", "--set", "cut=13"});
        QCOMPARE(none.output, "");
        QCOMPARE(none.status, 0);
    }
};

const bool added = testing::addSuite<SpaceTest>("space");

} // namespace puzzlebench::space_test

#include "space_test.moc"
