#include "ui/panels/icon_button.h"

#include "ui/drawing/icons.h"
#include "ui/drawing/theme.h"

#include <QEvent>

namespace puzzlebench {

void IconButton::become(const QString& icon, const QString& name) {
    setText(name);
    setToolTip(name);
    if (std::exchange(icon_, icon) != icon)
        tint();
}

void IconButton::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        tint();
    QToolButton::changeEvent(event);
}

void IconButton::tint() {
    setIcon(tintedIcon(icon_, Theme::of(palette()).ink));
}

} // namespace puzzlebench
