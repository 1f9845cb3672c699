#include "solvers/puzzles/sudoku/constraints/linear_sum.h"
#include "solvers/puzzles/sudoku/constraints/pair_relation.h"
#include "solvers/puzzles/sudoku/constraints/registry.h"
#include "solvers/puzzles/sudoku/generator/digging.h"
#include "solvers/puzzles/sudoku/logic/method.h"
#include "solvers/puzzles/sudoku/logic/wording.h"
#include "solvers/puzzles/sudoku/search/contradiction.h"
#include "tests/support/solving.h"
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
        if (!constraint->narrow(narrower))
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

/// Holds clash marking, narrowing, swaps and every method against the statement, over all the Latin squares
/// that have the givens.
void compareWithBruteForce(const Sudoku& puzzle, const Statement& holds) {
    Solution grid = puzzle.givens();
    std::vector<Solution> squares;
    completeLatinSquares(puzzle.shape().size(), grid, squares);
    Dice dice(1);
    QStringList expected;
    for (const Solution& square : squares) {
        const bool solves = holds(square);
        QCOMPARE(clashingCells(puzzle.layout(), boardOf(square)).empty(), solves);
        if (!solves)
            continue;
        expected.append(puzzle.describe(boardOf(square)));
        QCOMPARE(faultOnTheWayTo(square, puzzle.layout(), dice), "");
        QCOMPARE(faultInSwaps(square, puzzle.layout(), holds), "");
    }
    QVERIFY(!expected.isEmpty());
    for (const Method& method : kind().methods) {
        QCOMPARE(puzzle.refusal(method).isEmpty(), method.name != "tuned");
        if (method.name == "tuned")
            continue;
        QStringList listed = listOf(puzzle, method.name);
        listed.sort();
        QVERIFY2(listed == expected, qPrintable(method.name));
    }
}

// Two kinds that no file can hold, each written as a new kind would be.

const ConstraintKind thermometers{.id = "thermometers", .sentence = "Digits rise from the bulb."};
const ConstraintKind arrows{.id = "arrows", .sentence = "The digits on an arrow add up to its circle."};

class Thermometer : public PairRelation {
public:
    Thermometer(const Shape& shape, const Cells& path)
        : PairRelation(thermometers, shape, stepsAlong(path), std::less()) {}

    QString name() const override { return "the thermometer at " + cellNames(shape(), {cells().front()}); }
    std::vector<Graphic> graphics() const override { return {{Graphic::Type::Shade, cells()}}; }

private:
    static Pairs stepsAlong(const Cells& path) {
        Pairs pairs;
        for (std::size_t at = 1; at < path.size(); ++at)
            pairs.emplace_back(path[at - 1], path[at]);
        return pairs;
    }
};

class Arrow : public LinearSum {
public:
    Arrow(const Shape& shape, int circle, int first, int second)
        : LinearSum(arrows, shape, {circle, first, second}, {-1, 1, 1}, 0) {}

    QString name() const override { return "the arrow at " + cellNames(shape(), {cells().front()}); }
    std::vector<Graphic> graphics() const override { return {{Graphic::Type::Shade, cells()}}; }
};

SudokuPtr withConstraints(const Sudoku& plain, const Constraints& constraints) {
    return std::make_shared<Sudoku>(Fields(plain.draft()),
                                    std::make_shared<Layout>(plain.shape(), constraints));
}

SudokuPtr blankOf(const Shape& shape, QJsonObject fields = {}) {
    fields.insert("box", QJsonArray{shape.boxRows, shape.boxColumns});
    return makeSudoku(fields);
}

Statement byItsFields(const SudokuPtr& puzzle) {
    return [puzzle](const Solution& grid) {
        return brokenRule(*puzzle, puzzle->describe(boardOf(grid))).isEmpty();
    };
}

} // namespace

class SudokuConstraintsTest : public QObject {
    Q_OBJECT

    RunControl control_;

    /// A blank grid with this kind alone: of 6 × 6 where the kind allows that, and else of 4 × 4.
    SudokuPtr instanceOf(const ConstraintKind& rule, Dice& dice) {
        if (const Switch* toggle = rule.asSwitch())
            return blankOf(toggle->fits({2, 3}) ? Shape{2, 3} : Shape{2, 2},
                           {{"rules", QJsonArray{rule.id}}});
        SudokuPtr puzzle = blankOf({2, 3});
        // Regions move only a little around one grid.
        for (int round = 0; round < (rule.replacesBoxes() ? 8 : 1); ++round) {
            const Layout& before = puzzle->layout();
            QJsonArray drawn = drawnField(rule, before, randomSolution(before, dice, control_), dice);
            while (!rule.replacesBoxes() && drawn.size() > 4) // so that many solutions are left
                drawn.removeAt(dice.roll(static_cast<int>(drawn.size())));
            puzzle = blankOf(before.shape(), {{rule.id, drawn}});
        }
        return puzzle;
    }

private Q_SLOTS:
    void everyKindKeepsItsRule_data() {
        QTest::addColumn<int>("index");
        for (int index = 0; index < std::ssize(constraintKinds()); ++index)
            QTest::newRow(constraintKinds()[index]->id) << index;
    }
    void everyKindKeepsItsRule() {
        QFETCH(const int, index);
        const ConstraintKind& rule = *constraintKinds()[index];
        Dice dice(1);
        const SudokuPtr blank = instanceOf(rule, dice);
        QVERIFY(blank->layout().kinds() == ConstraintKinds{&rule});
        QVERIFY(blank->conditions().contains(rule.title));
        QCOMPARE(blank->fieldsDifferingFrom(*blankOf(blank->shape())),
                 QStringList(rule.asSwitch() ? "rules" : rule.id));

        // Two full rows leave some thousands of Latin squares of 6 × 6.
        Solution givens = randomSolution(blank->layout(), dice, control_);
        std::fill(givens.begin() + (blank->shape().size() == 6 ? 12 : 0), givens.end(), 0);
        const SudokuPtr puzzle = withGivens(*blank, givens);
        compareWithBruteForce(*puzzle, byItsFields(blank));
        QVERIFY(listOf(*puzzle, "fewest") != listOf(*withGivens(*blankOf(blank->shape()), givens), "fewest"));
    }

