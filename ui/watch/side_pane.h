#pragma once

#include <QFrame>

class QHBoxLayout;
class QLabel;
class QToolButton;

namespace puzzlebench {
class IconButton;
}

namespace puzzlebench::tracing {

/// A titled pane beside the board. It asks for room while it has something to show, unless the user has
/// closed it, which holds for every tab and is remembered.
class SidePane : public QFrame {
    Q_OBJECT

public:
    bool isWanted() const;
    void setWanted(bool wanted);
    bool asksForRoom() const { return filled_ && isWanted(); }

Q_SIGNALS:
    void roomChanged();

protected:
    explicit SidePane(const char* name);

    void setTitle(const QString& title);
    void setBody(QWidget* body);
    IconButton* addButton(const QString& icon, const QString& name, const std::function<void()>& act);
    QToolButton* addTextButton(const QString& text, const QString& tip);
    void setFilled(bool filled);

private:
    QLabel* title_;
    QHBoxLayout* buttons_;
    bool filled_ = false;
};

} // namespace puzzlebench::tracing
