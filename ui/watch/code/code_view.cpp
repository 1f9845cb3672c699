#include "ui/watch/code/code_view.h"

#include "ui/drawing/canvas.h"

#include <QAbstractTextDocumentLayout>
#include <QFontDatabase>
#include <QPainterPath>
#include <QScrollBar>
#include <QTextBlock>

namespace puzzlebench::tracing {

CodeView::CodeView(const QString& name) {
    setReadOnly(true);
    setTabChangesFocus(true);
    setUndoRedoEnabled(false);
    setAccessibleName(name);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void CodeView::setCode(CodeText code) {
    constexpr double hanging = 8;
    code_ = std::move(code);
    clear();
    QTextCursor cursor(document());
    for (const QString& line : code_.lines()) {
        const QString words = line.trimmed();
        QTextBlockFormat format;
        format.setLeftMargin(12 + hanging + 6 * static_cast<double>(line.indexOf(words)));
        format.setTextIndent(-hanging);
        format.setBottomMargin(code_.program() ? 1 : 3);
        QTextCharFormat letters;
        if (code_.program())
            letters.setFontFamilies(
                {QFontDatabase::systemFont(QFontDatabase::FixedFont).family(), "monospace"});
        letters.setFontItalic(words.startsWith("//"));
        if (!cursor.atStart())
            cursor.insertBlock();
        cursor.setBlockFormat(format);
        cursor.insertText(words, letters);
    }
    light({});
}

void CodeView::light(const Step& step) {
    if (std::exchange(lit_, code_.lineOf(step)) == code_.lineOf(step))
        return;
    scrollToLitLine();
    viewport()->update();
}

QString CodeView::litLine() const {
    return litBlock().text();
}

int CodeView::heightForWidth(int width) const {
    const std::unique_ptr<QTextDocument> trial(document()->clone());
    trial->setTextWidth(width);
    return qCeil(trial->size().height());
}

void CodeView::paintEvent(QPaintEvent* event) {
    if (litBlock().isValid()) {
        const Theme& theme = Theme::of(palette());
        QPainter painter(viewport());
        Canvas canvas(painter, theme, QPointF(0, -verticalScrollBar()->value()), 1, viewport()->rect());
        const QRectF band = litBand();
        canvas.box(band, {.fill = theme.guessSoft, .radius = 4});
        const double middle = band.top() + 1.5 + fontMetrics().height() / 2.0;
        QPainterPath arrow({7, middle - 4});
        arrow.lineTo(13, middle);
        arrow.lineTo(7, middle + 4);
        canvas.path(arrow, {theme.guess});
    }
    QTextEdit::paintEvent(event);
}

void CodeView::resizeEvent(QResizeEvent* event) {
    QTextEdit::resizeEvent(event);
    scrollToLitLine();
}

QTextBlock CodeView::litBlock() const {
    return document()->findBlockByNumber(lit_ - 1);
}

QRectF CodeView::litBand() const {
    const QRectF text = document()->documentLayout()->blockBoundingRect(litBlock());
    return {3, text.top() - 1.5, viewport()->width() - 6.0, text.height() + 3};
}

/// With some of the lines around it.
void CodeView::scrollToLitLine() {
    if (!litBlock().isValid())
        return;
    const int context = viewport()->height() / 5;
    const QRect band = litBand().toAlignedRect().adjusted(0, -context, 0, context);
    QScrollBar& bar = *verticalScrollBar();
    bar.setValue(std::min(band.top(), std::max(bar.value(), band.bottom() - viewport()->height())));
}

} // namespace puzzlebench::tracing
