#pragma once

#include "ui/board/document.h"
#include "ui/running/runner.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QProgressBar;

namespace puzzlebench {

class FactTable;

/// The answer with what it depends on, or how far the run has come, and the counters.
class AnswerPanel : public QWidget {
public:
    AnswerPanel(const Document& document, const Runner& runner);

    void stopWork() { afterthought_.stop(); }

private:
    void showState();
    void showIdle();
    void showOutcome();
    void showProgress();
    void setHeadline(const QString& text, const char* role = "");
    void setVerdict(const QString& text, const char* role);
    void checkBySecondMethod();
    void lookAhead();

    const Document& document_;
    const Runner& runner_;
    QLabel* headline_;
    QPlainTextEdit* inFull_;
    QLabel* remark_;
    QLabel* verdict_;
    QLabel* conditions_;
    QProgressBar* share_;
    FactTable* facts_;
    Job afterthought_;
};

} // namespace puzzlebench
