#pragma once

#include "ui/workspace/workspace.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace puzzlebench {

/// The choice of method, with how the chosen one works and what it costs.
class MethodChooser : public QWidget {
public:
    explicit MethodChooser(Workspace& workspace);

private:
    QString descriptionOf(const Method& solving) const;

    const Workspace& workspace_;
    QComboBox* choice_;
    QLabel* description_;
};

} // namespace puzzlebench
