#include "tests/support/sudokus.h"
#include "tests/support/suite.h"
#include "tests/ui_support/user.h"
#include "ui/puzzles/sudoku/coach/coach_window.h"
#include "ui/puzzles/sudoku/coach/step_view.h"
#include "ui/puzzles/sudoku/editing/repertoire.h"
#include "ui/puzzles/sudoku/panels/controls.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QJsonDocument>
#include <QLabel>
#include <QTabBar>
#include <QTest>
#include <QTreeWidget>

namespace puzzlebench::sudoku_coach_test {

using namespace testing;

namespace {

using namespace sudoku;

const QString needsChains =
    "..734.....5.......8......74..2..8.4.3..5....69....28.....4..6.1.9...5...6..78....";

CoachWindow& settled(User& user) {
    CoachWindow& coach = CoachWindow::of(user.tab().board());
    User::waitUntil([&] { return !coach.isBusy(); });
    return coach;
}

QTreeWidget& treeOf(User& user, const char* name) {
    return *settled(user).findChild<QTreeWidget*>(name);
}

Annotations shownBy(User& user) {
    return std::any_cast<Annotations>(settled(user).view().scene().notes);
}

QPoint middleOf(QTreeWidget& tree, const QTreeWidgetItem* item) {
    tree.scrollToItem(item);
    return {tree.visualItemRect(item).left() + 40, tree.visualItemRect(item).center().y()};
}

void click(QTreeWidget& tree, const QTreeWidgetItem* item) {
    QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, middleOf(tree, item));
}

void turnTo(User& user, CoachWindow::Page page) {
    auto* bar = settled(user).findChild<QTabBar*>();
    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(static_cast<int>(page)).center());
}

} // namespace

class SudokuCoachTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { chooseTechniques(logic::TechniqueSet::all()); }

    void aStepIsDrawnOnHoverAndAppliedOnAClick() {
        User user("sudoku");
        user.paste(needsChains);
        user.clickButton("All steps");
        User::clickButtonIn(settled(user), "Fill singles");
        QTreeWidget& steps = treeOf(user, "all-steps");
        QVERIFY(steps.topLevelItemCount() > 5 && !steps.topLevelItem(0)->text(0).contains("single"));
        const QTreeWidgetItem* first = steps.topLevelItem(0)->child(0);
        QTest::mouseMove(steps.window()->windowHandle(),
                         steps.viewport()->mapTo(steps.window(), middleOf(steps, first)));
        const logic::Candidate lost = shownBy(user).step.value().eliminations.front();
        click(steps, first);
        QVERIFY(!(editorOf(user.tab().board()).game().attempt().marks()[lost.cell] & only(lost.digit)));
    }

    void aFamilyThatIsSwitchedOffIsLeftOut() {
        User user("sudoku");
        user.paste(needsChains);
        user.clickButton("All steps");
        const auto forcing = [&] {
            return treeOf(user, "all-steps").findItems("forcing", Qt::MatchContains).size();
        };
        QVERIFY(forcing() > 0);
        turnTo(user, CoachWindow::Page::Techniques);
        QTreeWidget& switches = treeOf(user, "techniques");
        click(switches, switches.findItems("Forcing", Qt::MatchStartsWith).front());
        QTest::keyClick(&switches, Qt::Key_Space);
        turnTo(user, CoachWindow::Page::AllSteps);
        QCOMPARE(forcing(), 0);
    }

    void thePathLeadsToItsHardStepsAndOntoTheBoard() {
        User user("sudoku");
        user.paste(needsChains);
        user.clickButton("Solution path");
        do
            User::clickButtonIn(settled(user), "Next hard step");
        while (shownBy(user).step->cases.empty() &&
               settled(user).findChild<QTreeWidget*>("path")->currentIndex().row() < 40);
        User::clickButtonIn(settled(user), "Copy as Eureka");
        QVERIFY(QGuiApplication::clipboard()->text().contains(" => "));
        const Candidates marks = shownBy(user).marks;
        User::clickButtonIn(settled(user), "Play from here");
        QCOMPARE(editorOf(user.tab().board()).game().attempt().marks(), marks);
    }

    void aNestedProofIsShownOneBranchAtATime() {
        User user("sudoku");
        QJsonObject document = nestedChainSudoku()->draft().fields;
        document.insert("format", 1);
        document.insert("puzzle", "sudoku");
        user.paste(QJsonDocument(document).toJson());
        user.clickButton("Solution path");
        User::clickButtonIn(settled(user), "Only the steps that give the rating");
        QTreeWidget& path = treeOf(user, "path");
        click(path, path.findItems("Nested", Qt::MatchContains, 2).at(0));
        QTreeWidget& proof = treeOf(user, "proof");
        const QTreeWidgetItem* inner = nullptr;
        for (QTreeWidgetItemIterator item(&proof); *item; ++item)
            inner = (*item)->parent() && (*item)->parent()->parent() ? *item : inner;
        QVERIFY(inner);
        const Annotations whole = shownBy(user);
        click(proof, inner);
        QVERIFY(shownBy(user).marks != whole.marks && !shownBy(user).step->links.empty());
    }

    void practiceBeginsAtItsTechniqueAndJudgesTheMove() {
        User user("sudoku");
        user.clickButton("New puzzle");
        user.pick("technique", "X-wing");
        user.clickButton("Generate");
        User::waitUntil([&] { return user.read("advice-title") == "Practice: X-wing"; });
        user.press(Qt::Key_H, Qt::ControlModifier | Qt::ShiftModifier);
        User::waitUntil([&] { return !user.tab().workspace().canStop(); });
        const logic::Deduction step = *editorOf(user.tab().board()).hints().stepShown();
        for (const auto [cell, digit] : step.eliminations) {
            user.clickSpot(cell);
            user.type(QString::number(digit));
        }
        QCOMPARE(user.read("advice-title"), "Right: X-wing");
    }
};

const bool added = testing::addSuite<SudokuCoachTest>("sudoku_coach");

} // namespace puzzlebench::sudoku_coach_test

#include "sudoku_coach_test.moc"
