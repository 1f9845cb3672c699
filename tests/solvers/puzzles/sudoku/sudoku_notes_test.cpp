#include "tests/support/solving.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTest>

namespace puzzlebench::sudoku_notes_test {

using namespace testing;

namespace {

QString proper() {
    const PuzzlePtr classic = make("sudoku");
    return classic->describe(classic->start());
}

QString ambiguous() {
    return proper().first(54) + QString(27, '.');
}

QString inRows(QString cells) {
    return cells.replace(QRegularExpression("(.{9})"), "\\1\n");
}

QString titlesIn(const QString& text) {
    QStringList titles;
    for (const QString& line :
         QString(runCli({"convert", "--to", "puzzle"}, text.toUtf8()).output).split("\"format\"").mid(1))
        titles.append(QRegularExpression(R"re("title": "(.*?)",)re").match(line).captured(1));
    return titles.join('|');
}

} // namespace

class SudokuNotesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void namesBecomeTitles_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("titles");
        const auto row = [](const char* name, const QString& text, const char* titles) {
            QTest::newRow(name) << QString(text).replace("@", proper()).replace("&", inRows(proper()))
                                << titles;
        };
        row("comments", "@ # AI Escargot\n@\n@ // No. 12, revised\n@ // No. 13, revised\n",
            "AI Escargot||No. 12, revised|No. 13, revised");
        row("a table", "id,puzzle,name,rating\n1,@,\"Snail, the\",2.0\n2,@,Nugget,2.0\n",
            "Snail, the|Nugget");
        row("ratings and IDs", "00015097c6c3 @ 2.0\n00015097c6c4 @ ED=2.0/1.2/1.2\n", "|");
        row("a line below", "@\n# One\n@\n# Two\n", "One|Two");
        row("headings", "Grid 01\n&Grid 02\n&", "Grid 01|Grid 02");
        row("comments above", "# One\n@\n# Two\n@\n", "One|Two");
        row("the file's own title", "# My puzzles\n@\n@\n", "|");
    }
    void namesBecomeTitles() {
        QFETCH(const QString, text);
        QFETCH(const QString, titles);
        QCOMPARE(titlesIn(text), titles);
    }

    void wordsThatCouldBeARuleAreSkippedOnlyWhereNoRuleCanMatter_data() {
        QTest::addColumn<QString>("words");
        for (const char* words : {"all four corners match", "Keine gleichen Ziffern im Rösselsprung",
                                  "nines never share a slope", "MAGIC SQUARE", "同じ数字は斜めに並ばない"})
            QTest::newRow(words) << words;
    }
    void wordsThatCouldBeARuleAreSkippedOnlyWhereNoRuleCanMatter() {
        QFETCH(const QString, words);
        for (const QString& form : QStringList{"@ # %1\n", "@ %1\n", "@\n# %1\n", "&%1\n", "&\n%1\n"}) {
            const auto solved = [&](const QString& cells) {
                return runCli({"solve"},
                              form.arg(words).replace("@", cells).replace("&", inRows(cells)).toUtf8());
            };
            QCOMPARE(solved(proper()).output, runCli({"solve", "--puzzle", "sudoku", "--classic"}).output);
            const Run doubted = solved(ambiguous());
            QVERIFY2(doubted.status == 1 && doubted.messages.contains("could be a rule"), qPrintable(form));
        }
    }

    void aSentenceAboveIsDoubtedButANameIsNot() {
        QCOMPARE(runCli({"solve"}, ("The corner cells all match.\n" + inRows(ambiguous())).toUtf8()).status,
                 1);
        for (const QString& text : QStringList{
                 "From the Sunday paper\n" + ambiguous(), ambiguous() + " # test 3",
                 ambiguous() + " # Arto's Second Try", ambiguous() + " # this one has multiple solutions"})
            QVERIFY2(runCli({"solve"}, text.toUtf8()).output.endsWith("multiple\n"), qPrintable(text));
    }
};

const bool added = testing::addSuite<SudokuNotesTest>("sudoku_notes");

} // namespace puzzlebench::sudoku_notes_test

#include "sudoku_notes_test.moc"
