#include "solvers/core/examples.h"
#include "solvers/files/document_format.h"
#include "solvers/puzzles/sudoku/model/puzzle.h"
#include "tests/support/sudoku_text.h"
#include "tests/support/suite.h"

#include <QTest>

namespace puzzlebench::sudoku_text_test {

using namespace testing;

namespace {

QString labelled(const QString& labels, const QString& separator, QStringList rows) {
    for (int row = 0; row < rows.size(); ++row)
        rows[row].prepend(labels[row] + separator);
    return rows.join('\n');
}

QString sample(const QString& name) {
    return contentOf(PUZZLEBENCH_SOURCE "/tests/files/sudoku/" + name);
}

} // namespace

class SudokuTextTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsTheSamePuzzle_data() {
        QTest::addColumn<QString>("text");
        const QString rows = classicRows().join('\n');
        const QString bordered =
            runCli({"convert", "--to", "grid", "--puzzle", "sudoku", "--classic"}).output;
        QTest::newRow("a line") << classicLine();
        QTest::newRow("zeros, a mark and CRLF") << "\uFEFF" + classicLine().replace('.', '0') + "\r\n";
        QTest::newRow("between an ID and a rating") << "id,puzzle,rating\n17," + classicLine() + ",3.2\n";
        QTest::newRow("rows") << rows;
        QTest::newRow("rows ended by CR") << classicRows().join('\r');
        QTest::newRow("rows with empty lines") << classicRows().join("\n\n");
        QTest::newRow("borders") << bordered;
        QTest::newRow("drawn borders")
            << QString(bordered).replace('-', u'─').replace('|', u'│').replace('+', u'┼');
        QTest::newRow("a title with digits") << "Puzzle 123 of 4 May\n\n" + rows;
        QTest::newRow("a date") << "2031-05-04\n" + rows;
        QTest::newRow("comments") << "# 123456789\n" + rows + "\n# the end";
        QTest::newRow("underscores") << classicRows(" ", "_").join('\n');
        QTest::newRow("commas") << classicRows(",", "").join("\r\n");
        QTest::newRow("a comma after each cell") << classicRows(",", "").join(",\n") + ',';
        QTest::newRow("whole numbers with a point") << classicRows(",", "").join('\n').replace("3", "3.0");
        QTest::newRow("tabs") << classicRows("\t", "").join('\n');
        QTest::newRow("a sheet with a title")
            << "Sudoku;;;;;;;;\n;;;;;;;;\n" + classicRows(";", "").join('\n');
        QTest::newRow("a list on one line") << "[[" + classicRows(", ", "0").join("], [") + "]]";
        QTest::newRow("a list in C") << "{\n  {" + classicRows(", ", "0").join("},\n  {") + "}\n};";
        QTest::newRow("a declaration") << "int grid[9][9] = {{" + classicRows(",", "0").join("},\n{") + "}};";
        QTest::newRow("None for a blank") << "grid = [(" + classicRows(", ", "None").join("),\n(") + ")]";
        QTest::newRow("empty strings") << "[[\"" + classicRows("\",\"", "").join("\"],\n[\"") + "\"]]";
        QTest::newRow("an array as printed")
            << "array([[" + classicRows(", ", "0").join("],\n [") + "]], dtype=int8)";
        QTest::newRow("notes beside rows") << classicRows().join(" # 12\n") + " ED=2.3/1.2/1.2";
        QTest::newRow("a date as wide as a row") << "14.6.2031\n" + rows;
        QTest::newRow("column numbers") << "123456789\n" + rows;
        QTest::newRow("lettered rows")
            << "    1 2 3 4 5 6 7 8 9\n" + labelled("ABCDEFGHJ", " | ", classicRows(" "));
        QTest::newRow("named rows")
            << labelled("123456789", ": ", classicRows(" ")).prepend('r').replace("\n", "\nr");
        QTest::newRow("a data frame")
            << ",0,1,2,3,4,5,6,7,8\n" + labelled("012345678", ",", classicRows(",", ""));
        const QString solution = answerOf(*make("sudoku"));
        QTest::newRow("after its solution") << "solution,puzzle\n" + solution + ',' + classicLine();
        QTest::newRow("with its solution and figures")
            << classicLine() + '\n' + solution +
                   "\nThe solution to the puzzle is unique.\nNumber of Givens: 28\n1 puzzle generated in "
                   "0.012 seconds.";
        QTest::newRow("before a very long history")
            << classicLine() + ',' + QString("a step -- ").repeated(500);
        QTest::newRow("a list of rows") << "[[" + classicRows(", ", "0").join("],\n [") + "]]";
    }
    void readsTheSamePuzzle() {
        QFETCH(const QString, text);
        const Run run = asLines(text);
        QCOMPARE(run.messages, "");
        QCOMPARE(run.output, classicLine() + '\n');
    }

