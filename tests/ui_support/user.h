#pragma once

#include "solvers/core/base/workers.h"
#include "tests/support/solving.h"
#include "ui/shell/main_window.h"
#include "ui/shell/puzzle_tab.h"

#include <QTemporaryDir>
#include <QTest>

class QAbstractButton;

namespace puzzlebench::testing {

/// A fresh window and someone at it, who only clicks, types and reads. Where something that is asked for is
/// not on screen, or does not come about, it throws, which fails the test.
class User {
public:
    explicit User(const QString& puzzleId);
    ~User();

    /// A new window in place of the old one, which goes without being closed, as in a crash.
    void start();
    QString workFolder() const { return pathFor("puzzlebench/work"); }

    MainWindow& window() { return *window_; }
    PuzzleTab& tab() { return window_->currentTab(); }
    const Puzzle& puzzle() { return *tab().document().puzzle(); }
    QJsonValue field(const QString& name) { return puzzle().draft().fields.value(name); }
    const Scene& scene() { return tab().board().scene(); }

    /// A label of the open tab, by its object name: "headline", "caption", "verdict", "remark", "error",
    /// "solution-line", "FIELD-error", or a counter such as "Backtracks". Empty while it is hidden.
    QString read(const QString& name);

    void clickSpot(int spot, Qt::MouseButton button = Qt::LeftButton);
    void doubleClickSpot(int spot);
    void dragOver(const std::vector<int>& spots);
    /// A tool under the board or any other button, by its text or object name.
    void clickButton(const QString& text);
    static void clickButtonIn(const QWidget& within, const QString& text);
    /// Opens each menu on the way. Mnemonics and a trailing "…" do not count.
    void chooseMenu(const QStringList& path);
    /// To whatever has the focus.
    void press(int key, Qt::KeyboardModifiers modifiers = {});
    void type(const QString& text);
    void undo() { press(Qt::Key_Z, Qt::ControlModifier); }
    /// Replaces the text of a field in the form.
    void typeInto(const QString& name, const QString& text);
    /// The same, and presses Enter.
    void fillIn(const QString& name, const QString& text);
    /// Picks from a field's list, or from "method", by the label shown.
    void pick(const QString& name, const QString& label);
    /// Waits until it is read. Unsaved edits must be dealt with by answerNext().
    void paste(const QString& text);
    void openFile(const QString& path);

    /// F5; returns the headline once the answer and its first solutions are there.
    QString solve();
    /// F6, paused at the start.
    void beginWatching();
    /// One step on; returns its caption.
    QString step();
    /// Plays flat out; returns the headline.
    QString watchToEnd();
    /// Through the Export menu and its dialog; returns the file's content.
    QByteArray exportAs(const QString& suffix);

    /// Saves from the dialog of slides or of a worksheet, and closes it; returns the file's content.
    QByteArray saveFromDialog(const QString& fileName);

    /// For the dialogs to come, in order: a message box's button, or what to type into a file dialog.
    void answerNext(const QString& answer);
    /// For a test that answers dialogs itself.
    void leaveDialogsAlone() { dialogWatch_.stop(); }
    bool allAnswersUsed() const { return answers_.isEmpty(); }
    QString pathFor(const QString& fileName) const { return folder_.filePath(fileName); }

    /// For the clock of a game, which then no longer ticks by itself.
    void letSecondsPass(int seconds);
    /// From the menu under the button More.
    void chooseMore(const QString& text);
    /// Clicks a button that gives advice, and returns that when it has come.
    QString askFor(const QString& button);

    static void waitUntil(const std::function<bool()>& condition);

private:
    QPoint pixelOf(int spot);
    void answerDialog();
    QString awaitAnswer();

    QTemporaryDir folder_;
    std::unique_ptr<MainWindow> window_;
    QStringList answers_;
    QTimer dialogWatch_;
};

} // namespace puzzlebench::testing
