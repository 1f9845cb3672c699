#include "solvers/core/solve.h"
#include "solvers/puzzles/sudoku/constraints/kinds.h"
#include "solvers/puzzles/sudoku/generator/digging.h"
#include "solvers/puzzles/sudoku/play/clue_review.h"
#include "solvers/puzzles/sudoku/play/estimation.h"
#include "solvers/puzzles/sudoku/play/setting.h"
#include "tests/support/solving.h"
#include "tests/support/sudoku_rules.h"
#include "tests/support/sudokus.h"
#include "tests/support/suite.h"

#include <QTest>

namespace puzzlebench::sudoku_setter_test {

using namespace testing;
using namespace sudoku;

namespace {

constexpr Shape small{2, 3};

/// With a clue of each of these kinds, and givens until it has at most so many solutions.
SudokuPtr randomVariant(std::size_t mostSolutions, Dice& dice, RunControl& control) {
    const Solution grid = randomSolution(Layout(small, Clues()), dice, control);
    Clues clues;
    for (const ConstraintKind* rule : {&thermometers, &arrows, &killerCages, &whiteDots, &sandwiches,
                                       &oddCells, &extraRegions, &maximumCells})
        clues.push_back(randomClueIn(grid, *rule, small, clues, dice));
    SudokuPtr puzzle = blankSudoku(small, clues);
    for (Solution givens(grid.size());
         findSolutions(puzzle->layout(), puzzle->allowed(), 1000, control).size() > mostSolutions;) {
        const int cell = dice.roll(small.cells());
        givens[cell] = grid[cell];
        puzzle = withGivens(*puzzle, givens);
    }
    return puzzle;
}

SudokuPtr without(const Sudoku& puzzle, const Clue& clue) {
    Clues others = puzzle.layout().clues();
    others.erase(std::ranges::find(others, clue));
    return withClues(puzzle, others);
}

SudokuPtr without(const Sudoku& puzzle, int cell) {
    std::vector<int> givens = puzzle.givens();
    givens[cell] = 0;
    return withGivens(puzzle, givens);
}

qsizetype solutionsOf(const SudokuPtr& puzzle) {
    return toInt64(solve(*puzzle, {.goal = Goal::Count, .method = "singles", .limit = 5000}).count);
}

QStringList combinationsOf(const QString& members) {
    const SudokuPtr puzzle = sudokuOf(members);
    const Constraint& constraint = *puzzle->layout().constraints().front();
    return constraint.kind().combinations(puzzle->layout(), constraint, puzzle->allowed(), 100);
}

} // namespace

class SudokuSetterTest : public QObject {
    Q_OBJECT

    RunControl control_;

private Q_SLOTS:
    void trueCandidatesAreThoseOfTheSolutions() {
        Dice dice(1);
        for (const std::size_t most : {1, 20, 400, 400}) {
            const SudokuPtr puzzle = randomVariant(most, dice, control_);
            const QStringList solutions = listOf(*puzzle, "singles");
            TrueCandidates expected{Candidates(small.cells()), Candidates(small.cells())};
            for (int cell = 0; cell < small.cells(); ++cell)
                for (int digit = 1; digit <= small.size(); ++digit) {
                    const auto holders = std::ranges::count(
                        solutions, digit, [&](const QString& grid) { return grid[cell].digitValue(); });
                    expected.possible[cell] |= holders > 0 ? only(digit) : 0;
                    expected.deciding[cell] |= holders == 1 && solutions.size() > 1 ? only(digit) : 0;
                }
            const TrueCandidates found = trueCandidates(*puzzle, 2, control_);
            QCOMPARE(found.possible, expected.possible);
            QCOMPARE(found.deciding, expected.deciding);
        }
    }

    void aClueIsRedundantJustWhereTheSolutionsStayWithoutIt() {
        Dice dice(2);
        std::size_t redundant = 0;
        for (const std::size_t most : {1, 1, 1, 5, 30}) {
            const SudokuPtr puzzle = randomVariant(most, dice, control_);
            Clues expected = puzzle->layout().clues();
            std::erase_if(expected, [&](const Clue& clue) {
                return solutionsOf(without(*puzzle, clue)) != solutionsOf(puzzle);
            });
            QVERIFY(redundantClues(*puzzle, control_).clues == expected);
            redundant += expected.size();
        }
        QVERIFY(redundant > 3);
    }

    void aDotIsNeededWhereAllDotsAreGiven() {
        const QString fields = "'box': [2, 2], 'grid': ['1234', '3412', '2143', '4321'], 'clues': [{'rule': "
                               "'xv', 'value': 5, 'cells': 'r1c2 r1c3'},"
                               "{'rule': 'xv', 'value': 5, 'cells': 'r2c2 r2c3'}, {'rule': 'xv', 'value': 5, "
                               "'cells': 'r3c2 r3c3'},"
                               "{'rule': 'xv', 'value': 5, 'cells': 'r4c2 r4c3'}, {'rule': 'xv', 'value': 5, "
                               "'cells': 'r2c1 r3c1'},"
                               "{'rule': 'xv', 'value': 5, 'cells': 'r2c2 r3c2'}, {'rule': 'xv', 'value': 5, "
                               "'cells': 'r2c3 r3c3'},"
                               "{'rule': 'xv', 'value': 5, 'cells': 'r2c4 r3c4'}]";
        QCOMPARE(redundantClues(*sudokuOf(fields), control_).clues.size(), 8U);
        QVERIFY(redundantClues(*sudokuOf(fields + ", 'rules': ['negative-xv']"), control_).clues ==
                Clues{{&negativeXv}});
    }

