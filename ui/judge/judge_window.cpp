#include "ui/judge/judge_window.h"

#include "solvers/files/saving.h"
#include "solvers/judge/languages.h"
#include "solvers/judge/package.h"
#include "ui/judge/case_view.h"
#include "ui/judge/grade_tables.h"
#include "ui/judge/problem_settings.h"
#include "ui/panels/file_dialogs.h"
#include "ui/panels/labels.h"
#include "ui/panels/questions.h"

#include <QBoxLayout>
#include <QDir>
#include <QDropEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QProcess>
#include <QPushButton>
#include <QSplitter>

namespace puzzlebench {
namespace {

QPushButton* addButtonTo(QBoxLayout& row, const QString& text, const std::function<void()>& act) {
    auto* button = new QPushButton(text);
    QObject::connect(button, &QPushButton::clicked, button, act);
    row.addWidget(button);
    return button;
}

std::vector<judge::Submission> submissionsNamed(const QString& text) {
    const QFileInfo file(text);
    if (file.isDir())
        return judge::submissionsIn(text);
    const QStringList command = file.exists() ? QStringList{text} : QProcess::splitCommand(text);
    if (command.isEmpty())
        throw InputError(Tr::tr("choose a program or a folder first"));
    return {{file.exists() ? file.fileName() : text, command}};
}

/// With its role in the style sheet.
std::pair<QString, const char*> summaryOf(const Grading& grading) {
    const std::vector<judge::Grade>& grades = grading.grades();
    const auto tests = std::ssize(grading.tests());
    const auto judged = std::ranges::count(grades, true, &judge::Grade::isFinal);
    if (grading.isJudging() && tests == 0)
        return {Tr::tr("Making the tests…"), "muted"};
    if (grades.size() > 1) {
        const auto accepted = std::ranges::count_if(grades, [](const judge::Grade& grade) {
            return grade.isFinal && grade.verdict() == judge::Verdict::Accepted;
        });
        if (judged == std::ssize(grades))
            return {Tr::tr("%1 of %2 submissions are accepted.").arg(accepted).arg(grades.size()), "strong"};
        return {(grading.isJudging() ? Tr::tr("Judging… %1 of %2 are done.")
                                     : Tr::tr("Stopped when %1 of %2 were done."))
                    .arg(judged)
                    .arg(grades.size()),
                "muted"};
    }
    const judge::Grade& grade = grades.front();
    if (!grade.isFinal && grading.isJudging())
        return {grade.program ? Tr::tr("Running test %1 of %2…")
                                    .arg(std::min(std::ssize(grade.results) + 1, tests))
                                    .arg(tests)
                              : Tr::tr("Compiling…"),
                "muted"};
    if (!grade.isFinal)
        return {Tr::tr("Stopped after %1 of %2 tests.").arg(grade.results.size()).arg(tests), "muted"};
    if (!grade.program)
        return {grade.cause(), "bad"};
    return {Tr::tr("%1 It passed %2 of %3 tests.")
                .arg(asSentence(grade.verdictText()))
                .arg(grade.passed())
                .arg(tests),
            grade.verdict() == judge::Verdict::Accepted ? "good" : "warning"};
}

} // namespace

JudgeWindow::JudgeWindow(const View& view, QWidget& parent)
    : QWidget(&parent, Qt::Window),
      kind_(*view.kind),
      sample_(judge::sampleOf(kind_)),
      grading_(kind_),
      program_(new QLineEdit),
      settings_(new ProblemSettings(kind_)),
      status_(plainLabel()),
      students_(new StudentTable),
      tests_(new TestTable),
      case_(new CaseView(view)) {
    setObjectName("judge");
    setWindowTitle(Tr::tr("Check a Program: %1").arg(kind_.title));
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_StyledBackground);
    setAcceptDrops(true);
    status_->setObjectName("judge-status");
    auto* tables = new QSplitter(Qt::Vertical);
    tables->addWidget(students_);
    tables->addWidget(tests_);
    auto* halves = new QSplitter;
    halves->addWidget(tables);
    halves->addWidget(case_);
    halves->setChildrenCollapsible(false);
    halves->setSizes({1000, 1000});
    tables->hide();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 14, 16, 14);
    column->setSpacing(10);
    column->addLayout(makeProgramRow());
    column->addLayout(makeSettingsRow());
    column->addWidget(status_);
    column->addWidget(halves, 1);

    connect(&grading_, &Grading::changed, this, &JudgeWindow::followGrading);
    connect(&grading_, &Grading::changed, tables, &QWidget::show);
    connect(&grading_, &Grading::failureChanged, this, &JudgeWindow::showFailure);
    connect(&grading_, &Grading::failed, this,
            [this](const QString& message) { tell(asSentence(message), "bad"); });
    connect(students_, &QTreeWidget::currentItemChanged, this, &JudgeWindow::showStudent);
    connect(tests_, &QTreeWidget::currentItemChanged, this, &JudgeWindow::showTest);
    connect(case_, &CaseView::caseChosen, this, &JudgeWindow::caseChosen);
    addAction({}, Qt::Key_Escape, this,
              [this] { stop_->isEnabled() ? grading_.stop() : static_cast<void>(close()); });
    tell(Tr::tr("Choose a student's program, or a folder with a file or a subfolder for each student. "
                "Programs run in a sandbox."),
         "muted");
    showStatement();
    setMinimumSize(860, 560);
    resize(parent.size() * 0.94);
}

