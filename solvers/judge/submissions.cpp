#include "solvers/judge/submissions.h"

#include "solvers/files/csv.h"
#include "solvers/judge/languages.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace puzzlebench::judge {
namespace {

QStringList filesUnder(const QString& folder, const QStringList& patterns,
                       QDirIterator::IteratorFlags flags) {
    QStringList paths;
    for (QDirIterator files(folder, patterns, QDir::Files | QDir::NoSymLinks, flags); files.hasNext();)
        paths.append(files.next());
    paths.sort();
    return paths;
}

bool isMainSource(const QString& path) {
    static const QRegularExpression mainFunction(R"(\b(?:int|void)\s+main\s*\()");
    if (languageOf(path)->name == "Python")
        return QFileInfo(path).completeBaseName().toLower() == "main";
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && QString::fromUtf8(file.read(1 << 20)).contains(mainFunction);
}

Submission submissionInFolder(const QFileInfo& folder) {
    const QString student = folder.fileName();
    const QStringList sources =
        filesUnder(folder.absoluteFilePath(), sourcePatterns(), QDirIterator::Subdirectories);
    if (sources.isEmpty())
        return {
            student,
            {},
            Tr::tr(
                "The folder holds no source in C, C++, Java or Python. An archive must be unpacked first.")};
    QStringList mains = sources;
    if (sources.size() > 1)
        mains.removeIf(std::not_fn(isMainSource));
    if (mains.size() != 1)
        return {student,
                {},
                Tr::tr("The folder holds %1 sources, and it is not clear which is the main one.")
                    .arg(sources.size())};
    QStringList companions =
        filesUnder(QFileInfo(mains.front()).path(), sourcePatterns() + QStringList{"*.h", "*.hpp"}, {});
    companions.removeIf([&](const QString& path) {
        return path == mains.front() || (languageOf(path) && languageOf(path) != languageOf(mains.front()));
    });
    return {.student = student, .command = mains, .companions = companions};
}

/// Links are not followed: one could lead to another student's work, or to any file of the teacher's.
Submission submissionOf(const QFileInfo& entry) {
    if (entry.isSymLink())
        return {entry.fileName(), {}, Tr::tr("It is a link, and no file.")};
    if (!entry.isDir())
        return languageOf(entry.filePath())
                   ? Submission{entry.completeBaseName(), {entry.absoluteFilePath()}}
                   : Submission{entry.fileName(), {}, Tr::tr("It is no source in C, C++, Java or Python.")};
    return submissionInFolder(entry);
}

} // namespace

std::vector<Submission> submissionsIn(const QString& folder) {
    const QFileInfoList entries = QDir(folder).entryInfoList(
        QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot, QDir::Name | QDir::IgnoreCase);
    if (entries.isEmpty())
        throw InputError(Tr::tr("the folder %1 is empty, or cannot be read").arg(quoted(folder)));
    std::vector<Submission> submissions;
    QStringList students;
    for (const QFileInfo& entry : entries)
        students.append(submissions.emplace_back(submissionOf(entry)).student);
    for (qsizetype at = 0; at < entries.size(); ++at)
        if (students.count(students[at]) > 1)
            submissions[at].student = entries[at].fileName();
    return submissions;
}

std::optional<std::size_t> Grade::firstFailure() const {
    const auto found = std::ranges::find_if(
        results, [](const Result& result) { return result.verdict != Verdict::Accepted; });
    return found == results.end() ? std::nullopt : std::optional<std::size_t>(found - results.begin());
}

Verdict Grade::verdict() const {
    if (!program || program->compileError())
        return Verdict::CompileError;
    return firstFailure() ? results[*firstFailure()].verdict : Verdict::Accepted;
}

QString Grade::verdictText() const {
    return program && (isFinal || firstFailure()) ? wordsFor(verdict()) : Tr::tr("not judged");
}

QString Grade::cause() const {
    if (!program)
        return submission.fault;
    if (program->compileError())
        return program->compileError()->cause;
    return firstFailure() ? results[*firstFailure()].cause : QString();
}

std::int64_t Grade::passed() const {
    return std::ranges::count(results, Verdict::Accepted, &Result::verdict);
}

double Grade::longestSeconds() const {
    return results.empty() ? 0 : std::ranges::max_element(results, {}, &Result::seconds)->seconds;
}

Grade gradeSubmission(const Submission& submission, std::span<const Test> tests, const Limits& limits,
                      Confinement confinement, Persistence persistence, const std::stop_token& stop,
                      const std::function<void(const Grade&)>& tell) {
    constexpr int mostTooSlow = 3;
    Grade grade{submission};
    try {
        if (submission.fault.isEmpty())
            grade.program = std::make_shared<Program>(submission.command, limits, confinement, stop,
                                                      submission.companions);
    } catch (const InputError& error) {
        grade.submission.fault = asSentence(error.message());
    }
    for (const Test& test : tests.first(grade.program && !grade.program->compileError() ? tests.size() : 0)) {
        grade.results.push_back(grade.program->run(test, stop));
        if (tell)
            tell(grade);
        if (persistence == Persistence::UntilFailure
                ? grade.firstFailure().has_value()
                : std::ranges::count(grade.results, Verdict::TimeLimit, &Result::verdict) == mostTooSlow)
            break;
    }
    grade.isFinal = true;
    return grade;
}

QByteArray gradesCsvHeader() {
    return "student,verdict,passed,run,tests,seconds,first failure,cause\r\n";
}

QByteArray gradeCsvRow(const Grade& grade, std::span<const Test> tests) {
    return QByteArrayList{csvCell(grade.submission.student),
                          csvCell(grade.verdictText()),
                          QByteArray::number(qint64{grade.passed()}),
                          QByteArray::number(qint64{std::ssize(grade.results)}),
                          QByteArray::number(qint64{std::ssize(tests)}),
                          QByteArray::number(grade.longestSeconds(), 'f', 2),
                          csvCell(grade.firstFailure() ? tests[*grade.firstFailure()].name : QString()),
                          csvCell(grade.cause())}
               .join(',') +
           "\r\n";
}

} // namespace puzzlebench::judge
