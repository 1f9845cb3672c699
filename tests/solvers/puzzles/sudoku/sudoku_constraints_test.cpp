#include "solvers/puzzles/sudoku/constraints/kinds.h"
#include "solvers/puzzles/sudoku/constraints/random_clues.h"
#include "solvers/puzzles/sudoku/constraints/rule_fields.h"
#include "solvers/puzzles/sudoku/generator/digging.h"
#include "solvers/puzzles/sudoku/search/sliced/search.h"
#include "tests/support/solving.h"
#include "tests/support/sudoku_rules.h"
#include "tests/support/sudokus.h"
#include "tests/support/suite.h"

#include <QTest>

namespace puzzlebench::sudoku_constraints_test {

using namespace testing;
using namespace sudoku;

namespace {

/// Whether a full grid keeps the rules, said without the code under test.
using Statement = std::function<bool(const Solution&)>;

/// Every way to fill the blanks so that no row and no column repeats a digit.
void completeLatinSquares(int size, Solution& grid, std::vector<Solution>& squares) {
    const int cell = static_cast<int>(std::ranges::find(grid, 0) - grid.begin());
    if (cell == size * size) {
        squares.push_back(grid);
        return;
    }
    for (int digit = 1; digit <= size; ++digit) {
        bool free = true;
        for (int line = 0; line < size; ++line)
            free &= grid[cell / size * size + line] != digit && grid[line * size + cell % size] != digit;
        if (!free)
            continue;
        grid[cell] = digit;
        completeLatinSquares(size, grid, squares);
        grid[cell] = 0;
    }
}

Board boardOf(const Solution& grid) {
    return {grid.begin(), grid.end()};
}

/// Empty where a solution with some cells emptied shows no clash, and loses no true digit to a constraint.
QString faultOnTheWayTo(const Solution& solution, const Layout& layout, Dice& dice) {
    const Shape& shape = layout.shape();
    Solution digits = solution;
    Candidates candidates;
    for (int& digit : digits) {
        const bool blank = dice.roll(2) == 0;
        candidates.push_back(only(digit) | (blank ? dice.roll(1 << shape.size()) : 0));
        digit = blank ? 0 : digit;
    }
    if (!clashingCells(layout, boardOf(digits)).empty())
        return "a sound position clashes";
    for (const Constraint* constraint : layout.valueConstraints()) {
        const Cells blanks = constraint->blanks(digits);
        const std::vector<Digits> useless = constraint->uselessCandidates(layout, blanks, digits, candidates);
        Narrower narrower(candidates);
        if (!constraint->conditions().narrow(narrower))
            return constraint->name() + " fails a sound position";
        for (std::size_t at = 0; at < blanks.size(); ++at)
            if (const int cell = blanks[at]; !(candidates[cell] & ~useless[at] &
                                               constraint->digitsFor(cell, digits) & only(solution[cell])))
                return constraint->name() + " rules out a true digit";
    }
    return {};
}

/// Empty where each rectangle of two digits that the rules say may be swapped leaves a solution.
QString faultInSwaps(const Solution& solution, const Layout& layout, const Statement& holds) {
    const Shape& shape = layout.shape();
    for (int one = 0; one < shape.cells(); ++one)
        for (int other = 0; other < one; ++other) {
            const std::array loop{one, one - shape.column(one) + shape.column(other), other,
                                  other - shape.column(other) + shape.column(one)};
            const auto block = [&](int corner) { return layout.blockOf(loop[corner]).number; };
            const bool inTwoBlocks = (block(0) == block(1) && block(2) == block(3)) ||
                                     (block(0) == block(3) && block(1) == block(2));
            if (solution[one] != solution[other] || solution[loop[1]] != solution[loop[3]] || !inTwoBlocks ||
                !std::ranges::all_of(layout.constraints(),
                                     [&](const ConstraintPtr& each) { return each->survivesSwap(loop); }))
                continue;
            Solution swapped = solution;
            std::swap(swapped[loop[0]], swapped[loop[1]]);
            std::swap(swapped[loop[2]], swapped[loop[3]]);
            if (!holds(swapped))
                return "a rule does not survive the swap at " + cellNames(shape, {one, other});
        }
    return {};
}

std::vector<Solution> solutionsOnSlices(const Sudoku& puzzle, tuned::InstructionSet instructions) {
    Propagator propagator(puzzle.layout());
    const sliced::Rules rules(puzzle.layout(), propagator.conditions());
    // Not settled, so that the slices have to find out everything themselves.
    Candidates candidates = puzzle.allowed();
    for (const auto& [cell, digits] : propagator.conditions().digits)
        candidates[cell] &= digits;
    sliced::Search search(rules, instructions);
    search.start(candidates);
    search.run(100'000, 100'000);
    const std::vector<std::uint64_t> words = search.takeTally().solutions;
    std::vector<Solution> solutions;
    for (std::size_t at = 0; at < words.size(); at += rules.words)
        solutions.push_back(rules.solutionOf(std::span(words).subspan(at, rules.words)));
    return solutions;
}

/// Holds clash marking, narrowing, swaps and every method against the statement of the rules, over all the
/// Latin squares that have the givens. It also counts the solutions among those.
void compareWithBruteForce(const Sudoku& puzzle, qsizetype& solutions) {
    const Statement holds = [&](const Solution& grid) {
        return ruleBrokenBy(grid, puzzle.shape(), puzzle.layout().clues()).isEmpty();
    };
    Solution grid = puzzle.givens();
    std::vector<Solution> squares;
    completeLatinSquares(puzzle.shape().size(), grid, squares);
    Dice dice(1);
    QStringList expected;
    for (const Solution& square : squares) {
        const bool solves = holds(square);
        QCOMPARE(clashingCells(puzzle.layout(), boardOf(square)).empty(), solves);
        if (solves)
            expected.append(puzzle.describe(boardOf(square)));
        if (solves && expected.size() < 30) {
            QCOMPARE(faultOnTheWayTo(square, puzzle.layout(), dice), "");
            QCOMPARE(faultInSwaps(square, puzzle.layout(), holds), "");
        }
    }
    solutions = expected.size();
    for (const Method& method : kind().methods) {
        QCOMPARE(puzzle.refusal(method).isEmpty(), method.name != "tuned");
        QStringList listed = method.name == "tuned" ? expected : listOf(puzzle, method.name);
        listed.sort();
        QVERIFY2(listed == expected, qPrintable(method.name));
    }
    const std::vector<Solution> sliced = solutionsOnSlices(puzzle, tuned::fastestInstructionSet());
    QCOMPARE(std::ssize(sliced), expected.size());
    QVERIFY(std::ranges::all_of(sliced, holds));
    QVERIFY(sliced == solutionsOnSlices(puzzle, tuned::InstructionSet::Portable));
}

/// A negative rule needs its markers, on just the edges that fit them.
Clues markersFor(const ConstraintKind& rule, const Shape& shape, const Solution& grid) {
    const std::map<const ConstraintKind*, Clues> markers{
        {&nonconsecutive, {{&whiteDots, {}, 1}}},
        {&negativeDifference, {{&whiteDots, {}, 3}}},
        {&negativeRatio, {{&blackDots, {}, 3}}},
        {&negativeXv, {{&xvMarks, {}, 5}, {&xvMarks, {}, 10}}}};
    Clues clues;
    for (Clue marker : markers.contains(&rule) ? markers.at(&rule) : Clues())
        for (const Cells& edge : allEdges(shape)) {
            marker.cells = edge;
            if (ruleBrokenBy(grid, shape, {marker}).isEmpty())
                clues.push_back(marker);
        }
    return clues;
}

/// Some clues of the kind, and a grid that they hold in.
std::pair<Clues, Solution> instanceOf(const ConstraintKind& rule, const Shape& shape, Dice& dice,
                                      RunControl& control) {
    Solution grid = randomSolution(Layout(shape, Clues()), dice, control);
    Clues clues = markersFor(rule, shape, grid);
    if (rule.isSwitch()) {
        const bool isNegative = !clues.empty();
        clues.insert(clues.begin(), {&rule});
        return {clues, isNegative ? grid : randomSolution(Layout(shape, clues), dice, control)};
    }
    // Regions move only a little around one grid.
    for (int round = 0; round < 8 && rule.replacesBoxes(); ++round) {
        const Layout before(shape, clues);
        grid = randomSolution(before, dice, control);
        clues = rule.random.draw(before, grid, dice);
    }
    while (clues.size() < 3)
        clues.push_back(randomClueIn(grid, rule, shape, clues, dice));
    return {clues, grid};
}

void addRowForEachKind(const ConstraintKinds& kinds) {
    QTest::addColumn<int>("index");
    for (int index = 0; index < std::ssize(kinds); ++index)
        QTest::newRow(kinds[index]->id) << index;
}

} // namespace

class SudokuConstraintsTest : public QObject {
    Q_OBJECT

