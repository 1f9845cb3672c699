// Runs the real puzzlebench, with no display.

#include "tests/support/suite.h"

#include <QImageReader>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

namespace puzzlebench::export_test {

namespace {

int runExport(const QStringList& arguments, const QByteArray& input = {}) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(PUZZLEBENCH_PROGRAM, QStringList{"--export"} + arguments);
    process.write(input);
    process.closeWriteChannel();
    return process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit ? process.exitCode()
                                                                                       : -1;
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void writesByExtension_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("out.png") << QByteArray("PNG");
        QTest::newRow("out.SVG") << QByteArray("<svg");
        QTest::newRow("out.pdf") << QByteArray("%PDF");
        QTest::newRow("out.txt") << QByteArray(": 116\n");
        QTest::newRow("out.csv") << QByteArray("\r\n116,");
        QTest::newRow("out.json") << QByteArray(R"("answer": "116")");
    }
    void writesByExtension() {
        QFETCH(const QByteArray, content);
        QFile file(folder_.filePath(QTest::currentDataTag()));
        QCOMPARE(runExport({file.fileName(), "--puzzle", "stamps", "--classic"}), 0);
        QVERIFY(file.open(QIODevice::ReadOnly));
        QVERIFY(file.readAll().contains(content));
    }

    void writesARunAsAnAnimation() {
        const QString path = folder_.filePath("run.gif");
        QCOMPARE(runExport({path, "--puzzle", "bottles", "--classic", "--method", "cycles"}), 0);
        QVERIFY(QImageReader(path).imageCount() > 3);
        QCOMPARE(runExport({path, "--puzzle", "bottles", "--classic", "--method", "bubble"}), 2);
    }

    void failsAsTheCommandLineDoes() {
        const QString path = folder_.filePath("piped.txt");
        QCOMPARE(runExport({path}, "not a puzzle"), 1);
        QCOMPARE(runExport({path, "--classic"}), 2);
        QCOMPARE(runExport({path + ".doc", "--puzzle", "stamps", "--classic"}), 2);
        QCOMPARE(runExport({folder_.filePath("no/folder.png"), "--puzzle", "stamps", "--classic"}), 1);
        QVERIFY(!QFile::exists(path));
        QCOMPARE(runExport({path}, "1.3..4..2..3..2."), 0);
        QVERIFY(QFile::exists(path));
    }

    void tooManySolutionsNeedALimit() {
        QFile file(folder_.filePath("many.csv"));
        const QByteArray pyramid = R"({"format": 1, "puzzle": "pyramid", "levels": 7})";
        QCOMPARE(runExport({file.fileName()}, pyramid), 3);
        QVERIFY(!file.exists());
        QCOMPARE(runExport({file.fileName(), "--limit", "12000"}, pyramid), 0);
        QVERIFY(file.open(QIODevice::ReadOnly));
        QVERIFY(file.readAll().split('\n').rbegin()[1].startsWith("12000,"));
    }

    void aControlCharacterLeavesAnSvgWellFormed() {
        QFile file(folder_.filePath("names.svg"));
        QCOMPARE(
            runExport(
                {file.fileName()},
                R"({"format": 1, "puzzle": "lots", "quotas": [5, 1], "names": ["A\u0001B", "\uffff<"]})"),
            0);
        QVERIFY(file.open(QIODevice::ReadOnly));
        QXmlStreamReader svg(&file);
        while (!svg.atEnd())
            svg.readNext();
        QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
    }

    void itsOptionsAreRefusedWithoutIt() {
        for (const QString option : {"--classic", "--method=grow"}) {
            QProcess process;
            process.start(PUZZLEBENCH_PROGRAM, {"-platform", "offscreen", "--puzzle", "stamps", option});
            QVERIFY(process.waitForFinished());
            QCOMPARE(process.exitCode(), 2);
            QVERIFY(process.readAllStandardError().contains("needs --export"));
        }
    }

private:
    QTemporaryDir folder_;
};

const bool added = testing::addSuite<ExportTest>("export");

} // namespace puzzlebench::export_test

#include "export_test.moc"
