#include "ui/shell/appearance.h"

#include "ui/shell/style_sheet.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenu>
#include <QSettings>

namespace puzzlebench {

Appearance::Appearance(QWidget& window)
    : QObject(&window), window_(window), choice_(QSettings().value("theme", "system").toString()) {
    QApplication::instance()->installEventFilter(this);
    apply();
}

void Appearance::addChoicesTo(QMenu& menu) {
    auto* group = new QActionGroup(this);
    const std::initializer_list<std::pair<QString, QString>> choices{{"system", Tr::tr("&Desktop's Theme")},
                                                                     {"light", Tr::tr("&Light Theme")},
                                                                     {"dark", Tr::tr("Dar&k Theme")}};
    for (const auto& [name, label] : choices) {
        QAction* action = menu.addAction(label, this, [this, chosen = name] {
            choice_ = chosen;
            QSettings().setValue("theme", choice_);
            apply();
        });
        action->setCheckable(true);
        action->setChecked(name == choice_);
        group->addAction(action);
    }
}

bool Appearance::eventFilter(QObject* watched, QEvent* event) {
    if (watched == QApplication::instance() && event->type() == QEvent::ApplicationPaletteChange)
        apply();
    return false;
}

void Appearance::apply() {
    // The application's palette is never set, so it goes on telling what the desktop wants.
    const Theme* theme = &Theme::of(QApplication::palette());
    if (choice_ != "system")
        theme = choice_ == "dark" ? &Theme::dark() : &Theme::light();
    window_.setStyleSheet(styleSheetFor(*theme, window_.font()));
}

} // namespace puzzlebench
