#include "ui/panels/answer/size_chart.h"

#include "ui/drawing/canvas.h"

#include <QKeyEvent>
#include <QMouseEvent>

#include <algorithm>

namespace puzzlebench {

SizeChart::SizeChart(const AnswerReview& review) {
    setObjectName("sizes");
    setAccessibleName(Tr::tr("Counts by size"));
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setFixedHeight(8 * fontMetrics().height());
    connect(&review, &AnswerReview::changed, this, [this, &review] {
        asked_ = review.sizeAskedFor();
        if (review.countsBySize() != counts_)
            setCounts(review.countsBySize());
    });
    hide();
}

void SizeChart::setCounts(std::vector<BigInt> counts) {
    counts_ = std::move(counts);
    pointedAt_.reset();
    heights_.clear();
    const BigInt largest = counts_.empty() ? BigInt(0) : std::ranges::max(counts_);
    logarithmic_ = largest > 10'000;
    for (const BigInt& count : counts_) {
        if (count == 0)
            heights_.push_back(0);
        else if (logarithmic_)
            heights_.push_back(decimalLog(count) / decimalLog(largest));
        else
            heights_.push_back(count.get_d() / largest.get_d());
    }
    setAccessibleDescription(counts_.empty() ? QString() : markedText());
    setVisible(largest > 0);
    update();
}

std::size_t SizeChart::markedBar() const {
    const bool asked = asked_ && *asked_ >= 1 && *asked_ <= std::ssize(counts_);
    return pointedAt_.value_or(asked ? *asked_ - 1 : std::ranges::max_element(heights_) - heights_.begin());
}

QString SizeChart::markedText() const {
    return Tr::tr("size %1: %2").arg(markedBar() + 1).arg(brief(counts_[markedBar()], 9));
}

void SizeChart::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::of(palette());
    QPainter device(this);
    Canvas canvas(device, theme, {}, 1, rect());
    const double line = fontMetrics().height() + 2;
    const double textSize = QFontInfo(font()).pixelSize();
    const QRectF top(0, 0, width(), line);
    const QRectF bottom(0, height() - line, width(), line);
    const QRectF plot(top.bottomLeft() + QPointF(0, 4), bottom.topRight());

    const double pitch = plot.width() / static_cast<double>(counts_.size());
    const auto paintBar = [&](std::size_t bar, const QColor& colour) {
        const double tall = counts_[bar] == 0 ? 0 : std::max(1.5, heights_[bar] * plot.height());
        const double wide = std::max(1.0, pitch > 4 ? pitch - 2 : pitch + 0.5);
        canvas.box({pitch * static_cast<double>(bar), plot.bottom() - tall, wide, tall}, {.fill = colour});
    };
    for (std::size_t bar = 0; bar < counts_.size(); ++bar)
        paintBar(bar, mix(theme.accent, theme.paper, 0.55));
    paintBar(markedBar(), theme.accent);
    canvas.line(plot.bottomLeft(), plot.bottomRight(), theme.line);

    const TextStyle axis{.size = textSize * 0.9, .colour = theme.muted};
    const auto aligned = [](TextStyle style, Qt::Alignment align) {
        style.align = align;
        return style;
    };
    canvas.text(top, Tr::tr("By size"), {.size = textSize, .bold = true, .align = Qt::AlignLeft});
    canvas.text(top.adjusted(5 * textSize, 0, 0, 0), markedText(),
                {.size = textSize, .colour = theme.accent, .align = Qt::AlignRight});
    canvas.text(bottom, "1", aligned(axis, Qt::AlignLeft));
    canvas.text(bottom, logarithmic_ ? Tr::tr("logarithmic scale") : "", axis);
    canvas.text(bottom, grouped(std::ssize(counts_)), aligned(axis, Qt::AlignRight));
    if (hasFocus())
        canvas.box(inset(plot, 0.5), {.outline = theme.accent, .dashed = true});
}

void SizeChart::mouseMoveEvent(QMouseEvent* event) {
    const double along = std::clamp(event->position().x() / width(), 0.0, 0.999999);
    pointedAt_ = static_cast<std::size_t>(along * static_cast<double>(counts_.size()));
    update();
}

void SizeChart::keyPressEvent(QKeyEvent* event) {
    if (counts_.empty() || (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right)) {
        QWidget::keyPressEvent(event);
        return;
    }
    const std::size_t bar = markedBar();
    pointedAt_ = event->key() == Qt::Key_Left ? std::max<std::size_t>(bar, 1) - 1
                                              : std::min(bar + 1, counts_.size() - 1);
    setAccessibleDescription(markedText());
    update();
}

void SizeChart::leaveEvent(QEvent* /*event*/) {
    pointedAt_.reset();
    update();
}

} // namespace puzzlebench
