#include "solvers/puzzles/sudoku/constraints/kinds.h"
#include "solvers/puzzles/sudoku/constraints/registry.h"
#include "solvers/puzzles/sudoku/generator/digging.h"
#include "solvers/puzzles/sudoku/logic/hint.h"
#include "solvers/puzzles/sudoku/logic/method.h"
#include "solvers/puzzles/sudoku/logic/planning.h"
#include "solvers/puzzles/sudoku/logic/solving.h"
#include "solvers/puzzles/sudoku/logic/wording.h"
#include "tests/support/solving.h"
#include "tests/support/sudoku_rules.h"
#include "tests/support/sudokus.h"
#include "tests/support/suite.h"

#include <QTest>

namespace puzzlebench::sudoku_variant_hints_test {

using namespace testing;
using namespace sudoku;

namespace {

QString firstExplanation(const QString& members) {
    const SudokuPtr puzzle = sudokuOf(members);
    RunControl control;
    return logic::word(*puzzle,
                       logic::easiestStep({puzzle->layout(), puzzle->allowed(), false}, control).value())
        .explanation;
}

} // namespace

class SudokuVariantHintsTest : public QObject {
    Q_OBJECT

    RunControl control_;

private Q_SLOTS:
    void everyKindIsSolvedByStepsThatAreTrueAndWorded_data() {
        QTest::addColumn<int>("index");
        for (int index = 1; index < std::ssize(drawnKinds()); ++index)
            QTest::newRow(drawnKinds()[index]->id) << index;
    }
    void everyKindIsSolvedByStepsThatAreTrueAndWorded() {
        QFETCH(const int, index);
        const ConstraintKind& rule = *drawnKinds()[index];
        const Shape shape{2, 3};
        Dice dice(index);
        const Solution grid = randomSolution(Layout(shape, Clues()), dice, control_);
        Clues clues;
        while (clues.size() < 8)
            clues.push_back(randomClueIn(grid, rule, shape, clues, dice));
        const SudokuPtr blank = blankSudoku(shape, clues);
        Orbits orbits;
        for (int cell = 0; cell < shape.cells(); ++cell)
            orbits.push_back({cell});
        Solution givens = grid;
        for (const Cells& emptied : dig(blank->layout(), grid, orbits, dice, control_).emptied)
            givens[emptied.front()] = 0;
        const SudokuPtr puzzle = withGivens(*blank, givens);
        bool restedOnRule = blank->layout().valueConstraints().empty();
        const auto check = [&](const logic::Position&, const logic::Deduction& step) {
            const logic::Wording wording = logic::word(*puzzle, step);
            QVERIFY2(!wording.explanation.contains('%') && !wording.explanation.contains(" ."),
                     qPrintable(wording.explanation));
            QVERIFY(std::ranges::all_of(step.placements,
                                        [&](auto placed) { return grid[placed.cell] == placed.digit; }));
            QVERIFY(std::ranges::none_of(step.eliminations,
                                         [&](auto lost) { return grid[lost.cell] == lost.digit; }));
            restedOnRule |= step.constraint >= 0;
        };
        const logic::Rating walked = logic::walk(*puzzle, grid, control_, check).rating;
        QVERIFY(restedOnRule);
        QCOMPARE(walked,
                 logic::rate(puzzle->layout(), puzzle->allowed(), logic::searchRating, control_).rating);
    }

    void aStepIsExplainedInAPlayersWords_data() {
        QTest::addColumn<QString>("clue");
        QTest::addColumn<QString>("words");
        QTest::newRow("thermometer") << "'thermometer', 'cells': 'r1c1-r1c5'"
                                     << "The bulb is at most 5, as 4 cells follow it.";
        QTest::newRow("arrow") << "'arrow', 'cells': 'r1c1-r1c4'"
                               << "The circle is 6 to 24, as that is what r1c2 + r1c3 + r1c4 can make.";
        QTest::newRow("whisper") << "'whisper', 'cells': 'r1c1 r1c2'"
                                 << "r1c1 and r1c2 differ by at least 5, and no digit goes with 5";
        QTest::newRow("sandwich") << "'sandwich', 'cells': 'r1c1-r1c9', 'value': 35"
                                  << "can only be 2 + 3 + 4 + 5 + 6 + 7 + 8.";
        QTest::newRow("little killer") << "'little-killer', 'cells': 'r1c2 r2c1', 'value': 4"
                                       << "r1c2 is at most 3, as with r2c1 (1 to 9) it makes 4.";
    }
    void aStepIsExplainedInAPlayersWords() {
        QFETCH(const QString, clue);
        QFETCH(const QString, words);
        const QString explanation = firstExplanation("'clues': [{'rule': " + clue + "}]");
        QVERIFY2(explanation.contains(words), qPrintable(explanation));
    }

    void theRuleOf45ComesBeforeCombinations() {
        const QString explanation =
            firstExplanation("'cages': [{'sum': 6, 'cells': 'r1c1 r1c2'}, {'sum': 7, 'cells': 'r2c1 r2c2'},"
                             "{'sum': 11, 'cells': 'r3c1 r3c2'}, {'sum': 16, 'cells': 'r1c3 r2c3'}]");
        QVERIFY2(explanation.startsWith("The digits of box 1 add up to 45.") &&
                     explanation.endsWith("So r3c3 is 5."),
                 qPrintable(explanation));
    }

    void eliminationsThatLeadNowhereWait() {
        // The first cage and the line would lose candidates first, but only the two at the bottom give a
        // digit.
        const SudokuPtr puzzle = sudokuOf(
            "'cages': [{'sum': 5, 'cells': 'r1c1 r1c2'}, {'sum': 3, 'cells': 'r9c8 r9c9'}],"
            "'clues': [{'rule': 'thermometer', 'cells': 'r4c1-r4c3'}, {'rule': 'even', 'cells': 'r9c9'}]");
        const std::vector<logic::Deduction> steps =
            logic::Planner({puzzle->layout(), puzzle->allowed(), false}, control_).nextSteps();
        QVERIFY(!steps.back().placements.empty());
        for (const logic::Deduction& step : steps)
            QVERIFY(std::ranges::all_of(step.eliminations, [](auto lost) { return lost.cell >= 79; }));
        QVERIFY(logic::hintFor(*puzzle, {}, {}, control_).deduction.eliminations ==
                steps.front().eliminations);
    }

    void eachKindOfClueIsGeneratedAtALevel_data() {
        QTest::addColumn<QString>("clues");
        for (const char* clues :
             {"thermo", "arrow", "kropki", "xv", "whisper", "renban", "sandwich", "thermo,arrow,killer"})
            QTest::newRow(clues) << clues;
    }
    void eachKindOfClueIsGeneratedAtALevel() {
        QFETCH(const QString, clues);
        const QByteArray document = runCli({"generate", "--puzzle", "sudoku", "--size", "6", "--random",
                                            clues, "--level", "medium", "--seed", "1"})
                                        .output.toUtf8();
        QVERIFY(document.contains("\"rule\":"));
        QCOMPARE(runCli({"count", "--method", "fewest"}, document).output, "1\n");
        QCOMPARE(runCli({"rate"}, document).output.section(' ', 1, 1), "medium");
    }
};

const bool added = testing::addSuite<SudokuVariantHintsTest>("sudoku_variant_hints");

} // namespace puzzlebench::sudoku_variant_hints_test

#include "sudoku_variant_hints_test.moc"