    void aConflictHasNoSolutionAndNothingToSpare() {
        Dice dice(3);
        for (int round = 0; round < 6; ++round) {
            SudokuPtr puzzle = randomVariant(3, dice, control_);
            for (Clues clues = puzzle->layout().clues(); solutionsOf(puzzle) > 0;
                 puzzle = withClues(*puzzle, clues))
                clues.push_back(randomClue(whiteDots, small, dice));
            const ClueSet conflict = minimalConflict(*puzzle, control_);
            std::vector<int> givens(small.cells());
            for (const int cell : conflict.cells)
                givens[cell] = puzzle->givens()[cell];
            const SudokuPtr core = withGivens(*blankSudoku(small, conflict.clues), givens);
            QCOMPARE(conflict.undecided, 0);
            QCOMPARE(solutionsOf(core), 0);
            QVERIFY(std::ranges::all_of(
                conflict.clues, [&](const Clue& clue) { return solutionsOf(without(*core, clue)) > 0; }));
            QVERIFY(std::ranges::all_of(conflict.cells,
                                        [&](int cell) { return solutionsOf(without(*core, cell)) > 0; }));
        }
    }

    void makingUniqueKeepsTheGivensAndAddsNoneInVain() {
        Dice dice(4);
        for (const std::size_t most : {1, 10, 900}) {
            const SudokuPtr puzzle = randomVariant(most, dice, control_);
            const SudokuPtr unique = withGivens(*puzzle, givensForUniqueness(*puzzle, control_).value());
            QCOMPARE(solutionsOf(unique), 1);
            for (int cell = 0; cell < small.cells(); ++cell)
                if (unique->givens()[cell] != puzzle->givens()[cell])
                    QVERIFY(puzzle->givens()[cell] == 0 && solutionsOf(without(*unique, cell)) > 1);
        }
        QVERIFY(!givensForUniqueness(*sudokuOf("'box': [2, 2], 'rules': ['anti-king']"), control_));
    }

    void anEstimateIsNearThePublishedCounts() {
        for (const auto& [shape, count] :
             {std::pair(Shape{2, 3}, 28'200'960.0), {Shape{1, 5}, 161'280.0}, {Shape{3, 3}, 6.671e21}}) {
            RunControl seeded({}, {}, 1);
            const Estimate estimate = estimateSolutions(*blankSudoku(shape), seeded);
            QVERIFY(estimate.margin > 0 && estimate.margin < 0.2);
            QVERIFY(std::abs(estimate.number().toDouble() / count - 1) < 2 * estimate.margin + 0.005);
        }
    }

    void theCommandsPrintTheirAnswers() {
        const QByteArray four = "1234............\n";
        QCOMPARE(runCli({"estimate", "--puzzle", "sudoku"}, four).output, "12 exactly\n");
        QVERIFY(runCli({"candidates", "--puzzle", "sudoku"}, four)
                    .output.startsWith("1 2 3 4 34 34 12 12 234 134 "));
        QCOMPARE(runCli({"candidates", "--puzzle", "sudoku"}, "11..............\n").output, "none\n");
        const QByteArray six = QByteArray(36, '.') + '\n';
        QCOMPARE(runCli({"estimate", "--seed", "5"}, six).output.section(';', 0, 0),
                 runCli({"estimate", "--seed", "5"}, six).output.section(';', 0, 0));
        QVERIFY(
            runCli({"candidates", "--puzzle", "stamps", "--classic"}).messages.contains("takes a Sudoku"));
    }

    void cagesArrowsAndSandwichesKnowTheirCombinations() {
        QCOMPARE(combinationsOf("'cages': [{'sum': 8, 'cells': 'r1c1-r1c3'}]"),
                 QStringList({"1 + 2 + 5", "1 + 3 + 4"}));
        QCOMPARE(combinationsOf("'box': [2, 2], 'clues': [{'rule': 'arrow', 'cells': 'r1c1-r1c3'}]"),
                 QStringList({"3 = 1 + 2", "4 = 1 + 3"}));
        QCOMPARE(combinationsOf("'clues': [{'rule': 'sandwich', 'cells': 'r1c1-r1c9', 'value': 7}]"),
                 QStringList({"7", "2 + 5", "3 + 4"}));
    }
};

const bool added = testing::addSuite<SudokuSetterTest>("sudoku_setter");

} // namespace puzzlebench::sudoku_setter_test

#include "sudoku_setter_test.moc"
