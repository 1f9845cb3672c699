#pragma once

#include "ui/board/document.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace puzzlebench {

/// The choice of method, with how the chosen one works and what it costs.
class MethodChooser : public QWidget {
public:
    explicit MethodChooser(const Document& document);

    QString method() const;

private:
    void describe();

    const Document& document_;
    QComboBox* choice_;
    QLabel* description_;
};

} // namespace puzzlebench
