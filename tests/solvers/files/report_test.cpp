#include "solvers/files/csv.h"
#include "solvers/files/report.h"
#include "tests/support/solving.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QTest>

namespace puzzlebench::report_test {

using namespace testing;

namespace {

Report reportOn(const PuzzlePtr& puzzle, const std::optional<BigInt>& most = {}) {
    return {puzzle, solve(*puzzle), most};
}

QByteArray written(decltype(writeText) write, const Report& report) {
    QByteArray text;
    RunControl control;
    write(report, [&](const QByteArray& piece) { text += piece; }, control);
    return text;
}

PuzzlePtr emptyGrid(int boxRows, int boxColumns) {
    const int size = boxRows * boxColumns;
    return make("sudoku", {{"box", QJsonArray{boxRows, boxColumns}},
                           {"grid", QJsonArray::fromStringList(QStringList(size, QString(size, '.')))}});
}

} // namespace

class ReportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everySolutionIsWritten() {
        const PuzzlePtr puzzle = make("groups", {{"sizes", QJsonArray{2, 2, 2, 2, 1}}, {"count", "named"}});
        const QStringList lines = listOf(*puzzle);
        QCOMPARE(lines.size(), 22'680);
        const Report report = reportOn(puzzle);
        QVERIFY(written(writeCsv, report).endsWith("\r\n22680," + lines.back().toUtf8() + "\r\n"));
        QVERIFY(written(writeText, report).endsWith(":\n" + lines.join('\n').toUtf8() + '\n'));
        const QJsonDocument json = QJsonDocument::fromJson(written(writeJson, report));
        QCOMPARE(json["solutions"].toArray(), QJsonArray::fromStringList(lines));
        QCOMPARE(json["complete"], true);
    }

    void aReportSaysWhenItsListIsCutShort() {
        const PuzzlePtr open = emptyGrid(2, 2);
        QVERIFY(written(writeText, reportOn(open, 287)).contains("the first 287 only"));
        QVERIFY(!written(writeText, reportOn(open, 288)).contains("only"));
        const QJsonDocument json = QJsonDocument::fromJson(written(writeJson, reportOn(open, 0)));
        QVERIFY(json["solutions"] == QJsonArray() && json["complete"] == false);
    }

    void tooManySolutionsAreKnownBeforeAnyIsWritten() {
        RunControl control;
        const auto excess = [&](const PuzzlePtr& puzzle, double bytes) {
            return tooManySolutions(reportOn(puzzle), bytes, 1e6, control);
        };
        QCOMPARE(excess(emptyGrid(2, 2), 288 * 26), "");
        QVERIFY(excess(emptyGrid(2, 2), 287 * 26).contains("more than 287 solutions"));
        QVERIFY(excess(make("pyramid", {{"levels", 6}}), 1e9).contains("1,100,742,656 solutions"));
        QCOMPARE(excess(make("briquettes"), 1), "");
    }

    void textStaysTextInCsv() {
        QCOMPARE(csvCell("=1+1"), "'=1+1");
        QCOMPARE(csvCell(" @x"), "' @x");
        QCOMPARE(csvCell("a,\"b\""), "\"a,\"\"b\"\"\"");
        QCOMPARE(csvCell("-5"), "-5");
    }
};

const bool added = testing::addSuite<ReportTest>("report");

} // namespace puzzlebench::report_test

#include "report_test.moc"