    void refusesWithLineAndCause_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto withRow = [](int row, const QString& text) {
            QStringList rows = classicRows();
            rows[row] = text;
            return rows.join('\n');
        };
        QTest::newRow("a short line") << classicLine().chopped(1) << "line 1: the line has 80 cells";
        QTest::newRow("a short row") << withRow(6, "12345678") << "line 7: this row has 8 cells";
        QTest::newRow("a short first row") << withRow(0, "12345678") << "line 1: this row has 8 cells";
        QTest::newRow("a stray sign") << withRow(5, "3..%..6.4") << "line 6: \"%\" in r6c4";
        QTest::newRow("a word in a table")
            << classicRows(",", "").join('\n').replace("8,,6", "n/a,,6") << "line 3: what stands in r3c1";
        QTest::newRow("a word alone in its row")
            << classicRows(",", "").first(8).join('\n') + "\n,,,,n/a,,,," << "line 9 is not a row of cells";
        QTest::newRow("a missing row") << classicRows().mid(1).join('\n') << "8 rows";
        QTest::newRow("a row too many") << "987654321\n" + classicRows().join('\n') << "10 rows";
        QTest::newRow("a move on a given") << sample("game.ss") + "I035" << "line 15: \"I035\" is not a move";
        QTest::newRow("a move past the grid")
            << sample("game.ss") + "I815" << "line 15: \"I815\" is not a move";
        QTest::newRow("a state against the givens")
            << sample("game.sdk").replace("5..34", "5..43") << "line 14: r1c4 holds 4";
        QTest::newRow("an unknown section")
            << sample("game.sdk").replace("Colours", "Cages") << "\"[Cages]\" is not one of";
        QTest::newRow("a row of marks too short")
            << sample("game.sdk").replace(",27,", ",27") << "line 24: this row is not the marks";
        QTest::newRow("a later OpenSudoku game")
            << R"(<opensudoku><game data="version: 9 0|"/></opensudoku>)" << "version 9";
        QTest::newRow("a Solo seed") << "3x3db#12345" << "random seed";
        QTest::newRow("a short Solo ID") << "2x2:1a3b" << "5 of the 16 cells";
        QTest::newRow("Solo walls that do not fit") << "4j:p,zz" << "walls";
        QTest::newRow("a large Solo grid") << "6x6:zz" << "limit";
    }
    void refusesWithLineAndCause() {
        QFETCH(const QString, text);
        QFETCH(const QString, message);
        const Run run = asLines(text);
        QVERIFY2(run.messages.contains(message), qPrintable(run.messages));
        QCOMPARE(run.output, "invalid\n");
        QCOMPARE(run.status, 1);
    }

    void aDamagedPuzzleDoesNotSpoilTheNext() {
        const QString good = classicLine() + '\n';
        const QString grid = classicRows().join('\n') + '\n';
        QCOMPARE(asLines(good + classicLine().first(64) + '\n' + good).output, good + "invalid\n" + good);
        QCOMPARE(asLines(good + "oops\n" + good).output, good + "invalid\n" + good);
        QCOMPARE(asLines(grid.sliced(10) + '\n' + grid).output, "invalid\n" + good);
        QCOMPARE(asLines(grid + grid + "Next\n" + grid).output, good + good + good);
    }

    void everySizeComesBackFromEveryForm() {
        for (const Example& example : examplesOf(sudoku::kind())) {
            const PuzzlePtr puzzle = validate(example.draft);
            const QByteArray document = writeDocument(example.draft, Spacing::OneLine);
            for (const char* form : {"line", "grid", "short", "csv", "sdk", "ss"}) {
                const Run written = runCli({"convert", "--to", form}, document);
                if (written.status == 0)
                    QCOMPARE(fieldsIn(written.output)["grid"], puzzle->draft().fields["grid"]);
                else
                    QVERIFY2(written.messages.contains("cannot hold"), qPrintable(written.messages));
            }
        }
        QCOMPARE(asLines("1.3.\n.4..\n2..3\n..2.").output, "1.3..4..2..3..2.\n");
        QCOMPARE(asLines("1.3..4..2..3..2.\n").output, "1.3..4..2..3..2.\n");
    }

    void readsPencilMarkGrids() {
        const QString solution = answerOf(*make("sudoku"));
        QString forum = "Stuck after 12 steps\n";
        QString line;
        for (int cell = 0; cell < 81; ++cell) {
            QString places(9, '.');
            for (const QChar digit :
                 {solution[cell], classicLine()[cell] == '.' ? solution[80 - cell] : solution[cell]})
                places[digit.digitValue() - 1] = digit;
            line += places;
            forum += QString(cell % 27 == 0 ? "*---------+---------+---------*\n" : "") +
                     (cell % 3 == 0 ? "| " : "") + (cell == 40 ? "*" : "") + places.remove('.') +
                     (cell % 9 == 8 ? " |\n" : "  ");
        }
        const Run run = runCli({"convert", "--to", "puzzle"}, forum.toUtf8());
        QVERIFY2(run.output.contains("[\"" + line.first(9).remove('.') + ' '),
                 qPrintable(run.output + run.messages));
        QCOMPARE(runCli({"convert", "--to", "puzzle"}, line.toUtf8()).output, run.output);
        QCOMPARE(runCli({"solve"}, (forum + line + '\n' + forum).toUtf8()).output,
                 (solution + '\n').repeated(3));
        QVERIFY(asLines(QString(forum).replace(" *", " 12 *"))
                    .messages.contains("line 8: this row has 10 cells"));
        QVERIFY(asLines(forum.section('\n', 0, -3)).messages.contains("8 rows"));
    }

    void aGameKeepsItsEntriesAndMarks_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("puzzle");
        QTest::newRow("SadMan") << sample("game.sdk") << 0;
        QTest::newRow("SadMan, in lower case and twice")
            << (sample("game.sdk") + sample("game.sdk")).toLower() << 1;
        QTest::newRow("SudoCue") << sample("game.sdx") << 0;
        QTest::newRow("OpenSudoku 1") << sample("games.opensudoku") << 0;
        QTest::newRow("OpenSudoku 3") << sample("games.opensudoku") << 1;
    }
    void aGameKeepsItsEntriesAndMarks() {
        QFETCH(const QString, text);
        QFETCH(const int, puzzle);
        const QJsonDocument fields = fieldsIn(text, puzzle);
        QCOMPARE(fields["grid"], make("sudoku")->draft().fields["grid"]);
        QCOMPARE(fields["entries"][0], "5........");
        QVERIFY(fields["marks"][0].toString().startsWith(". 27 "));
    }

    void aGameComesBackFromTheFormThatItCameIn() {
        QCOMPARE(fieldsIn(sample("game.sdk"))["colours"][0], ".B.......");
        QCOMPARE(fieldsIn(sample("game.ss"))["order"], "r1c1 r1c2-9");
        for (const QString form : {"sdk", "ss"}) {
            const QString text = sample("game." + form);
            QCOMPARE(fieldsIn(runCli({"convert", "--to", form}, text.toUtf8()).output), fieldsIn(text));
        }
    }

    void aPencilMarkGridIsWrittenFromThePosition() {
        const QString marks = runCli({"convert", "--to", "marks"}, sample("game.ss").toUtf8()).output;
        QVERIFY2(fieldsIn(marks)["candidates"][0].toString().startsWith("5 27 "), qPrintable(marks));
        QCOMPARE(runCli({"solve"}, marks.toUtf8()).output, answerOf(*make("sudoku")) + '\n');
    }

    void soloIdsBringTheirVariants() {
        const QString ids = sample("solo.txt");
        QCOMPARE(asLines(ids).output.section('\n', 0, 0), "1.3..4..2..3..2.");
        QCOMPARE(fieldsIn(ids, 1)["rules"], QJsonArray{"diagonals"});
        QCOMPARE(fieldsIn(ids, 2)["regions"].toArray().size(), 4);
        QCOMPARE(runCli({"count"}, ids.toUtf8()).output.section('\n', 2, 2), "1");
    }

    void damagedXmlKeepsTheGamesBeforeIt() {
        const Run run = asLines(sample("games.opensudoku").section('\n', 0, 3));
        QCOMPARE(run.output, classicLine() + '\n');
        QVERIFY2(run.messages.contains("ends before"), qPrintable(run.messages));
    }

    void anAlphabetThatDoesNotShowIsAskedFor() {
        const auto gridOf = [](const QString& start) { return start.leftJustified(256, '.').toUtf8(); };
        QCOMPARE(fieldsIn(gridOf("1AG"))["alphabet"], "");
        QCOMPARE(fieldsIn(gridOf("1A0"))["alphabet"], "0123456789ABCDEF");
        QCOMPARE(fieldsIn(gridOf("AH"))["alphabet"], "ABCDEFGHIJKLMNOP");
        QCOMPARE(fieldsIn("1 10" + QString(" .").repeated(14) +
                          ('\n' + QString(". ").repeated(16)).repeated(15))["alphabet"],
                 "");

        const Run unsure = runCli({"solve"}, gridOf("1AF"));
        QCOMPARE(unsure.status, 1);
        QVERIFY2(unsure.messages.contains("--set alphabet=0123456789ABCDEF"), qPrintable(unsure.messages));
        QVERIFY(runCli({"solve", "--first", "--set", "alphabet=0123456789ABCDEF"}, gridOf("1AF"))
                    .output.contains('0'));
    }

    void largeGridsMayBeWrittenInNumbers() {
        const PuzzlePtr large = validate(examplesOf(sudoku::kind())[5].draft);
        QString text;
        for (int cell = 0; cell < 256; ++cell)
            text += QString::number(large->start()[cell]) + (cell % 16 == 15 ? '\n' : ' ');
        QCOMPARE(asLines(text).output, large->describe(large->start()) + '\n');
    }
};

const bool added = testing::addSuite<SudokuTextTest>("sudoku_text");

} // namespace puzzlebench::sudoku_text_test

#include "sudoku_text_test.moc"
