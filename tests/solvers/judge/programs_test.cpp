// The tests of every problem accept its textbook program, and catch that program with a subtle slip in it.

#include "solvers/catalogue.h"
#include "solvers/files/saving.h"
#include "solvers/judge/listing.h"
#include "solvers/judge/shrinking.h"
#include "solvers/judge/submissions.h"
#include "tests/support/solving.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QTest>

namespace puzzlebench::programs_test {

using namespace testing;

namespace {

using judge::Verdict;

/// A change to a puzzle's textbook program.
struct Slip {
    const char* id;
    const char* name;
    const char* right;
    const char* wrong;
    Verdict verdict = Verdict::WrongAnswer;
};

const std::vector<Slip> slips{
    {"tiles", "equal tiles are not told apart", "choices * fill", "(choices > 0) * fill"},
    {"tiles", "a case keeps the last one's tiles", "copies.clear();", ""},
    {"tiles", "a row runs on into the next", "cell % 3 == 0", "cell == 0"},
    {"tiles", "each tile is tried by itself", "ways += choices * fill(cell + 1);",
     "while (choices--) ways += fill(cell + 1);", Verdict::TimeLimit},
    {"sudoku", "givens are trusted", "fine && allows(cell, grid[cell])", "true"},
    {"sudoku", "boxes are ignored", "box + i / 3 * 9 + i % 3", "cell + 0 * box"},
    {"sudoku", "a failed guess stays", "grid[best] = '.';", ""},
    {"stamps", "rows wrap around", "row < 0 || row == rows || col < 0 ||\n      col == cols",
     "row * cols + col < 0 || row * cols + col >= rows * cols"},
    {"stamps", "gaps are stamps", "sheet[at] != '#'", "false"},
    {"stamps", "the fill never goes down", "flood(marks, row + 1, col) +", ""},
    {"pyramid", "one support is compared twice", "at[row - 1][col - 1], at[row - 1][col]",
     "at[row - 1][col], at[row - 1][col]"},
    {"pyramid", "pins are not tested", "if (at[row][col] > above)", ""},
    {"pyramid", "a pin of 0 is no pin", "at[row][col] >= 0", "at[row][col] > 0"},
    {"equations", "division is whole", "a == b * c", "a / b == c"},
    {"equations", "the highest number is left out", "number <= n", "number < n"},
    {"equations", "a sum counts in one order", "a + b == c", "a < b && a + b == c"},
    {"groups", "A may go anywhere", "seated[0] = true; // A takes the first seat\n  fill(1, 0);",
     "for (int a = 0; a < people; a++) { seated[a] = true; fill(1, a); seated[a] = false; }"},
    {"groups", "groups are not told apart", "same ? previous + 1 : 0", "previous + 1 + 0 * same"},
    {"groups", "B is never first in the second group", "same ? previous + 1 : 0",
     "same ? previous + 1 : 1 + (seat == 1)"},
    {"lots", "every country sends someone", "max(0, open", "max(1, open"},
    {"lots", "a quota of 0 means 1", "min(open, quota[country])", "min(open, max(1, quota[country]))"},
    {"lots", "seats may stay empty", "max(0, open - offer[country + 1])", "0"},
    {"balls", "takes are taken to be sorted", "if (take > left || best == 1)\n      continue;",
     "if (take > left || best == 1) break;"},
    {"balls", "the memo forgets a parity", "{left, mine, theirs}", "{left, mine, 0}"},
    {"balls", "there is no memo", "memo.contains(key)", "false", Verdict::TimeLimit},
    {"bottles", "one swap at each place", "while (shelf[place] != place)", "if (shelf[place] != place)"},
    {"bottles", "the count is a byte", "cout << swaps", "cout << swaps % 256"},
    {"bottles", "the last two places are skipped", "place <= n; place++) {", "place < n - 1; place++) {"},
    {"compression", "repeats count again", "isNew[last] = 0;", ""},
    {"compression", "values are floats", "map<int, int> lastPlace", "map<float, int> lastPlace"},
    {"compression", "the first appearance is kept", "lastPlace[value] = place;",
     "lastPlace.emplace(value, place);"},
    {"briquettes", "the total has 32 bits", "long long total", "int total"},
    {"briquettes", "a layer has 32 bits", "long long held", "unsigned held"},
    {"briquettes", "the total is a double", "cout << total", "cout << (long long)(double)total"},
    {"candles", "one birthday is a run", "2 * first + 1 <= total", "first <= total"},
    {"candles", "the last run is missed", "2 * first + 1 <= total", "2 * first + 1 < total"},
    {"candles", "ages start at 2", "if (sum == total)", "if (sum == total && first > 1)"}};

const std::vector<judge::Test>& testsOf(const Kind& kind) {
    static std::map<QString, std::vector<judge::Test>> made;
    RunControl control;
    if (!made.contains(kind.id))
        made[kind.id] = judge::makeTests(kind, judge::defaultSeed, control);
    return made[kind.id];
}

/// The limit is one that no machine's speed decides.
judge::Grade gradeSource(const Kind& kind, const QByteArray& source, double seconds) {
    static const auto confinement =
        judge::sandboxFault().isEmpty() ? judge::Confinement::Sandbox : judge::Confinement::None;
    const QTemporaryDir folder;
    saveScratch(folder.filePath("homework.cpp"), source);
    return judge::gradeSubmission({.command = {folder.filePath("homework.cpp")}}, testsOf(kind),
                                  {.seconds = seconds}, confinement, judge::Persistence::UntilFailure, {});
}

judge::Grade gradeSlip(const Slip& slip) {
    const Kind& kind = kindNamed(catalogue(), slip.id);
    QByteArray source = judge::listingOf(kind, kind.textbookMethod())->source();
    if (!source.contains(slip.right))
        throw Error(QString("the program has no ") + slip.right);
    return gradeSource(kind, source.replace(slip.right, slip.wrong),
                       slip.verdict == Verdict::TimeLimit ? 0.2 : 120);
}

judge::Failure smallestFailureOf(const QByteArray& name) {
    const Slip& slip = *std::ranges::find_if(slips, [&](const Slip& each) { return name == each.name; });
    const judge::Grade grade = gradeSlip(slip);
    const std::size_t first = grade.firstFailure().value();
    RunControl control;
    return judge::shrinkFailure(*grade.program,
                                {testsOf(kindNamed(catalogue(), slip.id))[first], grade.results[first]}, 1000,
                                control);
}

} // namespace

class ProgramsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyTextbookProgramIsAccepted_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QByteArray>("source");
        for (const Kind* kind : catalogue())
            for (const Method& method : kind->methods)
                if (const auto listing = judge::listingOf(*kind, method))
                    QTest::newRow(qPrintable(listing->fileName)) << kind->id << listing->source();
    }
    void everyTextbookProgramIsAccepted() {
        QFETCH(const QString, id);
        QFETCH(const QByteArray, source);
        const Kind& kind = kindNamed(catalogue(), id);
        const judge::Grade grade = gradeSource(kind, source, 120);
        QCOMPARE(grade.verdictText() + grade.cause(), "accepted");
        QCOMPARE(grade.passed(), std::ssize(testsOf(kind)));
        QVERIFY(std::ranges::count(slips, id, &Slip::id) >= 3);
    }

    void everySlipIsCaught_data() {
        QTest::addColumn<int>("number");
        for (int number = 0; const Slip& slip : slips)
            QTest::addRow("%s: %s", slip.id, slip.name) << number++;
    }
    void everySlipIsCaught() {
        QFETCH(const int, number);
        QCOMPARE(gradeSlip(slips[number]).verdictText(), judge::wordsFor(slips[number].verdict));
    }

    void aFailureShrinksToWhatShowsTheSlip() {
        const judge::Failure bottles = smallestFailureOf("one swap at each place");
        QVERIFY(bottles.isSmallest && bottles.test.input.startsWith("4\n"));
        QCOMPARE(bottles.test.answer() + bottles.result.output, "3\n2\n");

        const judge::Failure tiles = smallestFailureOf("equal tiles are not told apart");
        QCOMPARE(tiles.test.input, "1\n" + QByteArray("RRRR ").repeated(11) + "RRRR\n");
        QCOMPARE(smallestFailureOf("a case keeps the last one's tiles").test.cases.size(), 2);
        QCOMPARE(smallestFailureOf("the total has 32 bits").test.input, "2344 3\n");
        QVERIFY(smallestFailureOf("rows wrap around").test.input.count('#') <= 2);
    }
};

const bool added = testing::addSuite<ProgramsTest>("programs");

} // namespace puzzlebench::programs_test

#include "programs_test.moc"
