#include "solvers/puzzles/lots/puzzle.h"
#include "tests/support/solving.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

namespace puzzlebench::lots_test {

using namespace testing;

namespace {

QJsonObject pin(int country, int seats) {
    return {{"country", country}, {"seats", seats}};
}

} // namespace

class LotsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void listsTheClassicInOrder() {
        const QStringList lines = listOf(*make("lots"));
        QCOMPARE(lines.size(), 101);
        QCOMPARE(lines.first(3), (QStringList{"DEFFF", "CEFFF", "CDFFF"}));
        QCOMPARE(lines.last(), "AAAAB");
    }

    void methodsAgreeWithPins() {
        QRandomGenerator random(1);
        for (int round = 0; round < 300; ++round) {
            QJsonArray quotas;
            QJsonArray pins;
            for (int country = 1, countries = random.bounded(1, 7); country <= countries; ++country) {
                quotas.append(random.bounded(6));
                if (random.bounded(5) == 0)
                    pins.append(pin(country, random.bounded(quotas.last().toInt() + 1)));
            }
            const QJsonObject fields{{"quotas", quotas}, {"seats", random.bounded(16)}, {"pins", pins}};
            QCOMPARE(disagreementOn(*make("lots", fields)), "");
        }
    }

    void aPinNarrowsTheList() {
        QStringList expected = listOf(*make("lots"));
        expected.removeIf([](const QString& line) { return line.count('C') != 1; });
        QCOMPARE(listOf(*make("lots", {{"pins", QJsonArray{pin(3, 1)}}})), expected);
    }

    void namesAreJoinedByCommas() {
        const QJsonObject fields{
            {"quotas", QJsonArray{1, 2}}, {"seats", 3}, {"names", QJsonArray{"Korea, South", "New Zealand"}}};
        QCOMPARE(listOf(*make("lots", fields)), QStringList{"\"Korea, South\",New Zealand,New Zealand"});
    }

    void seatsThatCannotBeFilledGiveNoneAndSayWhy() {
        const Outcome tooMany = solve(*make("lots", {{"seats", 14}}));
        QCOMPARE(tooMany.answer, "0");
        QVERIFY(tooMany.remark.contains("only 13 people"));
        QVERIFY(
            solve(*make("lots", {{"pins", QJsonArray{pin(1, 4), pin(2, 2)}}})).remark.contains("6 people"));
    }

    void unboundQuotasCountAsStarsAndBars() {
        const PuzzlePtr lots = make("lots", {{"quotas", toJsonArray(std::vector(1000, 60))}, {"seats", 60}});
        BigInt expected;
        mpz_bin_uiui(expected.get_mpz_t(), 1059, 60);
        QVERIFY(solve(*lots).count == expected);
        QCOMPARE(listSolutions(*lots, 1, 3).size(), 3U);
    }

    void theSweepKeepsToItsMemory() {
        const PuzzlePtr lots = make("lots", {{"seats", 10'000}});
        QVERIFY_THROWS_EXCEPTION(Stopped, solve(*lots, {.budget = {.bytes = 100'000}}));
    }

    void refusesBadInput() {
        QVERIFY(refusalOf("lots", {{"quotas", toJsonArray(std::vector(1001, 1))}}).contains("limit"));
        QVERIFY(refusalOf("lots", {{"quotas", QJsonArray{1, -1}}}).startsWith("quotas: item 2"));
        QVERIFY(refusalOf("lots", {{"names", QJsonArray{"Peru"}}}).contains("1 name for 6 countries"));
        QVERIFY(refusalOf("lots", {{"pins", QJsonArray{pin(2, 3)}}}).contains("quota is 2"));
        QVERIFY(refusalOf("lots", {{"pins", QJsonArray{pin(1, 1), pin(1, 2)}}}).contains("already"));
    }

    void namesQuotasAndPinsFollowEachOther() {
        const PuzzlePtr before = make("lots", {{"quotas", QJsonArray{3, 3}},
                                               {"names", QJsonArray{"Peru", "C"}},
                                               {"pins", QJsonArray{pin(1, 3), pin(2, 1)}}});
        QJsonObject fields = before->draft().fields;
        lots::kind().edit(*before, "quotas", QJsonArray{2, 3, 1}, fields);
        QCOMPARE(fields["names"].toArray(), (QJsonArray{"Peru", "C", "C'"}));
        QCOMPARE(fields["pins"].toArray(), QJsonArray{pin(2, 1)});

        lots::kind().edit(*before, "names", QJsonArray{"Chad"}, fields);
        QCOMPARE(fields["quotas"].toArray(), (QJsonArray{3, 3}));
        QCOMPARE(fields["names"].toArray(), (QJsonArray{"Chad", "B"}));
        QCOMPARE(refusalOf("lots", fields), "");
    }
};

const bool added = testing::addSuite<LotsTest>("lots");

} // namespace puzzlebench::lots_test

#include "lots_test.moc"
