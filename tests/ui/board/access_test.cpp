#include "solvers/catalogue.h"
#include "tests/support/suite.h"
#include "tests/ui_support/user.h"
#include "ui/panels/solutions/solutions_panel.h"

#include <QAccessible>
#include <QApplication>
#include <QTranslator>

namespace puzzlebench::access_test {

using namespace testing;

namespace {

QAccessibleInterface& boardOf(User& user) {
    return *QAccessible::queryAccessibleInterface(&user.tab().board());
}

/// Marks every text that passes through translation.
class Bracketing : public QTranslator {
public:
    QString translate(const char* context, const char* text, const char* /*disambiguation*/,
                      int /*count*/) const override {
        return QLatin1String(context) == "Workbench" ? "«" + QString::fromUtf8(text) + "»" : QString();
    }
    bool isEmpty() const override { return false; }
};

QSet<QWidget*> reachedByTab(User& user) {
    QSet<QWidget*> reached;
    for (int press = 0; press < 300; ++press) {
        user.press(Qt::Key_Tab);
        reached.insert(user.window().focusWidget());
    }
    return reached;
}

} // namespace

class AccessTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyBoardIsATableWithNoHoles() {
        User user("tiles");
        for (const Kind* kind : catalogue()) {
            user.chooseMenu({"Puzzle", kind->title});
            const QAccessibleTableInterface* table = boardOf(user).tableInterface();
            QVERIFY(table && table->rowCount() > 0);
            for (int place = 0; place < table->rowCount() * table->columnCount(); ++place) {
                QAccessibleInterface* cell =
                    table->cellAt(place / table->columnCount(), place % table->columnCount());
                QVERIFY(cell && cell->isValid() && boardOf(user).indexOfChild(cell) == place);
                QCOMPARE(cell->tableCellInterface()->rowIndex(), place / table->columnCount());
                QVERIFY2(cell->state().invisible || !cell->text(QAccessible::Name).isEmpty(),
                         qPrintable(kind->id));
            }
        }
    }

    void aScreenReaderFollowsTheCursorAndTheEdits() {
        User user("sudoku");
        QCOMPARE(boardOf(user).tableInterface()->columnCount(), 9);
        user.clickSpot(0);
        user.press(Qt::Key_Down);
        const QAccessibleInterface* cell = boardOf(user).tableInterface()->cellAt(1, 0);
        QVERIFY(boardOf(user).focusChild() == cell && cell->state().focused);
        QCOMPARE(boardOf(user).childAt(cell->rect().center().x(), cell->rect().center().y()), cell);
        user.type("7");
        QVERIFY2(cell->text(QAccessible::Name).contains('7'), qPrintable(cell->text(QAccessible::Name)));

        const QAccessibleInterface* last = boardOf(user).tableInterface()->cellAt(8, 8);
        user.paste("1.3..4..2..3..2.");
        QVERIFY(!last->isValid() && last->text(QAccessible::Name).isEmpty());
    }

    void aSudokuCellSaysWhatOnlyItsLookWouldShow() {
        User user("sudoku");
        user.paste(
            R"({"format": 1, "puzzle": "sudoku", "box": [2, 2], "grid": ["1...", "....", "....", "...."],
                       "regions": ["AAAB", "ABBB", "CCDD", "CCDD"]})");
        user.clickSpot(3);
        user.type("1");
        const auto nameOf = [&](int column) {
            return boardOf(user).tableInterface()->cellAt(0, column)->text(QAccessible::Name);
        };
        QCOMPARE(nameOf(0), "r1c1: 1; given; clashes; in the region at r1c1");
        QCOMPARE(nameOf(3), "r1c4: 1; clashes; in the region at r1c4");
    }

    void tabReachesEveryControlAndEachHasAName() {
        User user("tiles");
        for (const Kind* kind : catalogue()) {
            user.window().showTab(*kind);
            user.solve();
            const QSet<QWidget*> reached = reachedByTab(user);
            for (QWidget* control : user.tab().findChildren<QWidget*>()) {
                if (!control->isVisible() || !control->isEnabled() ||
                    !(control->focusPolicy() & Qt::TabFocus) || control->focusProxy())
                    continue;
                const QString which =
                    kind->id + ' ' + control->metaObject()->className() + ' ' + control->objectName();
                QVERIFY2(reached.contains(control), qPrintable(which));
                QVERIFY2(!QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name).isEmpty(),
                         qPrintable(which));
            }
        }
    }

    void everyMenuItemPassesThroughTranslation() {
        const QStringList titles = [] {
            QStringList worded; // before the translator is there, and only once
            for (const Kind* kind : catalogue())
                worded.append(kind->title);
            return worded;
        }();
        Bracketing translator;
        QApplication::installTranslator(&translator);
        User user("stamps");
        for (const QAction* action : user.window().findChildren<QAction*>())
            QVERIFY2(action->text().isEmpty() || action->text().contains(u'«') ||
                         titles.contains(action->text()),
                     qPrintable(action->text()));
        user.tab().workspace().watch();
        user.tab().runner().playback().setPlaying(false);
        QTRY_VERIFY(user.tab().runner().playback().available() > 1);
        user.tab().runner().playback().seek(1);
        QTRY_VERIFY(user.read("caption").startsWith(u'«'));
    }
};

const bool added = testing::addSuite<AccessTest>("access");

} // namespace puzzlebench::access_test

#include "access_test.moc"
