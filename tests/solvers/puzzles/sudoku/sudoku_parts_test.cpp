// Everything that a file may say about a Sudoku besides its givens is used, or refused by name.

#include "tests/support/sudoku_text.h"
#include "tests/support/suite.h"

#include <QTest>

namespace puzzlebench::sudoku_parts_test {

using namespace testing;

namespace {

const QString six = "1....2.3..4...5......6...2..1.4....3";
const QString sixRegions = "AAAABBACCABBCCCDDBCEEDDBEEDDFFEEFFFF";
const QString nineRegions =
    "111122333111222333112222333444555666444555666444555666777888999777888999777888999";

QStringList rowsOf(const QString& cells, int size, const QString& separator = {}) {
    QStringList rows;
    for (int at = 0; at < cells.size(); at += size)
        rows.append(cells.sliced(at, size).split("", Qt::SkipEmptyParts).join(separator));
    return rows;
}

QString drawn(const QString& cells, int boxRows, int boxColumns, const QString& bar, const QString& border) {
    const int size = boxRows * boxColumns;
    QString text;
    for (int cell = 0; cell < cells.size(); ++cell) {
        text += cell > 0 && cell % (size * boxRows) == 0 ? border : "";
        const QString between = (cell + 1) % boxColumns == 0 ? bar : " ";
        text += cells[cell] + (cell % size == size - 1 ? "\n" : between);
    }
    return text;
}

QString solution() {
    return answerOf(*make("sudoku"));
}

QString asLists(const QString& cells) {
    return "[[" + rowsOf(cells, 9, ", ").join("], [").replace('.', '0') + "]]";
}

/// For each puzzle, the compact JSON of one field.
QString fieldOfEach(const QString& text, const QString& field) {
    const Run run = runCli({"convert", "--to", "puzzle"}, text.toUtf8());
    QStringList values;
    for (const QString& line : run.output.split('\n', Qt::SkipEmptyParts))
        values.append(toJsonText(QJsonDocument::fromJson(line.toUtf8())[field]));
    return values.join(' ').remove('"') + run.messages;
}

} // namespace

class SudokuPartsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsTheGivens_data() {
        QTest::addColumn<QString>("text");
        const QString line = classicLine();
        const QString zeros = classicLine().replace('.', '0');
        const QString lists = asLists(line);
        QTest::newRow("question marks") << classicRows(" ", "?").join('\n');
        QTest::newRow("minus ones") << classicRows(" ", "-1").join('\n');
        QTest::newRow("double underscores") << classicRows(" ", "__").join('\n');
        QTest::newRow("a table with bars") << "| " + classicRows(" | ", " ").join(" |\n| ") + " |";
        QTest::newRow("indented JSON") << QString(QJsonDocument::fromJson(lists.toUtf8()).toJson());
        QTest::newRow("deep in an object") << R"({"ok": true, "data": {"grids": [{"solution": )" +
                                                  asLists(solution()) + R"(, "value": )" + lists +
                                                  R"(, "level": "Hard"}], "count": 1}})";
        QTest::newRow("a string under the key puzzle")
            << QString(R"({"id": "ab12", "puzzle": "%1"})").arg(zeros);
        QTest::newRow("rows as strings") << "{'rows': ['" + classicRows().join("',\n'") + "']}";
        QTest::newRow("rules that are off")
            << R"({"diagonal": false, "cages": [], "variant": "classic", "board": )" + lists + "}";
        QTest::newRow("Java") << "int[][] b = new int[][] {\nnew int[] {" +
                                     classicRows(", ", "0").join("}, // a row\nnew int[] {") + "}};";
        QTest::newRow("Go") << "b := [9][9]int{\n{" + classicRows(",", "0").join("},\n{") + "},\n}";
        QTest::newRow("YAML") << "board:\n  - [" + classicRows(", ", "0").join("]\n  - [") + "]";
        QTest::newRow("cells as objects")
            << "[[{v: " + classicRows("}, {given: true, v: ", "0").join("}], [{v: ") + "}]]";
        QTest::newRow("Rust") << "let b = vec![vec!['" + classicRows("','").join("'], vec!['") + "']];";
        QTest::newRow("NumPy") << "[[" + rowsOf(zeros, 9, ". ").join(".]\n [") + ".]]";
        QTest::newRow("two variables") << "puzzle = " + lists + "\nanswer = " + asLists(solution());
        QTest::newRow("a query") << "https://example.org/?id=1234567890123456&bd=" + zeros + "&lang=en";
        QTest::newRow("a fragment") << "Try [this](https://example.org/play#" + line + ")";
        QTest::newRow("a path") << "https://example.org/9x9/" + zeros + ".html";
        QTest::newRow("a source above") << "From https://killer.example.org/12\n" + line;
        QTest::newRow("a fence") << "Can you do this?\n\n```text\n" + line + "\n```\nThanks a lot!\n";
        QTest::newRow("open brackets in a title") << "Stuck :(\nMonday (28 clues\n" + line;
        QTest::newRow("a name") << line + " Xavier's X-Wing, Skyscraper, diagonal symmetry, 9 x 9 #12";
        QTest::newRow("HoDoKu's entries") << ":0000:x:+5" + line.sliced(1) + ":::";
    }
    void findsTheGivens() {
        QFETCH(const QString, text);
        QCOMPARE(fieldOfEach(text, "grid"), '[' + classicRows().join(',') + ']');
        QCOMPARE(fieldOfEach(text, "rules"), "[]");
    }

