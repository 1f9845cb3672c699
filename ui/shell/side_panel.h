#pragma once

#include <QFrame>

class QBoxLayout;
class QScrollArea;

namespace puzzlebench {

/// A column beside the board: a head that stays in sight, above a body that scrolls. Null parts are left out.
class SidePanel : public QFrame {
public:
    SidePanel(const char* name, std::initializer_list<QWidget*> head, std::initializer_list<QWidget*> body);

    QBoxLayout& head() const { return *head_; }
    QBoxLayout& body() const { return *body_; }
    QScrollArea& scroller() const { return *scroller_; }
    /// A panel under another has a line above it.
    void markUnder(bool under);

private:
    QBoxLayout* head_;
    QBoxLayout* body_;
    QScrollArea* scroller_;
};

} // namespace puzzlebench
