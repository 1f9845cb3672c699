#include "ui/panels/solutions/thumbnail.h"

namespace puzzlebench {

Thumbnail::Thumbnail() {
    setCheckable(true);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setFocusPolicy(Qt::TabFocus);
}

void Thumbnail::setSolution(PainterPtr painter, Scene scene, const QString& number) {
    painter_ = std::move(painter);
    scene_ = std::move(scene);
    setText(number);
    update();
}

void Thumbnail::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::of(palette());
    QPainter device(this);
    {
        Canvas canvas(device, theme, {}, 1, rect());
        canvas.box(inset(rect(), 1), {.outline = isChecked() || hasFocus() ? theme.accent : theme.line,
                                      .width = isChecked() ? 2.0 : 1.0,
                                      .radius = 5,
                                      .dashed = hasFocus()});
    }
    if (painter_)
        paintInto(device, inset(rect(), 6), *painter_, scene_, theme);
}

} // namespace puzzlebench