    void usesWhatGoesWithThem_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("values");
        const auto row = [](const char* name, const QString& text, const QString& field,
                            const QString& values) { QTest::newRow(name) << text << field << values; };
        const QString line = classicLine();
        const QString rows = classicRows().join('\n') + '\n';
        row("tall boxes", drawn(six, 3, 2, " | ", "----+-----+----\n"), "box", "[3,2]");
        row("tall by bars alone", drawn(six, 3, 2, " | ", ""), "box", "[3,2]");
        row("tall by spaces", drawn(six, 3, 2, "   ", "\n"), "box", "[3,2]");
        row("wide boxes", drawn(six, 2, 3, " | ", "------+------\n"), "box", "[2,3]");
        for (const auto& [height, width] : {std::pair(4, 2), {5, 2}, {4, 3}, {2, 6}, {6, 2}})
            row(qPrintable(QString("%1 by %2").arg(height).arg(width)),
                drawn(QString("1").leftJustified(height * width * height * width, '.'), height, width, " │ ",
                      "──┼──\n"),
                "box", QString("[%1,%2]").arg(height).arg(width));
        row("boxes in JSON", QString(R"({"boxWidth": 2, "grid": "%1"})").arg(six), "box", "[3,2]");
        row("drawn regions",
            "+---+---+---+---+\n| 1   .   . | . |\n+---+   +---+   +\n| . | . | .   . |\n+   +---+---+   +\n"
            "| .   . | . | . |\n+   +---+   +---+\n| . | .   .   2 |\n+---+---+---+---+\n",
            "regions", "[AAAB,CABB,CCDB,CDDD]");

        const QString sixRows = rowsOf(six, 6).join('\n') + '\n';
        const QString layout = rowsOf(sixRegions, 6).join('\n') + '\n';
        const QString regions = '[' + rowsOf(sixRegions, 6).join(',') + ']';
        row("regions below", "Jigsaw\n" + sixRows + "\nRegions:\n" + layout, "regions", regions);
        row("regions above", (layout + '\n' + sixRows + '\n').repeated(2), "regions",
            regions + ' ' + regions);
        row("regions beside", six + ' ' + sixRegions, "regions", regions);
        row("regions on the next line", six + '\n' + sixRegions, "regions", regions);
        row("regions in JSON",
            QString("{areas: ['%1'], clues: '%2'}").arg(rowsOf(sixRegions, 6).join("','"), six), "regions",
            regions);
        QStringList sideBySide = rowsOf(six, 6);
        for (int at = 0; at < 6; ++at)
            sideBySide[at] += "   " + sixRegions.sliced(6 * at, 6);
        row("regions beside the rows", sideBySide.join('\n'), "regions", regions);
        const QString fromZero = QString(nineRegions).replace('9', '0');
        row("regions from 0 among plain lines", line + '\n' + line + '\n' + fromZero + '\n' + line, "regions",
            "[] [" + rowsOf(fromZero, 9).join(',') + "] []");