QLayout* JudgeWindow::makeProgramRow() {
    program_->setObjectName("program");
    program_->setAccessibleName(Tr::tr("Program"));
    program_->setPlaceholderText(Tr::tr("A source in C, C++, Java or Python, a command, or a folder"));
    program_->setAcceptDrops(false);
    auto* row = new QHBoxLayout;
    addButtonTo(*row, Tr::tr("Choose a &Program…"), [this] {
        const QString filter = Tr::tr("Sources (%1);;All files (*)").arg(judge::sourcePatterns().join(' '));
        if (const QString path = askForFile(*this, Tr::tr("Choose a Program"), filter); !path.isEmpty())
            check(path);
    });
    addButtonTo(*row, Tr::tr("Choose a &Folder…"), [this] {
        if (const QString path = askForFolder(*this, Tr::tr("Choose a Folder of Submissions"));
            !path.isEmpty())
            check(path);
    });
    row->addWidget(program_, 1);
    QPushButton* again = addButtonTo(*row, Tr::tr("&Check"), [this] { check(program_->text().trimmed()); });
    again->setObjectName("check");
    connect(program_, &QLineEdit::returnPressed, again, &QPushButton::click);
    stop_ = addButtonTo(*row, Tr::tr("Stop"), [this] { grading_.stop(); });
    stop_->setEnabled(false);
    return row;
}

QLayout* JudgeWindow::makeSettingsRow() {
    auto* row = new QHBoxLayout;
    row->addWidget(settings_);
    row->addStretch(1);
    addButtonTo(*row, Tr::tr("St&atement"), [this] { showStatement(); });
    addButtonTo(*row, Tr::tr("Save the Pac&kage…"), [this] { savePackage(); })
        ->setToolTip(Tr::tr(
            "Writes the statement, the tests and a solution as a problem package for DOMjudge or Kattis"));
    csv_ = addButtonTo(*row, Tr::tr("&Save as CSV…"), [this] { saveCsv(); });
    csv_->setEnabled(false);
    return row;
}

void JudgeWindow::check(const QString& program) {
    program_->setText(program);
    try {
        const std::vector<judge::Submission> submissions = submissionsNamed(program);
        Grading::Settings settings = settings_->settings();
        if (const QString fault = judge::sandboxFault(); !fault.isEmpty()) {
            const QString question = Tr::tr("There is no sandbox: %1.\n\nWithout one, a student's program "
                                            "can read, change and send all that you can.")
                                         .arg(fault);
            if (!askDespiteRisk(*this, windowTitle(), question, Tr::tr("Run Without a Sandbox")))
                return;
            settings.confinement = judge::Confinement::None;
        }
        students_->clear();
        tests_->clear();
        presented_ = nullptr;
        students_->setVisible(QFileInfo(program).isDir());
        grading_.start(submissions, settings);
        students_->selectRow(0);
    } catch (const InputError& error) {
        tell(asSentence(error.message()), "bad");
    }
}

