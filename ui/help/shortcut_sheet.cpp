#include "ui/help/shortcut_sheet.h"

#include "solvers/core/base/text.h"

#include <QAbstractButton>
#include <QMenu>
#include <QRegularExpression>
#include <QShortcut>

namespace puzzlebench {
namespace {

/// A label may hold a file's name, as "Undo open x" does.
QString asMarkdown(QString text) {
    static const QRegularExpression mnemonic("&(.)");
    static const QRegularExpression punctuation("([[:punct:]])");
    return text.replace(mnemonic, "\\1").remove(u'…').replace(punctuation, R"(\\1)");
}

QString rowFor(const QString& keys, const QString& does) {
    return "| " + asMarkdown(keys) + " | " + asMarkdown(does) + " |\n";
}

QString sectionOf(const QString& title, const QString& rows) {
    return rows.isEmpty() ? ""
                          : "\n## " + asMarkdown(title) + "\n\n" + rowFor(Tr::tr("key"), Tr::tr("does")) +
                                "| --- | --- |\n" + rows;
}

QString rowsOf(const QMenu& menu) {
    QList<QAction*> actions = menu.actions();
    QString rows;
    while (!actions.isEmpty()) {
        const QAction* action = actions.takeFirst();
        if (action->menu())
            actions = action->menu()->actions() + actions;
        else if (action->isVisible() && !action->shortcut().isEmpty())
            rows += rowFor(action->shortcut().toString(QKeySequence::NativeText), action->text());
    }
    return rows;
}

} // namespace

QString shortcutSheet(const QWidget& menuBar, const QWidget& tab, const QString& tabTitle) {
    QString own;
    for (const QShortcut* shortcut : tab.findChildren<QShortcut*>()) {
        const auto* button = qobject_cast<const QAbstractButton*>(shortcut->parent());
        if (const QString does = button ? button->text() : shortcut->whatsThis(); !does.isEmpty())
            own += rowFor(shortcut->key().toString(QKeySequence::NativeText), does);
    }

    QString sheet = "# " + Tr::tr("Keyboard shortcuts") + '\n';
    sheet += sectionOf(Tr::tr("Anywhere"),
                       rowFor(Tr::tr("Tab, Shift+Tab"), Tr::tr("Go to the next or the previous control")) +
                           rowFor(Tr::tr("Alt and an underlined letter"), Tr::tr("Open a menu")));
    sheet += sectionOf(Tr::tr("On a board"),
                       rowFor(Tr::tr("Arrows"), Tr::tr("Move the cursor")) +
                           rowFor(Tr::tr("Space, Enter"), Tr::tr("Click")) +
                           rowFor(Tr::tr("Shift+Space"), Tr::tr("Right-click")) +
                           rowFor(Tr::tr("Shift+F1"), Tr::tr("Read what else this board takes")));
    sheet += sectionOf(tabTitle, own);
    for (const QAction* title : menuBar.actions())
        sheet += sectionOf(title->text(), rowsOf(*title->menu()));
    return sheet;
}

} // namespace puzzlebench
