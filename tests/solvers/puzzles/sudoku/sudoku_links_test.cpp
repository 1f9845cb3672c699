#include "solvers/files/document_format.h"
#include "solvers/puzzles/sudoku/constraints/kinds.h"
#include "solvers/puzzles/sudoku/constraints/registry.h"
#include "solvers/puzzles/sudoku/formats/variants/lz_string.h"
#include "solvers/puzzles/sudoku/generator/digging.h"
#include "tests/support/solving.h"
#include "tests/support/sudoku_rules.h"
#include "tests/support/sudokus.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QTest>

namespace puzzlebench::sudoku_links_test {

using namespace testing;
using namespace sudoku;

namespace {

QString json(QString text) {
    return text.replace('\'', '"');
}

/// With an empty grid of 4 × 4.
QString fpuzzles(const QString& members) {
    return json("{'size': 4, 'grid': [[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]]" +
                (members.isEmpty() ? "" : ", " + members) + '}');
}

QString makerLink(const QString& constraints) {
    const QString text = json("{'formatVersion': '1.5.0', 'puzzle': {'size': 4, 'cells': [{'value': 2}], "
                              "'constraints': [{'type': 1, "
                              "'regions': [0,0,1,1,0,0,1,1,2,2,3,3,2,2,3,3]}, " +
                              constraints + "]}}");
    return "https://sudokumaker.app/?puzzle=" +
           compressLz(text).replace('/', '-').remove('=').replace("+", "%2B");
}

Run converted(const QString& text, const QString& format = "puzzle") {
    return runCli({"convert", "--to", format}, text.toUtf8());
}

SudokuPtr read(const QString& text) {
    const Run run = converted(text);
    if (run.status != 0)
        throw InputError(run.messages);
    QJsonObject fields = QJsonDocument::fromJson(run.output.toUtf8()).object();
    fields.remove("format");
    fields.remove("puzzle");
    return makeSudoku(fields);
}

QString documentOf(const Sudoku& puzzle) {
    return writeDocument(puzzle.draft(), Spacing::OneLine);
}

QJsonObject payloadOf(const QString& link) {
    return QJsonDocument::fromJson(expandLz(link.section("load=", 1).trimmed(), 1'000'000).value().toUtf8())
        .object();
}

QString numberedKiller(const QString& diagonals) {
    return "3x3:" + diagonals + ":k:769:769:" + QString("0:").repeated(79);
}

} // namespace

class SudokuLinksTest : public QObject {
    Q_OBJECT

    RunControl control_;

private Q_SLOTS:
    void lzStringIsTheLibrarysAndComesBack() {
        QCOMPARE(compressLz(u"{\"x\":3}"), "N4IgHiBcDMC+Q===");
        QCOMPARE(expandLz(u"N4IgHiBcDMC+Q=== and more", 100), "{\"x\":3}");
        QVERIFY(!expandLz(u"N4IgHiBcD", 100));
        Dice dice(1);
        for (int round = 0; round < 200; ++round) {
            QString text;
            for (int length = dice.roll(300), symbols = 1 + dice.roll(6); length > 0; --length)
                text += QStringView(u"abé♞\"{")[dice.roll(symbols)];
            QCOMPARE(expandLz(compressLz(text), 300), text);
        }
    }

