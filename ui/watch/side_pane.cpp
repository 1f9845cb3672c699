#include "ui/watch/side_pane.h"

#include "ui/panels/icon_button.h"
#include "ui/panels/labels.h"

#include <QSettings>
#include <QVBoxLayout>

namespace puzzlebench::tracing {

SidePane::SidePane(const char* name) : title_(plainLabel({}, "strong")), buttons_(new QHBoxLayout) {
    setObjectName(name);
    setRole(*this, "pane");
    title_->setWordWrap(false);
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* header = new QHBoxLayout;
    header->setContentsMargins(14, 4, 4, 0);
    header->addWidget(title_, 1);
    header->addLayout(buttons_);
    buttons_->setSpacing(2);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(header);
}

bool SidePane::isWanted() const {
    return QSettings().value("panes/" + objectName(), true).toBool();
}

void SidePane::setWanted(bool wanted) {
    QSettings().setValue("panes/" + objectName(), wanted);
    Q_EMIT roomChanged();
}

void SidePane::setTitle(const QString& title) {
    title_->setText(title);
}

void SidePane::setBody(QWidget* body) {
    addButton("close", Tr::tr("Hide (the View menu shows it again)"), [this] {
        setWanted(false);
    })->setObjectName("hide-" + objectName());
    static_cast<QVBoxLayout*>(layout())->addWidget(body, 1);
    setFocusProxy(body);
}

IconButton* SidePane::addButton(const QString& icon, const QString& name, const std::function<void()>& act) {
    auto* button = new IconButton(icon, name);
    button->setIconSize({16, 16});
    button->setFixedSize(24, 24);
    connect(button, &IconButton::clicked, this, act);
    buttons_->addWidget(button);
    return button;
}

QToolButton* SidePane::addTextButton(const QString& text, const QString& tip) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setToolTip(tip);
    button->setFixedHeight(22);
    setRole(*button, "worded");
    buttons_->addWidget(button);
    return button;
}

void SidePane::setFilled(bool filled) {
    if (std::exchange(filled_, filled) != filled)
        Q_EMIT roomChanged();
}

} // namespace puzzlebench::tracing
