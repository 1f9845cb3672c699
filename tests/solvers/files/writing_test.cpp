// What is written reads back as the same puzzle, or is refused.

#include "solvers/catalogue.h"
#include "solvers/core/instances.h"
#include "solvers/files/document_format.h"
#include "solvers/files/writing.h"
#include "tests/support/solving.h"
#include "tests/support/suite.h"

#include <QTest>

namespace puzzlebench::writing_test {

using namespace testing;

namespace {

QByteArray documentOf(const Puzzle& puzzle) {
    return writeDocument(puzzle.draft(), Spacing::OneLine);
}

/// The classic puzzle, and random ones among which every field has another value than its classic one.
std::vector<PuzzlePtr> samplesOf(const Kind& kind) {
    std::vector<PuzzlePtr> puzzles{validate(Draft{&kind})};
    Dice dice(1);
    while (puzzles.size() < 60)
        puzzles.push_back(
            randomPuzzle(kind, kind.answerIsSolution ? 16 + dice.roll(90) : 4 + dice.roll(6), dice));
    return puzzles;
}

/// What a user can learn of the puzzles in a text, with no regard to the writer's own idea of equal puzzles.
QString answersTo(const QByteArray& text, const Kind& kind) {
    const QStringList command =
        kind.answerIsSolution ? QStringList{"count", "--limit", "20"} : QStringList{"solve", "--json"};
    const Run run = runCli(command + QStringList{"--puzzle", kind.id}, text);
    static const QRegularExpression allButAnswer(R"(,"method".*)");
    return QString::number(run.status) + '\n' + QString(run.output).remove(allButAnswer);
}

bool namesAField(const QString& message, const Kind& kind) {
    const QString named = message.section("cannot hold ", 1).section(';', 0, 0);
    return std::ranges::any_of(kind.fields, [&](const Field& field) { return named.contains(field.name); });
}

/// Empty where the text reads back with the same answers, or the refusal names a field.
QString faultInWriting(const Format& format, const Puzzle& puzzle) {
    try {
        const QByteArray text = writeAlone(format, puzzle);
        return answersTo(text, puzzle.kind()) == answersTo(documentOf(puzzle), puzzle.kind())
                   ? ""
                   : "it reads back otherwise";
    } catch (const InputError& error) {
        return namesAField(error.message(), puzzle.kind()) ? "" : error.message();
    }
}

} // namespace

class WritingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFormatHoldsEveryFieldOrNamesIt_data() {
        QTest::addColumn<QString>("id");
        for (const Kind* kind : catalogue())
            QTest::newRow(qPrintable(kind->id)) << kind->id;
    }
    void everyFormatHoldsEveryFieldOrNamesIt() {
        QFETCH(const QString, id);
        const Kind& kind = kindNamed(catalogue(), id);
        const std::vector<PuzzlePtr> puzzles = samplesOf(kind);
        for (const Field& field : kind.fields) {
            const auto varies = [&](const PuzzlePtr& puzzle) {
                return puzzle->draft().fields[field.name] != field.classic;
            };
            QVERIFY2(field.role == Field::Role::Play || field.role == Field::Role::FormOnly ||
                         std::ranges::any_of(puzzles, varies),
                     qPrintable(field.name));
        }
        for (const Format& format : kind.formats) {
            const auto fails = [&](const Puzzle& puzzle) {
                return format.write && !faultInWriting(format, puzzle).isEmpty();
            };
            for (const PuzzlePtr& puzzle : puzzles)
                if (fails(*puzzle))
                    QFAIL(qPrintable(format.name + ": " + faultInWriting(format, *puzzle) + ": " +
                                     documentOf(*shrink(puzzle, fails))));
        }
    }

    void aFileOfManyReadsBackWithoutThoseRefused_data() { everyFormatHoldsEveryFieldOrNamesIt_data(); }
    void aFileOfManyReadsBackWithoutThoseRefused() {
        QFETCH(const QString, id);
        const Kind& kind = kindNamed(catalogue(), id);
        const std::vector<PuzzlePtr> puzzles = samplesOf(kind);
        for (const Format& format : kind.formats) {
            PuzzleWriter writer(format.name);
            QByteArrayList written;
            QByteArray documents;
            for (const PuzzlePtr& puzzle : format.write ? puzzles : std::vector<PuzzlePtr>()) {
                try {
                    written.append(writer.write(*puzzle));
                    documents += documentOf(*puzzle);
                } catch (const InputError&) {
                    continue;
                }
            }
            if (!written.isEmpty())
                QCOMPARE(format.name + answersTo(writer.header(written.size()) + written.join(), kind),
                         format.name + answersTo(documents, kind));
        }
    }

    void aRefusalNamesWhatWouldBeLost_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("lost");
        QTest::newRow("killer") << R"(sudoku --to grid --set cages=[{"sum":3,"cells":[[1,1],[1,2]]}])"
                                << "cages";
        QTest::newRow("two") << R"(sudoku --to line --set rules=["windoku"] --set alphabet="987654321")"
                             << "alphabet, rules";
        QTest::newRow("wrong entry")
            << R"(sudoku --to marks --set entries=["1........",".........",".........",".........",".........",".........",".........",".........","........."])"
            << "entries, marks, struck";
        QTest::newRow("cut") << "stamps --to rows --set cut=3" << "cut";
        QTest::newRow("decode") << "compression --to judge --set decode=true --set sequence=[-1,0]"
                                << "decode";
        QTest::newRow("turning") << "tiles --to judge --set rotate=true" << "rotate";
        QTest::newRow("numbers") << "equations --to line --set numbers=[1,14]" << "numbers";
    }
    void aRefusalNamesWhatWouldBeLost() {
        QFETCH(const QString, arguments);
        QFETCH(const QString, lost);
        const Run run = runCli(("convert --classic --puzzle " + arguments).split(' '));
        QCOMPARE(run.status, 1);
        QCOMPARE(run.output, "");
        QVERIFY2(run.messages.contains("cannot hold " + lost + ';'), qPrintable(run.messages));
    }

    void generatedPuzzlesReadBackWithOneSolution() {
        for (const char* field :
             {"box=[3,2]", "box=[2,3]", R"(rules=["anti-king"])", R"(alphabet="012345678")"}) {
            const Run made =
                runCli({"generate", "--puzzle", "sudoku", "--seed", "1", "--limit", "3", "--set", field});
            QCOMPARE(runCli({"count", "--limit", "2"}, made.output.toUtf8()).output, "1\n1\n1\n");
            QCOMPARE(made.output.startsWith('{'), QByteArray(field) != "box=[2,3]");
        }
    }

    void severalCountedListsAreSeveralPuzzlesButAMiscountIsNot() {
        QCOMPARE(runCli({"solve", "--puzzle", "bottles"}, "2\n2 1\n1\n1\n\n3\n3 1 2\n").output, "1\n0\n2\n");
        QCOMPARE(missedRefusal("bottles", "2\n2 1\n3\n", "the list after it has 3"), "");
        QCOMPARE(missedRefusal("compression", "2\n5\n6\n1\n7\n", "the list after it has 4"), "");
    }
};

const bool added = testing::addSuite<WritingTest>("writing");

} // namespace puzzlebench::writing_test

#include "writing_test.moc"
