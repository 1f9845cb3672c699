#include "solvers/catalogue.h"
#include "solvers/core/instances.h"
#include "solvers/files/document_format.h"
#include "tests/support/solving.h"
#include "tests/support/suite.h"

#include <QTest>

namespace puzzlebench::brute_force_test {

using namespace testing;

class BruteForceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itAgreesWithPruningOnSmallPuzzles_data() {
        QTest::addColumn<QString>("id");
        for (const char* id : {"pyramid", "equations", "tiles"})
            QTest::newRow(id) << id;
    }
    void itAgreesWithPruningOnSmallPuzzles() {
        QFETCH(const QString, id);
        const Kind& kind = kindNamed(catalogue(), id);
        Dice dice(1);
        for (int draw = 0; draw < 30; ++draw) {
            const PuzzlePtr puzzle = randomPuzzle(kind, 4 + draw % 3, dice);
            QVERIFY2(answerOf(*puzzle, "brute") == answerOf(*puzzle, kind.textbookMethod().name),
                     writeDocument(puzzle->draft(), Spacing::OneLine));
        }
        QCOMPARE(make(id)->rankMethods(Goal::Answer).back(), "brute");
    }

    void itTestsEveryOrder() {
        int tested = 0;
        const auto count = [&](const Frame& frame, std::span<const Change>) {
            tested +=
                frame.step.kind() == StepKind::DeadEnd || frame.step.kind() == StepKind::Solution ? 1 : 0;
        };
        QCOMPARE(solve(*make("pyramid", {{"levels", 3}}), {.method = "brute"}, {.step = count}).answer, "16");
        QCOMPARE(tested, 720);
    }
};

const bool added = testing::addSuite<BruteForceTest>("brute_force");

} // namespace puzzlebench::brute_force_test

#include "brute_force_test.moc"
