#include "solvers/puzzles/sudoku/constraints/kinds.h"
#include "solvers/puzzles/sudoku/constraints/rule_fields.h"
#include "solvers/puzzles/sudoku/logic/families.h"
#include "solvers/puzzles/sudoku/logic/finders/technique_finder.h"
#include "solvers/puzzles/sudoku/logic/hint.h"
#include "solvers/puzzles/sudoku/logic/method.h"
#include "solvers/puzzles/sudoku/logic/reason.h"
#include "solvers/puzzles/sudoku/logic/wording.h"
#include "solvers/puzzles/sudoku/play/practice.h"
#include "solvers/puzzles/sudoku/play/status.h"
#include "solvers/tracing/step_log.h"
#include "tests/support/solving.h"
#include "tests/support/sudoku_text.h"
#include "tests/support/sudokus.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QTest>

#include <numeric>

namespace puzzlebench::sudoku_logic_test {

using namespace testing;
using namespace sudoku;
using namespace sudoku::logic;

namespace {

RunControl& unlimited() {
    static RunControl control;
    return control;
}

std::vector<Solution> solutionsOf(const Sudoku& puzzle, const Candidates& allowed, int most = 2) {
    if (auto found = Solver(puzzle.layout(), unlimited()).findBriefly(allowed, most, 1000))
        return *found;
    return findSolutions(puzzle.layout(), allowed, most, unlimited());
}

Solution solutionOf(const Sudoku& puzzle) {
    return solutionsOf(puzzle, puzzle.allowed()).front();
}

std::vector<int> shuffled(int count, Dice& dice) {
    std::vector<int> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    dice.shuffle(numbers);
    return numbers;
}

/// In each band, the first two boxes trade a corner.
QJsonArray jigsawFor(Shape shape) {
    std::vector<int> regions(shape.cells());
    for (int cell = 0; cell < shape.cells(); ++cell)
        regions[cell] = shape.box(cell);
    for (int top = 0; top < shape.cells(); top += shape.boxRows * shape.size())
        std::swap(regions[top + shape.boxColumns],
                  regions[top + (shape.boxRows - 1) * shape.size() + shape.boxColumns - 1]);
    return writeClues(shape, regionClues(shape, regions)).value("regions").toArray();
}

/// Cages of up to four cells, which wind right and down, and leave a few cells out.
QJsonArray cagesFor(Shape shape, const Solution& solution, Dice& dice) {
    Clues cages;
    std::vector<bool> caged(shape.cells());
    for (int first = 0; first < shape.cells(); ++first) {
        Cells cells;
        int sum = 0;
        Digits used = 0;
        const int length = 2 + dice.roll(3);
        for (int cell = first; cell < shape.cells() && std::ssize(cells) < length && !caged[cell] &&
                               !(used & only(solution[cell]));) {
            caged[cell] = true;
            used |= only(solution[cell]);
            sum += solution[cell];
            cells.push_back(cell);
            cell += shape.column(cell) + 1 < shape.size() && dice.roll(2) == 0 ? 1 : shape.size();
        }
        if (cells.size() > 1)
            cages.push_back({&killerCages, cells, sum});
    }
    return writeClues(shape, cages).value("cages").toArray();
}

Solution randomSolution(const Sudoku& empty, Dice& dice) {
    Candidates allowed = empty.allowed();
    const std::vector<int> digits = shuffled(empty.shape().size(), dice);
    for (int column = 0; column < empty.shape().size(); ++column)
        allowed[column] = only(digits[column] + 1);
    Solution solution = solutionsOf(empty, allowed, 1).at(0);
    for (int round = 0; round < 6 && empty.layout().isPlain(); ++round) {
        Candidates narrowed = allowed;
        narrowed[dice.roll(empty.shape().cells())] &= only(1 + dice.roll(empty.shape().size()));
        if (const auto found = solutionsOf(empty, narrowed, 1); !found.empty()) {
            allowed = narrowed;
            solution = found.front();
        }
    }
    return solution;
}

/// One solution, and no given to spare among the `percentTried` that are tried. `features` are rules, or
/// "jigsaw", "killer" or "marks".
SudokuPtr randomPuzzle(Shape shape, QStringList features, int percentTried, Dice& dice) {
    const bool killer = features.removeOne("killer");
    const bool marks = features.removeOne("marks");
    QJsonObject fields{{"box", QJsonArray{shape.boxRows, shape.boxColumns}}};
    if (features.removeOne("jigsaw"))
        fields["regions"] = jigsawFor(shape);
    fields["rules"] = QJsonArray::fromStringList(features);
    const Solution solution = randomSolution(*makeSudoku(fields), dice);
    if (killer)
        fields["cages"] = cagesFor(shape, solution, dice);
    const SudokuPtr empty = makeSudoku(fields);

    std::vector<int> givens = solution;
    Candidates allowed;
    std::ranges::transform(solution, std::back_inserter(allowed), only);
    const std::vector<int> order = shuffled(shape.cells(), dice);
    for (const int cell : std::span(order).first(shape.cells() * percentTried / 100)) {
        const Digits open =
            marks ? shape.allDigits() & ~only(1 + dice.roll(shape.size())) : shape.allDigits();
        allowed[cell] = open & ~only(solution[cell]);
        const bool spare = solutionsOf(*empty, allowed, 1).empty();
        allowed[cell] = only(solution[cell]) | (spare ? open : 0);
        givens[cell] = spare ? 0 : givens[cell];
    }
    fields["grid"] = empty->toRows(givens);
    if (marks)
        fields["candidates"] = empty->setsToRows(allowed);
    return makeSudoku(fields);
}

/// Empty where the step agrees with the solution, changes something, and refers only to what is there.
QString faultOf(const Position& position, const Deduction& step, const Solution& solution) {
    const auto isOpen = [&](Candidate candidate) {
        return (position.candidates()[candidate.cell] & only(candidate.digit)) != 0;
    };
    const auto isTrue = [&](Candidate candidate) { return solution[candidate.cell] == candidate.digit; };
    const TechniqueInfo& info = infoOf(step.technique);
    if (!std::ranges::all_of(step.placements, isTrue) || std::ranges::any_of(step.eliminations, isTrue))
        return QString(info.id) + " contradicts the solution";
    if (step.placements.empty() == step.eliminations.empty() ||
        !std::ranges::all_of(step.placements, isOpen) || !std::ranges::all_of(step.eliminations, isOpen))
        return QString(info.id) + " changes nothing";
    if (!std::ranges::all_of(step.marks, isOpen, &Mark::candidate) ||
        !std::ranges::all_of(step.links, isOpen, &Link::from) ||
        !std::ranges::all_of(step.links, isOpen, &Link::to))
        return QString(info.id) + " draws a candidate that is gone";
    return step.rating < info.least || step.rating > info.most ? QString(info.id) + " is off its scale" : "";
}

QString faultOf(const Wording& wording) {
    for (const QString& text :
         {wording.where, wording.title, wording.description, wording.explanation, wording.result})
        if (text.isEmpty() || text.contains('%') || text.contains("  ") || text.contains(" ,") ||
            text.contains(" ."))
            return wording.title + " says: " + text;
    return {};
}

/// Holds all the steps of all the techniques against the solution, along the path of a puzzle.
class Audit {
public:
    void follow(const Sudoku& puzzle, bool withForcing) {
        const Solution solution = solutionOf(puzzle);
        int stepsTaken = 0;
        int positionsLeft = 2;
        const auto visit = [&](const Position& position, const Deduction& easiest) {
            inspect(puzzle, position, {easiest}, solution);
            const bool stuck = easiest.rating > infoOf(Technique::NakedSingle).most;
            if (stepsTaken++ > 0 && (!stuck || positionsLeft-- <= 0))
                return;
            for (const TechniqueInfo& info : techniques())
                if (info.technique < Technique::AlternatingChain || (withForcing && positionsLeft == 1))
                    inspect(puzzle, position, allSteps(position, info.technique, unlimited()), solution);
        };
        const Difficulty walked = walk(puzzle, solution, unlimited(), visit);
        const Difficulty rated = rate(puzzle.layout(), puzzle.allowed(), searchRating, unlimited());
        if (rated.rating != walked.rating || rated.hardest != walked.hardest)
            faults.append(QString("rated %1, walked %2").arg(rated.rating).arg(walked.rating));
    }

