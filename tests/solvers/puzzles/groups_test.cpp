#include "solvers/puzzles/groups/edits.h"
#include "tests/support/solving.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

#include <set>

namespace puzzlebench::groups_test {

using namespace groups;
using namespace testing;

namespace {

std::shared_ptr<const Groups> makeGroups(const QJsonObject& fields) {
    return std::static_pointer_cast<const Groups>(make("groups", fields));
}

QJsonObject pin(int person, int group) {
    return {{"person", person}, {"group", group}};
}

QJsonObject edited(const QJsonObject& fields, const QString& name, const QJsonValue& value) {
    const PuzzlePtr before = make("groups", fields);
    QJsonObject after = before->draft().fields;
    kind().edit(*before, name, value, after);
    return after;
}

/// From the definition: every seating that keeps to the pins, with unnamed groups put in one order.
std::size_t countByDefinition(const Groups& puzzle) {
    Board seating;
    for (int group = 0; group < puzzle.groups(); ++group)
        seating.insert(seating.end(), puzzle.sizes()[group], group + 1);
    std::set<std::vector<std::vector<int>>> different;
    do {
        const auto keepsTo = [](Value group, int pinned) { return pinned == waiting || pinned == group; };
        if (!std::ranges::equal(seating, puzzle.pins(), keepsTo) ||
            (puzzle.counting() == Counting::Contest && seating.front() != 1))
            continue;
        auto members = puzzle.membersOn(seating);
        if (puzzle.counting() == Counting::Unnamed)
            std::ranges::sort(members);
        different.insert(members);
    } while (std::ranges::next_permutation(seating).found);
    return different.size();
}

QJsonObject randomFields(QRandomGenerator& random) {
    QJsonArray sizes;
    int people = 0;
    for (const int atLeast = random.bounded(1, 6); people < atLeast; people += sizes.last().toInt())
        sizes.append(random.bounded(1, 4));
    QJsonArray pins;
    for (int person = 1; person <= people; ++person)
        if (random.bounded(6) == 0)
            pins.append(pin(person, 1 + random.bounded(static_cast<int>(sizes.size()))));
    return {{"sizes", sizes}, {"pins", pins}};
}

} // namespace

class GroupsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void countsKnownValues() {
        QCOMPARE(answerOf(*make("groups")), "560");
        QCOMPARE(answerOf(*make("groups", {{"count", "unnamed"}})), "280");
        QCOMPARE(answerOf(*make("groups", {{"count", "named"}})), "1680");
        QCOMPARE(answerOf(*make("groups", {{"sizes", QJsonArray{13, 13, 13, 13}}, {"count", "named"}})),
                 "53644737765488792839237440000");
    }

    void bothMethodsKeepToTheDefinitionWithPins() {
        QRandomGenerator random(1);
        for (int round = 0; round < 100; ++round) {
            QJsonObject fields = randomFields(random);
            for (const char* count : {"contest", "unnamed", "named"}) {
                fields.insert("count", count);
                const auto puzzle = makeGroups(fields);
                QCOMPARE(disagreementOn(*puzzle), "");
                QCOMPARE(answerOf(*puzzle).toULong(), countByDefinition(*puzzle));
                const QStringList lines = listOf(*puzzle);
                QVERIFY(std::ranges::adjacent_find(lines, std::greater_equal()) == lines.end());
            }
        }
    }

    void interleavedSizesAreCountedOnce() {
        QCOMPARE(
            disagreementOn(*make("groups", {{"sizes", QJsonArray{2, 1, 2, 1, 2}}, {"count", "unnamed"}})),
            "");
    }

    void namesAreJoinedByCommasAndQuotedWhereNeeded() {
        const QJsonObject fields{{"sizes", QJsonArray{2, 2}},
                                 {"names", QJsonArray{"Zoë", "Mary Ann", "Li,Wei", " %1 "}}};
        QCOMPARE(listOf(*make("groups", fields)).front(), R"(Zoë,"Mary Ann" "Li,Wei",%1)");
    }

    void lettersGoOnPastZ() {
        const QStringList lines = listOf(*make("groups", {{"sizes", QJsonArray{27, 1}}}));
        QVERIFY2(lines.front().endsWith(",Y,Z,AA AB"), qPrintable(lines.front()));
        QCOMPARE(Roster::letters(702), "AAA");
    }

    void pinsThatCannotHoldGiveNoneAndSayWhy() {
        const Outcome moved = solve(*make("groups", {{"pins", QJsonArray{pin(1, 2)}}}));
        QCOMPARE(moved.answer, "0");
        QVERIFY(moved.remark.contains("keeps A in group 1"));
        const Outcome crowded =
            solve(*make("groups", {{"pins", QJsonArray{pin(2, 1), pin(3, 1), pin(4, 1)}}}));
        QCOMPARE(crowded.answer, "0");
        QVERIFY(crowded.remark.contains("4 people must be in group 1"));
    }

