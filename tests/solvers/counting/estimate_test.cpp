#include "solvers/counting/estimate.h"
#include "tests/support/solving.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QTest>

#include <cmath>

namespace puzzlebench::estimate_test {

using namespace testing;

class EstimateTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anEstimateIsNearTheCount_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QByteArray>("fields");
        const QByteArray sheet = R"({"sheet": ["######", "##.###", "######", "######", "######"], )";
        QTest::newRow("tiles") << "tiles" << QByteArray("{}");
        QTest::newRow("turning tiles") << "tiles" << QByteArray(R"({"rotate": true, "count": "essential"})");
        QTest::newRow("stamps") << "stamps" << sheet + R"("cut": 12})";
        QTest::newRow("any stamps") << "stamps" << sheet + R"("cut": "any"})";
        QTest::newRow("equations") << "equations" << QByteArray("{}");
    }

    void anEstimateIsNearTheCount() {
        QFETCH(const QString, id);
        QFETCH(const QByteArray, fields);
        const PuzzlePtr puzzle = make(id, QJsonDocument::fromJson(fields).object());
        RunControl control({}, {}, 1);
        const Estimate estimate = dynamic_cast<const Estimator&>(*puzzle).estimate(control);
        const double ratio = estimate.number().toDouble() / solve(*puzzle).count.get_d();
        QVERIFY(estimate.isClose());
        QVERIFY2(std::abs(ratio - 1) < 0.25, qPrintable(QString::number(ratio)));
    }

    void aPuzzleThatIsAlwaysQuickIsCounted() {
        QCOMPARE(runCli({"estimate", "--puzzle", "lots", "--classic"}).output, "101 exactly\n");
        QVERIFY(runCli({"estimate", "--puzzle", "pyramid", "--classic", "--set", "levels=12"})
                    .output.contains("rounded from the exact count"));
        QCOMPARE(runCli({"estimate", "--puzzle", "balls", "--classic"}).status, 2);
    }

    void timeIsToldInYearsWhereItIsLong() {
        QCOMPARE(Estimate{.seconds = 600}.duration(), "a full count would take about 10 min");
        QCOMPARE(Estimate{.seconds = 1e11}.duration(), "a full count would take about 3,200 years");
        QCOMPARE(Estimate().duration(), "");
    }
};

const bool added = testing::addSuite<EstimateTest>("estimate");

} // namespace puzzlebench::estimate_test

#include "estimate_test.moc"