    /// The same at every position of the path, but only for the techniques that have not fired yet.
    void seek(const Sudoku& puzzle) {
        const Solution solution = solutionOf(puzzle);
        walk(puzzle, solution, unlimited(), [&](const Position& position, const Deduction&) {
            for (const Technique technique : silent())
                inspect(puzzle, position, allSteps(position, technique, unlimited()), solution);
        });
    }

    std::vector<Technique> silent() const {
        std::vector<Technique> found;
        for (const TechniqueInfo& info : techniques())
            if (!fired_.has(info.technique) && info.technique != Technique::Search)
                found.push_back(info.technique);
        return found;
    }

    QStringList faults;

private:
    void inspect(const Sudoku& puzzle, const Position& position, const std::vector<Deduction>& steps,
                 const Solution& solution) {
        for (const Deduction& step : steps) {
            fired_.add(step.technique);
            QString fault = faultOf(position, step, solution);
            if (fault.isEmpty() && (&step == &steps.front() || &step == &steps.back()))
                fault = faultOf(word(puzzle, step));
            if (!fault.isEmpty() && faults.size() < 3)
                faults.append(fault + " in " + toJsonText(puzzle.draft().fields));
        }
    }

    TechniqueSet fired_;
};

SudokuPtr puzzleRated(Rating least, Rating most) {
    for (Dice dice(1);;) {
        SudokuPtr puzzle = randomPuzzle({}, {}, 100, dice);
        const Rating rating = rate(puzzle->layout(), puzzle->allowed(), most, unlimited()).rating;
        if (rating >= least && rating <= most)
            return puzzle;
    }
}

SudokuPtr smallGrid(const QJsonArray& rows) {
    return makeSudoku({{"box", QJsonArray{2, 2}}, {"grid", rows}});
}

} // namespace

class SudokuLogicTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFinderThatIsKeptTakesTheStepsOfFreshOnes() {
        QJsonObject fields =
            fieldsIn(runCli({"generate", "--puzzle", "sudoku", "--size", "16", "--seed", "3"}).output)
                .object();
        const SudokuPtr puzzle = makeSudoku({{"box", fields["box"]}, {"grid", fields["grid"]}});
        Position position(puzzle->layout(), puzzle->allowed(), true);
        TechniqueFinder kept(position, [](std::int64_t) {});
        int forcing = 0;
        while (position.blanks() > 0) {
            kept.restart();
            const std::optional<Deduction> step = kept.easiest(searchRating, 0, {});
            const std::optional<Deduction> fresh = easiestStep(position, unlimited());
            QVERIFY(step && fresh);
            QVERIFY(std::tie(step->technique, step->length, step->placements, step->eliminations) ==
                    std::tie(fresh->technique, fresh->length, fresh->placements, fresh->eliminations));
            forcing += step->rating >= infoOf(Technique::CellForcingChain).least ? 1 : 0;
            position.apply(*step);
        }
        QVERIFY(forcing > 5);
    }

