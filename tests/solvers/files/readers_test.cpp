#include "solvers/catalogue.h"
#include "solvers/core/model/generator.h"
#include "tests/support/readers.h"
#include "tests/support/solving.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QTest>
#include <QUrl>

#include <random>

namespace puzzlebench::readers_test {

using namespace testing;

namespace {

QStringList filesIn(const QString& folder) {
    QStringList paths;
    for (QDirIterator file(PUZZLEBENCH_SOURCE "/tests/files/" + folder, QDir::Files,
                           QDirIterator::Subdirectories);
         file.hasNext();)
        paths.append(file.next());
    return paths;
}

QByteArray damaged(QByteArray text, std::mt19937& random) {
    const auto below = [&](qsizetype bound) {
        return static_cast<qsizetype>(random() % std::max<qsizetype>(bound, 1));
    };
    for (qsizetype slips = 1 + below(3); slips > 0; --slips)
        text.replace(below(text.size()), below(4), text.mid(below(text.size()), below(12)));
    return text;
}

} // namespace

class ReadersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    // These files are never written again: they stand for what users have saved.
    void whatAReleaseSavedOpensWhole() {
        QStringList ids;
        for (const QString& path : filesIn("released").filter(".puzzle")) {
            const QJsonObject saved = QJsonDocument::fromJson(contentOf(path)).object();
            const QJsonDocument opened =
                QJsonDocument::fromJson(runCli({"convert", "--to", "puzzle", path}).output.toUtf8());
            for (const QString& field : saved.keys())
                QVERIFY2(opened[field] == saved[field], qPrintable(path + ": " + field));
            QCOMPARE(runCli({"solve", path}).output, contentOf(QString(path).replace(".puzzle", ".answer")));
            ids.append(saved["puzzle"].toString());
        }
        for (const Kind* kind : catalogue())
            QVERIFY2(ids.contains(kind->id), qPrintable(kind->id));
    }

    void aFenceOrATitleChangesNothing() {
        for (const QByteArray& text : examplesInEveryForm()) {
            const Run bare = runCli({"convert", "--to", "puzzle"}, text);
            if (bare.status != 0 || text.size() > 100'000)
                continue;
            QByteArrayList wrapped{"# A post\n\nIs this one hard?\n```text\n" + text +
                                   "```\n\nThanks to all.\n"};
            if (text.startsWith('{'))
                wrapped.append("From the Sunday paper\n// checked\n" + text + "# the end\n");
            for (const QByteArray& post : wrapped)
                QVERIFY2(runCli({"convert", "--to", "puzzle"}, post).output == bare.output,
                         post.left(300).constData());
        }
    }

    void wordsThatMaySetAFieldAreAskedAbout_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("setting");
        const auto row = [](const char* id, const char* text, const char* setting) {
            QTest::newRow(text) << id << text << setting;
        };
        row("equations", "In base 16\nTO + GO = OUT", "base=16");
        row("equations", "TO + GO = OUT # Base-7", "base=7");
        row("equations", "Leading zeros are allowed, but no signs.\nTO + GO = OUT", "leadingZeros=true");
        row("equations", "```\nTO + GO = OUT\n```\n\nIt is in octal.", "base=8");
        row("stamps", "###\n###\n\nCut 4 of them", "cut=4");
        row("compression", "Decode this\n3\n-1 -2 1", "decode=true");
        row("tiles",
            "The tiles may be rotated\n1\nGYGR BGRY RRBY BGRY GRYR RYBY GYGB GYGY GYGG BGRY RYGG YBBG",
            "rotate=true");
    }

    void wordsThatMaySetAFieldAreAskedAbout() {
        QFETCH(const QString, id);
        QFETCH(const QString, text);
        QFETCH(const QString, setting);
        QCOMPARE(missedRefusal(id, text.toUtf8(), "could be a rule; add --set " + setting), "");
        QCOMPARE(runCli({"solve", "--puzzle", id, "--set", setting}, text.toUtf8()).messages, "");
    }

    void wordsThatChangeNoFieldAreSkipped() {
        QCOMPARE(runCli({"solve"}, "Base 10, and no leading zeros\nTO + GO = OUT").output, "1\n");
        QCOMPARE(runCli({"solve"}, "BASE + BALL = GAMES\nBASE - 10 = BALL").messages, "");
    }

    void wordsAfterTheLastAnswerAreAnError() {
        const Run run = runCli({"solve", "--puzzle", "equations"},
                               "TO + GO = OUT" + QByteArray(200, '\n') + "# all in base 9");
        QCOMPARE(run.status, 1);
        QVERIFY(run.messages.contains("line 201"));
    }

    void aLinkMayHoldAnyKind() {
        QCOMPARE(runCli({"list"}, "https://example.org/solve?lang=en&q=TO%2BGO%3DOUT").output,
                 "21 + 81 = 102\n");
        QCOMPARE(runCli({"solve"}, "https://example.org/#" +
                                       QUrl::toPercentEncoding(R"({"format":1,"puzzle":"stamps"})"))
                     .output,
                 "116\n");
        QVERIFY(runCli({"solve"}, "https://example.org/?id=7").messages.contains("link holds no puzzle"));
    }

    void onlyOurOwnJsonIsToldToAddItsFormat() {
        QVERIFY(runCli({"solve"}, R"({"puzzle": "stamps"})").messages.contains(R"(add "format": 1)"));
        for (const char* text : {R"({"puzzle": "kakuro"})", R"({"format": "x", "a": [1]})", R"([{"a": 1}])"})
            QVERIFY2(runCli({"solve"}, text).messages.contains("form that is not read"), text);
    }

    void piecesWithLargeColoursAreNoSudoku() {
        for (const char* size : {"", "2 3\n"}) {
            const QByteArray pieces = "0 10 11 0\n0 12 13 10\n0 0 14 12\n11 15 0 0\n13 16 0 15\n14 0 0 16\n";
            QVERIFY(runCli({"convert", "--to", "puzzle"}, size + pieces).output.contains(R"("tiles")"));
        }
    }

    void damagedTextIsReadOrRefused_data() {
        QTest::addColumn<QString>("reader");
        for (const QString& reader : readerNames())
            QTest::newRow(qPrintable(reader)) << reader;
    }
    void damagedTextIsReadOrRefused() {
        QFETCH(const QString, reader);
        static const QByteArrayList examples = examplesInEveryForm();
        QByteArrayList texts = examples;
        for (const QString& path : filesIn("sudoku"))
            texts.append(contentOf(path));
        std::mt19937 random(1);
        for (const QByteArray& text : texts) {
            const QByteArray tried = damaged(text.left(2000), random);
            QVERIFY2(faultInReading(reader, tried).isEmpty(), tried.constData());
        }
    }
};

const bool added = testing::addSuite<ReadersTest>("readers");

} // namespace puzzlebench::readers_test

#include "readers_test.moc"
