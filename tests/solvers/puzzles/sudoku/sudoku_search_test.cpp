#include "solvers/core/solve.h"
#include "solvers/puzzles/sudoku/constraints/kinds.h"
#include "solvers/puzzles/sudoku/generator/digging.h"
#include "solvers/puzzles/sudoku/search/combined_search.h"
#include "solvers/puzzles/sudoku/search/derived_sums.h"
#include "tests/support/solving.h"
#include "tests/support/sudoku_rules.h"
#include "tests/support/sudokus.h"
#include "tests/support/suite.h"

#include <QTest>

namespace puzzlebench::sudoku_search_test {

using namespace testing;
using namespace sudoku;

namespace {

/// With far more solutions than the first round meets.
SudokuPtr looseKiller(RunControl& control) {
    Dice dice(2);
    const Solution grid = randomSolution(*plainNine(), dice, control);
    Clues cages = killerCages.random.draw(*plainNine(), grid, dice);
    SudokuPtr puzzle;
    do {
        cages.erase(cages.begin() + dice.roll(static_cast<int>(cages.size())));
        puzzle = blankSudoku({}, cages);
    } while (findSolutions(puzzle->layout(), puzzle->allowed(), 2500, control).size() < 2500);
    return puzzle;
}

} // namespace

class SudokuSearchTest : public QObject {
    Q_OBJECT

    RunControl control_;

private Q_SLOTS:
    void derivedSumsHoldInEverySolution() {
        Dice dice(1);
        std::size_t derived = 0;
        for (int round = 0; round < 30; ++round) {
            const Solution grid = randomSolution(*plainNine(), dice, control_);
            Clues clues = round % 3 == 0 ? Clues() : killerCages.random.draw(*plainNine(), grid, dice);
            for (int extra = 0; extra < (round % 3 == 0 ? 20 : 3); ++extra)
                clues.push_back(
                    randomClueIn(grid, round % 3 == 1 ? killerCages : littleKillers, {}, {}, dice));
            const Conditions sums = derivedSums(Layout({}, clues));
            Candidates settled(grid.size());
            std::ranges::transform(grid, settled.begin(), only);
            Narrower narrower(settled);
            QVERIFY(sums.narrow(narrower));
            derived += sums.sums.size();
        }
        QVERIFY(derived > 300);
    }

    void aCountIsTheSameOnAnyThreadsAndAListToo() {
        const SudokuPtr puzzle = looseKiller(control_);
        const BigInt expected = solve(*puzzle, {.goal = Goal::Count, .method = "singles"}).count;
        for (const int threads : {1, 3})
            QCOMPARE(solve(*puzzle, {.goal = Goal::Count, .budget = {.threads = threads}}).count, expected);
        const std::vector<Board> many = listSolutions(*puzzle, 1, 2400, {.threads = 1}, {});
        QCOMPARE(std::set(many.begin(), many.end()).size(), many.size());
        QVERIFY(listSolutions(*puzzle, 2391, 10, {.threads = 3}, {}) ==
                std::vector(many.end() - 10, many.end()));
    }

    void theMiracleRulesHaveSeventyTwoGrids() {
        const QStringList grids =
            listOf(*sudokuOf("'rules': ['anti-king', 'anti-knight', 'nonconsecutive']"));
        QCOMPARE(QSet<QString>(grids.begin(), grids.end()).size(), 72);
        QCOMPARE(grids.size(), 72);
    }

    void clausesTakeOverInALargeGrid() {
        const SudokuPtr blank = sudokuOf("'box': [4, 4], 'rules': ['windoku', 'diagonals']");
        const std::vector<Solution> found = findSolutions(blank->layout(), blank->allowed(), 2, control_);
        QCOMPARE(found.size(), 2U);
        QVERIFY(found[0] != found[1]);
        for (const Solution& grid : found)
            QCOMPARE(ruleBrokenBy(grid, blank->shape(), blank->layout().clues()), "");
    }

    void aBoundedSearchSaysWhenItCannotTell() {
        const SudokuPtr puzzle = sudokuOf("'rules': ['nonconsecutive', 'negative-ratio']");
        QVERIFY(!Solver(puzzle->layout(), control_).findWithin(puzzle->allowed(), 10'000, 2));
    }
};

const bool added = testing::addSuite<SudokuSearchTest>("sudoku_search");

} // namespace puzzlebench::sudoku_search_test

#include "sudoku_search_test.moc"