    void everyStepAgreesWithTheSolution_data() {
        QTest::addColumn<int>("size");
        QTest::addColumn<QString>("features");
        QTest::addColumn<int>("puzzles");
        QTest::addColumn<int>("percentTried");
        const auto add = [](int size, const char* features, int puzzles, int percentTried) {
            QTest::addRow("%d %s", size, features) << size << features << puzzles << percentTried;
        };
        add(4, "", 5, 100);
        for (const char* features :
             {"", "marks", "jigsaw", "anti-knight", "killer", "diagonals killer", "jigsaw killer"})
            add(6, features, 4, 100);
        add(8, "anti-king", 1, 100);
        add(9, "", 12, 100);
        for (const char* features : {"marks", "jigsaw"})
            add(9, features, 1, 100);
        for (const char* features : {"diagonals", "windoku", "anti-king", "anti-knight"})
            add(9, features, 1, 80);
        add(9, "killer", 1, 70);
        add(12, "", 1, 85);
        add(16, "", 1, 57);
        add(25, "", 1, 25);
    }
    void everyStepAgreesWithTheSolution() {
        QFETCH(const int, size);
        QFETCH(const QString, features);
        QFETCH(const int, puzzles);
        QFETCH(const int, percentTried);
        Dice dice(size);
        Audit audit;
        for (int round = 0; round < puzzles; ++round)
            audit.follow(*randomPuzzle(*Shape::forSize(size), features.split(' ', Qt::SkipEmptyParts),
                                       percentTried, dice),
                         round == 0 && size <= 9);
        QVERIFY2(audit.faults.isEmpty(), qPrintable(audit.faults.join('\n')));
    }

