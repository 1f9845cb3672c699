#include "solvers/puzzles/stamps/puzzle.h"
#include "tests/support/solving.h"
#include "tests/support/suite.h"

#include <QTest>

#include <numeric>
#include <random>

namespace puzzlebench::stamps_test {

using namespace testing;

namespace {

QJsonArray fullSheet(int rows, int columns) {
    return QJsonArray::fromStringList(QStringList(rows, QString(columns, '#')));
}

PuzzlePtr sheetOf(const QJsonArray& rows, const QJsonValue& cut) {
    return make("stamps", {{"sheet", rows}, {"cut", cut}});
}

PuzzlePtr randomSheet(std::mt19937& random, unsigned longestSide) {
    const QString symbols = random() % 2 ? "#####." : "#########..X";
    QStringList rows(1 + random() % longestSide);
    const auto columns = 1 + random() % (longestSide + 1);
    for (QString& row : rows)
        for (unsigned column = 0; column < columns; ++column)
            row += symbols[static_cast<int>(random() % symbols.size())];
    const int cut = static_cast<int>(random() % (rows.size() * columns + 2));
    return sheetOf(QJsonArray::fromStringList(rows), cut == 0 ? QJsonValue("any") : cut);
}

QJsonObject edited(const Puzzle& puzzle, const QString& name, const QJsonValue& value) {
    QJsonObject fields = puzzle.draft().fields;
    puzzle.kind().edit(puzzle, name, value, fields);
    return fields;
}

} // namespace

class StampsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void knownCounts_data() {
        QTest::addColumn<QJsonArray>("sheet");
        QTest::addColumn<QJsonValue>("cut");
        QTest::addColumn<QByteArray>("count");
        const auto row = [](const char* name, const QJsonArray& sheet, const QJsonValue& cut,
                            const char* count) { QTest::newRow(name) << sheet << cut << QByteArray(count); };
        row("classic", fullSheet(3, 4), 5, "116");
        row("a corner is not enough", {"#.", ".#"}, 2, "0");
        row("no stamps", {"..."}, "any", "0");
        row("more than the sheet has", {"##"}, 3, "0");
        row("required on both sides of a gap", {"X.X"}, "any", "0");
        row("6 × 6, OEIS A059525", fullSheet(6, 6), "any", "1732082741");
        row("a strip has n (n + 1) / 2", fullSheet(1, 3000), "any", "4501500");
        row("dominoes on a wide sheet", fullSheet(40, 50), 2, "3910");
        row("all but one", fullSheet(3, 40), 119, "120");
    }

    void knownCounts() {
        QFETCH(const QJsonArray, sheet);
        QFETCH(const QJsonValue, cut);
        QTEST(answerOf(*sheetOf(sheet, cut)), "count");
    }

    void countsPastSixtyFourBits() {
        // Pieces of a ladder that end in its last rung with one stamp, and with both.
        BigInt one = 0;
        BigInt both = 0;
        BigInt total = 0;
        for (int rung = 0; rung < 150; ++rung) {
            std::tie(one, both) = std::pair<BigInt, BigInt>(1 + one + both, 1 + 2 * one + both);
            total += 2 * one + both;
        }
        const Outcome outcome = solve(*sheetOf(fullSheet(2, 150), "any"), {.goal = Goal::CountBySize});
        QCOMPARE(toText(outcome.count), toText(total));
        QCOMPARE(toText(std::accumulate(outcome.bySize.begin(), outcome.bySize.end(), BigInt())),
                 toText(total));
        QCOMPARE(answerOf(*sheetOf(fullSheet(150, 2), "any")), toText(total).toLatin1());
    }

    void methodsAgreeOnRandomSheets() {
        std::mt19937 random(1);
        for (int round = 0; round < 150; ++round)
            QCOMPARE(disagreementOn(*randomSheet(random, 3)), "");
        for (int round = 0; round < 40; ++round) {
            const PuzzlePtr puzzle = randomSheet(random, 4);
            QCOMPARE(answerOf(*puzzle, "grow"), answerOf(*puzzle, "sweep"));
        }
    }

    void countsBySizeCoverEverySizeWhateverTheCut() {
        std::mt19937 random(2);
        for (int round = 0; round < 60; ++round) {
            const PuzzlePtr puzzle = randomSheet(random, 3);
            std::vector<BigInt> expected(static_cast<const stamps::Stamps&>(*puzzle).stamps().size());
            for (int size = 1; size <= std::ssize(expected); ++size)
                expected[size - 1] = solve(*make("stamps", edited(*puzzle, "cut", size))).count;
            for (const Method& method : puzzle->kind().methods) {
                const Outcome outcome = solve(*puzzle, {.goal = Goal::CountBySize, .method = method.name});
                QVERIFY2(outcome.bySize == expected, qPrintable(method.name));
                QCOMPARE(outcome.answer, answerOf(*puzzle));
            }
        }
    }

    void listsNumberTheWholeRectangle() {
        QCOMPARE(listOf(*sheetOf({".#.", "#X."}, 2)), QStringList({"2 5", "4 5"}));
    }

