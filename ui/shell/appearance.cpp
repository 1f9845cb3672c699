#include "ui/shell/appearance.h"

#include "ui/shell/style_sheet.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenu>
#include <QSettings>
#include <QStyleHints>

namespace puzzlebench {

Appearance::Appearance(QWidget& window) : QObject(&window), window_(window) {
    choose(QSettings().value("theme", "system").toString());
    QApplication::instance()->installEventFilter(this);
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, &Appearance::apply);
#endif
}

void Appearance::addChoicesTo(QMenu& menu) {
    auto* group = new QActionGroup(this);
    const std::initializer_list<std::pair<QString, QString>> choices{{"system", Tr::tr("&Desktop's Theme")},
                                                                     {"light", Tr::tr("&Light Theme")},
                                                                     {"dark", Tr::tr("Dar&k Theme")}};
    for (const auto& [name, label] : choices) {
        QAction* action = menu.addAction(label, this, [this, chosen = name] {
            QSettings().setValue("theme", chosen);
            choose(chosen);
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
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    // Some desktops name their scheme and leave the palette light.
    if (QApplication::styleHints()->colorScheme() == Qt::ColorScheme::Dark)
        theme = &Theme::dark();
#endif
    if (choice_ != "system")
        theme = choice_ == "dark" ? &Theme::dark() : &Theme::light();
    window_.setStyleSheet(styleSheetFor(*theme, window_.font()));
}

void Appearance::choose(const QString& choice) {
    choice_ = choice;
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    // The title bar and the desktop's own dialogs follow this.
    const QMap<QString, Qt::ColorScheme> schemes{{"light", Qt::ColorScheme::Light},
                                                 {"dark", Qt::ColorScheme::Dark}};
    QApplication::styleHints()->setColorScheme(schemes.value(choice, Qt::ColorScheme::Unknown));
#endif
    apply();
}

} // namespace puzzlebench
