#include "solvers/files/saving.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <sys/resource.h>

namespace puzzlebench::limits_test {

namespace {

QByteArray document(const QByteArray& puzzle, const QByteArray& fields) {
    return R"({"format": 1, "puzzle": )" + ('"' + puzzle + '"') + ", " + fields + '}';
}

QByteArray listOf(const QByteArray& item, qsizetype length) {
    return '[' + (item + ',').repeated(length).chopped(1) + ']';
}

void capMemory() {
#ifndef __SANITIZE_ADDRESS__ // which reserves terabytes
    constexpr rlim_t bytes = 500 << 20;
    const rlimit cap{bytes, bytes};
    setrlimit(RLIMIT_DATA, &cap);
#endif
}

} // namespace

class LimitsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    // A row for each limit on input in docs/limits.md.
    void inputPastALimitIsRefusedInLittleMemory_data() {
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QString>("puzzle");
        QTest::addColumn<QString>("named");
        const auto text = [](const char* row, const char* puzzle, const QByteArray& input,
                             const char* named) {
            QTest::newRow(row) << input << QString(puzzle) << QString(named);
        };
        const auto field = [](const char* puzzle, const QByteArray& name, const QByteArray& value,
                              const QByteArray& others = {}) {
            QTest::addRow("%s %s %s", puzzle, name.constData(), value.left(14).constData())
                << document(puzzle, others + '"' + name + "\": " + value) << QString(puzzle) << QString(name);
        };
        text("a word", "bottles", QByteArray(3'000'000, '1'), "word");
        text("a document", "tiles",
             document("tiles", (QByteArray(100'000, ' ') + "\"rows\": 1,\n").repeated(2700)), "document");
        field("tiles", "rows", "2000000000");
        field("tiles", "columns", "33");
        field("tiles", "tiles", "[[10000, 0, 0, 0]]", R"("rows": 1, "columns": 1, )");
        QByteArrayList colourful;
        for (int colour = 1; colour <= 65; ++colour)
            colourful.append(listOf(QByteArray::number(colour), 4));
        field("tiles", "tiles", '[' + colourful.join(',') + ']', R"("rows": 5, "columns": 13, )");
        text("tile cases", "tiles", "100001\n" + QByteArray("RGBY\n").repeated(1'200'012), "cases");
        field("sudoku", "box", "[6, 6]");
        field("stamps", "sheet", listOf('"' + QByteArray(501, '#') + '"', 501));
        field("stamps", "cut", "250001");
        text("a sheet", "stamps", (QByteArray(3000, '#') + '\n').repeated(3000), "sheet");
        field("pyramid", "levels", "201");
        field("pyramid", "levels", "13", R"("pins": [{"row": 1, "column": 1, "value": 0}], )");
        field("equations", "equations", listOf(R"("1 = 1")", 101));
        field("equations", "equations", "[\"" + QByteArray("1+").repeated(20'000) + "1=?\"]");
        field("equations", "equations", "[\"" + QByteArray(101, '(') + '?' + QByteArray(101, ')') + "=1\"]");
        field("equations", "numbers", "[1, 65]");
        field("equations", "numbers", "[1000000001, 1000000002]");
        field("equations", "base", "37");
        field("groups", "sizes", "[1000, 1]");
        field("groups", "names", "[\"" + QByteArray(201, 'a') + "\"]", R"("sizes": [1], )");
        field("lots", "quotas", listOf("1", 1001));
        field("lots", "quotas", "[1000001]");
        field("lots", "names", "[\"" + QByteArray(201, 'a') + "\"]", R"("quotas": [5], )");
        field("lots", "seats", "10001");
        field("balls", "takes", listOf("1", 101));
        field("balls", "takes", "[10000001]");
        field("balls", "piles", "[10000001]");
        field("balls", "piles", listOf("1", 100'001));
        text("bottles", "bottles", "10000001\n1 2 3", "order");
        text("values", "compression", "10000001\n1 2 3", "sequence");
        field("compression", "sequence", R"(["1000000000000000001"])");
        field("briquettes", "layers", R"("1000000000000000001")");
        field("candles", "total", "1000000000001");
        field("candles", "trial", "[1000000000001, 1000000000002]");
    }
    void inputPastALimitIsRefusedInLittleMemory() {
        QFETCH(const QByteArray, input);
        QFETCH(const QString, puzzle);
        QFETCH(const QString, named);
        const QTemporaryDir folder;
        saveBytes(folder.filePath("input"), input);
        QProcess process;
        process.setChildProcessModifier(capMemory);
        process.start(PUZZLEBENCH_PROGRAM "-cli", {"solve", "--threads", "1", "--memory", "500", "--puzzle",
                                                   puzzle, folder.filePath("input")});
        QVERIFY(process.waitForFinished(-1));
        const QString message = process.readAllStandardError();
        QVERIFY2(message.contains("limit") && message.contains(named), qPrintable(message));
        QCOMPARE(process.exitCode(), 1);
    }
};

const bool added = testing::addSuite<LimitsTest>("limits");

} // namespace puzzlebench::limits_test

#include "limits_test.moc"
