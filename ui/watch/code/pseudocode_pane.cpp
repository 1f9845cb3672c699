#include "ui/watch/code/pseudocode_pane.h"

#include "ui/drawing/canvas.h"

#include <QAbstractTextDocumentLayout>
#include <QPainterPath>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextEdit>

namespace puzzlebench::tracing {

/// Lines that keep their indentation as they wrap. The lit one has a band and an arrow.
class Listing : public QTextEdit {
public:
    Listing() {
        setReadOnly(true);
        setTabChangesFocus(true);
        setUndoRedoEnabled(false);
        setAccessibleName(Tr::tr("The algorithm in words"));
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    }

    void setLines(const QString& text) {
        constexpr double hanging = 8;
        clear();
        QTextCursor cursor(document());
        for (const QString& line : text.split('\n', Qt::SkipEmptyParts)) {
            const QString words = line.trimmed();
            QTextBlockFormat format;
            format.setLeftMargin(12 + hanging + 6 * static_cast<double>(line.indexOf(words)));
            format.setTextIndent(-hanging);
            format.setBottomMargin(3);
            if (!cursor.atStart())
                cursor.insertBlock();
            cursor.setBlockFormat(format);
            cursor.insertText(words);
        }
        light(0);
    }

    void light(int line) {
        if (std::exchange(lit_, line) == line)
            return;
        if (litBlock().isValid()) {
            const QRect band = litBand().toAlignedRect();
            QScrollBar& bar = *verticalScrollBar();
            bar.setValue(std::min(band.top(), std::max(bar.value(), band.bottom() - viewport()->height())));
        }
        viewport()->update();
    }

    QTextBlock litBlock() const { return document()->findBlockByNumber(lit_ - 1); }

    int heightForWidth(int width) const override {
        const std::unique_ptr<QTextDocument> trial(document()->clone());
        trial->setTextWidth(width);
        return qCeil(trial->size().height());
    }

protected:
    void paintEvent(QPaintEvent* event) override {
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

private:
    QRectF litBand() const {
        const QRectF text = document()->documentLayout()->blockBoundingRect(litBlock());
        return {3, text.top() - 1.5, viewport()->width() - 6.0, text.height() + 3};
    }

    int lit_ = 0;
};

PseudocodePane::PseudocodePane(Runner& runner) : SidePane("words"), runner_(runner), listing_(new Listing) {
    setTitle(Tr::tr("The algorithm in words"));
    setBody(listing_);
    connect(&runner.playback(), &Playback::stateChanged, this, &PseudocodePane::followPlayback);
    connect(&runner.playback(), &Playback::moved, this, [this](const Frame& frame) {
        followPlayback();
        listing_->light(frame.step.phrase ? frame.step.phrase->line : 0);
    });
}

QString PseudocodePane::litLine() const {
    return listing_->litBlock().text();
}

int PseudocodePane::heightForWidth(int width) const {
    constexpr int headerAndMargin = 38;
    constexpr int framesAndScrollBar = 14; // or a scroll bar, once there, would wrap lines and so stay
    listing_->ensurePolished();
    return headerAndMargin + listing_->heightForWidth(width - framesAndScrollBar);
}

void PseudocodePane::followPlayback() {
    const char* pseudocode = runner_.playback().isOpen() ? runner_.method().pseudocode : nullptr;
    if (std::exchange(pseudocode_, pseudocode) == pseudocode)
        return;
    listing_->setLines(pseudocode ? Tr::tr(pseudocode) : QString());
    setFilled(pseudocode != nullptr);
}

} // namespace puzzlebench::tracing
