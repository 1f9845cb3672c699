#include "ui/shell/field_guard.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QSlider>

namespace puzzlebench {
namespace {

class FieldGuard : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::ShortcutOverride && QApplication::activePopupWidget() &&
            static_cast<QKeyEvent*>(event)->matches(QKeySequence::Cancel))
            event->accept();
        if (event->type() != QEvent::Wheel && event->type() != QEvent::Polish)
            return false;
        if (!qobject_cast<QComboBox*>(watched) && !qobject_cast<QAbstractSpinBox*>(watched) &&
            !qobject_cast<QSlider*>(watched))
            return false;
        auto& field = static_cast<QWidget&>(*watched);
        if (field.focusPolicy() == Qt::WheelFocus) // or the wheel itself would give it the focus
            field.setFocusPolicy(Qt::StrongFocus);
        if (event->type() != QEvent::Wheel || field.hasFocus())
            return false;
        event->ignore(); // so that the panel around it scrolls
        return true;
    }
};

} // namespace

void guardFields(QObject& owner) {
    QApplication::instance()->installEventFilter(new FieldGuard(&owner));
}

} // namespace puzzlebench
