#pragma once

#include "ui/panels/export_dialog.h"
#include "ui/watch/film/run_exports.h"

class QCheckBox;
class QComboBox;

namespace puzzlebench {

class SlidesDialog : public ExportDialog {
public:
    /// `moment` is the step that is on show, if there is one.
    SlidesDialog(QWidget& parent, RunExport run, std::optional<std::int64_t> moment);

protected:
    File chosenFile() const override;

private:
    RunExport run_;
    std::optional<std::int64_t> moment_;
    QComboBox* kind_;
    QComboBox* code_;
    QCheckBox* tree_;
    QComboBox* pace_;
};

} // namespace puzzlebench
