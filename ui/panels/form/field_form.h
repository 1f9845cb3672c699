#pragma once

#include "ui/workspace/workspace.h"

#include <QWidget>

class QLabel;

namespace puzzlebench {

class FieldInput;

/// A control for each field of a document, with any error right under it.
class FieldForm : public QWidget {
public:
    explicit FieldForm(Workspace& workspace);

    /// Enters what is half typed. False where that is wrong; its field then has the focus.
    bool submitTyped();

private:
    struct Row {
        const Field* field;
        QWidget* box;
        FieldInput* input;
        QLabel* error;
    };

    void submit(const Row& row, const QJsonValue& value);
    void showDocument();

    Workspace& workspace_;
    std::vector<Row> rows_;
    bool showing_ = false;
};

} // namespace puzzlebench
