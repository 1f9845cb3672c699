#pragma once

#include "ui/board/editor.h"
#include "ui/panels/export_dialog.h"

class QComboBox;
class QLineEdit;
class QSpinBox;

namespace puzzlebench {

class WorksheetDialog : public ExportDialog {
public:
    WorksheetDialog(QWidget& parent, const View& view);

protected:
    File chosenFile() const override;

private:
    const View& view_;
    QLineEdit* title_;
    QSpinBox* exercises_;
    QComboBox* size_;
    QSpinBox* seed_;
};

} // namespace puzzlebench
