// The judges' input of balls, bottles and compression, read through the command line.

#include "solvers/catalogue.h"
#include "solvers/files/reading.h"
#include "solvers/files/text_source.h"
#include "tests/support/solving.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QTest>

namespace puzzlebench::number_lists_test {

using namespace testing;

class NumberListsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void untidyFilesReadLikeCleanOnes_data() {
        QTest::addColumn<QByteArray>("counted");
        QTest::addColumn<QByteArray>("lines");
        const auto add = [](const char* name, const QByteArray& counted, const QByteArray& lines) {
            QTest::newRow(name) << counted << lines;
        };
        add("clean", "5\n3 1 2 5 4\n", "1 2 3\n1 2 3 4 5\n");
        add("no last line break", "5 3 1 2 5 4", "1 2 3\n1 2 3 4 5");
        add("CRLF and empty rows", "\r\n5\r\n\r\n3\r\n1\r\n2 5 4\r\n\r\n", "1 2 3\r\n\r\n1 2 3 4 5\r\n\r\n");
        add("spreadsheet", "5,,,,\n,,,,\n3,1,2,5,4\n", "1;2;3;;\n;;;;\n\"1\";2;3;4;5\n");
        add("tabs and data frames", "5.0\n3.0\t1.0\t2.0\t5.0\t4.0\n", "1\t2\t+3\n1\t2\t3\t4\t5.0\n");
        add("brackets", "5\n[3, 1, 2, 5, 4]\n", "(1, 2, 3)\n[1，2，3，4，5]\n");
        add("title with digits", "Round 2, 14 June 2016\n=====\n5\n3 1 2 5 4\n",
            "Test 7\n1 2 3\n1 2 3 4 5\n");
        add("comments", "# 1 2 3\n5\n# 6\n3 1 2 5 4\n", "1 2 3\n# 7 8\n1 2 3 4 5\n# end\n");
    }

    void untidyFilesReadLikeCleanOnes() {
        QFETCH(const QByteArray, counted);
        QFETCH(const QByteArray, lines);
        QCOMPARE(runCli({"convert", "--puzzle", "bottles", "--to", "judge"}, counted).output,
                 "5\n3 1 2 5 4\n");
        QCOMPARE(runCli({"solve"}, lines).output, "+ 0 + 0 -\n");
    }

    void badInputGetsItsPlaceAndCause_data() {
        QTest::addColumn<QString>("puzzle");
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QString>("message");
        const auto add = [](const QString& puzzle, const QByteArray& input, const char* message) {
            QTest::newRow(message) << puzzle << input << QString(message);
        };
        add("bottles", "7\n1 2 3\n", "line 1: order: the count says 7, but the list after it has 3");
        add("bottles", "2\n1 2\n3\n", "line 1: order: the count says 2, but the list after it has 3");
        add("bottles", "10000001\n1\n", "line 1: order: the count 10000001 is past the limit");
        add("bottles", "3\n1\n2x\n3\n", "line 3: order: \"2x\" is not a whole number");
        add("bottles", "3\n\n1 1 2\n", "line 3: order: bottle 1 stands twice");
        add("bottles", "Only a title\n", "empty");
        add("compression", "1\n99999999999999999999\n",
            "line 2: sequence: \"99999999999999999999\" is past the limit");
        add("compression", "2\n1.5 2\n", "line 2: sequence: \"1.5\" is not a whole number");
        add("compression", QByteArray("2\n1 2") + '\0' + "7\n", "\"2\ufffd7\" is not a whole number");
        add("bottles", "1\n" + QByteArray(30, '0') + "2\n", "line 2: order: place 1 holds bottle 2");
        add("balls", "1 2 x\n4 5\n", "line 1: takes: \"x\" is not a whole number");
        add("balls", "1 2 3\n", "line 2: piles: its line is missing");
        add("balls", "1 2\n3 4\n5 6\n", "line 3: this line is one too many");
        add("balls", "1 2\n10 1,500\n", "line 2: piles: \"1,500\" may be one number or several");
        add("balls", "1 2\n1,000\n", "line 2: piles: \"1,000\" may be one number or several");
        add("balls", "1;2\n7;1\u00a0200\n", "200\" may be one number or several");
        add("balls", QByteArray("1 ").repeated(101) + "\n5\n",
            "line 1: takes: the line is past the limit of 100");
    }

