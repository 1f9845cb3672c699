#pragma once

#include <QObject>

class QMenu;

namespace puzzlebench {

/// Keeps a window in the chosen theme: light, dark, or whichever the desktop has just now.
class Appearance : public QObject {
    Q_OBJECT

public:
    explicit Appearance(QWidget& window);

    void addChoicesTo(QMenu& menu);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void choose(const QString& choice);
    void apply();

    QWidget& window_;
    QString choice_;
};

} // namespace puzzlebench