    RunControl control_;

private Q_SLOTS:
    void everyKindKeepsItsRule_data() { addRowForEachKind(constraintKinds()); }
    void everyKindKeepsItsRule() {
        QFETCH(const int, index);
        const ConstraintKind& rule = *constraintKinds()[index];
        const Shape shape = !rule.isSwitch() || rule.fits({2, 3}) ? Shape{2, 3} : Shape{2, 2};
        bool ruledSomeOut = false;
        for (Dice dice(1); !ruledSomeOut;) {
            auto [clues, givens] = instanceOf(rule, shape, dice, control_);
            // These leave some hundreds of Latin squares.
            for (int cell = 0; cell < shape.cells(); ++cell)
                givens[cell] = shape.size() == 6 && (cell < 12 || cell % 9 == 0) ? givens[cell] : 0;
            const SudokuPtr puzzle = withGivens(*blankSudoku(shape, clues), givens);
            QVERIFY(puzzle->layout().clues() == sortedByKind(clues));
            QVERIFY(puzzle->conditions().contains(rule.title));
            qsizetype solutions = 0;
            compareWithBruteForce(*puzzle, solutions);
            QVERIFY(solutions > 0 && !QTest::currentTestFailed());
            std::erase_if(clues, [&](const Clue& clue) { return clue.kind == &rule; });
            ruledSomeOut = solutions != listOf(*withClues(*puzzle, clues), "singles").size();
        }
    }

