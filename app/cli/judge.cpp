#include "app/cli/commands.h"
#include "app/cli/exit_status.h"
#include "solvers/judge/shrinking.h"
#include "solvers/judge/submissions.h"

#include <QFileInfo>

namespace puzzlebench::cli {
namespace {

using namespace judge;

QByteArray section(const QString& heading, const QByteArray& bytes) {
    const QString text = excerpt(bytes, bytes.size());
    return ('\n' + heading + '\n' + text + (text.isEmpty() || text.endsWith('\n') ? "" : "\n")).toUtf8();
}

QByteArray reportAsText(const Grade& grade, const Failure& failure) {
    QByteArray text = wordsFor(grade.verdict()).toUtf8() + '\n';
    if (!failure.test.input.isEmpty())
        text += section(failure.isSmallest ? Tr::tr("smallest failing input:")
                                           : Tr::tr("smallest failing input that was found in time:"),
                        failure.test.input) +
                section(Tr::tr("expected:"), failure.test.answer()) +
                section(Tr::tr("got:"), failure.result.output);
    if (!failure.result.messages.isEmpty())
        text += section(Tr::tr("messages:"), failure.result.messages);
    return text;
}

QJsonObject reportAsJson(const Grade& grade, const Failure& failure, qint64 tests) {
    return {{"verdict", grade.verdictText()},
            {"input", QString::fromUtf8(failure.test.input)},
            {"expected", QString::fromUtf8(failure.test.answer())},
            {"got", QString::fromUtf8(failure.result.output)},
            {"messages", QString::fromUtf8(failure.result.messages)},
            {"cause", grade.program ? failure.result.cause : grade.cause()},
            {"test", failure.test.name},
            {"passed", qint64{grade.passed()}},
            {"tests", tests},
            {"seconds", grade.longestSeconds()}};
}

/// An empty one for a program that was accepted.
Failure smallestFailure(const Grade& grade, std::span<const Test> tests) {
    const auto first = grade.firstFailure();
    if (!first)
        return {.result = grade.program ? grade.program->compileError().value_or(Result()) : Result()};
    const Failure failure{tests[*first], grade.results[*first]};
    RunControl control;
    return shrinkFailure(*grade.program, failure, secondsToShrink(failure, grade.program->limits()), control);
}

int judgeFolder(const Options& options, Confinement confinement, Console& console) {
    if (options.program.size() > 1)
        throw UsageError(Tr::tr("a folder of submissions takes no arguments"));
    const std::vector<Submission> submissions = submissionsIn(options.program.front());
    const std::vector<Test> tests = judgeTests(options);
    int status = Answered;
    console.print(options.json ? "" : gradesCsvHeader());
    for (const Submission& submission : submissions) {
        const Grade grade =
            gradeSubmission(submission, tests, judgeLimits(options), confinement, Persistence::AllTests, {});
        if (options.json) {
            QJsonObject object = reportAsJson(grade, smallestFailure(grade, tests), std::ssize(tests));
            object.insert("student", submission.student);
            console.print(toJsonText(object) + '\n');
        } else {
            console.print(gradeCsvRow(grade, tests));
        }
        console.flush();
        status = grade.verdict() == Verdict::Accepted ? status : NotAccepted;
    }
    return status;
}

} // namespace

int judgeCommand(const Options& options, Console& console) {
    const Confinement confinement = options.unconfined ? Confinement::None : Confinement::Sandbox;
    if (const QString fault = options.unconfined ? "" : sandboxFault(); !fault.isEmpty())
        throw UsageError(
            Tr::tr("%1, so the program was not run; --unconfined runs it with all your rights").arg(fault));
    if (QFileInfo(options.program.front()).isDir())
        return judgeFolder(options, confinement, console);

    const std::vector<Test> tests = judgeTests(options);
    const Grade grade = gradeSubmission({.command = options.program}, tests, judgeLimits(options),
                                        confinement, Persistence::UntilFailure, {});
    if (!grade.program)
        throw InputError(grade.cause());
    const Failure failure = smallestFailure(grade, tests);
    console.print(options.json ? toJsonText(reportAsJson(grade, failure, std::ssize(tests))) + '\n'
                               : reportAsText(grade, failure));
    console.flush();
    if (grade.firstFailure() && !options.json)
        console.tell(Tr::tr("The first test to fail was %1. %2 On the input above: %3")
                         .arg(failure.test.name, failure.test.purpose, failure.result.cause));
    return grade.verdict() == Verdict::Accepted ? Answered : NotAccepted;
}

} // namespace puzzlebench::cli
