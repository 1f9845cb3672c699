#include "ui/panels/labels.h"

#include <QRegularExpression>
#include <QStyle>

namespace puzzlebench {

QLabel* plainLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    label->setProperty("role", role);
    return label;
}

void setRole(QWidget& widget, const char* role) {
    if (widget.property("role") == role)
        return;
    widget.setProperty("role", role);
    widget.style()->unpolish(&widget);
    widget.style()->polish(&widget);
}

void showIfAny(QLabel& label, const QString& text) {
    label.setText(text);
    label.setHidden(text.isEmpty());
}

QString breakable(const QString& text) {
    static const QRegularExpression longRun(R"((\S{27})(?=\S))");
    return QString(text).replace(longRun, "\\1\u200B");
}

} // namespace puzzlebench