    void growListsAPieceOfAnySize() {
        const PuzzlePtr puzzle = sheetOf(fullSheet(200, 200), 39'999);
        QCOMPARE(puzzle->describe(listSolutions(*puzzle, 1, 1).at(0)).count(' '), 39'998);
    }

    void growHeadsForDistantRequiredStamps() {
        QJsonArray sheet = fullSheet(40, 40);
        sheet[20] = 'X' + QString(38, '#') + 'X';
        const Outcome outcome = solve(*sheetOf(sheet, 40), {.method = "grow"});
        QCOMPARE(outcome.answer, "1");
        QVERIFY(outcome.counters.steps < 10'000);
    }

    void sweepRunsAlongTheLongerSide() {
        const auto states = [](int rows, int columns) {
            return solve(*sheetOf(fullSheet(rows, columns), "any"), {.method = "sweep"}).counters.states;
        };
        QCOMPARE(states(3, 60), states(60, 3));
    }

    void sweepKeepsToItsMemory() {
        QVERIFY_THROWS_EXCEPTION(Stopped,
                                 solve(*sheetOf(fullSheet(20, 20), "any"), {.budget = {.bytes = 1 << 20}}));
    }

    void methodsStateTheirLimits() {
        const PuzzlePtr puzzle = sheetOf(fullSheet(60, 60), 3000);
        QVERIFY(puzzle->refusal(puzzle->kind().method("flood")).contains("limit"));
        QVERIFY(puzzle->refusal(puzzle->kind().method("sweep")).contains("limit"));
        QCOMPARE(chooseMethod(*puzzle, {}).name, "grow");
    }

    void badFieldsAreRefusedWithTheirPlace() {
        const auto refusal = [](const QJsonArray& sheet) { return refusalOf("stamps", {{"sheet", sheet}}); };
        QVERIFY(refusal({"####", "###"}).contains("row 2 has 3 cells"));
        QVERIFY(refusal({"##", "#o"}).contains("row 2, column 2"));
        QVERIFY(refusal({""}).contains("empty"));
        QVERIFY(refusal(fullSheet(501, 500)).contains("limit"));
        QCOMPARE(refusal(fullSheet(500, 500)), "");
        QVERIFY(refusalOf("stamps", {{"cut", 0}}).startsWith("cut:"));
        QVERIFY(refusalOf("stamps", {{"selected", QJsonArray{13}}}).contains("no stamp 13"));
        QVERIFY(refusalOf("stamps", {{"selected", QJsonArray{2, 2}}}).contains("twice"));
    }

    void resizingKeepsWhatStillFits() {
        const PuzzlePtr puzzle =
            make("stamps", {{"sheet", QJsonArray{"X.", "##"}}, {"selected", QJsonArray{1, 4}}});
        QCOMPARE(edited(*puzzle, "columns", 3)["sheet"].toArray(), QJsonArray({"X.#", "###"}));
        QCOMPARE(edited(*puzzle, "columns", 3)["selected"].toArray(), QJsonArray({1, 5}));
        QCOMPARE(edited(*puzzle, "rows", 1)["selected"].toArray(), QJsonArray({1}));
        QVERIFY_THROWS_EXCEPTION(InputError, edited(*puzzle, "rows", 200'000));
    }

    void readsRowsAsPeopleWriteThem_data() {
        QTest::addColumn<QByteArray>("text");
        for (const char* text :
             {"#X#\n#.#\n", "#x#\r\n#.#\r\n\r\n", "Sheet 2 (3 x 2)\n\n#X#\n#.#", "# my sheet\n#X#\n#.#\n",
              "  # X #\n  # . #\n", "#,X,#\n#,,#\n,,\n", ";#;X;#;\n;#;.;#;\n", "#\tX\t#\n#\t\t#\n",
              "\"#X#\",\n\"#.#\"\n", "#X#\n\n#.#\n", "#X#\n#.#\n\nMade on 3 May\n"})
            QTest::newRow(QByteArray(text).toPercentEncoding(" #,;")) << QByteArray(text);
    }

    void readsRowsAsPeopleWriteThem() {
        QFETCH(const QByteArray, text);
        QCOMPARE(runCli({"convert", "--to", "rows"}, text).output, "#X#\n#.#\n");
    }

    void doubtfulTextIsRefusedWithItsLine_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const QByteArray& text, const QString& message) {
            QTest::newRow(name) << text << message;
        };
        row("ragged", "Title\n####\n###\n", "line 3: row 2 has 3 cells");
        row("a slip in the first row", "#o##\n####\n", "line 1: row 1 holds \"o\"");
        row("a foreign last row", "####\noooo\n", "line 2");
        row("words between rows", "####\nand then\n####\n", "line 2");
        row("a remark on the first row", "#### top\n####\n", "line 1: words follow");
        row("a remark on the last row", "####\n#### the end\n", "line 2: words follow");
        row("spaces for gaps", "## #\n## #\n", "line 1: the spaces");
        row("a shifted row", "##\n ##\n", "line 2: the spaces");
        row("two sheets", "##\n##\n\n##\n##\n", "line 3: an empty line");
        row("too large", QByteArray(500, '#').append('\n').repeated(501), "limit");
        row("vast margins", QByteArray(100'000, ',').append("#\n").repeated(41),
            "line 40: sheet: it is past the limit");
    }

    void doubtfulTextIsRefusedWithItsLine() {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, message);
        QCOMPARE(missedRefusal("stamps", text, message), "");
    }

    void aBannerIsNoSheet() {
        const QByteArray sudoku =
            runCli({"convert", "--puzzle", "sudoku", "--classic", "--to", "line"}).output.toLatin1();
        for (const char* banner : {"########\n", "########\n# puzzles\n########\n"})
            QCOMPARE(runCli({"count"}, banner + sudoku).output, "1\n");
    }
};

const bool added = testing::addSuite<StampsTest>("stamps");

} // namespace puzzlebench::stamps_test

#include "stamps_test.moc"
