#include "ui/drawing/paragraph.h"

#include "solvers/core/base/text.h"

#include <QFontMetricsF>

namespace puzzlebench {

void paintParagraph(Canvas& canvas, const QRectF& rect, QString text, const TextStyle& style) {
    const int flags = static_cast<int>(style.align | Qt::AlignVCenter) | Qt::TextWordWrap;
    text = printable(text);
    QFont font;
    font.setPixelSize(qRound(style.size));
    font.setBold(style.bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    while (text.size() > 2 && QFontMetricsF(font).boundingRect(rect, flags, text).height() > rect.height())
        if (font.pixelSize() > style.size / 2)
            font.setPixelSize(font.pixelSize() - 1);
        else
            text = text.first(text.size() * 9 / 10 - 1) + "…";
    canvas.painter().setFont(font);
    canvas.painter().setPen(style.colour.isValid() ? style.colour : canvas.theme().ink);
    canvas.painter().drawText(rect, flags, text);
}

} // namespace puzzlebench