    void everyTechniqueFires() {
        Dice dice(1);
        Audit audit;
        audit.seek(*randomPuzzle({2, 3}, {"diagonals", "killer"}, 100, dice));
        audit.follow(*nestedChainSudoku(), false);
        for (int round = 0; round < 3000 && !audit.silent().empty(); ++round)
            audit.seek(*randomPuzzle({}, {}, 100, dice));
        QVERIFY2(audit.faults.isEmpty(), qPrintable(audit.faults.join('\n')));
        QVERIFY2(audit.silent().empty(), audit.silent().empty() ? "" : infoOf(audit.silent().front()).id);
    }

    void withSeveralSolutionsEveryStepHoldsInAll() {
        Dice dice(2);
        int steps = 0;
        for (int round = 0; round < 20; ++round) {
            const SudokuPtr puzzle = randomPuzzle({2, 3}, {}, 100, dice);
            Candidates allowed = puzzle->allowed();
            *std::ranges::find_if(allowed, std::has_single_bit<Digits>) = puzzle->shape().allDigits();
            const std::vector<Solution> solutions = solutionsOf(*puzzle, allowed, 1000);
            QVERIFY(solutions.size() > 1);
            Position position(puzzle->layout(), allowed, false);
            while (const auto step = easiestStep(position, unlimited())) {
                for (const Solution& solution : solutions)
                    QCOMPARE(faultOf(position, *step, solution), "");
                position.apply(*step);
                ++steps;
            }
        }
        QVERIFY(steps >= 20);
    }

    void wrongPositionsComeToAnEnd() {
        Dice dice(3);
        int steps = 0;
        for (int round = 0; round < 40; ++round) {
            const SudokuPtr puzzle =
                randomPuzzle({2, 3}, round % 2 ? QStringList{"killer"} : QStringList{}, 100, dice);
            Position position(puzzle->layout(), puzzle->allowed(), true);
            position.place(dice.roll(36), 1 + dice.roll(6));
            position.keep(dice.roll(36), dice.roll(64));
            while (const auto step = easiestStep(position, unlimited())) {
                QCOMPARE(faultOf(word(*puzzle, *step)), "");
                position.apply(*step);
                ++steps;
            }
        }
        QVERIFY(steps >= 40);
    }

    void ratingGivesUpPastTheCeiling() {
        const SudokuPtr puzzle = puzzleRated(40, 64);
        const auto rated = [&](Rating ceiling) {
            return rate(puzzle->layout(), puzzle->allowed(), ceiling, unlimited());
        };
        const Difficulty whole = rated(searchRating);
        QVERIFY(whole.used.has(whole.hardest));
        QCOMPARE(levelOf(whole.rating).id, "expert");
        QCOMPARE(rated(whole.rating).rating, whole.rating);
        QCOMPARE(rated(whole.rating - 1).rating, searchRating);
    }