void JudgeWindow::savePackage() {
    const QString parent = askForFolder(*this, Tr::tr("Choose the Folder to Hold the Package"));
    if (parent.isEmpty())
        return;
    tell(Tr::tr("Writing the package…"), "muted");
    saving_.start(
        [&kind = kind_, settings = settings_->settings(),
         folder = QDir(parent).filePath(kind_.id)](RunControl& control) {
            judge::requireEmptyFolder(folder);
            const std::vector<judge::Test> tests = judge::makeTests(kind, settings.seed, control);
            judge::writePackage(kind, tests, settings.limits, folder);
            return Tr::tr(
                       "Saved the package, with %1 tests, in %2. For DOMjudge, zip what that folder holds.")
                .arg(tests.size())
                .arg(folder);
        },
        [this](const QString& done) { tell(done, "good"); },
        [this](const Error& error) {
            tell(Tr::tr("No package was saved: %1.").arg(error.message()), "bad");
        });
}

void JudgeWindow::saveCsv() {
    const QString path = askWhereToWrite(*this, Tr::tr("Save the Verdicts"), kind_.id + "-verdicts", "csv");
    try {
        if (path.isEmpty())
            return;
        saveBytes(path, grading_.csv());
        tell(Tr::tr("Saved %1.").arg(QFileInfo(path).fileName()), "good");
    } catch (const InputError& error) {
        tell(asSentence(error.message()), "bad");
    }
}

void JudgeWindow::followGrading() {
    stop_->setEnabled(grading_.isJudging() || grading_.isShrinking());
    csv_->setEnabled(!grading_.isJudging());
    const auto [summary, role] = summaryOf(grading_);
    tell(summary, role);
    students_->follow(grading_);
    const judge::Grade* grade = gradeInHand();
    if (!grade)
        return;
    tests_->follow(grading_, *grade);
    if (presented_ == grade || !(grade->isFinal || grade->firstFailure()))
        return;
    presented_ = grade;
    if (const auto first = grade->firstFailure())
        tests_->selectRow(static_cast<int>(*first));
    else
        showTest();
}

void JudgeWindow::showStudent() {
    presented_ = nullptr;
    if (!gradeInHand())
        return;
    tests_->selectRow(-1);
    showTest();
    followGrading();
}

void JudgeWindow::showTest() {
    const judge::Grade* grade = gradeInHand();
    const int row = tests_->currentRow();
    if (!grade)
        return;
    if (row >= 0 && row < std::ssize(grade->results) &&
        grade->results[row].verdict != judge::Verdict::Accepted) {
        grading_.examine(students_->currentRow(), row);
        return;
    }
    grading_.dropFailure();
    if (row >= 0) {
        const judge::Test& test = grading_.tests()[row];
        case_->showCase(Tr::tr("Test %1").arg(test.name), test, {});
    } else if (!grade->isFinal) {
        showStatement();
    } else if (grade->verdict() == judge::Verdict::Accepted) {
        case_->showText(Tr::tr("Accepted"), Tr::tr("%1 passed every test, and took at most %2 s for one.")
                                                .arg(grade->submission.student)
                                                .arg(grade->longestSeconds(), 0, 'f', 2));
    } else {
        const QByteArray messages =
            grade->program ? grade->program->compileError().value_or(judge::Result()).messages : "";
        case_->showText(asSentence(grade->verdictText()).chopped(1), grade->cause(),
                        judge::excerpt(messages, messages.size()));
    }
}

void JudgeWindow::showFailure() {
    stop_->setEnabled(grading_.isJudging() || grading_.isShrinking());
    const std::optional<judge::Failure>& failure = grading_.failure();
    if (!failure)
        return;
    QString heading = failure->isSmallest ? Tr::tr("The smallest failing case")
                                          : Tr::tr("The smallest failing case found in time");
    if (grading_.isShrinking())
        heading = Tr::tr("Looking for a smaller failing case…");
    case_->showCase(heading, failure->test, failure->result);
}

void JudgeWindow::showStatement() {
    grading_.dropFailure();
    const QString statement = judge::statementOf(kind_, settings_->settings().limits);
    case_->showText(kind_.heading, statement.section("\n\n", 1), sample_);
}

void JudgeWindow::tell(const QString& message, const char* role) {
    status_->setText(message);
    setRole(*status_, role);
}

const judge::Grade* JudgeWindow::gradeInHand() const {
    const int row = students_->currentRow();
    return row < 0 || row >= std::ssize(grading_.grades()) ? nullptr : &grading_.grades()[row];
}

void JudgeWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (const QList<QUrl> urls = event->mimeData()->urls(); urls.size() == 1 && urls.front().isLocalFile())
        event->acceptProposedAction();
}

void JudgeWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction); // a move would have the sender delete its file
    event->accept();
    check(event->mimeData()->urls().front().toLocalFile());
}

} // namespace puzzlebench