        row("a rule beside", line + " anti-knight\n" + line + "\n" + line + " # Sudoku X", "rules",
            "[anti-knight] [] [diagonals]");
        row("a rule below", rows + "Diagonal and anti-king\n\n" + rows, "rules", "[anti-king,diagonals] []");
        row("a rule below the second", rows + '\n' + rows + "anti-king", "rules", "[] [anti-king]");
        row("a rule above all", "Windoku\n" + line + '\n' + line, "rules", "[windoku] [windoku]");
        row("a rule in one title", "Grid 1 (diagonal)\n" + rows + "Grid 2\n" + rows, "rules",
            "[diagonals] []");
        row("a rule beside a row", rows.trimmed() + "  anti-knight", "rules", "[anti-knight]");
        row("a rule in JSON", R"({"board": )" + asLists(line) + R"(, "antiKnight": true})", "rules",
            "[anti-knight]");
        row("a rule in a link", "https://example.org/?p=" + line + "&variant=diagonal&antiking=0", "rules",
            "[diagonals]");
        row("the usual rules", "Rules: each row, column and 3x3 box must contain the digits 1 to 9.\n" + rows,
            "rules", "[]");
        row("a rule outside a fence", "```\n" + rows + "```\nThis one is anti-king.", "rules", "[anti-king]");

