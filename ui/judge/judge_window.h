#pragma once

#include "ui/board/editor.h"
#include "ui/workspace/grading.h"

#include <QWidget>

class QLabel;
class QLayout;
class QLineEdit;
class QPushButton;

namespace puzzlebench {

class CaseView;
class ProblemSettings;
class StudentTable;
class TestTable;

/// Check a Program: the statement, the verdicts of a program or of a class, and the case that each fails on.
class JudgeWindow : public QWidget {
    Q_OBJECT

public:
    JudgeWindow(const View& view, QWidget& parent);

    const Kind& kind() const { return kind_; }
    bool isBusy() const { return grading_.isJudging() || grading_.isShrinking() || saving_.isRunning(); }
    /// Asks for the folder that is to hold it.
    void savePackage();

Q_SIGNALS:
    void caseChosen(const PuzzlePtr& puzzle, const QString& note);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QLayout* makeProgramRow();
    QLayout* makeSettingsRow();
    void check(const QString& program);
    void saveCsv();
    void followGrading();
    void showStudent();
    void showTest();
    void showFailure();
    void showStatement();
    void tell(const QString& message, const char* role);
    /// Null before anything is checked.
    const judge::Grade* gradeInHand() const;

    const Kind& kind_;
    QString sample_;
    Grading grading_;
    Job saving_;
    QLineEdit* program_;
    ProblemSettings* settings_;
    QPushButton* stop_ = nullptr;
    QPushButton* csv_ = nullptr;
    QLabel* status_;
    StudentTable* students_;
    TestTable* tests_;
    CaseView* case_;
    /// The student whose result has been brought up unasked, which is done only once.
    const judge::Grade* presented_ = nullptr;
};

} // namespace puzzlebench