    void eachFormIsRead_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("fields");
        const QString thermo = fpuzzles("'thermometer': [{'lines': [['R1C1', 'R2C2'], ['R1C1', 'R1C2']]}]");
        const QString twoLines = "'clues': [{'rule': 'thermometer', 'cells': 'r1c1 r2c2'}, {'rule': "
                                 "'thermometer', 'cells': 'r1c1 r1c2'}]";
        const QString payload = compressLz(thermo);
        QTest::newRow("JSON") << thermo << twoLines;
        QTest::newRow("JSON under a title")
            << QString("My thermo\n") + QJsonDocument::fromJson(thermo.toUtf8()).toJson() << twoLines;
        QTest::newRow("a link") << "https://www.f-puzzles.com/?load=" + payload << twoLines;
        QTest::newRow("in a sentence")
            << "Killer thermo:\nTry [this](http://f-puzzles.com/?load=" + payload + "&x=1) today" << twoLines;
        QTest::newRow("a bare payload") << payload << twoLines;
        QTest::newRow("SudokuPad") << QString("https://sudokupad.app/fpuzzles") +
                                          payload.toLatin1().toPercentEncoding() + "?setting-nogrid=1"
                                   << twoLines;
        QTest::newRow("its old host")
            << "https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuz" + payload << twoLines;
        QTest::newRow("SudokuMaker")
            << makerLink("{'type': 300, 'thermometers': [[0, 5], [0, 1]]}, {'type': 13, 'disabled': true}")
            << twoLines;
        QTest::newRow("ISS") << "# a comment\n.Thermo~R1C1~R2C2\n\n.Thermo~r1c1~r1c2 .Shape~4x4." << twoLines;
        QTest::newRow("its link") << "https://sigh.github.io/Interactive-Sudoku-Solver/"
                                     "?q=.Shape%7E4x4.Thermo~R1C1~R2C2.Thermo~R1C1~R1C2&mode=x"
                                  << twoLines;
        QTest::newRow("a pill")
            << fpuzzles("'arrow': [{'cells': ['R1C2', 'R1C1'], 'lines': [['R1C1', 'R2C1', 'R3C1']]}]")
            << "'clues': [{'rule': 'arrow', 'cells': 'r1c2 r1c1 r2c1 r3c1', 'value': 2}]";
        QTest::newRow("outside")
            << fpuzzles("'sandwichsum': [{'cell': 'R5C2', 'value': '0'}, {'cell': 'R0C1'}], "
                        "'littlekillersum': [{'cell': 'R3C0', 'direction': 'UR', 'value': 5}]")
            << "'clues': [{'rule': 'sandwich', 'cells': 'r4c2-r1c2', 'value': 0}, {'rule': 'little-killer', "
               "'cells': 'r2c1 r1c2', 'value': 5}]";
        QTest::newRow("switches")
            << fpuzzles("'diagonal+': true, 'diagonal-': true, 'antiking': false, 'negative': ['xv'], "
                        "'extraregion': [{'cells': ['R2C2', 'R2C3', 'R3C2', 'R3C3']}]")
            << "'rules': ['diagonals', 'windoku', 'negative-xv']";
        QTest::newRow("edges and corners")
            << makerLink("{'type': 202, 'clues': [{'edge': 1, 'value': 5}, {'edge': 4, 'value': 5}], "
                         "'negative': [10, 5]}, {'type': 303, 'clues': [{'corner': 6, 'digits': [2, 1]}]}")
            << "'rules': ['negative-xv'], 'clues': [{'rule': 'xv', 'cells': 'r1c1 r1c2', 'value': 5}, "
               "{'rule': 'xv', 'cells': 'r1c1 r2c1', 'value': 5},"
               "{'rule': 'quadruple', 'cells': 'r1c1 r1c2 r2c1 r2c2', 'digits': [1, 2]}]";
        QTest::newRow("a relation") << ".Shape~4x4.Pair~C~_up~R1C1~R1C2~~R2C1~R3C3"
                                    << "'clues': [{'rule': 'relation', 'cells': 'r1c1 r1c2', 'pairs': [[1, "
                                       "2]]}, {'rule': 'relation', 'cells': 'r2c1 r3c3', 'pairs': [[1, 2]]}]";
        QTest::newRow("no boxes") << ".Shape~4x4.NoBoxes.~R1C1_2"
                                  << "'box': [1, 4], 'grid': ['2...', '....', '....', '....']";
        QTest::newRow("a jigsaw") << ".NoBoxes.Jigsaw~0001011122332233.Shape~4x4"
                                  << "'regions': ['AAAB', 'ABBB', 'CCDD', 'CCDD']";
        const QString cage = "'box': [3, 3], 'cages': [{'sum': 3, 'cells': 'r1c1 r1c2'}]";
        QTest::newRow("a numbered killer")
            << "Killer 1\n" + numberedKiller("d") << cage + ", 'rules': ['diagonals']";
        QTest::newRow("a killer of arrows")
            << "3<" + QString("0").repeated(70) + "j<<<<<<<<"
            << QString(cage).replace("}]", "}, {'sum': 45, 'cells': 'r9c1-r9c9'}]");
    }
    void eachFormIsRead() {
        QFETCH(const QString, text);
        QFETCH(const QString, fields);
        QCOMPARE(read(text)->fieldsDifferingFrom(
                     *sudokuOf((fields.contains("'box'") ? "" : "'box': [2, 2], ") + fields)),
                 QStringList());
    }

