#include "tests/ui_support/user.h"

#include "solvers/catalogue.h"
#include "ui/panels/export_dialog.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QSlider>
#include <QToolButton>

namespace puzzlebench::testing {
namespace {

/// The offscreen platform remarks on every menu and dialog, which would bury real warnings.
void hushPlatform() {
    static const QtMessageHandler next =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& text) {
            if (!text.startsWith("This plugin does not support"))
                next(type, context, text);
        });
}

QString bare(QString text) {
    return text.remove('&').remove(u'…');
}

template <class Widget>
Widget* findShown(const QWidget& within, const std::function<bool(const Widget&)>& fits) {
    const auto all = within.findChildren<Widget*>();
    const auto found =
        std::ranges::find_if(all, [&](const Widget* each) { return each->isVisible() && fits(*each); });
    return found == all.end() ? nullptr : *found;
}

template <class Widget>
Widget& named(const QWidget& within, const QString& name) {
    if (auto* found =
            findShown<Widget>(within, [&](const Widget& each) { return each.objectName() == name; }))
        return *found;
    throw Error("nothing on screen is named " + name);
}

template <class Menu>
QAction* clickItem(Menu& menu, const QString& text) {
    for (QAction* action : menu.actions())
        if (bare(action->text()) == text) {
            QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(action).center());
            return action;
        }
    throw Error("no menu item says " + text);
}

} // namespace

User::User(const QString& puzzleId) {
    hushPlatform();
    QApplication::setOrganizationName("puzzlebench-test");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, folder_.path());
    // In any other folder, a file dialog might select a stray file of its default name.
    QSettings().setValue("folder", folder_.path());
    start();
    window_->showTab(kindNamed(catalogue(), puzzleId));
    dialogWatch_.callOnTimeout([this] { answerDialog(); });
    dialogWatch_.start(5);
}

User::~User() = default;

void User::start() {
    window_.reset();
    window_ = std::make_unique<MainWindow>(workFolder());
    if (!QSettings().contains("geometry"))
        window_->resize(1280, 800); // the offscreen platform's screen is smaller than any real one
    window_->show();
    waitUntil([this] { return window_->isActiveWindow() && !window_->files().isLoading(); });
}

void User::waitUntil(const std::function<bool()>& condition) {
    constexpr int patience = 120'000; // only a hang ever takes this long
    if (!QTest::qWaitFor(condition, patience))
        throw Error("what was waited for did not come about");
}

QString User::read(const QString& name) {
    const auto* label =
        findShown<QLabel>(tab(), [&](const QLabel& each) { return each.objectName() == name; });
    return label ? label->text().remove(u'\u200B') : "";
}

QPoint User::pixelOf(int spot) {
    QApplication::processEvents(); // the board may be about to get a new size
    return tab().board().toPixels(tab().board().editor().spotRect(spot)).center().toPoint();
}

void User::clickSpot(int spot, Qt::MouseButton button) {
    tab().board().setFocus(Qt::MouseFocusReason);
    QTest::mouseClick(tab().board().viewport(), button, {}, pixelOf(spot));
}

void User::doubleClickSpot(int spot) {
    clickSpot(spot);
    QTest::mouseDClick(tab().board().viewport(), Qt::LeftButton, {}, pixelOf(spot));
    QTest::mouseRelease(tab().board().viewport(), Qt::LeftButton, {}, pixelOf(spot));
}

void User::letSecondsPass(int seconds) {
    auto* ticks = tab().findChild<QTimer*>("ticks");
    ticks->stop();
    for (int second = 0; second < seconds; ++second)
        QMetaObject::invokeMethod(ticks, "timeout");
}

void User::chooseMore(const QString& text) {
    QMenu& menu = *named<QToolButton>(tab(), "more").menu();
    menu.popup({});
    clickItem(menu, text);
}

QString User::askFor(const QString& button) {
    clickButton(button);
    waitUntil([&] { return !tab().workspace().canStop(); });
    return read("advice-text");
}

void User::dragOver(const std::vector<int>& spots) {
    QWidget* viewport = tab().board().viewport();
    tab().board().setFocus();
    QTest::mousePress(viewport, Qt::LeftButton, {}, pixelOf(spots.front()));
    for (const int spot : std::span(spots).subspan(1))
        QTest::mouseMove(viewport, pixelOf(spot));
    QTest::mouseRelease(viewport, Qt::LeftButton, {}, pixelOf(spots.back()));
}

void User::clickButtonIn(const QWidget& within, const QString& text) {
    auto* button = findShown<QAbstractButton>(within, [&](const QAbstractButton& each) {
        return bare(each.text()) == text || each.objectName() == text;
    });
    if (!button)
        throw Error("no button says " + text);
    QTest::mouseClick(button, Qt::LeftButton);
}

void User::clickButton(const QString& text) {
    clickButtonIn(*window_, text);
}