    void idsAreFoundAndLevelsLeaveNoGap() {
        for (const TechniqueInfo& info : techniques())
            QCOMPARE(findTechnique(info.id), &info);
        Rating next = 0;
        for (const Level& level : levels()) {
            QCOMPARE(std::exchange(next, level.most + 1), level.least);
            QCOMPARE(findLevel(level.id), &level);
            QCOMPARE(&levelOf(level.least), &level);
        }
        QCOMPARE(next, searchRating + 1);
        QVERIFY(!findTechnique("wing") && !findLevel("wing"));
    }

    void everyTechniqueHasOneFamily() {
        std::vector<Technique> members{Technique::Search};
        for (const Family& family : families())
            std::ranges::copy(family.members, std::back_inserter(members));
        std::ranges::sort(members);
        QVERIFY(std::ranges::equal(members, techniques(), {}, {}, &TechniqueInfo::technique));
    }

    void techniquesOffTheScaleDoNotMoveTheRating() {
        const SudokuPtr puzzle = puzzleRated(80, 90);
        walk(*puzzle, solutionOf(*puzzle), unlimited(),
             [](const Position&, const Deduction& step) { QVERIFY(isOnScale(step.technique)); });
        QVERIFY(!isOnScale(Technique::AlsXZ) && !isOnScale(Technique::FinnedXWing));
    }

    void nestedChainsFinishWhatNothingElseCan() {
        const SudokuPtr puzzle = nestedChainSudoku();
        Audit audit;
        audit.follow(*puzzle, false);
        QVERIFY2(audit.faults.isEmpty(), qPrintable(audit.faults.join('\n')));
        QCOMPARE(rate(puzzle->layout(), puzzle->allowed(), searchRating, unlimited()).hardest,
                 Technique::NestedForcingChain);
        QVERIFY(statusOf(*puzzle, unlimited(), 94).summary.endsWith("at least 9.5"));
    }

    void explainTakesTechniquesAndListsAllSteps() {
        const SudokuPtr puzzle = puzzleRated(42, 42);
        const QByteArray line = kind().batch.shorthandOf(*puzzle);
        const QString narrowed = runCli({"explain", "--techniques", "Subsets, x-wing"}, line).output;
        QVERIFY2(narrowed.contains("Search"), qPrintable(narrowed));
        QVERIFY(narrowed.trimmed().endsWith(runCli({"rate"}, line).output.trimmed()));
        QVERIFY(!runCli({"explain", "--techniques", "all"}, line).output.contains("Search"));
        QVERIFY(runCli({"explain", "--techniques", "wing"}, line).messages.contains("wing"));
        const QString all =
            runCli({"explain", "--all-steps", "--techniques", "naked-single"}, "1.3434122143432.\n").output;
        QCOMPARE(all.count("Last digit") + all.count("Naked single"), 4);
    }

    void anExerciseBeginsWhereItsTechniqueIsTheEasiestStep() {
        const SudokuPtr puzzle = puzzleRated(32, 32);
        const Exercise exercise = makeExercise(*puzzle, Technique::XWing, unlimited()).value();
        Attempt attempt(*exercise.puzzle, true);
        QCOMPARE(hintFor(*exercise.puzzle, attempt.play().entries, attempt.candidates(), unlimited())
                     .deduction.technique,
                 Technique::XWing);
        QVERIFY(judgeMoves(exercise, attempt).kind == MoveVerdict::Kind::Untouched);
        for (const auto [cell, digit] : exercise.steps.front().eliminations)
            attempt.strike(cell, digit);
        QVERIFY(judgeMoves(exercise, attempt).kind == MoveVerdict::Kind::Done);
        const int cell = exercise.steps.front().eliminations.front().cell;
        attempt.strike(cell, exercise.solution[cell]);
        QVERIFY(judgeMoves(exercise, attempt).kind == MoveVerdict::Kind::Wrong);
    }