    void aNegativeRuleKeepsItsOwnExceptions() {
        const auto count = [](const QString& text) {
            return runCli({"count"}, text.toUtf8()).output.toInt();
        };
        const QString dot = "{'type': 201, 'clues': [{'edge': 1, 'value': 2}]}";
        QCOMPARE(count(makerLink("{'type': 202, 'clues': [], 'negative': [5]}")),
                 count(".Shape~4x4.StrictXV"));
        QCOMPARE(count(makerLink("{'type': 202, 'clues': [], 'negative': [10]}")), 288);
        QCOMPARE(read(".AntiConsecutive.BlackDot~R1C1~R1C2")->layout().cluesOf(relationLines).size(), 1U);
        QCOMPARE(read(makerLink(dot + ", {'type': 15}"))->layout().cluesOf(relationLines).size(), 1U);
    }

    void whatCannotBeUsedIsRefusedByName_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("a key") << fpuzzles("'chaosarrow': [{}]") << "\"chaosarrow\" is not one";
        QTest::newRow("a negative rule")
            << fpuzzles("'negative': ['quadruple']") << "\"quadruple\" is not one";
        QTest::newRow("a cell outside")
            << fpuzzles("'renban': [{'lines': [['R1C1', 'R1C5']]}]") << "renban: \"R1C5\" is not a cell";
        QTest::newRow("a custom rule")
            << makerLink("{'type': 1000, 'definition': {'name': 'Yin-Yang'}}") << "Yin-Yang";
        QTest::newRow("an item") << ".Shape~6x6.Lunchbox~5~R1C1~R1C2" << "Lunchbox";
        QTest::newRow("an oblong") << ".Shape~6x9.AntiKing" << "only a square grid";
        QTest::newRow("two strings") << ".~R1C1_1\n.~R1C1_2" << "several puzzles";
        QTest::newRow("a short link") << "https://sudokupad.app/abc123" << "short link holds no puzzle";
        QTest::newRow("another") << "https://f-puzzles.com/?id=y4abc" << "short link holds no puzzle";
        QTest::newRow("a picture") << "https://sudokupad.app/sclN4IgHiBcDMC" << "not its rules";
        QTest::newRow("half a link") << "https://f-puzzles.com/?load=" + compressLz(fpuzzles("")).chopped(12)
                                     << "cut off";
        QTest::newRow("a link without end")
            << "https://f-puzzles.com/?load=" + compressLz(QString(2'100'000, 'a')) << "limit";
        QTest::newRow("a loop of arrows")
            << QString("><").repeated(4) + QString("1").repeated(73) << "lead to no sum";
        QTest::newRow("a short killer") << numberedKiller("").chopped(4) << "has 79 numbers";
    }
    void whatCannotBeUsedIsRefusedByName() {
        QFETCH(const QString, text);
        QFETCH(const QString, message);
        const Run run = runCli({"solve"}, text.toUtf8());
        QVERIFY2(run.messages.contains(message), qPrintable(run.messages));
        QCOMPARE(run.status, 1);
    }

    void everyKindIsWrittenWholeOrRefused() {
        const Shape shape{2, 3};
        Dice dice(1);
        const Solution grid = randomSolution(Layout(shape, Clues()), dice, control_);
        Solution givens = grid;
        std::fill(givens.begin() + 14, givens.end(), 0);
        QStringList refused;
        for (const ConstraintKind* rule : constraintKinds()) {
            if (rule->replacesBoxes() || (rule->isSwitch() && !rule->fits(shape)))
                continue;
            Clue clue = rule->isSwitch() ? Clue{rule} : randomClueIn(grid, *rule, shape, {}, dice);
            clue.value =
                rule == &modularLines || rule == &lockoutLines ? rule->value.usual(shape) : clue.value;
            const SudokuPtr puzzle = withGivens(*blankSudoku(shape, {clue}), givens);
            for (const char* format : {"sudokupad", "iss"}) {
                const Run run = converted(documentOf(*puzzle), format);
                if (run.status == 0)
                    QCOMPARE(listOf(*read(run.output), "fewest"), listOf(*puzzle, "fewest"));
                else
                    refused.append(QString("%1 %2").arg(format, rule->id));
            }
        }
        QCOMPARE(refused.join(", "), "sudokupad numbered-room, sudokupad same-values, sudokupad sum, iss "
                                     "digital-root, sudokupad relation, sudokupad relation-group");
    }

    void aLinkKeepsTheWordsAndDrawingsAndGetsTwinsAndTheTrueSolution() {
        const QString text = fpuzzles("'title': '<b>A</b> ♞', 'author': 'B', 'ruleset': 'One\\nTwo', "
                                      "'fogofwar': ['R1C1'], 'solution': [4, 4],"
                                      "'renban': [{'lines': [['R1C1', 'R1C2']]}], 'line': [{'lines': "
                                      "[['R1C1', 'R1C2']], 'fromConstraint': 'Renban'}],"
                                      "'circle': [{'cells': ['R1C2', 'R1C3'], 'baseC': '#ff000080', 'width': "
                                      "0.4, 'height': 0.4, 'value': '7'}]");
        const SudokuPtr puzzle = withGivens(*read(text), {1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 0, 0, 0, 0});
        QCOMPARE(puzzle->drawings().size(), 1U);
        const QString link = converted(documentOf(*puzzle), "fpuzzles").output;
        const QJsonObject written = payloadOf(link);
        QCOMPARE(written["solution"].toArray().last(), 1);
        QCOMPARE(written["line"][0]["fromConstraint"], "Renban");
        QCOMPARE(written["circle"][0]["cells"], QJsonArray({"R1C2", "R1C3"}));
        QCOMPARE(read(link)->draft().fields, puzzle->draft().fields);
        QCOMPARE(puzzle->credits(), "<b>A</b> ♞ by B");
        QVERIFY(!payloadOf(converted(text, "fpuzzles").output).contains("solution"));
    }

    void anAnswerSaysWhatWasNotApplied() {
        const auto messages = [](const QString& members) {
            return runCli({"solve"}, fpuzzles(members).toUtf8()).messages;
        };
        QCOMPARE(messages("'title': 'Plain'"), "");
        QVERIFY(messages("'ruleset': 'No 3 in a corner.'").contains("rules text is not interpreted"));
        QVERIFY(messages("'line': [{'lines': [['R1C1', 'R1C2']], 'fromConstraint': 'Renban'}]")
                    .contains("drawings are not interpreted"));
    }

    void formsMixInOneFile() {
        const QString text = ".Shape~4x4.Diagonal~1\n.Shape~4x4\n.NoBoxes\n" + fpuzzles("") +
                             "\nhttps://sudokupad.app/abc\n1234............\n";
        QCOMPARE(runCli({"count"}, text.toUtf8()).output, "48\n576\n288\ninvalid\n12\n");
    }

    void everyPuzzleKeepsItsTitleAndAuthor() {
        const QString document =
            json("{'format': 1, 'puzzle': 'stamps', 'title': 1984, 'author': 'A \\'B\\''}");
        QVERIFY(converted(document).output.contains(json("'title': '1984', 'author': 'A \\'B\\''")));
    }

    void damagedInputIsReadOrRefused() {
        const QStringList samples{
            fpuzzles("'arrow': [{'cells': ['R1C1'], 'lines': [['R1C1', 'R2C1']]}], 'killercage': [{'cells': "
                     "['R1C1', 'R1C2'], 'value': '3'}], 'xsum': [{'cell': 'R0C1', "
                     "'value': '4'}], 'quadruple': [{'cells': ['R1C1', 'R1C2', 'R2C1', 'R2C2'], 'values': "
                     "[1]}], 'text': [{'cells': ['R1C1'], 'size': 1}]"),
            expandLz(makerLink("{'type': 408, 'bulbsWithArrows': [{'bulbCells': [0], 'arrows': [[0, 1]]}]}, "
                               "{'type': 500, 'clues': [{'outerCell': 1, 'value': 3}]},"
                               "{'type': 200, 'clues': [{'edge': 1}], 'negative': [1]}, {'type': 406, "
                               "'groups': [10, 20], 'lines': [[1, 2]]}")
                         .section('=', 1)
                         .replace("%2B", "+"),
                     10'000)
                .value(),
            ".Shape~4x4.Quad~R1C1~1.PillArrow~2~R1C1~R1C2~R1C3.Sum~3_=_1_2~R1C1~R4C4.XSum~R1~3~.SameValues~2~"
            "R1C1~R3C3.LittleKiller~4~R1C2.Pair~C~~R1C1~R1C2"};
        Dice dice(1);
        std::array<int, 2> outcomes{};
        for (int round = 0; round < 900; ++round) {
            QString text = samples[round % samples.size()];
            for (int changes = 1 + dice.roll(3); changes > 0; --changes)
                if (const int at = dice.roll(static_cast<int>(text.size()));
                    text[at].isDigit() || dice.roll(4) == 0)
                    text.replace(at, dice.roll(3), QStringView(u"0123459-~,")[dice.roll(10)]);
            ++outcomes.at(runCli({"convert", "--puzzle", "sudoku", "--to", "puzzle"}, text.toUtf8()).status);
        }
        QVERIFY(outcomes[0] > 50 && outcomes[1] > 50);
    }
};

const bool added = testing::addSuite<SudokuLinksTest>("sudoku_links");

} // namespace puzzlebench::sudoku_links_test

#include "sudoku_links_test.moc"
