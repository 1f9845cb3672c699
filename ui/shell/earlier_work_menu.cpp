#include "ui/shell/earlier_work_menu.h"

#include "ui/panels/questions.h"
#include "ui/shell/puzzle_tab.h"

#include <QMenu>

namespace puzzlebench {
namespace {

QString labelOf(const EarlierWork& work, const QFontMetrics& metrics) {
    const int room = 44 * metrics.averageCharWidth();
    const QLocale locale = QLocale::system();
    const QString time = work.time.date() == QDate::currentDate()
                             ? locale.toString(work.time.time(), QLocale::ShortFormat)
                             : locale.toString(work.time, QLocale::ShortFormat);
    QString label = metrics.elidedText(work.name.simplified(), Qt::ElideMiddle, room);
    if (work.modified)
        label = Tr::tr("%1, with your edits").arg(label);
    if (!work.summary.isEmpty())
        label += "  ·  " + metrics.elidedText(work.summary.simplified(), Qt::ElideRight, room * 3 / 2);
    return label.replace('&', "&&") + '\t' + time;
}

void goBackTo(PuzzleTab& tab, const EarlierWork& work) {
    try {
        tab.workspace().goBackTo(QString(work.path)); // a copy, since the list changes meanwhile
    } catch (const InputError& error) {
        tab.showError(Tr::tr("That work cannot be brought back. %1").arg(asSentence(error.message())));
    }
}

} // namespace

void fillEarlierWorkMenu(QMenu& menu, PuzzleTab& tab) {
    menu.clear();
    for (const EarlierWork& work : tab.workspace().earlierWork())
        menu.addAction(labelOf(work, menu.fontMetrics()), &tab, [&tab, work] { goBackTo(tab, work); });
    if (menu.isEmpty()) {
        menu.addAction(Tr::tr("None yet in this tab"))->setEnabled(false);
        return;
    }
    menu.addSeparator();
    menu.addAction(Tr::tr("&Discard These…"), &tab, [&tab] {
        if (ask(tab, Tr::tr("Earlier work"),
                Tr::tr("Discard all earlier work of this tab? This cannot be undone."), {Tr::tr("&Discard")}))
            tab.workspace().discardEarlierWork();
    });
}

void goBackToEarlierPuzzle(PuzzleTab& tab) {
    if (!tab.workspace().earlierWork().empty())
        goBackTo(tab, tab.workspace().earlierWork().front());
}

} // namespace puzzlebench
