#pragma once

#include <QLineEdit>

#include <functional>

namespace puzzlebench {

/// A text box that lies over a board for one answer. Enter or a click elsewhere takes what was typed, and
/// Escape drops it.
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