        row("several in JSON", QString(R"([{"puzzle": "%1"}, {"puzzle": "%2"}])").arg(line, six), "box",
            "[3,3] [2,3]");
        row("several with one solution",
            "{all: " + asLists(solution()) + ", easy: " + asLists('5' + line.sliced(1)) +
                ", hard: " + asLists(line) + '}',
            "entries", "[] []");
        row("lists side by side",
            QString(R"({"puzzles": ["%1", "%1"], "solutions": ["%2", "%2"]})").arg(line, solution()), "box",
            "[3,3] [3,3]");
        const QString document =
            runCli({"convert", "--to", "puzzle", "--set", "box=[3,2]"}, six.toUtf8()).output;
        row("documents among lines", six + '\n' + document + six, "box", "[2,3] [3,2] [2,3]");
        row("lines among documents", document + six + '\n' + document, "box", "[3,2] [2,3] [3,2]");
        const QString hex = "0123456789ABCDEF";
        row("an alphabet from a later line",
            QString("1AF").leftJustified(256, '.') + '\n' + QString("0A").leftJustified(256, '.'), "alphabet",
            hex + ' ' + hex);
    }
    void usesWhatGoesWithThem() {
        QFETCH(const QString, text);
        QFETCH(const QString, field);
        QTEST(fieldOfEach(text, field), "values");
    }

    void refusesWhatItCannotUse_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const QString line = classicLine();
        const QString rows = classicRows().join('\n') + '\n';
        QTest::newRow("a killer") << line + " killer" << "line 1: \"killer\" could be a rule";
        QTest::newRow("an X") << line + " X" << "\"X\" could be a rule";
        QTest::newRow("a denial") << line + " not anti-knight" << "could be a rule";
        QTest::newRow("one diagonal") << rows + "# main diagonal only" << "line 10";
        QTest::newRow("cages") << rows + "\nsum 12: r1c1 r1c2" << "line 11";
        QTest::newRow("sums by letter") << line + " a=12 b=7 c=9" << "could be a rule";
        QTest::newRow("a mask") << rows + '\n' + QString("010010001\n").repeated(9)
                                << "line 11: the block of cells";
        QTest::newRow("a rule above a game") << "#D killer\n[Puzzle]\n" + rows << "killer";
        QTest::newRow("a rule below a game") << "[Puzzle]\n" + rows + "# killer" << "killer";
        QTest::newRow("a rule inside a game") << "[Puzzle]\n# killer\n" + rows << "killer";
        QTest::newRow("unknown rules") << rows + "Rules: neighbours differ by two" << "line 10";
        QTest::newRow("a sentence") << rows + "Adjacent cells must differ by at least 2." << "line 10";
        QTest::newRow("a parity") << rows + "The corners are even." << "line 10";
        QTest::newRow("one more clue") << rows + "r1c1=9" << "line 10";
        QTest::newRow("a rule between two") << line + "\nanti-king\n" + line << "not clear which puzzles";
        QTest::newRow("a map of cages")
            << "1...\n....\n....\n....\n\naabb\nccdd\neeff\ngghh" << "\"aabb\" could be";
        QTest::newRow("a jigsaw without regions") << "Jigsaw 12\n" + rows << "no regions are given";
        QTest::newRow("regions with a slip")
            << six + ' ' + QString(sixRegions).replace(0, 1, 'B') << "region \"A\" has 5";
        QTest::newRow("regions alone") << nineRegions << "no givens";
        QTest::newRow("a block beside") << line + ',' + QString("01").repeated(40) + '1' << "block of cells";
        QTest::newRow("a wrong solution beside")
            << line + ',' + QString(line).replace('.', '1') << "not the solution";
        QTest::newRow("crooked borders")
            << drawn(six, 3, 2, " | ", "----+---\n").replace(0, 7, "1 | . .") << "neither boxes nor regions";
        QTest::newRow("cages in JSON")
            << R"({"grid": )" + asLists(line) + R"(, "groups": [[3, 0, 1]]})" << "\"groups\" could be";
        QTest::newRow("a short row in JSON")
            << QString(asLists(line)).replace("8, 0, 6", "8, 6") << "this row has 8 cells";
        QTest::newRow("an open bracket") << asLists(line).chopped(1) << "never closed";
        QTest::newRow("a bad candidate")
            << ":0000:x:" + line + ":11::" << "\"11\" is not a deleted candidate";
        QTest::newRow("f-puzzles") << "https://www.f-puzzles.com/?load=N4Ig" << "f-puzzles";
        QTest::newRow("its JSON") << R"({"size": 4, "grid": [[{}, {"value": 1, "given": true}]]})"
                                  << "f-puzzles";
        QTest::newRow("SudokuPad") << "https://sudokupad.app/abc" << "SudokuPad";
        QTest::newRow("SudokuMaker") << "https://sudokumaker.app/?puzzle=N4Ig" << "SudokuMaker";
        QTest::newRow("Penpa+") << "https://example.org/penpa-edit/?m=solve" << "Penpa+";
        QTest::newRow("another saved game")
            << "SAVEFILE:1:x\nGAME    :3:Net\nCPARAMS :1:5\nDESC    :1:1\nSTATEPOS:1:1"
            << "only Solo is read";
    }
    void refusesWhatItCannotUse() {
        QFETCH(const QString, text);
        QFETCH(const QString, message);
        const Run run = runCli({"solve"}, text.toUtf8());
        QVERIFY2(run.messages.contains(message), qPrintable(run.messages));
        QVERIFY2(run.output.startsWith("invalid\n"), qPrintable(run.output));
        QCOMPARE(run.status, 1);
    }

    void dashesAreARowOnlyWhereOneIsMissing() {
        QStringList rows = classicRows({}, "-");
        QStringList bordered = rows;
        for (const int band : {6, 3})
            bordered.insert(band, QString(9, '-'));
        QCOMPARE(asLines(bordered.join('\n')).output, classicLine() + '\n');
        rows[0] = rows[4] = QString(9, '-');
        QCOMPARE(asLines(rows.join('\n')).output, rows.join("").replace('-', '.') + '\n');
    }

    void onlyATrueSolutionIsSkipped() {
        const auto answers = [](const QString& text) { return runCli({"solve"}, text.toUtf8()).output; };
        QCOMPARE(answers(classicLine() + '\n' + solution()), solution() + '\n');
        QCOMPARE(answers(classicLine() + '\n' + classicLine().replace('.', '1')), solution() + "\nnone\n");
        QCOMPARE(answers(classicLine() + " anti-king\n" + solution()).count('\n'), 2);
    }

    void aLibraryLineKeepsEntriesAndDeletedCandidates() {
        const QJsonDocument fields = fieldsIn(":0100:9:+5" + classicLine().sliced(1) + ":912 712:213::");
        QCOMPARE(fields["entries"][0], "5........");
        QVERIFY(fields["candidates"][0].toString().startsWith("123456789 1234568 123456789 3 4 "));
    }

    void threeGridsAreOneGame() {
        const QString givens = classicRows().join('\n') + "\n\n";
        const QString position = QString(givens).replace(0, 1, '5');
        const QString marks = runCli({"convert", "--to", "marks"}, position.toUtf8()).output;
        QCOMPARE(fieldOfEach(givens + position + marks, "box"), "[3,3]");
        QCOMPARE(fieldsIn(givens + position + marks)["entries"][0], "5........");
        QVERIFY(fieldsIn(position + marks)["marks"][0].toString().startsWith(". 279 "));
        QCOMPARE(fieldOfEach(givens + position, "box"), "[3,3] [3,3]");
    }

    void laterOpenSudokuGamesKeepMarksAndColours() {
        const auto game = [](int version, const QString& first, const QString& other) {
            return fieldsIn(QString("<opensudoku><game data='version: %1&#10;%2'/></opensudoku>")
                                .arg(version)
                                .arg(first + other.repeated(79)));
        };
        const QJsonDocument marked = game(4, "7|0|0|0|0|1|4|1|", "0|0|0|1|");
        QCOMPARE(marked["marks"][0], ". 1 . . . . . . .");
        QCOMPARE(marked["corners"][0], ". 3 . . . . . . .");
        const QJsonDocument coloured = game(5, "7|0|0|0|0|2|0|0|9|1|", "0|0|0|0|1|");
        QCOMPARE(coloured["grid"][0], "7........");
        QCOMPARE(coloured["entries"][0], ".2.......");
        QCOMPARE(coloured["colours"][0], ".I.......");
    }

    void aSoloSaveIsPlayedToItsPosition() {
        const QJsonDocument fields =
            fieldsIn("SAVEFILE:4:Game\nGAME    :4:Solo\nCPARAMS :6:2x2xdb\nDESC    :4:1a3m\nAUXINFO :324:" +
                     QString("a0").repeated(162) +
                     "\nSTATEPOS:1:3\nMOVE    :6:R1,0,2\nMOVE    :6:P0,1,4\nMOVE    :6:R3,0,4\n");
        QCOMPARE(fields["grid"][0], "1.3.");
        QCOMPARE(fields["rules"], QJsonArray{"diagonals"});
        QCOMPARE(fields["entries"][0], ".2..");
        QCOMPARE(fields["marks"][1], "4 . . .");
    }

    void aLongListIsReadInParts() {
        const QString list = '[' + QStringList(2500, '"' + classicLine() + '"').join(',') + ']';
        QCOMPARE(fieldOfEach(R"({"variant": "windoku", "all": )" + list + '}', "rules"),
                 QStringList(2500, "[windoku]").join(' '));
        QVERIFY(fieldOfEach(R"({"all": )" + list + R"(, "variant": "windoku"})", "rules")
                    .contains("put it first"));
    }
};

const bool added = testing::addSuite<SudokuPartsTest>("sudoku_parts");

} // namespace puzzlebench::sudoku_parts_test

#include "sudoku_parts_test.moc"