    void aChainIsWrittenInEurekaNotation() {
        using enum Inference::Reason;
        const Deduction step{.technique = Technique::AlternatingChain,
                             .eliminations = {{36, 2}},
                             .cases = {{{0},
                                        2,
                                        false,
                                        Assumed,
                                        -1,
                                        {{{0}, 1, true, LastInCell},
                                         {{4, 5}, 1, false, Excluded},
                                         {{22}, 1, true, LastInHouse, 19}}}}};
        QCOMPARE(toEureka(*makeSudoku({}), step), "(2=1)r1c1 - (1)r1c56 = (1)r3c5 => r5c1<>2");
    }

    void hintsAloneSolveAHardPuzzle() {
        const SudokuPtr puzzle = puzzleRated(65, 79);
        std::vector<int> entries(81);
        Candidates marks;
        Hint hint = hintFor(*puzzle, {}, {}, unlimited());
        for (; hint.verdict == Hint::Verdict::Step; hint = hintFor(*puzzle, entries, marks, unlimited())) {
            QVERIFY(hint.deduction.technique != Technique::Search);
            marks = hint.candidates;
            for (const auto [cell, digit] : hint.deduction.eliminations)
                marks[cell] &= ~only(digit);
            for (const auto [cell, digit] : hint.deduction.placements)
                entries[cell] = digit;
        }
        QVERIFY(hint.verdict == Hint::Verdict::Solved);
    }

    void hintsTellWhyThereIsNoStep() {
        using enum Hint::Verdict;
        const SudokuPtr puzzle = smallGrid({"1.3.", ".4..", "2..3", "..2."});
        std::vector<int> entries(16);
        Candidates marks(16);
        entries[3] = 2;
        marks[4] = only(2) | only(4);
        const Hint hint = hintFor(*puzzle, entries, marks, unlimited());
        QVERIFY(hint.verdict == Mistake);
        QCOMPARE(hint.wrongCells, Cells({3, 4}));
        const auto verdictOn = [](const QJsonArray& rows) {
            return hintFor(*smallGrid(rows), {}, {}, unlimited()).verdict;
        };
        QVERIFY(verdictOn({"11..", "....", "....", "...."}) == NoSolution);
        QVERIFY(verdictOn({"1...", "....", "....", "...."}) == Ambiguous);
    }

    void searchTakesTheCellWithFewestCandidates() {
        const SudokuPtr puzzle = smallGrid({"1.3.", ".4..", "2..3", "..2."});
        const Deduction step = searchStep({puzzle->layout(), puzzle->allowed(), true}, solutionOf(*puzzle));
        QCOMPARE(word(*puzzle, step).result, "r1c2 = 2");
    }

    void watchedStepsCarryTheirDeductions() {
        const SudokuPtr puzzle = puzzleRated(26, 39);
        std::vector<Step> steps;
        const auto record = [&](const Frame& frame, std::span<const Change>) { steps.push_back(frame.step); };
        const Outcome outcome = solve(*puzzle, {.method = "logic"}, {.step = record});
        QCOMPARE(outcome.counters.guesses, 0);
        QCOMPARE(outcome.facts.at(1).value, "Hard");
        QVERIFY(!reasonOf(steps.back()));
        const SudokuPtr replaced = makeSudoku(puzzle->draft().fields);
        for (const Step& step : std::span(steps).first(steps.size() - 2))
            QVERIFY(replaced->caption(step).endsWith(word(*puzzle, reasonOf(step)->deduction).explanation));
    }