void User::chooseMenu(const QStringList& path) {
    const QAction* action = clickItem(*window_->menuBar(), path.front());
    for (const QString& text : path.sliced(1)) {
        QMenu* menu = action->menu();
        waitUntil([menu] { return menu->isVisible(); });
        action = clickItem(*menu, text);
    }
}

void User::press(int key, Qt::KeyboardModifiers modifiers) {
    if (!window_->isActiveWindow()) { // with no window manager, a closed dialog gives nothing back
        waitUntil([this] {
            window_->activateWindow();
            return window_->isActiveWindow();
        });
    }
    QWidget* focused = window_->focusWidget();
    QTest::keyClick(focused ? focused : window_.get(), static_cast<Qt::Key>(key), modifiers);
}

void User::type(const QString& text) {
    for (const QChar character : text) {
        const auto key =
            character == '\n' ? Qt::Key_Return : static_cast<Qt::Key>(character.toUpper().unicode());
        QTest::sendKeyEvent(QTest::Click, window_->focusWidget(), key, QString(character), {});
    }
}

void User::typeInto(const QString& name, const QString& text) {
    named<QWidget>(tab(), name).setFocus();
    press(Qt::Key_A, Qt::ControlModifier);
    press(Qt::Key_Delete);
    type(text);
}

void User::fillIn(const QString& name, const QString& text) {
    typeInto(name, text + '\n');
    tab().board().setFocus();
}

void User::pick(const QString& name, const QString& label) {
    auto& list = named<QComboBox>(tab(), name);
    const int wanted = list.findText(label);
    if (wanted < 0)
        throw Error("no option says " + label);
    QTest::mouseClick(&list, Qt::LeftButton);
    QTest::keyClick(list.view(), Qt::Key_Home);
    for (int row = 0; row < wanted && list.view()->currentIndex().row() < wanted;
         ++row) // headings are skipped
        QTest::keyClick(list.view(), Qt::Key_Down);
    QTest::keyClick(list.view(), Qt::Key_Return);
    tab().board().setFocus();
}

void User::paste(const QString& text) {
    QApplication::clipboard()->setText(text);
    tab().board().setFocus();
    press(Qt::Key_V, Qt::ControlModifier);
    waitUntil([this] { return !window_->files().isLoading(); });
}

void User::openFile(const QString& path) {
    answers_.prepend(path);
    press(Qt::Key_O, Qt::ControlModifier);
    waitUntil([this] { return !window_->files().isLoading(); });
}

QString User::awaitAnswer() {
    waitUntil([this] { return !tab().workspace().canStop(); });
    return read("headline");
}

QString User::solve() {
    press(Qt::Key_F5);
    return awaitAnswer();
}

void User::beginWatching() {
    press(Qt::Key_F6);
    if (tab().runner().playback().isPlaying())
        clickButton("Pause");
    while (tab().runner().playback().position() > 0) // on a slow machine it has played a little
        clickButton("Step back");
}

QString User::step() {
    const Playback& playback = tab().runner().playback();
    const std::int64_t next = playback.position() + 1;
    clickButton("Step");
    waitUntil([&] { return playback.position() == next; });
    return read("caption");
}

QString User::watchToEnd() {
    if (tab().runner().state() != Runner::State::Watching)
        beginWatching();
    QTest::keyClick(&named<QSlider>(tab(), "speed"), Qt::Key_End);
    if (!tab().runner().playback().isPlaying())
        clickButton("Play");
    return awaitAnswer();
}

QByteArray User::exportAs(const QString& suffix) {
    const QString path = pathFor("export." + suffix);
    const ExportFormat& format = exportFormatFor(path);
    QFile::remove(path);
    answerNext(path);
    chooseMenu(
        {"File", "Export", QString(format.draw ? "Board as " : "Answer and Solutions as ") + format.name});
    waitUntil([this] { return !window_->exports().isExporting(); });
    return contentOf(path);
}

QByteArray User::saveFromDialog(const QString& fileName) {
    const auto* dialog = dynamic_cast<ExportDialog*>(QApplication::activeModalWidget());
    answerNext(pathFor(fileName));
    clickButtonIn(*dialog, "Save");
    waitUntil([&] { return !dialog->isWriting(); });
    clickButtonIn(*dialog, "Close");
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    return contentOf(pathFor(fileName));
}

void User::answerNext(const QString& answer) {
    answers_.append(answer);
}

void User::answerDialog() {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    // Any other dialog is a form, which the test fills in itself.
    if (!qobject_cast<QFileDialog*>(dialog) && !qobject_cast<QMessageBox*>(dialog))
        return;
    if (answers_.isEmpty()) {
        QTest::qFail(qPrintable("an unexpected dialog: " + dialog->windowTitle()), __FILE__, __LINE__);
        dialog->reject();
    } else if (qobject_cast<QFileDialog*>(dialog)) {
        auto& name = named<QLineEdit>(*dialog, "fileNameEdit");
        name.setText(answers_.takeFirst());
        QTest::keyClick(&name, Qt::Key_Return);
    } else {
        clickButtonIn(*dialog, answers_.takeFirst());
    }
}

} // namespace puzzlebench::testing
