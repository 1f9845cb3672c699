#include "tests/support/suite.h"
#include "tests/ui_support/user.h"

#include <QClipboard>

namespace puzzlebench::groups_test {

using namespace testing;

namespace {

/// The spots of a group follow those of the people.
int card(int people, int number) {
    return people + 3 * (number - 1);
}
int fewer(int people, int number) {
    return card(people, number) + 1;
}
int more(int people, int number) {
    return card(people, number) + 2;
}

QJsonArray onePin(int person, int group) {
    return {QJsonObject{{"person", person}, {"group", group}}};
}

} // namespace

class GroupsBoardTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void groupsAreResizedAddedSolvedAndExported() {
        User user("groups");
        user.clickSpot(fewer(9, 1));
        user.clickSpot(more(8, 3));
        user.clickButton("Add group");
        QCOMPARE(user.field("sizes"), QJsonArray({2, 3, 4, 4}));
        user.undo();
        QCOMPARE(user.solve(), "280");
        QVERIFY(user.exportAs("txt").contains("AB CDE FGHI"));
        QVERIFY(user.exportAs("svg").contains("Group 3"));
    }

    void aKeyDuringADragEndsIt() {
        User user("groups");
        Editor& editor = user.tab().board().editor();
        const Click onCard{.spot = card(9, 2), .point = editor.spotRect(card(9, 2)).center()};
        editor.press({.spot = 4});
        editor.drag(onCard);
        QVERIFY(editor.type(4, Qt::Key_Delete, {}));
        editor.release(onCard);
        QCOMPARE(user.field("pins"), QJsonArray());
    }

    void peopleArePinnedByDraggingClickingAndTyping() {
        User user("groups");
        user.dragOver({1, card(9, 3)});
        QCOMPARE(user.field("pins"), onePin(2, 3));
        QCOMPARE(user.solve(), "210");
        user.clickSpot(1, Qt::RightButton);
        QCOMPARE(user.field("pins"), QJsonArray());

        user.clickSpot(4);
        user.clickSpot(card(9, 2));
        QCOMPARE(user.field("pins"), onePin(5, 2));
        user.clickSpot(4);
        user.type("1");
        QCOMPARE(user.field("pins"), onePin(5, 1));
        user.dragOver({4, 8});
        QCOMPARE(user.field("pins"), QJsonArray());
    }

    void aPinThatCannotHoldIsExplained() {
        User user("groups");
        user.dragOver({0, card(9, 2)});
        QVERIFY(user.read("caption").contains("keeps A in group 1"));
        for (const int person : {1, 2, 3})
            user.dragOver({person, card(9, 1)});
        QVERIFY(user.read("caption").contains("Every seat of group 1 is pinned"));
        QCOMPARE(user.field("pins").toArray().size(), 2);
    }

    void randomDrawsTeamsFromTheNames() {
        User user("groups");
        user.fillIn("names", "Ann\nBob\nCy\nDi\nEd\nFlo\nGus");
        QCOMPARE(user.field("sizes"), QJsonArray({3, 2, 2}));
        QCOMPARE(user.field("names"), QJsonArray({"Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus"}));
        user.dragOver({3, card(7, 3)});
        user.clickButton("Random");
        Board teams(user.scene().board.begin(), user.scene().board.begin() + 7);
        QCOMPARE(teams[3], 3);
        std::ranges::sort(teams);
        QCOMPARE(teams, Board({1, 1, 1, 2, 2, 3, 3}));
        user.clickButton("Copy");
        QVERIFY(QGuiApplication::clipboard()->text().section("Group 3: ", 1).contains("Di"));
        user.undo();
        QCOMPARE(user.field("teams"), QJsonArray());
    }

    void aPersonIsRenamedOnTheBoard() {
        User user("groups");
        user.clickSpot(1);
        user.clickButton("Rename");
        user.type("Bea");
        user.press(Qt::Key_Return);
        QCOMPARE(user.field("names")[1], "Bea");
        QCOMPARE(user.field("names")[2], "C");
    }

    void watchingSeatsPeopleAndStops() {
        User user("groups");
        user.beginWatching();
        QCOMPARE(user.step(), "7 people can take the next seat of group 1. Try B.");
        QCOMPARE(user.scene().board[1], 1);
        user.press(Qt::Key_Escape);
        QCOMPARE(user.read("headline"), "Stopped");

        user.pick("method", "Product of binomials");
        user.beginWatching();
        QVERIFY(user.step().contains("C(8, 2) = 28"));
        QCOMPARE(user.watchToEnd(), "560");
    }
};

const bool added = testing::addSuite<GroupsBoardTest>("groups");

} // namespace puzzlebench::groups_test

#include "groups_test.moc"
