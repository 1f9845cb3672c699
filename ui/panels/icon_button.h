#pragma once

#include <QToolButton>

namespace puzzlebench {

/// A button whose icon follows the theme.
class IconButton : public QToolButton {
public:
    IconButton(const QString& icon, const QString& name) {
        setIconSize({18, 18});
        become(icon, name);
    }

    void become(const QString& icon, const QString& name);

protected:
    void changeEvent(QEvent* event) override;

private:
    void tint();

    QString icon_;
};

} // namespace puzzlebench
