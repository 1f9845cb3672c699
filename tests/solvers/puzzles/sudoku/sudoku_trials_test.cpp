#include "solvers/puzzles/sudoku/logic/finders/trial_cache.h"
#include "solvers/puzzles/sudoku/search/solutions.h"
#include "tests/support/sudokus.h"
#include "tests/support/suite.h"

#include <QTest>

namespace puzzlebench::sudoku_trials_test {

using namespace testing;
using namespace sudoku;
using namespace sudoku::logic;

namespace {

std::vector<int> flattened(const Trial& trial) {
    std::vector<int> numbers{trial.failed ? trial.lengthOfRefutation() : 0};
    for (int at = 0; at < std::ssize(trial.nodes); ++at) {
        const Trial::Node& node = trial.nodes[at];
        numbers.insert(numbers.end(), {node.candidate.cell, node.candidate.digit, node.holds ? 1 : 0,
                                       static_cast<int>(node.reason), node.source, node.depth});
        std::ranges::copy(trial.causesOf(at), std::back_inserter(numbers));
    }
    return numbers;
}

std::vector<Candidate> candidatesOf(const Position& position) {
    std::vector<Candidate> all;
    for (int cell = 0; cell < std::ssize(position.candidates()); ++cell)
        for (const int digit : eachDigit(position.candidates()[cell]))
            all.push_back({cell, digit});
    return all;
}

bool goAlike(TechniqueFinder& finder, Reach reach) {
    TrialCache& kept = finder.trials(reach);
    TrialCache fresh(finder, reach);
    for (const Candidate candidate : candidatesOf(finder.position()))
        for (const bool holds : {false, true})
            if (flattened(kept.assume(candidate, holds).trial) !=
                flattened(fresh.assume(candidate, holds).trial))
                return false;
    return true;
}

} // namespace

class SudokuTrialsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void keptTrialsGoAsFreshOnesDo_data() {
        QTest::addColumn<QString>("members");
        QTest::newRow("plain") << "'box': [3, 3]";
        QTest::newRow("more houses") << "'box': [2, 4], 'rules': ['diagonals']";
        QTest::newRow("peers outside houses") << "'box': [2, 3], 'rules': ['anti-knight']";
    }

    void keptTrialsGoAsFreshOnesDo() {
        QFETCH(const QString, members);
        const SudokuPtr blank = sudokuOf(members);
        RunControl control;
        const Solution solution = findSolutions(blank->layout(), blank->allowed(), 1, control).at(0);
        Dice dice(1);
        const SudokuPtr puzzle = withGivens(*blank, thinnedOut(solution, 30, dice));
        Position position(puzzle->layout(), puzzle->allowed(), false);
        TechniqueFinder finder(position, [](std::int64_t) {});
        for (auto open = candidatesOf(position); !open.empty(); open = candidatesOf(position)) {
            finder.restart();
            for (const Reach reach : {Reach::Static, Reach::OneDigit, Reach::Dynamic})
                QVERIFY(goAlike(finder, reach));
            const Candidate drawn = open[dice.roll(static_cast<int>(open.size()))];
            Deduction step;
            (solution[drawn.cell] == drawn.digit ? step.placements : step.eliminations).push_back(drawn);
            position.apply(step);
        }
    }
};

const bool added = testing::addSuite<SudokuTrialsTest>("sudoku_trials");

} // namespace puzzlebench::sudoku_trials_test

#include "sudoku_trials_test.moc"
