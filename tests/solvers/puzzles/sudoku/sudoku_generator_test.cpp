#include "solvers/puzzles/sudoku/constraints/kinds.h"
#include "solvers/puzzles/sudoku/logic/solving.h"
#include "solvers/puzzles/sudoku/play/clue_review.h"
#include "tests/support/solving.h"
#include "tests/support/sudokus.h"
#include "tests/support/suite.h"

#include <QTest>

namespace puzzlebench::sudoku_generator_test {

using namespace testing;
using namespace sudoku;

namespace {

Run runGenerate(const QString& options) {
    return runCli(("generate --puzzle sudoku " + options).split(' ', Qt::SkipEmptyParts));
}

} // namespace

class SudokuGeneratorTest : public QObject {
    Q_OBJECT

    RunControl control_;

    /// The first few of one call.
    std::vector<SudokuPtr> generated(const QJsonObject& settings, const QJsonObject& fields = {}) {
        control_.dice() = Dice(1);
        std::vector<SudokuPtr> puzzles;
        for (const Draft& draft : kind().generate.make({{&kind(), fields}, settings}, control_))
            if (puzzles.size() < 3)
                puzzles.push_back(makeSudoku(draft.fields));
        if (puzzles.empty())
            QTest::qFail("nothing was generated", __FILE__, __LINE__);
        return puzzles;
    }

    logic::Difficulty rated(const Sudoku& puzzle) {
        return logic::rate(puzzle.layout(), puzzle.allowed(), logic::searchRating, control_);
    }

private Q_SLOTS:
    void plainPuzzlesAreUniqueAndMinimal() {
        for (const SudokuPtr& puzzle : generated({})) {
            QCOMPARE(listOf(*puzzle, "fewest").size(), 1);
            QCOMPARE(redundantClues(*puzzle, control_).cells, Cells());
        }
    }

    void everyVariantIsUniqueAndOfItsLevel_data() {
        QTest::addColumn<QJsonObject>("settings");
        QTest::addColumn<QJsonArray>("rules");
        const auto add = [](const char* size, const char* level, const char* random,
                            const QJsonArray& rules) {
            QTest::addRow("%s %s %s", size, level, random)
                << QJsonObject{{"size", size}, {"level", level}, {"random", random}} << rules;
        };
        add("4", "easy", "", {"diagonals"});
        add("6", "hard", "", {"anti-knight"});
        add("6", "medium", "killer", {});
        add("8", "easy", "jigsaw,killer", {});
        add("9", "hard", "", {});
        add("9", "medium", "jigsaw", {"windoku"});
        add("12", "easy", "", {"anti-king"});
    }
    void everyVariantIsUniqueAndOfItsLevel() {
        QFETCH(const QJsonObject, settings);
        QFETCH(const QJsonArray, rules);
        for (const SudokuPtr& puzzle : generated(settings, {{"rules", rules}})) {
            QCOMPARE(puzzle->shape().size(), settings["size"].toString().toInt());
            QCOMPARE(puzzle->draft().fields["rules"], rules);
            QCOMPARE(puzzle->layout().has(killerCages), settings["random"].toString().contains("killer"));
            QCOMPARE(puzzle->layout().has(jigsawRegions), settings["random"].toString().contains("jigsaw"));
            QCOMPARE(listOf(*puzzle, "sat").size(), 1);
            QCOMPARE(logic::levelOf(rated(*puzzle).rating).id, settings["level"].toString());
        }
    }

    void aTechniqueToPractiseIsNeeded() {
        for (const SudokuPtr& puzzle : generated({{"technique", "XY-wing"}})) {
            QVERIFY(rated(*puzzle).used.has(logic::Technique::XYWing));
            QCOMPARE(rated(*puzzle).rating, logic::infoOf(logic::Technique::XYWing).most);
        }
    }

    void theGivensHaveTheirSymmetry() {
        const std::initializer_list<std::pair<const char*, int (*)(int, int)>> images{
            {"rotate180", [](int row, int column) { return 35 - 6 * row - column; }},
            {"rotate90", [](int row, int column) { return 6 * (5 - column) + row; }},
            {"mirror", [](int row, int column) { return 6 * row + 5 - column; }},
            {"flip", [](int row, int column) { return 6 * (5 - row) + column; }},
            {"diagonal", [](int row, int column) { return 6 * column + row; }}};
        for (const auto& [symmetry, image] : images) {
            const SudokuPtr puzzle = generated({{"symmetry", symmetry}, {"size", "6"}}).front();
            QCOMPARE(listOf(*puzzle, "fewest").size(), 1);
            QVERIFY(std::ranges::count(puzzle->givens(), 0) >= 18);
            for (int cell = 0; cell < 36; ++cell)
                QCOMPARE(puzzle->givens()[cell] == 0, puzzle->givens()[image(cell / 6, cell % 6)] == 0);
        }
    }

    void aSeedGivesTheSamePuzzles() {
        const QString lines = runGenerate("--seed 5 --limit 3 --symmetry rotate90").output;
        QCOMPARE(lines.size(), 3 * 82);
        QCOMPARE(runGenerate("--seed 5 --symmetry rotate90").output, lines.first(82));
        QVERIFY(!lines.startsWith(runGenerate("--seed 6 --symmetry rotate90").output));
        QCOMPARE(runCli({"count"}, lines.toLatin1()).output, "1\n1\n1\n");
    }

    void regionsAndCagesComeAsDocuments() {
        const QString lines = runGenerate("--seed 1 --limit 2 --size 4 --random killer,jigsaw").output;
        QVERIFY(lines.startsWith('{'));
        QCOMPARE(runCli({"count"}, lines.toLatin1()).output, "1\n1\n");
    }

    void whatCannotBeMadeIsRefusedWithItsCause() {
        QVERIFY(runGenerate("--level tricky").messages.contains("easy, medium"));
        QVERIFY(runGenerate("--size 3").messages.contains("from 4 to the limit"));
        QVERIFY(runGenerate("--size 9 --set box=[3,2]").messages.contains("size 6, not 9"));
        QCOMPARE(runGenerate("--size 6 --set box=[3,2] --seed 1").output,
                 runGenerate("--set box=[3,2] --seed 1").output);
        QVERIFY(runGenerate("--size 36").messages.contains("limit"));
        QVERIFY(runGenerate("--random worm").messages.contains("worm"));
        QVERIFY(runGenerate("--level easy --technique x-wing").messages.contains("harder"));
        QVERIFY(runGenerate("--technique rule-of-45").messages.contains("cages"));
        QVERIFY(
            runGenerate("--size 4 --set rules=[\"anti-king\"]").messages.contains("cannot all be filled"));
        QCOMPARE(runGenerate("--size 4 --level extreme --time-limit 0.05").status, 3);
    }
};

const bool added = testing::addSuite<SudokuGeneratorTest>("sudoku_generator");

} // namespace puzzlebench::sudoku_generator_test

#include "sudoku_generator_test.moc"