    void everyKindIsJudgedRightlyAtOtherSizes_data() { addRowForEachKind(drawnKinds()); }
    void everyKindIsJudgedRightlyAtOtherSizes() {
        QFETCH(const int, index);
        const ConstraintKind& rule = *drawnKinds()[index];
        Dice dice(index);
        for (const Shape shape : {Shape{2, 2}, Shape{2, 4}, Shape{3, 3}, Shape{3, 4}}) {
            const Solution grid = randomSolution(Layout(shape, Clues()), dice, control_);
            for (int round = 0; round < 12 && !rule.replacesBoxes(); ++round) {
                const Clues clues{round % 2 == 0 || shape.size() < 9 || rule.standsForBox
                                      ? randomClue(rule, shape, dice)
                                      : randomClueIn(grid, rule, shape, {}, dice)};
                QCOMPARE(Constraint(clues[0], ClueContext(shape, clues)).isMetBy(grid),
                         ruleBrokenBy(grid, shape, clues).isEmpty());
            }
        }
    }

    void anyKindsCombineInGridsWithAndWithoutBoxes() {
        Dice dice(5);
        for (int round = 0; round < 12; ++round) {
            const Shape shape = round % 2 == 0 ? Shape{2, 3} : Shape{1, 5};
            Solution givens = randomSolution(Layout(shape, Clues()), dice, control_);
            Clues clues;
            while (clues.size() < 5) {
                const ConstraintKind& rule = *drawnKinds()[dice.roll(static_cast<int>(drawnKinds().size()))];
                const bool needsBoxes =
                    &rule == &regionSumLines || &rule == &boxIndexers || rule.standsForBox;
                if (!rule.replacesBoxes() && (shape.hasBoxes() || !needsBoxes))
                    clues.push_back(randomClueIn(givens, rule, shape, clues, dice));
            }
            std::fill(givens.begin() + (shape.hasBoxes() ? 13 : 5), givens.end(), 0);
            qsizetype solutions = 0;
            compareWithBruteForce(*withGivens(*blankSudoku(shape, clues), givens), solutions);
            QVERIFY(solutions > 0);
        }
    }

    void aClosedLoopComesRoundToItsStart() {
        const auto count = [](const char* rule, const char* cells) {
            return listOf(*sudokuOf(QString("'box': [2, 2], 'clues': [{'rule': '%1', 'cells': '%2'}]")
                                        .arg(rule, cells)))
                .size();
        };
        QCOMPARE(count("thermometer", "r1c1 r1c2 r2c2 r1c1"), 0);
        QCOMPARE(count("renban", "r1c2 r1c3 r2c3 r1c2"), count("renban", "r1c2 r1c3 r2c3"));
        QCOMPARE(count("region-sum-line", "r1c2 r1c3 r2c3 r2c2 r1c2"),
                 count("region-sum-line", "r2c2 r1c2 r1c3 r2c3"));
        QVERIFY(count("whisper", "r2c2 r2c3 r3c3 r2c2") < count("whisper", "r2c2 r2c3 r3c3"));
    }

    void cluesAreTheSamePuzzleInAnyOrder() {
        const QString dot = "{'rule': 'ratio', 'cells': 'r1c1 r1c2'}";
        const QString other = "{'rule': 'ratio', 'cells': [[3, 2], [2, 2]], 'value': '2'}";
        const SudokuPtr puzzle = sudokuOf("'clues': [" + dot + ',' + other + ']');
        QCOMPARE(sudokuOf("'clues': [" + other + ',' + dot + ']')->fieldsDifferingFrom(*puzzle),
                 QStringList());
        QCOMPARE(sudokuOf("'clues': [" + dot + ']')->fieldsDifferingFrom(*puzzle), QStringList("clues"));
    }

    void onlyTheDigitsAtFaultOnALineAreMarked() {
        const SudokuPtr puzzle = sudokuOf("'clues': [{'rule': 'thermometer', 'cells': 'r1c1-r1c3'}]");
        Board board = puzzle->start();
        std::ranges::copy(std::array{2, 7, 5}, board.begin());
        QCOMPARE(clashingCells(puzzle->layout(), board), Cells({1, 2}));
        std::ranges::copy(std::array{8, 0, 0}, board.begin());
        QCOMPARE(clashingCells(puzzle->layout(), board), Cells({0}));
    }
};

const bool added = testing::addSuite<SudokuConstraintsTest>("sudoku_constraints");

} // namespace puzzlebench::sudoku_constraints_test

#include "sudoku_constraints_test.moc"
