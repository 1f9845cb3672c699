#include "ui/workspace/grading.h"

#include <mutex>

namespace puzzlebench {

/// What the worker has found since the window last looked.
struct Grading::Mailbox {
    std::mutex mutex;
    std::vector<judge::Test> tests;
    std::map<std::size_t, judge::Grade> grades;
};

Grading::Grading(const Kind& kind) : kind_(kind) {
    collector_.callOnTimeout(this, &Grading::collect);
}

void Grading::start(const std::vector<judge::Submission>& submissions, const Settings& settings) {
    progress_ = {};
    for (const judge::Submission& submission : submissions)
        progress_.grades.push_back({submission});
    shrunk_.clear();
    mailbox_ = std::make_shared<Mailbox>();
    const auto judgeAll = [&kind = kind_, submissions, settings, mailbox = mailbox_](RunControl& control) {
        const std::vector<judge::Test> tests = judge::makeTests(kind, settings.seed, control);
        {
            const std::scoped_lock lock(mailbox->mutex);
            mailbox->tests = tests;
        }
        for (std::size_t student = 0; student < submissions.size(); ++student) {
            const auto post = [&](const judge::Grade& grade) {
                const std::scoped_lock lock(mailbox->mutex);
                mailbox->grades[student] = grade;
            };
            post(judge::gradeSubmission(submissions[student], tests, settings.limits, settings.confinement,
                                        judge::Persistence::AllTests, control.stopToken(), post));
        }
        return true;
    };
    judging_.start(
        judgeAll, [this](bool) { finish(); },
        [this](const Error& error) {
            finish();
            Q_EMIT failed(error.message());
        });
    collector_.start(50);
    dropFailure();
    Q_EMIT changed();
}

void Grading::stop() {
    judging_.stop();
    shrinking_.stop();
    finish();
    Q_EMIT failureChanged();
}

void Grading::collect() {
    if (!mailbox_)
        return;
    std::unique_lock lock(mailbox_->mutex);
    const bool hasNews = !mailbox_->tests.empty() || !mailbox_->grades.empty();
    if (!mailbox_->tests.empty())
        progress_.tests = std::exchange(mailbox_->tests, {});
    for (auto& [student, grade] : std::exchange(mailbox_->grades, {}))
        progress_.grades[student] = std::move(grade);
    lock.unlock();
    if (hasNews)
        Q_EMIT changed();
}

void Grading::finish() {
    collector_.stop();
    collect();
    mailbox_.reset();
    Q_EMIT changed();
}

QByteArray Grading::csv() const {
    QByteArray text = judge::gradesCsvHeader();
    for (const judge::Grade& grade : grades())
        text += judge::gradeCsvRow(grade, tests());
    return text;
}

void Grading::examine(std::size_t student, std::size_t test) {
    shrinking_.stop();
    const std::pair key(student, test);
    if (shrunk_.contains(key)) {
        failure_ = shrunk_[key];
    } else {
        const judge::Grade& grade = grades()[student];
        const judge::Failure whole{tests()[test], grade.results[test]};
        failure_ = {whole.test, whole.result, false};
        shrinking_.start(
            [program = grade.program, whole](RunControl& control) {
                return judge::shrinkFailure(*program, whole, judge::secondsToShrink(whole, program->limits()),
                                            control);
            },
            [this, key](judge::Failure smallest) {
                failure_ = shrunk_[key] = std::move(smallest);
                Q_EMIT failureChanged();
            },
            [this](const Error& error) {
                Q_EMIT failureChanged();
                Q_EMIT failed(error.message());
            });
    }
    Q_EMIT failureChanged();
}

void Grading::dropFailure() {
    shrinking_.stop();
    failure_.reset();
    Q_EMIT failureChanged();
}

} // namespace puzzlebench