    void badInputGetsItsPlaceAndCause() {
        QFETCH(const QString, puzzle);
        QFETCH(const QByteArray, input);
        QFETCH(const QString, message);
        QCOMPARE(missedRefusal(puzzle, input, message), "");
    }

    void inputIsRecognisedByEachPuzzleThatItFits_data() {
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QString>("fitting");
        const auto add = [](const char* name, const QByteArray& input, const QString& fitting) {
            QTest::newRow(name) << input << fitting;
        };
        add("a shelf", "3\n2 1 3\n", "balls bottles compression");
        add("a shelf with a slip", "4\n1\n3\n3\n2\n", "bottles compression");
        add("repeats", "5\n1 2 2\n1 2\n", "compression");
        add("codes", "3\n-7 0 -9\n", "compression");
        add("a long column", "200\n" + QByteArray("7\n").repeated(200), "compression");
        add("takes and piles", "7 9 11\n195,311,291,602,997\n", "balls");
        add("Sudoku rows", "1200\n3412\n2143\n4321\n", "");
        add("Sudoku cells", "1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1\n", "");
        add("tile edges", "0 1 0 0\n0 0 0 1\n", "");
        add("tile letters", "1\nRGBY RGBY\n", "");
    }

    void inputIsRecognisedByEachPuzzleThatItFits() {
        QFETCH(QByteArray, input);
        QBuffer buffer(&input);
        buffer.open(QIODevice::ReadOnly);
        TextSource source(buffer);
        QStringList ids{"balls", "bottles", "compression"};
        ids.removeIf(
            [&](const QString& id) { return !findKind(catalogue(), id)->formats.front().recognise(source); });
        QTEST(ids.join(' '), "fitting");
    }

    void anotherJudgesInputIsNotAnsweredAsBalls() {
        const QByteArray lots = "6 5\n4 2 2 1 1 3\n";
        const Run unnamed = runCli({"solve"}, lots);
        QCOMPARE(unnamed.output, "");
        QVERIFY(unnamed.messages.contains("fits several puzzles (lots, balls)"));
        QCOMPARE(runCli({"solve", "--puzzle", "lots"}, lots).output, "101\n");
        QCOMPARE(runCli({"solve", "--puzzle", "balls"}, lots).output, "0 0 0 0 0 0\n");
        QCOMPARE(runCli({"solve"}, "1 2 3\n1 2 3 4 5\n").output, "+ 0 + 0 -\n");
    }

    void theOpenTabSettlesInputThatFitsSeveral() {
        QByteArray input = "3\n2 1 3\n";
        QVERIFY(runCli({"solve"}, input).messages.contains("--puzzle"));
        for (const QString id : {"balls", "bottles", "compression"}) {
            QBuffer buffer(&input);
            buffer.open(QIODevice::ReadOnly);
            QString read;
            readPuzzles(buffer, catalogue(), {.preferred = findKind(catalogue(), id)},
                        [&](const Entry& entry) { read = entry.draft.kind->id; });
            QCOMPARE(read, id);
        }
    }

    void aLineThatComesInPiecesIsReadWhole() {
        constexpr int values = 60'000;
        const QByteArray input =
            QByteArray::number(values) + '\n' + QByteArray("999999999999999999 ").repeated(values);
        QCOMPARE(runCli({"solve"}, input).output,
                 "-999999999999999999" + QString(" 0").repeated(values - 1) + '\n');
    }
};

const bool added = testing::addSuite<NumberListsTest>("number_lists");

} // namespace puzzlebench::number_lists_test

#include "number_lists_test.moc"