    void refusesBadInput() {
        QVERIFY(refusalOf("groups", {{"sizes", QJsonArray{600, 401}}}).contains("limit"));
        QVERIFY(refusalOf("groups", {{"sizes", QJsonArray{3, 0}}}).startsWith("sizes: item 2"));
        QVERIFY(
            refusalOf("groups", {{"names", QJsonArray{"Ann"}}}).contains("1 name for groups that hold 9"));
        QVERIFY(refusalOf("groups", {{"names", QJsonArray{"Ann", "Ann "}}}).contains("items 1 and 2"));
        QVERIFY(refusalOf("groups", {{"names", QJsonArray{"Ann", " "}}}).contains("item 2 is empty"));
        QVERIFY(refusalOf("groups", {{"pins", QJsonArray{pin(10, 1)}}}).contains("person 10"));
        QVERIFY(refusalOf("groups", {{"pins", QJsonArray{pin(2, 1), pin(2, 3)}}}).contains("already"));
    }

    void takesAThousandPeople() {
        const PuzzlePtr pairs =
            make("groups", {{"sizes", toJsonArray(std::vector(500, 2))}, {"count", "unnamed"}});
        BigInt oddProduct = 1;
        for (int odd = 1; odd < 1000; odd += 2)
            oddProduct *= odd;
        QVERIFY(solve(*pairs).count == oddProduct);
        QCOMPARE(listSolutions(*pairs, 200, 3).size(), 3U);
    }

    void groupsAndPinsFollowTheNames() {
        const QJsonObject before{{"sizes", QJsonArray{2, 1}},
                                 {"names", QJsonArray{"Ann", "Bob", "Cy"}},
                                 {"pins", QJsonArray{pin(3, 2)}}};
        const QJsonObject after = edited(before, "names", QJsonArray{"Ann", "Cy", "Di", "Ed", "Flo"});
        QCOMPARE(after["sizes"].toArray(), (QJsonArray{3, 2}));
        QCOMPARE(after["pins"].toArray(), QJsonArray{pin(2, 2)});
    }

    void unevenGroupsWaitForTheRestOfTheNames() {
        const QJsonObject after = edited({{"sizes", QJsonArray{1, 3}}}, "names", QJsonArray{"Ann"});
        QCOMPARE(after["names"].toArray(), (QJsonArray{"Ann", "B", "C", "D"}));
        QCOMPARE(make("groups", after)->formValue(kind().field("names")).toArray(), QJsonArray{"Ann"});
    }

    void pinsGoWithTheirPersonOrGroup() {
        const QJsonObject before{{"pins", QJsonArray{pin(2, 3), pin(3, 2), pin(9, 1)}}};
        QCOMPARE(edited(before, "sizes", QJsonArray{2, 2})["pins"].toArray(), QJsonArray{pin(3, 2)});
        const auto puzzle = makeGroups({{"sizes", QJsonArray{2, 1, 2}}, {"pins", QJsonArray{pin(2, 3)}}});
        QCOMPARE(withGroupResized(*puzzle, 1, -1)->value("pins").toArray(), QJsonArray{pin(2, 2)});
    }

    void resizingKeepsEveryoneWhoHasAName() {
        const auto puzzle =
            makeGroups({{"sizes", QJsonArray{2, 2}}, {"names", QJsonArray{"Ann", "Bob", "Cy", "Di"}}});
        QCOMPARE(withGroupResized(*puzzle, 0, 1)->value("sizes").toArray(), (QJsonArray{3, 1}));
        QCOMPARE(withGroupAdded(*puzzle)->value("sizes").toArray(), (QJsonArray{2, 1, 1}));
    }

    void randomTeamsAreUniformAndKeepToThePins() {
        const auto puzzle =
            makeGroups({{"sizes", QJsonArray{2, 2, 1}}, {"count", "named"}, {"pins", QJsonArray{pin(4, 2)}}});
        const QStringList groupings = listOf(*puzzle);
        QCOMPARE(groupings.size(), 12);
        constexpr int expected = 200;
        QRandomGenerator random(2);
        QMap<QString, int> drawn;
        for (int draw = 0; draw < expected * groupings.size(); ++draw)
            ++drawn[puzzle->describe(makeGroups(withRandomTeams(*puzzle, random))->teams())];
        QCOMPARE(drawn.keys(), groupings);
        double chiSquare = 0;
        for (const int times : drawn)
            chiSquare += std::pow(times - expected, 2) / expected;
        QVERIFY(chiSquare < 31.3); // a fair draw exceeds it once in 1,000 seeds
    }

    void teamsThatNoLongerFitAreNotShown() {
        QVERIFY(!makeGroups({{"sizes", QJsonArray{1, 2}}, {"teams", QJsonArray{1, 2, 2}}})->teams().empty());
        QVERIFY(makeGroups({{"sizes", QJsonArray{1, 2}}, {"teams", QJsonArray{2, 1, 2}}})->teams().empty());
        QVERIFY(makeGroups({{"sizes", QJsonArray{1, 2}}, {"teams", QJsonArray{1, 2, 7}}})->teams().empty());
    }
};

const bool added = testing::addSuite<GroupsTest>("groups");

} // namespace puzzlebench::groups_test

#include "groups_test.moc"
