#include "ui/shell/side_panel.h"

#include "ui/panels/labels.h"

#include <QCoreApplication>
#include <QScrollArea>
#include <QVBoxLayout>

namespace puzzlebench {
namespace {

QBoxLayout* panelColumn(std::initializer_list<QWidget*> parts, const QMargins& margins, int spacing) {
    auto* column = new QVBoxLayout;
    column->setContentsMargins(margins);
    column->setSpacing(spacing);
    for (QWidget* part : parts)
        if (part)
            column->addWidget(part);
    return column;
}

} // namespace

SidePanel::SidePanel(const char* name, std::initializer_list<QWidget*> head,
                     std::initializer_list<QWidget*> body)
    : head_(panelColumn(head, {16, 0, 14, 0}, 8)),
      body_(panelColumn(body, {16, 4, 14, 12}, 12)),
      scroller_(new QScrollArea) {
    setObjectName(name);
    body_->addStretch(1);
    auto* content = new QWidget;
    content->setLayout(body_);
    scroller_->setWidget(content);
    scroller_->setWidgetResizable(true);
    scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller_->setFocusPolicy(Qt::NoFocus);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 10, 0, 0);
    column->setSpacing(6);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->addLayout(head_);
    column->addWidget(scroller_, 1);
}

void SidePanel::markUnder(bool under) {
    if (under == (property("role") == "under"))
        return;
    setRole(*this, under ? "under" : "");
    QEvent restyled(QEvent::StyleChange); // or the frame keeps its old width
    QCoreApplication::sendEvent(this, &restyled);
}

} // namespace puzzlebench