    void theLogKeepsReasonsAndCountsTheirBytes() {
        const SudokuPtr puzzle = puzzleRated(65, 79);
        StepLog log(puzzle->start());
        log.allow(1000);
        std::vector<std::weak_ptr<const StepReason>> reasons{{}};
        std::size_t bytes = 0;
        const auto record = [&](const Frame& frame, std::span<const Change> changes) {
            log.append(frame, changes, {});
            reasons.emplace_back(frame.step.reason);
            bytes += frame.step.reason ? frame.step.reason->bytes() : 0;
        };
        solve(*puzzle, {.method = "logic"}, {.step = record});
        QVERIFY(bytes > 40 * 81 * sizeof(Digits));
        QVERIFY(log.bytes() > bytes);
        for (std::int64_t step = 0; step <= log.size(); ++step) {
            const Step logged = log.frameAt(step).step;
            QCOMPARE(logged.reason != nullptr, logged.kind() == StepKind::Forced);
            QVERIFY(logged.reason == reasons[step].lock());
        }
    }

    void aFullLogLetsItsOldestReasonsGo() {
        static constexpr Phrase phrase{StepKind::Forced, "forced"};
        StepLog log({}, 1);
        log.allow(1000);
        Monitor monitor({}, {}, {.step = [&](const Frame& frame, std::span<const Change> changes) {
                            log.append(frame, changes, {});
                        }});
        std::vector<std::weak_ptr<const StepReason>> reasons;
        while (reasons.size() < 1000) {
            const auto reason = std::make_shared<DeductionReason>(Candidates(625), Deduction());
            reasons.emplace_back(reason);
            monitor.stepWithReason(phrase, noSlot, reason);
        }
        QVERIFY(reasons.front().expired());
        QVERIFY(log.frameAt(log.oldest()).step.reason == reasons[log.oldest() - 1].lock());
        QVERIFY(!reasons[log.oldest() - 1].expired() && !reasons.back().expired());
    }

    void theMethodSaysWhereSearchTakesOver() {
        const Run run = runCli({"trace", "--method", "logic"}, "1...............\n");
        QVERIFY(run.output.startsWith("The puzzle has several solutions"));
        QVERIFY(runCli({"trace", "--method", "logic"}, "11..............\n").output.contains("no solution"));
    }

    void aLongSearchForAStepStops() {
        const Layout layout({5, 5}, Clues());
        std::stop_source stop;
        const Observer observer{.stop = stop.get_token()};
        Monitor monitor({}, {.goal = Goal::Answer}, observer);
        monitor.work();
        stop.request_stop();
        const Position empty(layout, Candidates(625, layout.shape().allDigits()), false);
        QVERIFY_THROWS_EXCEPTION(Stopped, allSteps(empty, Technique::DynamicForcingChain, monitor));
    }

    void rateAnswersEachLineInOrder() {
        const Run run =
            runCli({"rate"}, "1.3..4..2..3..2.\n1...............\n11..............\n1234341221434321\n");
        QCOMPARE(run.output, "1.2 easy hidden-single\nmultiple\nnone\n0.0 easy none\n");
        QVERIFY(run.messages.contains("line 2") && run.messages.contains("no solution"));
        QCOMPARE(run.status, 0);
        QCOMPARE(runCli({"rate", "--puzzle", "stamps", "--classic"}).status, 2);
    }

    void explainEndsWithTheSolutionAndTheRating() {
        const QByteArray input = "1.3434122143432.\n";
        QCOMPARE(
            runCli({"explain"}, input).output.trimmed(),
            "1. Last digit (1.0). r1c2 is the last empty cell of row 1, which still lacks 2. So r1c2 is 2.\n"
            "2. Last digit (1.0). r4c4 is the last empty cell of row 4, which still lacks 1. So r4c4 is 1.\n"
            "1234341221434321\n1.0 easy last-digit");
        const auto json = QJsonDocument::fromJson(runCli({"explain", "--json"}, input).output.toUtf8());
        QCOMPARE(json["rating"].toDouble(), 1.0);
        QCOMPARE(json["steps"][1]["placements"][0]["column"].toInt(), 4);
    }
};

const bool added = testing::addSuite<SudokuLogicTest>("sudoku_logic");

} // namespace puzzlebench::sudoku_logic_test

#include "sudoku_logic_test.moc"
