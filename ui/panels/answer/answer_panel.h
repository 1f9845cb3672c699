#pragma once

#include "ui/workspace/workspace.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QProgressBar;

namespace puzzlebench {

class FactTable;

/// The answer with what it depends on, or how far the run has come, and the counters.
class AnswerPanel : public QWidget {
public:
    explicit AnswerPanel(Workspace& workspace);

private:
    void showState();
    void showIdle();
    void showOutcome();
    void showProgress();
    void setHeadline(const QString& text, const char* role = "");
    void showCheck();
    void showEstimate();
    bool seeksBest() const;

    const Workspace& workspace_;
    const Runner& runner_;
    QLabel* subject_;
    QLabel* headline_;
    QPlainTextEdit* inFull_;
    QLabel* remark_;
    QLabel* estimate_;
    QLabel* verdict_;
    QLabel* conditions_;
    QProgressBar* share_;
    FactTable* facts_;
};

} // namespace puzzlebench
