#include "ui/board/tool_strip.h"

#include "ui/board/board_widget.h"

#include <QToolButton>

namespace puzzlebench {
namespace {

bool isKey(const QString& label) {
    return label.size() <= 2;
}

/// `keyWidth` is 0 where the buttons are no pad of keys.
int widthFor(const QString& label, const QFontMetrics& metrics, int keyWidth, int least) {
    const int text = metrics.horizontalAdvance(label);
    if (keyWidth != 0)
        return text + 6 <= keyWidth ? keyWidth : text + 16;
    return std::max(least, text + (isKey(label) ? 8 : 16));
}

QFont letteringFor(const QString& label, QFont font, bool inPad) {
    if (inPad && isKey(label))
        font.setPointSizeF(font.pointSizeF() * 1.6);
    return font;
}

} // namespace
namespace {

QString styleOf(const Tool& tool) {
    if (!tool.fill.isValid())
        return tool.spent ? "QToolButton { text-decoration: line-through; background: transparent; "
                            "border-style: dotted; }"
                          : "";
    return QString("QToolButton { background: %1; color: %2; }")
        .arg(tool.fill.name(), Theme::inkOn(tool.fill).name());
}

bool lookAlike(const Tool& one, const Tool& other) {
    const auto looks = [](const Tool& tool) {
        return std::tie(tool.label, tool.tip, tool.selected, tool.enabled, tool.fill, tool.beginsGroup,
                        tool.spent);
    };
    return looks(one) == looks(other);
}

} // namespace

ToolStrip::ToolStrip(BoardWidget& board) : QWidget(board.parentWidget()), board_(board) {
    setObjectName("tools");
    setFixedHeight(0);
    connect(&board, &BoardWidget::refreshed, this, &ToolStrip::showTools);
    showTools();
}

void ToolStrip::showTools() {
    const std::vector<Tool> before = std::exchange(tools_, board_.editor().tools());
    while (buttons_.size() < tools_.size()) {
        auto* button = new QToolButton(this);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QToolButton::clicked, this, [this, index = buttons_.size()] {
            const QString label = tools_[index].label;
            if (!buttons_[index]->hasFocus())
                board_.setFocus(); // enters a half-typed field, which may change the tools
            if (index >= tools_.size() || tools_[index].label != label || !tools_[index].enabled)
                return;
            const Tool tool = tools_[index]; // using it replaces the list
            if (board_.game())
                board_.clock().start();
            board_.act(tool.use);
        });
        setTabOrder(buttons_.empty() ? static_cast<QWidget*>(&board_) : buttons_.back(), button);
        buttons_.push_back(button);
    }
    for (std::size_t index = 0; index < tools_.size(); ++index) {
        buttons_[index]->setCheckable(tools_[index].selected);
        buttons_[index]->setChecked(tools_[index].selected);
    }
    if (std::ranges::equal(before, tools_, lookAlike))
        return;
    for (std::size_t index = 0; index < buttons_.size(); ++index) {
        QToolButton& button = *buttons_[index];
        button.setVisible(index < tools_.size());
        if (index >= tools_.size())
            continue;
        const Tool& tool = tools_[index];
        button.setText(QString(tool.label).replace('&', "&&"));
        button.setToolTip(tool.tip.isEmpty() ? "" : "<nobr>" + tool.tip.toHtmlEscaped());
        button.setAccessibleName(tool.label.size() == 1 && !tool.label.front().isLetterOrNumber() ? tool.tip
                                                                                                  : "");
        button.setAccessibleDescription(tool.tip); // the tool tip is markup
        button.setEnabled(tool.enabled);
        button.setStyleSheet(styleOf(tool));
    }
    arrange();
}

void ToolStrip::setRoomy(bool roomy) {
    roomy_ = roomy;
    arrange();
}

void ToolStrip::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void ToolStrip::arrange() {
    constexpr int keysInPadRow = 5;
    const auto keys = std::ranges::count_if(tools_, [](const Tool& tool) { return isKey(tool.label); });
    const bool isPad = roomy_ && keys > 0 && keys <= 2 * keysInPadRow;
    const int groupSpacing = roomy_ ? 0 : 14;
    const int height = fontMetrics().height() + (isPad ? 24 : 14);
    const int keyWidth = isPad ? (width() + 4) / keysInPadRow - 4 : 0;
    const auto fitsOneRow = [&](int least, int spacing) {
        int total = 0;
        for (const Tool& tool : tools_)
            total += widthFor(tool.label, fontMetrics(), keyWidth, least) + spacing +
                     (tool.beginsGroup ? groupSpacing : 0);
        return total <= width();
    };
    // A second row costs the board more than narrower buttons cost the hand.
    const bool tight = !roomy_ && !fitsOneRow(height, 4) && fitsOneRow(height * 3 / 4, 2);
    const auto [least, spacing] = tight ? std::pair(height * 3 / 4, 2) : std::pair(height, 4);
    std::vector<QToolButton*> row;
    QPoint next;
    const auto endRow = [&] {
        for (QToolButton* button : std::exchange(row, {}))
            button->move(button->pos() + QPoint((width() - next.x() + spacing) / 2, 0));
        next = {0, next.y() + height + spacing};
    };
    for (std::size_t index = 0; index < tools_.size(); ++index) {
        const Tool& tool = tools_[index];
        const int wanted = widthFor(tool.label, fontMetrics(), keyWidth, least);
        const int gap = tool.beginsGroup && !row.empty() ? groupSpacing : 0;
        if (!row.empty() && next.x() + gap + wanted > width())
            endRow();
        else
            next.rx() += gap;
        buttons_[index]->setGeometry(QRect(next, QSize(wanted, height)));
        buttons_[index]->setFont(letteringFor(tool.label, font(), isPad));
        row.push_back(buttons_[index]);
        next.rx() += wanted + spacing;
    }
    if (!row.empty())
        endRow();
    setFixedHeight(next.y());
}

} // namespace puzzlebench