    void aFieldReadsBackInAnyOrder() {
        Dice dice(2);
        for (const ConstraintKind* rule : drawnKinds()) {
            const SudokuPtr puzzle = instanceOf(*rule, dice);
            Constraints reversed = puzzle->layout().constraints();
            std::ranges::reverse(reversed);
            const SudokuPtr other =
                blankOf(puzzle->shape(), {{rule->id, rule->field.write(puzzle->shape(), reversed)}});
            QVERIFY(!other->posesSameProblem(*puzzle));
            QCOMPARE(other->fieldsDifferingFrom(*puzzle), QStringList());
            QCOMPARE(instanceOf(*rule, dice)->fieldsDifferingFrom(*puzzle), QStringList(rule->id));
        }
    }

    void everyMethodServesNewKindsThatOverlap() {
        const SudokuPtr plain = blankOf({2, 2});
        const auto thermometer = std::make_shared<Thermometer>(plain->shape(), Cells{8, 5, 6});
        const auto arrow = std::make_shared<Arrow>(plain->shape(), 6, 9, 15);
        const auto rises = [&](const Solution& grid) {
            return byItsFields(plain)(grid) && grid[8] < grid[5] && grid[5] < grid[6];
        };
        const auto addsUp = [&](const Solution& grid) {
            return byItsFields(plain)(grid) && grid[6] == grid[9] + grid[15];
        };
        compareWithBruteForce(*withConstraints(*plain, {thermometer}), rises);
        compareWithBruteForce(*withConstraints(*plain, {arrow}), addsUp);
        compareWithBruteForce(*withConstraints(*plain, {thermometer, arrow}),
                              [&](const Solution& grid) { return rises(grid) && addsUp(grid); });
    }

    void aNewKindIsMarkedAndNamed() {
        const SudokuPtr plain = makeSudoku({});
        const SudokuPtr puzzle =
            withConstraints(*plain, {std::make_shared<Thermometer>(Shape(), Cells{0, 1, 2})});
        Board board = puzzle->start();
        board[0] = 2;
        board[1] = 7;
        board[2] = 5;
        QCOMPARE(clashingCells(puzzle->layout(), board), Cells({1, 2}));
        QCOMPARE(puzzle->conditions(), "With thermometers.");
        QVERIFY(!puzzle->refusal(*std::ranges::find(kind().methods, "tuned", &Method::name)).isEmpty());

        const Shape small{2, 2};
        const auto found = findContradiction(
            Layout(small, {std::make_shared<Thermometer>(small, Cells{0, 1, 2, 3, 7})}), control_);
        QVERIFY(found && found->cause.endsWith("the thermometer at r1c1"));
    }

    void logicExplainsANewKind() {
        const Shape shape{2, 2};
        const SudokuPtr plain = blankOf(shape, {{"grid", QJsonArray{"....", "....", "....", "...1"}}});
        const SudokuPtr puzzle =
            withConstraints(*plain, {std::make_shared<Thermometer>(shape, Cells{0, 1, 2, 3}),
                                     std::make_shared<Thermometer>(shape, Cells{8, 4, 5})});
        const std::vector<Solution> solutions =
            findSolutions(puzzle->layout(), puzzle->allowed(), 2, control_);
        QCOMPARE(solutions.size(), 1U);
        QStringList explanations;
        const auto note = [&](const logic::Position&, const logic::Deduction& step) {
            const logic::Wording wording = logic::word(*puzzle, step);
            explanations.append(wording.title + ": " + wording.explanation);
            for (const auto [cell, digit] : step.eliminations)
                QVERIFY(solutions.front()[cell] != digit);
        };
        QVERIFY(logic::walk(*puzzle, solutions.front(), control_, note).rating < logic::searchRating);
        QVERIFY2(
            explanations.front().startsWith("Thermometers: Digits rise from the bulb. So r1c1 cannot be") &&
                explanations.front().endsWith("by the thermometer at r1c1."),
            qPrintable(explanations.front()));
    }
};

const bool added = testing::addSuite<SudokuConstraintsTest>("sudoku_constraints");

} // namespace puzzlebench::sudoku_constraints_test

#include "sudoku_constraints_test.moc"
