#pragma once

#include <QLineEdit>

#include <functional>

namespace puzzlebench {

/// A text box that lies over a board for one answer. It closes at Enter, at Escape, and when it loses focus.
class TextPrompt : public QLineEdit {
public:
    explicit TextPrompt(QWidget* board);

    void open(const QRect& over, const QString& text, std::function<void(const QString&)> accept);
    void dismiss();

protected:
    bool event(QEvent* event) override;

private:
    std::function<void(const QString&)> accept_;
};

} // namespace puzzlebench
