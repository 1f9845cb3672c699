#include "tests/ui_support/monkey.h"

#include "solvers/files/saving.h"
#include "tests/support/readers.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QPointer>

namespace puzzlebench::testing {
namespace {

/// Printing would reach for real printers, and quitting would end the test.
bool isOffLimits(const QString& text) {
    return text.contains("Print") || text.contains("Quit");
}

QList<QWidget*> controlsIn(const QWidget& within) {
    QList<QWidget*> controls = within.findChildren<QWidget*>();
    controls.removeIf([&](const QWidget* each) {
        const auto* button = qobject_cast<const QAbstractButton*>(each);
        return !each->isVisible() || !each->isEnabled() || each->window() != within.window() ||
               (button ? isOffLimits(button->text()) : each->focusPolicy() == Qt::NoFocus);
    });
    return controls;
}

QWidget& surfaceOf(QWidget& control) {
    auto* area = qobject_cast<QAbstractScrollArea*>(&control);
    return area ? *area->viewport() : control;
}

} // namespace

Monkey::Monkey(User& user, unsigned seed) : user_(user), random_(seed), examples_(examplesInEveryForm()) {
    user.leaveDialogsAlone();
    watch_.callOnTimeout([this] { answerWhatIsOpen(); });
    watch_.start(1);
}

void Monkey::act() {
    MainWindow& window = user_.window();
    // Qt Test's clicks would pass through a dialog that blocks a user's.
    User::waitUntil([] { return !QApplication::activeModalWidget() && !QApplication::activePopupWidget(); });
    const int roll = below(100);
    if (roll < 25) {
        useBoard();
    } else if (roll < 47) {
        pressKey();
    } else if (roll < 70) {
        useControl(window);
    } else if (roll < 78) {
        useMenu();
    } else if (roll < 88) {
        user_.press(oneOf(std::array{Qt::Key_F5, Qt::Key_F6, Qt::Key_F8, Qt::Key_F9, Qt::Key_Escape}));
    } else if (roll < 94) {
        user_.press(oneOf(std::array{Qt::Key_Z, Qt::Key_Z, Qt::Key_Y}), Qt::ControlModifier);
    } else if (roll < 97) {
        load();
    } else if (roll < 99) {
        user_.press(Qt::Key_Tab, Qt::ControlModifier);
    } else {
        window.resize(960 + below(900), 620 + below(400));
    }
    // A puzzle made at random may never end, and twelve of them would starve the window.
    for (PuzzleTab* tab : window.tabs())
        if (tab != &user_.tab() && below(20) == 0)
            tab->workspace().stop();
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

Qt::KeyboardModifiers Monkey::someModifiers() {
    return below(5) > 0 ? Qt::NoModifier : oneOf(std::array{Qt::ShiftModifier, Qt::ControlModifier});
}

QString Monkey::someText() {
    static const QStringList odd{
        "",     "0",        "-1",        "99999999999999999999", "1 2 3", "3, 3",  "any",
        "=1+1", "<b>x</b>", "? + ? = ?", "AB + B = BA",          "2-5",   ">1 ms", "%1"};
    return below(2) == 0 ? QString::number(below(14)) : oneOf(odd);
}

void Monkey::useBoard() {
    BoardWidget& board = user_.tab().board();
    const auto somePlace = [&] {
        const int spots = board.editor().spots();
        return spots == 0 || below(6) == 0
                   ? pointIn(board)
                   : board.toPixels(board.editor().spotRect(below(spots))).center().toPoint();
    };
    const Qt::MouseButton button = below(5) == 0 ? Qt::RightButton : Qt::LeftButton;
    QPoint place = somePlace();
    board.setFocus();
    QTest::mousePress(board.viewport(), button, someModifiers(), place);
    for (int moves = below(3); moves > 0; --moves) {
        place = somePlace();
        QTest::mouseMove(board.viewport(), place);
        if (below(10) == 0)
            user_.undo();
    }
    QTest::mouseRelease(board.viewport(), button, {}, place);
}

void Monkey::pressKey() {
    constexpr std::array keys{Qt::Key_Left,  Qt::Key_Up,     Qt::Key_Right,  Qt::Key_Down,
                              Qt::Key_Space, Qt::Key_Return, Qt::Key_Delete, Qt::Key_Backspace,
                              Qt::Key_Tab,   Qt::Key_Home,   Qt::Key_End,    Qt::Key_F2};
    QWidget* focused = user_.window().focusWidget();
    const auto* button = qobject_cast<QAbstractButton*>(focused);
    if (!focused || (button && isOffLimits(button->text())))
        user_.tab().board().setFocus();
    if (below(2) == 0)
        user_.press(oneOf(keys), someModifiers());
    else
        user_.type(oneOf(QString("0123456789123456789.#Xabg+-?[]")));
}

void Monkey::useControl(QWidget& within) {
    const QList<QWidget*> controls = controlsIn(within);
    if (controls.isEmpty())
        return;
    const QPointer<QWidget> control = oneOf(controls);
    if (qobject_cast<QComboBox*>(control)) {
        QTest::keyClick(control, oneOf(std::array{Qt::Key_Up, Qt::Key_Down}));
    } else if (qobject_cast<QLineEdit*>(control)) {
        control->setFocus();
        QTest::keyClick(control, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(control, someText());
        if (control && below(5) > 0)
            QTest::keyClick(control, Qt::Key_Return);
    } else {
        const QPointer<QWidget> surface = &surfaceOf(*control);
        const QPoint place = pointIn(*surface);
        QTest::mousePress(surface, Qt::LeftButton, {}, place);
        QTest::mouseRelease(surface ? surface.data() : &user_.window(), Qt::LeftButton, {}, place);
    }
}

void Monkey::chooseFrom(QMenu& menu) {
    for (QMenu* open = &menu; open;) {
        Q_EMIT open->aboutToShow();
        if (open->isEmpty())
            return;
        QAction* action = oneOf(open->actions());
        if (!action->isEnabled() || !action->isVisible() || isOffLimits(action->text()))
            return;
        open = action->menu();
        if (!open)
            action->trigger();
    }
}

void Monkey::useMenu() {
    chooseFrom(*oneOf(user_.window().menuBar()->actions())->menu());
}

void Monkey::load() {
    QByteArray text = oneOf(examples_).repeated(1 + below(3));
    if (below(4) == 0)
        text.remove(below(text.size()), below(5));
    if (below(2) == 0) {
        QApplication::clipboard()->setText(text);
        user_.tab().board().setFocus();
        user_.press(Qt::Key_V, Qt::ControlModifier);
    } else {
        saveBytes(user_.pathFor("monkey.puzzle"), text);
        user_.window().files().openFiles({user_.pathFor("monkey.puzzle")});
    }
}

void Monkey::answerWhatIsOpen() {
    // What the monkey does may open another dialog, and a timer does not fire inside its own slot.
    watch_.start(1);
    if (QWidget* popup = QApplication::activePopupWidget()) {
        popup->close();
    } else if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
        answer(*dialog);
    } else {
        for (QWidget* other : QApplication::topLevelWidgets())
            if (other->isVisible() && other->parent() == &user_.window() &&
                other->windowType() != Qt::ToolTip) {
                if (below(4) == 0)
                    other->close();
                else
                    useControl(*other);
                return;
            }
    }
}

void Monkey::answer(QDialog& dialog) {
    if (auto* box = qobject_cast<QMessageBox*>(&dialog)) {
        QTest::mouseClick(oneOf(box->buttons()), Qt::LeftButton);
    } else if (below(4) == 0) {
        dialog.reject();
    } else if (auto* files = qobject_cast<QFileDialog*>(&dialog)) {
        files->setOption(QFileDialog::DontConfirmOverwrite);
        const bool reads = files->acceptMode() == QFileDialog::AcceptOpen;
        files->findChild<QLineEdit*>("fileNameEdit")
            ->setText(user_.pathFor(reads ? "monkey.puzzle" : "written"));
        if (reads && !QFile::exists(user_.pathFor("monkey.puzzle")))
            dialog.reject();
        else
            dialog.accept();
    } else if (dialog.isFullScreen()) {
        QTest::keyClick(&dialog, oneOf(QByteArray("  psactb+-h")));
    } else {
        useControl(dialog);
    }
}

} // namespace puzzlebench::testing
